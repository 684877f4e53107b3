//! Everything that a person can do, in any order, with restarts and dialogs that are answered late.

use std::collections::BTreeMap;

use super::*;
use crate::app::action::Action;
use crate::app::command::Direction::{Down, Left, Right, Up};
use crate::app::command::{BoardCommand, Command, Export, FileCommand, PlayCommand};
use crate::app::files::{FilesAction, Reply};
use crate::app::library::Wanted;
use crate::app::play::PlayAction;
use crate::puzzle::attempt::{Attempt, MOST_LINES, moves_of};
use crate::random::Random;
use crate::store::progress::Key as PuzzleKey;

const FILES: [&str; 3] = ["a.ron", "pack.ron", "two.txt"];

/// What must still be there later.
struct Ledger {
    computer: Computer,
    attempts: BTreeMap<PuzzleKey, Attempt>,
    /// Each file, and every content that the document had while it was that file's.
    files: BTreeMap<PathBuf, Vec<Vec<Puzzle>>>,
    /// The document at the time that a path was chosen, which Save as has to write there.
    promised: BTreeMap<PathBuf, Vec<Puzzle>>,
    /// A dialog for a new file always gets a new name.
    fresh_files: usize,
}

fn designs<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Vec<Puzzle> {
    puzzles
        .into_iter()
        .map(|puzzle| Puzzle { game: Default::default(), ..puzzle.clone() })
        .collect()
}

fn document_of(window: &Window) -> Vec<Puzzle> {
    designs(window.app().document.draft().puzzles().iter().map(|puzzle| &**puzzle))
}

impl Ledger {
    fn check_attempts(&mut self, window: &Window) {
        let profile = &window.app().services.profile;
        self.attempts.entry(window.app().play.key()).or_default();
        for (&key, old) in &mut self.attempts {
            let new = profile.attempt(key);
            if let Some(record) = old.record() {
                assert!(
                    !record.beats(new.record().expect("the record is gone")),
                    "the record got worse"
                );
            }
            if new.generation == old.generation && new.lines().len() < MOST_LINES {
                assert!(
                    old.lines().iter().all(|line| new.has_tried(&moves_of(line))),
                    "a line is gone"
                );
            }
            old.clone_from(new);
        }
    }

    fn note_document(&mut self, window: &Window) {
        if let Some(link) = window.app().document.link() {
            let (contents, now) = (
                self.files
                    .entry(link.path.clone())
                    .or_insert_with(|| vec![self.promised[&link.path].clone()]),
                document_of(window),
            );
            if !contents.contains(&now) {
                contents.push(now);
            }
        }
    }

    /// A file holds only what it held at first, or what was once its own document.
    fn check_files(&self) {
        for (path, contents) in &self.files {
            let stored = format::read(&std::fs::read(path).unwrap()).unwrap().into_pack();
            assert!(
                contents.contains(&designs(&stored.puzzles)),
                "{} holds something else",
                path.display()
            );
        }
    }

    fn answer_dialog(&mut self, window: &mut Window, random: &mut Random) {
        self.fresh_files += 1;
        let fresh = self.computer.path(&format!("new-{}", self.fresh_files));
        let path = if window.app().files.is_choosing_a_new_file() {
            fresh
        } else {
            self.computer.path(FILES[random.below(3)])
        };
        let chosen = Some(path).filter(|_| random.below(4) > 0);
        if let Some(path) = &chosen {
            self.promised.insert(path.with_extension("ron"), document_of(window));
        }
        window.answer_dialog(chosen);
    }

    fn start(&self) -> Window {
        let mut window = self.computer.launch(self.computer.startup());
        window.use_system_dialogs();
        window.wait_until("the last document", |window| !window.app().files.is_restoring());
        window
    }
}

fn random_action(window: &Window, computer: &Computer, random: &mut Random) -> Action {
    let (commands, app): (Vec<Command>, _) = (Command::all().collect(), window.app());
    let groups = app.play.game_shown().board().groups();
    match random.below(40) {
        0..10 if app.screen == Screen::Play && !groups.is_empty() => {
            PlayAction::Click(groups[random.below(groups.len())].reference()).into()
        }
        0..8 => Command::Board(BoardCommand::Activate).into(),
        8..12 => {
            Command::Board(BoardCommand::Cursor([Up, Down, Left, Right][random.below(4)])).into()
        }
        12 => Action::Open(
            computer.path(FILES[random.below(3)]),
            [Screen::Play, Screen::Design][random.below(2)],
        ),
        13 => Action::Paste(
            [SAMPLE, "1", "11/22\n33/33", "12", &format::to_code(&trick(1))][random.below(5)]
                .into(),
        ),
        14 => {
            Action::Start(app.library.bundled()[random.below(2)].subject(random.below(3)).unwrap())
        }
        15 => Action::Await(Wanted::Daily(TODAY - 2)),
        16 => Command::File([FileCommand::Save, FileCommand::SaveAs][random.below(2)]).into(),
        17 => Command::Play(PlayCommand::Restart).into(),
        18 => Command::Show([Screen::Play, Screen::Design][random.below(2)]).into(),
        _ => commands[random.below(commands.len())].into(),
    }
}

#[test]
fn nothing_panics_and_no_saved_file_game_or_record_is_ever_lost() {
    for seed in 0..3 {
        let (mut random, computer) = (Random::new(seed, 0), Computer::new());
        let a = computer.puzzle_file(FILES[0], SAMPLE);
        let pack = computer.pack_file(FILES[1], vec![trick(1), trick(2)]);
        let text = computer.write(FILES[2], "11/22\n1113/3233/12#3/##11\n");
        let files = [(a, FILES[0]), (pack, FILES[1]), (text, FILES[2])]
            .map(|(path, name)| (path, vec![computer.read_pack(name).puzzles]));
        let mut ledger = Ledger {
            computer,
            attempts: BTreeMap::new(),
            files: files.into(),
            promised: BTreeMap::new(),
            fresh_files: 0,
        };
        let mut window = ledger.start();
        for _ in 0..2500 {
            let app = window.app();
            if app.is_closing || random.below(300) == 0 {
                // A kill in the middle of a save would leave the job writing beside the next start.
                window.wait_until("a save", |window| !window.app().files.is_saving());
                window.harness.step();
                ledger.note_document(&window);
                let is_given_up = window.app().is_closing || window.app().files.is_quitting();
                let unsaved = (window.is_modified() && !is_given_up).then(|| document_of(&window));
                let place = (window.app().play.key(), window.attempt().saved_game());
                drop(window);
                ledger.check_files();
                window = ledger.start();
                assert_eq!(
                    window.app().services.profile.attempt(place.0).saved_game(),
                    place.1,
                    "seed {seed}"
                );
                if let Some(unsaved) = unsaved {
                    assert_eq!(document_of(&window), unsaved, "seed {seed}");
                }
            } else if app.files.is_choosing() && random.below(6) == 0 {
                ledger.answer_dialog(&mut window, &mut random);
            } else if app.is_asking() {
                let action: Action = if app.files.is_asking() {
                    FilesAction::Reply(
                        [Reply::Save, Reply::GoAhead, Reply::Cancel][random.below(3)].clone(),
                    )
                    .into()
                } else {
                    PlayAction::Agree(random.below(3) > 0).into()
                };
                window.app_mut().services.ask(action);
                window.harness.step();
            } else {
                let action = random_action(&window, &ledger.computer, &mut random);
                // A GIF of a large board would take longer than all the rest.
                let is_slow = matches!(
                    action,
                    Action::Command(Command::File(FileCommand::Export(Export::Picture(_))))
                ) && window.puzzle().board.side().max(window.document().board.side())
                    > 5;
                if !is_slow {
                    window.app_mut().services.ask(action);
                    window.app_mut().settle();
                }
                if random.below(5) == 0 {
                    window.harness.step();
                }
            }
            ledger.note_document(&window);
            ledger.check_attempts(&window);
        }
        ledger.check_files();
        assert!(
            ledger.attempts.values().any(|attempt| attempt.record().is_some()),
            "seed {seed} finished no game"
        );
        assert!(ledger.files.len() > FILES.len(), "seed {seed} saved no new file");
    }
}
