//! Designing by intent: locks, Make, the intended line and the pack at a glance.

use super::*;
use crate::puzzle::{Aim, Objective};

fn to_clear(rows: &str, limit: usize) -> Puzzle {
    Puzzle { aim: Aim::new(Some(Objective::Clear), limit), ..plain(rows) }
}

fn designing(puzzle: &Puzzle) -> Window {
    let mut window = Computer::new().design_puzzle(puzzle);
    window.wait();
    window
}

#[test]
fn a_drawing_becomes_a_fair_puzzle_in_two_clicks_and_the_gallery_stays() {
    let drawing = "...../.55../.55../...../.....";
    let mut window = designing(&plain(drawing));
    assert!(!window.shows("float"));
    window.click("Make");
    window.wait();
    window.point_at("Puzzle 6: ");
    assert!(!window.is_modified());
    let mut taken = Vec::new();
    for name in ["Puzzle 1: ", "Puzzle 2: "] {
        let place = window.widget(name).rect();
        window.click(name);
        window.wait();
        window.sees("1 solution");
        window.sees("Locked: row 1, column 1");
        assert_eq!(window.widget(name).rect(), place);
        assert_eq!([&window.rows()[7..9], &window.rows()[13..15]], ["55"; 2]);
        taken.push(window.rows());
    }
    assert_ne!(taken[0], taken[1]);
    window.keys("Ctrl+Z");
    assert_eq!(window.rows(), taken[0]);
    window.click("Puzzle 4: Highest score");
    assert!(window.document().goals.is_some_and(|goals| !goals.is_stale()));
    let blocks = ["Fill with: Color 2", "Fill with: Color 3", "Fill with: Color 7"];
    window.clicks(&[&["Ask for…"][..], &blocks, &["Show the puzzles"]].concat());
    window.wait();
    window.click("Puzzle 2: ");
    assert!(!window.rows().contains('1'), "{}", window.rows());
}

#[test]
fn no_tab_needs_scrolling_in_the_usual_window() {
    let score = Puzzle::new(crate::puzzle::Recipe::new(6).board(1));
    for puzzle in [to_clear("1122/3344/1122/3344", 0), trick(1), score] {
        let mut window = designing(&puzzle);
        let footer = window.widget("Test this puzzle").rect().top();
        for (tab, last) in [
            ("Solutions", "Move 2 of the line"),
            ("About", "Add a puzzle"),
            ("Make", "Puzzle 6: "),
            ("Ask for…", "Seed"),
        ] {
            window.click(tab);
            window.wait();
            assert!(window.widget(last).rect().bottom() < footer, "{tab}");
        }
    }
}

#[test]
fn with_everything_locked_nothing_is_suggested_and_make_says_why() {
    let mut window = designing(&to_clear("11/22", 2));
    window.reads("Change row");
    window.click("Lock all");
    window.wait();
    assert!(!window.shows("Change row"));
    window.keys("C");
    window.wait();
    window.reads("was found. Unlock some cells");
}

#[test]
fn a_pinned_line_is_judged_after_each_edit() {
    let mut window = designing(&to_clear("11/22", 2));
    window.sees("These solutions differ only in the order of their moves.");
    window.keys("T");
    window.play_moves(&[Pos::new(0, 0)]);
    window.click("Pin the moves played");
    window.wait();
    window.sees("Pinned move 1");
    window.reads(", pinned");
    window.sees("Your line wins. 1 other wins.");
    window.keys("3 Enter");
    window.wait();
    window.sees("Your line breaks at move 1. No other line wins.");
    window.sees("ONE CHANGE MAKES YOUR LINE WIN");
    window.keys("Ctrl+Z");
    window.wait();
    window.clicks(&["Edit", "Unpin the line", "Line 2"]);
    window.wait();
    window.click("Pin");
    assert_eq!(window.document().intended.len(), 2);
}

#[test]
fn a_row_shows_which_limit_works_and_sets_it() {
    let mut window = designing(&to_clear("111/222/111", 1));
    window.sees("No solution");
    window.clicks(&["Aim: Clear the board in 1 move", "Clear the board in 2 moves: 1 solution"]);
    window.wait();
    window.sees("1 solution");
    window.type_into(Role::SpinButton, "Move limit", "12");
    window.keys("Enter");
    assert_eq!(window.document().aim.moves_left(0), Some(12));
}

#[test]
fn pointing_at_an_opening_says_why_it_fails() {
    let mut window = designing(&to_clear("111/222/111", 2));
    assert!(!window.shows("Opening at row 0") && !window.shows("fails: "));
    window.point_at("Row 0, column 1:");
    window.reads("Opening with 3 orange fails: ");
}

#[test]
fn a_count_that_is_not_proved_offers_a_longer_search() {
    assert!(!designing(&to_clear("11/22", 2)).shows("Search longer"));
    let mut window = designing(&Puzzle::new(crate::puzzle::Recipe::new(9).board(1)));
    window.click("Search longer");
    window.sees("Searching longer…");
}

#[test]
fn the_strip_rates_each_puzzle_and_the_pack_sorts_by_that() {
    let computer = Computer::new();
    let puzzles = vec![to_clear("11/22", 1), trick(1), to_clear("11/22", 2)];
    let mut window = computer.start_with(computer.pack_file("pack.ron", puzzles.clone()));
    window.click("Solve all");
    window.reads("pack.ron #2, Trick 1, 4, ");
    assert!(!window.shows("Sort by Ratio"));
    window.click("Edit in Design");
    window.wait();
    window.sees("Puzzle 1, No solution");
    window.reads("Puzzle 2 Trick 1, 1 solution, ");
    window.sees("Puzzle 3, 2 solutions, Easy");
    window.clicks(&["About", "Pack", "Sort by difficulty"]);
    let draft = window.state().document().draft();
    assert!(draft.puzzles().iter().map(|puzzle| &**puzzle).eq(puzzles.iter().rev()));
    assert_eq!(draft.selected(), 2);
    window.keys("Ctrl+E");
    window.wait();
    window.sees("Puzzle 1 has 2 solutions");
}
