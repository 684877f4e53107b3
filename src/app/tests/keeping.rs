//! What the window shows of kept games and records, and what it does when they cannot be kept.

use super::*;
use crate::store::data_folder::StoredProfile;

#[test]
fn a_game_in_someone_elses_file_is_one_to_beat_and_earns_nothing() {
    let mut puzzle = trick(1);
    puzzle.game = crate::puzzle::SavedGame { moves: puzzle.best.clone(), played: 3 };
    let computer = Computer::new();
    let mut window = computer.start_with(computer.write("theirs.ron", &format::to_ron(&puzzle)));
    assert_eq!(window.played(), 0);
    window.sees("Challenge: 3 moves");
    window.click("Watch the challenge");
    window.wait();
    window.click("Play on from here");
    window.sees("No record: it has another player’s moves.");
    assert_eq!(window.award(), Some(Award::Unsolved));
}

#[test]
fn a_win_follows_a_puzzle_that_is_renamed_packed_or_sent() {
    let (computer, puzzle) = (Computer::new(), trick(1));
    let mut window = computer.receive(&puzzle);
    window.play_moves(&puzzle.best);
    window.quit();
    let window = computer.start_with(
        computer.pack_file("pack.ron", vec![Puzzle { title: "Other".into(), ..puzzle }]),
    );
    window.sees("Other, Clear · 3 moves, Solved at the first try");
}

/// Makes every write of the progress fail, until the folder that it returns is removed.
fn block_progress(computer: &Computer) -> std::path::PathBuf {
    let obstacle = computer.path("data/progress.lock");
    std::fs::create_dir_all(&obstacle).unwrap();
    obstacle
}

#[test]
fn a_record_that_the_disk_refused_is_written_once_that_is_possible() {
    let computer = Computer::new();
    let obstacle = block_progress(&computer);
    let mut window = computer.play(SAMPLE);
    window.play_out();
    window.wait_until("the error", |window| window.shows("Cannot write it"));
    std::fs::remove_dir(obstacle).unwrap();
    let key = window.state().play().key();
    window.wait_until("the record", |_| {
        let stored = StoredProfile::load(&computer.data_folder()).progress.content;
        stored.attempts.get(&key).is_some_and(|attempt| attempt.record().is_some())
    });
}

#[test]
fn quit_asks_while_a_record_cannot_be_written() {
    let computer = Computer::new();
    let obstacle = block_progress(&computer);
    let mut window = computer.play(SAMPLE);
    window.play_out();
    window.keys("Ctrl+Q");
    window.wait();
    window.sees("Your progress is not saved");
    std::fs::remove_dir(obstacle).unwrap();
    window.click("Try again");
    window.wait();
    assert!(window.state().is_closing());
    drop(window);
    assert_eq!(computer.start().attempt().record().map(|record| record.score), Some(77));
}

#[test]
fn removing_a_pack_from_puzzles_can_be_undone() {
    let computer = Computer::new();
    let mut window = computer.start_with(computer.pack_file("pack.ron", vec![trick(1)]));
    window.clicks(&["Remove from Puzzles", "Undo"]);
    window.wait();
    window.click("Remove from Puzzles");
    assert!(!window.shows("Dives, "));
    window.keys("Ctrl+Z");
    let mut window = computer.restart(window);
    window.keys("Ctrl+1");
    window.wait();
    window.reads("Dives, ");
}
