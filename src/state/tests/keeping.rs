//! Games, records and settings outlast visits, files and restarts.

use super::*;
use crate::puzzle::SavedGame;
use crate::state::command::ViewCommand;
use crate::state::library::supply::PuzzleRequest;

const MUTE: Command = Command::View(ViewCommand::Sound);
const ZOOM_OUT: Command = Command::View(ViewCommand::ZoomOut);

#[test]
fn a_game_on_a_file_is_there_after_a_restart() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, SAMPLE);
    host.click_cell(1, 0);
    let host = host.restart();
    assert_eq!((host.title(), host.score()), ("puzzle.ron".into(), 64));
    host.quit();
    assert_eq!(Host::open(&computer, computer.path("puzzle.ron")).score(), 64);
}

#[test]
fn a_game_on_a_random_puzzle_outlasts_a_visit_and_a_restart() {
    let mut host = Host::start(&Computer::new(), None);
    host.act(Action::StartWhenMade(PuzzleRequest::Random(Default::default(), 1)));
    host.press(&[STEP]);
    let (puzzle, score) = (host.puzzle(), host.score());
    assert!(puzzle.goals.is_some());
    host.visit_a_lesson();
    let mut host = host.restart();
    let first = host.browse(Origin::Unfiled).active(0).unwrap();
    host.act(Action::Start(first));
    assert_eq!((host.puzzle(), host.score()), (puzzle, score));
}

#[test]
fn a_game_of_ones_own_stays_ones_own_through_saves_visits_and_restarts() {
    let mut host = Host::playing(&Computer::new(), SAMPLE);
    host.click_cell(1, 0);
    host.press(&[SAVE]);
    host.visit_a_lesson();
    host.press(&[Command::Show(Screen::Design), Command::Switch]);
    assert_eq!(host.score(), 64);
    host.play_out();
    host.press(&[SAVE]);
    let host = host.restart();
    assert_eq!(host.record(), Some(77));
    assert!(host.state.status(Command::Share(Sharing::Challenge)).enabled);
    assert!(host.state.play().rival.is_none());
}

#[test]
fn a_game_on_one_of_a_texts_boards_is_there_after_a_restart() {
    let computer = Computer::new();
    let path = computer.write("two.txt", &format!("11/22\n{SAMPLE}\n"));
    let mut host = Host::open(&computer, path.clone());
    let second = host.browse(Origin::Path(path)).active(1).unwrap();
    host.act(Action::Start(second));
    host.click_cell(1, 0);
    let host = host.restart();
    assert_eq!((host.state.navigation().name, host.score()), ("two.txt:2".into(), 64));
}

#[test]
fn a_game_on_a_file_that_was_renamed_is_there_after_a_restart() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, SAMPLE);
    host.click_cell(1, 0);
    host.quit();
    std::fs::rename(computer.path("puzzle.ron"), computer.path("renamed.ron")).unwrap();
    let host = Host::start(&computer, None);
    host.assert_notice("The file that was open last time cannot be read");
    assert_eq!((host.title(), host.score()), ("Untitled".into(), 64));
}

#[test]
fn a_pasted_board_and_its_game_are_there_after_a_restart() {
    let mut host = Host::start(&Computer::new(), None);
    host.paste(SAMPLE);
    host.click_cell(1, 0);
    let host = host.restart();
    assert_eq!((host.rows(), host.score()), (SAMPLE.into(), 64));
}

#[test]
fn pasted_puzzles_are_kept_unplayed_and_each_challenge_by_itself() {
    let mut host = Host::start(&Computer::new(), None);
    let challenge =
        |pos| Puzzle { game: SavedGame { moves: vec![pos], played: 1 }, ..plain("11/22") };
    let (first, second) = (challenge(Pos::new(0, 0)), challenge(Pos::new(1, 0)));
    host.paste(&format::to_code(&first));
    host.paste(&format::to_code(&second));
    host.paste("33/33\n44/44\n");
    let mut host = host.restart();
    let kept = host.browse(Origin::Unfiled).items.iter().map(|it| Puzzle::clone(&it.puzzle));
    assert_eq!(kept.collect::<Vec<_>>(), [plain("33/33"), plain("44/44"), second, first]);
}

#[test]
fn two_running_copies_keep_each_others_settings_and_recent_files() {
    let computer = Computer::new();
    let mut first = Host::open(&computer, computer.puzzle_file("a.ron", SMALL));
    let mut second = Host::open(&computer, computer.puzzle_file("b.ron", SMALL));
    first.press(&[MUTE, OPEN]);
    first.type_path(computer.puzzle_file("c.ron", SMALL));
    first.quit();
    second.press(&[ZOOM_OUT]);
    let host = second.restart();
    let settings = host.state.settings();
    assert!(settings.muted && settings.zoom < 1.0);
    for name in ["a.ron", "b.ron", "c.ron"] {
        assert!(settings.recent.contains(&computer.path(name)), "{name}");
    }
}

#[test]
fn settings_that_could_not_be_read_at_the_start_are_not_overwritten() {
    let computer = Computer::new();
    let mut host = Host::start(&computer, None);
    host.press(&[MUTE]);
    host.quit();
    let (file, away) = (computer.path("data/settings.ron"), computer.path("away"));
    std::fs::rename(&file, &away).unwrap();
    std::fs::create_dir(&file).unwrap();
    let mut host = Host::start(&computer, None);
    host.assert_notice("settings.ron\nCannot read it");
    std::fs::remove_dir(&file).unwrap();
    std::fs::rename(&away, &file).unwrap();
    host.press(&[ZOOM_OUT]);
    let host = host.restart();
    assert!(host.state.settings().muted && host.state.settings().zoom < 1.0);
}

#[test]
fn a_damaged_progress_file_is_reported() {
    let computer = Computer::new();
    computer.write("data/progress.ron", "(version: 1, puzzles: {");
    Host::start(&computer, None).assert_notice("progress.ron.kept-1");
}

#[test]
fn progress_that_was_set_aside_comes_back_beside_what_was_played_since() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, SAMPLE);
    host.play_out();
    host.quit();
    let (file, away) = (computer.path("data/progress.ron"), computer.path("away"));
    std::fs::rename(&file, &away).unwrap();
    let mut host = Host::playing(&computer, SMALL);
    host.play_out();
    let later_record = host.record();
    host.quit();
    std::fs::rename(&away, computer.path("data/progress.ron.kept-2")).unwrap();
    let damaged = computer.write("data/progress.ron.kept-1", "(version: 1, puzz");
    let host = Host::start(&computer, None);
    host.assert_notice("progress.ron.kept-2");
    assert_eq!(host.record(), later_record);
    assert!(host.restart().state.notices().list.is_empty(), "it is said once");
    assert_eq!(Host::playing(&computer, SAMPLE).record(), Some(77));
    assert!(damaged.exists());
}

#[test]
fn files_that_are_damaged_during_a_run_are_written_again_whole() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, SAMPLE);
    host.play_out();
    host.press(&[MUTE]);
    let mut host = host.restart();
    for name in ["progress", "settings", "findings"] {
        computer.write(&format!("data/{name}.ron"), "damaged");
    }
    host.visit_a_lesson();
    host.play_out();
    host.assert_notice("progress.ron.kept-1");
    host.quit();
    let host = Host::playing(&computer, SAMPLE);
    assert_eq!((host.record(), host.state.settings().muted), (Some(77), true));
    assert!(host.state.profile().knowledge(&host.puzzle()).best.is_optimal());
}

#[test]
fn a_write_is_reported_only_if_the_next_try_fails_too() {
    for tries in [1, 2] {
        let computer = Computer::new();
        let mut host = Host::playing(&computer, SAMPLE);
        let file = computer.path("data/progress.ron");
        std::fs::create_dir(&file).unwrap();
        host.send(PlayAction::Click(Pos::new(1, 0)));
        for _ in 0..tries {
            host.write();
        }
        assert_eq!(host.state.notices().list.len(), tries - 1);
        std::fs::remove_dir(&file).unwrap();
        host.write();
        assert!(host.state.notices().list.is_empty());
        assert_eq!(host.restart().score(), 64);
    }
}
