//! Auto-play, stars and codes.

use std::time::Duration;

use super::*;
use crate::puzzle::Outcome;
use crate::state::library::standing::Award;
use crate::state::preferences::Setting;

const FRAME: Duration = Duration::from_millis(20);

#[test]
fn best_plays_the_win_and_only_a_replay_by_hand_solves_the_puzzle() {
    let puzzle = trick(2);
    let mut host = Host::receiving(&Computer::new(), &puzzle);
    host.press(&[Command::Play(PlayCommand::UseBest)]);
    host.press(&[FINISH]);
    assert_eq!((host.state.play().replayed.outcome(), host.record()), (Outcome::Won, None));
    host.press(&[RESTART]);
    host.play_moves(&puzzle.best);
    assert_eq!(host.state.play().award(host.attempt()), Some(Award::Solved));
}

#[test]
fn fast_auto_play_makes_several_rounds_a_frame_and_pauses() {
    let mut host = Host::playing(&Computer::new(), &Recipe::new(12).board(1).to_string());
    host.send(Setting::Speed(200.0));
    host.send(Command::Play(PlayCommand::Run));
    let before = host.played();
    host.pass(FRAME);
    assert!(host.played() >= before + 3);
    host.send(Command::Play(PlayCommand::Run));
    let paused = host.played();
    host.pass(FRAME * 50);
    assert_eq!(host.played(), paused);
    assert!(!host.state.play().replayed.is_over());
}

#[test]
fn undo_just_after_the_end_does_not_lose_the_best_line() {
    let mut host = Host::playing(&Computer::new(), SAMPLE);
    host.send(FINISH);
    assert_eq!((host.score(), host.has_jobs()), (77, true));
    host.send(UNDO);
    host.act(REDO);
    assert!(host.state.play().best_known().unwrap().0 > 77);
}

#[test]
fn the_chapters_come_right_after_the_lessons() {
    let host = Host::start(&Computer::new(), None);
    let bundled = host.state.library().bundled();
    let packs: Vec<_> = bundled.iter().map(|pack| (pack.title(), pack.items.len())).collect();
    assert_eq!(packs[1], ("Where will it land?".into(), 6));
    assert!(bundled.is_sorted_by_key(|pack| !pack.is_chapter()));
    assert!(packs.contains(&("Trial and error".into(), 38)));
}

#[test]
fn a_shared_code_has_no_lines_and_opens_in_play_from_every_screen() {
    let (computer, puzzle) = (Computer::new(), trick(1));
    let mut designer = Host::open(&computer, computer.write("a.ron", &format::to_ron(&puzzle)));
    designer.press(&[Command::Switch, SHARE]);
    for screen in [Screen::Puzzles, Screen::Design, Screen::Play] {
        let mut host = Host::start(&Computer::new(), None);
        host.send(Command::Show(screen));
        // The home page has asked for puzzles that this test has no use for.
        host.tasks.clear();
        host.paste(&designer.clipboard);
        assert_eq!((host.puzzle(), host.state.screen()), (puzzle.for_sharing(), Screen::Play));
    }
}

#[test]
fn a_cut_code_is_refused() {
    let mut host = Host::playing(&Computer::new(), SAMPLE);
    let code = format::to_code(&trick(1));
    host.paste(&code[..code.len() - 2]);
    host.assert_notice("This code is damaged");
    assert_eq!(
        (host.title(), host.puzzle().board.to_string()),
        ("puzzle.ron".into(), SAMPLE.into())
    );
}
