use super::*;
use crate::app::command::Direction::{Down, Left, Right, Up};
use crate::app::command::{Command, FileCommand};
use crate::random::Random;
use crate::store::settings::Screen;

#[test]
fn thousands_of_random_commands_never_panic_and_undo_returns_to_the_start() {
    let commands: Vec<Command> =
        Command::all().filter(|&command| command != Command::File(FileCommand::Quit)).collect();
    for (seed, rows) in (0..).zip([SAMPLE, "1", ""]) {
        let mut random = Random::new(seed, 0);
        let computer = Computer::new();
        let mut window = if rows.is_empty() { computer.start() } else { computer.play(rows) };
        let mut start = window.document().clone();
        for _ in 0..3000 {
            let command = match random.below(8) {
                0 => Command::Activate,
                1 => Command::Cursor([Up, Down, Left, Right][random.below(4)]),
                _ => commands[random.below(commands.len())],
            };
            window.app_mut().run(command);
            if window.app().is_asking() {
                // Agrees to help, but to nothing that would write a file or replace the document.
                window.frames();
                window.keys(if window.shows("Use help") { "Enter" } else { "Escape" });
            } else if random.below(12) == 0 {
                window.0.step();
            }
            let replaces = matches!(
                command,
                Command::File(FileCommand::New) | Command::DesignCopy | Command::DesignFromPosition
            );
            if replaces && !window.app().workspace.document.can_undo() {
                start = window.document().clone();
            }
        }
        let app = window.app_mut();
        app.run(Command::Show(Screen::Play));
        while app.status(Command::Undo).enabled {
            app.run(Command::Undo);
        }
        assert_eq!(
            (app.play.game().board(), app.play.game().score()),
            (&app.play.puzzle().board, 0)
        );
        app.run(Command::Show(Screen::Design));
        while app.status(Command::Undo).enabled {
            app.run(Command::Undo);
        }
        assert_eq!(
            Puzzle { game: start.game.clone(), ..window.document().clone() },
            start,
            "seed {seed}"
        );
    }
}
