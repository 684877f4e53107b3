//! What the editor says of a puzzle.

use super::*;
use crate::puzzle::{Aim, Objective};

/// Either pair can go first.
fn two_ways() -> Window {
    let aim = Aim::new(Some(Objective::Clear), 2);
    let mut window = Computer::new().design_puzzle(&Puzzle { aim, ..plain("11/22") });
    window.wait();
    window
}

#[test]
fn the_objective_and_the_limit_are_set_saved_and_undone() {
    let computer = Computer::new();
    let mut window = computer.design("112/332/###");
    window.clicks(&["Aim: ", "Clear one color"]);
    window.wait();
    window.click("Clear the blue triangles: ");
    window.wait();
    window.click("Clear the blue triangles in 1 move");
    window.keys("Ctrl+S");
    window.wait();
    assert_eq!(
        computer.read("puzzle.ron").aim,
        Aim::new(Some(Objective::ClearColor(crate::rules::Color::ALL[1])), 1)
    );
    window.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert!(window.document().aim.is_plain());
}

#[test]
fn the_count_follows_each_edit() {
    let mut window = two_ways();
    window.sees("2 solutions");
    window.sees("Always taking the largest group wins.");
    window.sees("Line 2: Win in 2");
    window.keys("3 Enter");
    window.wait();
    window.sees("No solution");
    window.reads("The objective cannot be met.");
}

#[test]
fn each_opening_shows_its_wins_until_a_key_hides_them() {
    let mut window = two_ways();
    window.sees("Opening at row 1, column 0: Win in 2");
    window.keys("O");
    assert!(!window.shows("Opening at"));
}

#[test]
fn pointing_at_a_solution_or_a_suggestion_shows_it_and_changes_nothing() {
    let mut window = two_ways();
    for name in ["Line 1", "Move 2 of the line", "Change row"] {
        window.widget(name).scroll_to_me();
        window.wait();
        window.point_at(name);
        assert!(!window.shows("Opening at"), "the board shows {name}");
        assert!(!window.is_modified());
    }
}

#[test]
fn a_suggestion_makes_the_solution_unique_in_one_step() {
    let mut window = two_ways();
    window.sees("ONE CHANGE MAKES IT UNIQUE");
    window.click("Change row");
    window.wait();
    window.sees("1 solution");
    window.keys("Ctrl+Z");
    assert_eq!(window.rows(), "11/22");
}

#[test]
fn a_score_puzzle_lists_its_top_scores_and_gets_goals_that_an_edit_makes_stale() {
    let mut window = Computer::new().design(SAMPLE);
    window.wait();
    window.sees("Best 128");
    window.reads("Line 1: 128");
    window.reads("Classic 77");
    let button = window.widget("Set star goals").rect();
    window.click("Set star goals");
    assert_eq!(window.document().goals.unwrap().scores()[2], 128);
    assert_eq!(window.document().best_score(), Some(128));
    window.keys("Down Down E Enter");
    window.wait();
    assert_eq!(window.document().best, []);
    for warning in [
        "changed since its star goals",
        "No known line earns three stars",
        "2 blocks float",
        "empty cells",
    ] {
        window.reads(warning);
    }
    assert_eq!(window.widget("Set star goals").rect(), button);
}

#[test]
fn too_few_scores_for_three_tiers_are_said() {
    let mut window = Computer::new().design("1121/1121/2221/1111");
    window.wait();
    window.click("Set star goals");
    window.reads("Too few good scores");
}

#[test]
fn design_and_the_exports_check_know_a_saved_game_that_wins() {
    let computer = Computer::new();
    let mut window = computer.start_with(computer.write("won.ron", WON));
    window.keys("Ctrl+E");
    window.wait();
    assert!(!window.shows("Checking") && !window.shows("no win"));
    window.click("Close");
    window.keys("T");
    window.wait();
    window.reads("At least ");
}
