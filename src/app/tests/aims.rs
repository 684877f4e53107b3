//! Games with an objective.

use super::*;
use crate::puzzle::{Aim, Objective};

#[test]
fn the_aim_and_the_moves_left_show_and_a_win_is_marked() {
    let puzzle = trick(1);
    let mut window = Computer::new().receive(&puzzle);
    window.sees("Clear the board");
    window.play_moves(&puzzle.best[..2]);
    window.sees("1 move left");
    window.play_moves(&puzzle.best[2..]);
    window.sees("Solved at the first try");
    window.sees("in 3 moves");
}

#[test]
fn the_limit_ends_the_game_and_enter_tries_again() {
    let aim = Aim::new(Some(Objective::ClearColor(crate::rules::Color::ALL[1])), 1);
    let mut window =
        Computer::new().receive(&Puzzle { aim, ..Puzzle::new("221/331/#2#".parse().unwrap()) });
    window.sees("Clear the blue triangles");
    window.play_moves(&[Pos::new(0, 0)]);
    window.sees("This uses up the last move without a win.");
    window.keys("Space");
    assert_eq!(window.played(), 1);
    window.keys("Enter");
    assert_eq!(window.played(), 0, "Enter tries again");
}

#[test]
fn every_line_is_kept_across_a_restart_and_a_click_goes_there() {
    let (computer, puzzle) = (Computer::new(), trick(1));
    let (mut window, lost) = (computer.receive(&puzzle), losing_line(&puzzle));
    window.play_moves(&lost);
    window.keys("R");
    window.play_moves(&puzzle.best);
    let mut window = computer.restart(window);
    window.sees("Line 2, moves: 3. Solved!");
    let row = window.widget("Line 1, moves:").rect();
    window.click_at(row.right_center() - egui::vec2(4.0, 0.0));
    assert_eq!(window.state().play().game_shown().saved().moves, lost);
    assert_eq!(window.played(), lost.len());
    window.keys("PageDown");
    assert_eq!(window.state().play().game_shown().saved().moves, puzzle.best);
}

#[test]
fn the_record_shows_during_play_and_can_be_watched() {
    let puzzle = trick(1);
    let mut window = Computer::new().receive(&puzzle);
    window.play_moves(&puzzle.best);
    window.keys("R");
    window.sees("Your record: 3 moves");
    window.click("Watch my record");
    window.wait();
    window.sees("Your record: move 3 of 3");
    window.click("Back to my game");
    assert_eq!(window.played(), 0);
}

#[test]
fn playing_on_from_a_record_that_had_help_is_solved_but_not_at_the_first_try() {
    let puzzle = trick(2);
    let mut window = Computer::new().receive(&puzzle);
    window.keys("H");
    window.wait();
    window.play_moves(&puzzle.best);
    window.keys("R W");
    window.wait();
    window.click("Play on from here");
    window.sees("Solved");
    window.keys("Ctrl+Z Ctrl+Y");
    assert_eq!(window.award(), Some(Award::Solved));
}

#[test]
fn review_shows_the_move_that_lost_and_counts_as_help() {
    let puzzle = trick(1);
    let mut window = Computer::new().receive(&puzzle);
    window.play_moves(&losing_line(&puzzle));
    window.keys("V");
    window.wait();
    assert_eq!(window.played(), 0);
    window.reads("lost the win");
    window.play_moves(&puzzle.best);
    assert_eq!(window.award(), Some(Award::Solved));
}
