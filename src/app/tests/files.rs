use super::*;

#[test]
fn a_painted_and_half_played_puzzle_is_saved_and_opened_again() {
    let computer = Computer::new();
    let mut window = computer.start();
    window.keys("Ctrl+N Enter Right Enter Down 2 Enter Right Enter T Space Space Ctrl+Z Ctrl+S");
    window.give_path(&computer.path("mine"));
    let saved = computer.read("mine.ron");
    assert_eq!(saved.board, window.document().board);
    assert_eq!((saved.game.moves.len(), saved.game.played), (2, 1));
    assert_eq!(window.title(), "mine.ron");
    window.keys("Ctrl+N Ctrl+1 Ctrl+O");
    window.give_path(&computer.path("mine.ron"));
    assert_eq!(window.document(), &saved);
    assert_eq!(window.score(), 4);
    window.keys("Ctrl+Y Ctrl+S");
    window.wait();
    assert_eq!(computer.read("mine.ron").game.played, 2);
}

#[test]
fn new_open_and_quit_ask_before_discarding_edits() {
    let computer = Computer::new();
    let mut window = computer.design("../..");
    window.keys("Enter");
    for keys in ["Ctrl+N", "Ctrl+O", "Ctrl+Q"] {
        window.keys(keys);
        if keys == "Ctrl+O" {
            window.give_path(&computer.puzzle_file("other.ron", SAMPLE));
        }
        window.sees("Save your changes?");
        assert_eq!(window.shows("about to take its place"), keys != "Ctrl+Q");
        window.keys("Escape");
        window.wait();
        assert_eq!(window.rows(), "1./..");
        assert!(!window.state().is_closing());
    }
    window.keys("Ctrl+Q Enter");
    window.wait();
    assert_eq!(computer.read("puzzle.ron").board.to_string(), "1./..");
    assert!(window.state().is_closing());
}

#[test]
fn closing_a_minimized_window_brings_it_back_to_ask() {
    use egui::{ViewportCommand, ViewportEvent, ViewportId};
    let mut window = Computer::new().design("../..");
    window.keys("Enter");
    let mut input = egui::RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    (viewport.minimized, viewport.events) = (Some(true), vec![ViewportEvent::Close]);
    let output = window.harness.ctx.clone().run_logic(&input, |ctx| window.app_mut().receive(ctx));
    let commands = &output.viewport_commands[&ViewportId::ROOT];
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    window.frames();
    window.sees("Save your changes?");
}

#[test]
fn while_a_dialog_is_open_nothing_paints_and_the_path_can_be_typed() {
    let computer = Computer::new();
    let mut window = computer.design("../..");
    window.use_system_dialogs();
    window.keys("Ctrl+Shift+S");
    window.click_cell(0, 0);
    window.paste("11/22");
    window.keys("Enter");
    window.give_path(&computer.path("typed"));
    assert_eq!(computer.read("typed.ron").board.to_string(), "../..");
    assert_eq!(window.rows(), "../..");
}

#[test]
fn a_working_dialog_has_no_box_behind_it_and_cancel_gets_no_notice() {
    let mut window = Computer::new().start();
    window.use_system_dialogs();
    window.keys("Ctrl+N Enter Ctrl+S");
    assert!(!window.shows("Type the path"));
    window.answer_dialog(None);
    window.frames();
    assert!(!window.shows("Type the path") && window.state().notices().list.is_empty());
}

#[test]
fn the_window_notices_a_change_on_disk_and_offers_revert_and_recent_files() {
    let computer = Computer::new();
    let mut window = computer.design("../..");
    computer.puzzle_file("puzzle.ron", "222/222/222");
    window.wait_until("the reload", |window| window.rows() == "222/222/222");
    window.keys("Enter");
    window.clicks(&["File", "Revert to the file"]);
    window.wait();
    assert_eq!(window.rows(), "222/222/222");
    window.keys("Ctrl+N");
    window.clicks(&["File", "Open recent", "puzzle.ron"]);
    window.wait();
    assert_eq!(window.title(), "puzzle.ron");
}

#[test]
fn a_dialog_that_never_answers_does_not_block_quit() {
    let mut window = Computer::new().play(SAMPLE);
    window.use_system_dialogs();
    window.keys("Ctrl+O");
    window.keys("Ctrl+Q");
    window.reads("Shark School quits when you have finished there");
    window.quit();
}

#[test]
fn saving_a_bundled_puzzle_writes_a_copy_and_not_the_hidden_document() {
    let computer = Computer::new();
    let mut window = computer.design("../..");
    window.keys("Enter Ctrl+1");
    window.clicks(&["First lessons, ", "Bigger is better"]);
    assert_eq!(window.title(), "Bigger is better (puzzle.ron*)");
    window.keys("Ctrl+S");
    window.give_path(&computer.path("copy"));
    assert_eq!(computer.read("copy.ron").title, "Bigger is better");
    assert_eq!(computer.read("puzzle.ron").board.to_string(), "../..");
    window.clicks(&["Edit", "Open a copy in Design", "Discard"]);
    assert_eq!(window.document().title, "Bigger is better");
}

#[test]
fn a_dropped_file_is_opened() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let computer = Computer::new();
    let mut window = computer.start();
    window
        .harness
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped(computer.write("a.txt", SAMPLE))));
    window.wait();
    assert_eq!((window.rows(), window.title()), (SAMPLE.into(), "a.txt"));
}

#[test]
fn a_file_that_changed_on_disk_or_has_the_name_is_not_overwritten_unasked() {
    let computer = Computer::new();
    let mut window = computer.design("../..");
    computer.puzzle_file("puzzle.ron", "22/22");
    window.keys("Enter Ctrl+S");
    window.wait();
    assert_eq!(computer.read("puzzle.ron").board.to_string(), "22/22");
    window.click("Overwrite");
    window.wait();
    assert_eq!(computer.read("puzzle.ron").board.to_string(), "1./..");

    computer.puzzle_file("other.ron", "33/33");
    window.keys("Ctrl+Shift+S");
    window.give_path(&computer.path("other"));
    assert_eq!(computer.read("other.ron").board.to_string(), "33/33");
    window.click("Replace");
    window.wait();
    assert_eq!(computer.read("other.ron").board.to_string(), "1./..");
}

fn with_stale_goals(computer: &Computer) -> Window {
    computer.start_with(
        computer.write("a.ron", include_str!("../../../tests/data/version-1/puzzle.ron")),
    )
}

#[test]
fn an_export_for_sharing_warns_of_stale_goals_and_drops_the_lines() {
    let computer = Computer::new();
    let mut window = with_stale_goals(&computer);
    window.keys("Ctrl+E");
    window.wait();
    window.reads("changed since its goals were set");
    window.click("File…");
    assert!(window.harness.get_by_label("Path").value().unwrap().ends_with("a-shared.ron"));
    window.give_path(&computer.path("shared"));
    assert_eq!(computer.read("shared.ron"), computer.read("a.ron").for_sharing());
}

#[test]
fn a_web_page_is_checked_first_and_share_comes_back_once_its_goals_are_set() {
    let computer = Computer::new();
    let mut window = with_stale_goals(&computer);
    window.clicks(&["File", "Share…"]);
    window.wait();
    window.reads("changed since its goals were set");
    window.click("Set all star goals");
    window.wait();
    window.sees("The check found no flaw.");
    window.click("Web page…");
    assert!(window.harness.get_by_label("Path").value().unwrap().ends_with("a.html"));
    window.give_path(&computer.path("page"));
    assert!(crate::format::is_web_page(&std::fs::read(computer.path("page.html")).unwrap()));
}

#[test]
fn an_export_warns_of_impossible_goals_and_never_lands_on_the_open_file() {
    let computer = Computer::new();
    let goals = crate::puzzle::Goals::new([80, 100, 500]);
    let best = crate::solver::classic(&SAMPLE.parse().unwrap()).moves;
    let puzzle = Puzzle { goals, best, ..plain(SAMPLE) };
    let mut window = computer.design_puzzle(&puzzle);
    window.keys("Ctrl+E");
    window.wait();
    window.reads("three stars are impossible: the best is 128");
    window.click("File…");
    window.give_path(&computer.path("puzzle.ron"));
    window.click("Replace");
    window.wait();
    window.reads("is the file that is open");
    assert_eq!(computer.read("puzzle.ron"), puzzle);
}

#[test]
fn pictures_and_text_are_exported_in_the_chosen_size() {
    let computer = Computer::new();
    let mut window = with_stale_goals(&computer);
    window.clicks(&["File", "For programmers", "Export in Baekjoon's format"]);
    window.give_path(&computer.path("b"));
    assert!(std::fs::read_to_string(computer.path("b.txt")).unwrap().starts_with("4 3\n"));
    window.clicks(&["File", "Share…", "Picture…", "720 px", "Export…"]);
    window.give_path(&computer.path("b"));
    let width = tiny_skia::Pixmap::load_png(computer.path("b.png")).unwrap().width();
    assert!((500..=800).contains(&width), "{width}");
}

#[cfg(unix)]
#[test]
fn a_pipe_that_nobody_writes_to_does_not_hold_up_the_window() {
    let computer = Computer::new();
    let pipe = computer.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut window = computer.launch(Startup { file: Some(pipe.clone()), ..computer.startup() });
    window.reads("First lessons");
    std::fs::write(pipe, SAMPLE).unwrap();
    window.wait();
    assert_eq!(window.rows(), SAMPLE);
    assert_eq!(computer.restart(window).rows(), SAMPLE);
}

#[cfg(unix)]
#[test]
fn a_slow_save_does_not_hold_up_the_window_and_a_quit_waits_for_it() {
    let computer = Computer::new();
    let pipe = computer.path("slow.ron");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut window = computer.play(SAMPLE);
    window.use_system_dialogs();
    window.keys("Ctrl+Shift+S");
    window.answer_dialog(Some(pipe));
    window.keys("Space Ctrl+Q");
    assert_eq!(window.score(), 64);
    assert!(!window.state().is_closing());
    assert_eq!(computer.read("slow.ron").board.to_string(), SAMPLE);
    window.wait_until("the window to close", |window| window.state().is_closing());
}
