//! The home page, today's puzzle and the endless ones.

use super::*;
use crate::generate::{Daily, daily};

fn on_day(computer: &Computer, day: i64) -> Window {
    let mut window = computer.start_as(Startup { today: Some(day), ..computer.startup() });
    window.keys("Ctrl+1");
    window.wait();
    window
}

fn solve_day(computer: &Computer, day: i64) -> Window {
    let mut window = on_day(computer, day);
    window.click("Easy: Play");
    assert_eq!(window.puzzle(), daily(day, Daily::Easy));
    window.play_moves(&daily(day, Daily::Easy).best);
    window
}

#[test]
fn a_newcomer_starts_on_the_first_lesson_with_few_controls() {
    let window = Computer::new().start();
    window.reads(&window.puzzle().notes);
    window.reads("First lessons · 1 of");
    assert!(!window.shows("Speed") && !window.shows("Hint") && !window.shows("Undo"));
}

#[test]
fn stars_and_the_game_in_progress_show_on_the_home_page_after_a_restart() {
    let computer = Computer::new();
    let mut window = computer.start();
    window.play_moves(&window.puzzle().best);
    window.click("Next");
    let second = window.puzzle();
    window.play_moves(&second.best[..1]);
    window.keys("Ctrl+1");
    let mut window = computer.restart(window);
    window.reads("First lessons, 1/12");
    window.keys("Ctrl+3");
    assert_eq!((window.puzzle(), window.played()), (second, 1));
}

#[test]
fn a_streak_grows_by_the_day_and_by_catching_up() {
    let computer = Computer::new();
    solve_day(&computer, TODAY - 2).quit();
    let mut window = solve_day(&computer, TODAY);
    window.sees("1 day in a row.");
    window.click("Share my result");
    assert!(window.clipboard().contains("Easy: ✓ First try"));
    window.keys("Ctrl+1");
    window.sees("Easy: First try");
    window.clicks(&["Past days", "Tuesday, December 22, 0 of 3 solved"]);
    window.wait();
    window.play_moves(&daily(TODAY - 1, Daily::Easy).best);
    window.sees("3 days in a row.");
}

#[test]
fn a_clock_set_back_loses_nothing() {
    let computer = Computer::new();
    solve_day(&computer, TODAY).quit();
    let mut window = on_day(&computer, TODAY - 3);
    window.reads("1 day in a row.");
    window.click("Past days");
    window.sees("Wednesday, December 23, 1 of 3 solved");
}

#[test]
fn the_result_of_a_random_puzzle_offers_another() {
    let mut window = on_day(&Computer::new(), TODAY);
    window.clicks(&["Random puzzle", "Clear", "Easy", "Play this puzzle"]);
    window.wait();
    let first = window.puzzle();
    window.play_moves(&first.best);
    window.click("Another");
    assert_ne!(window.puzzle().board, first.board);
    assert_eq!(window.puzzle().aim, first.aim);
}

#[test]
fn a_card_gives_the_record_the_stars_and_the_crown() {
    let computer = Computer::new();
    install(&computer, 1, &["progress.ron", "settings.ron"]);
    let mut window = computer.start();
    window.keys("Ctrl+1");
    window
        .clicks(&["First lessons, ", "Bigger is better, Record 160, 3 of 3 stars, and the crown"]);
    window.sees("Your record: 160");
}

#[test]
fn the_home_page_sums_up_the_stored_progress() {
    let computer = Computer::new();
    install(&computer, 2, &["progress.ron", "settings.ron"]);
    let window = on_day(&computer, TODAY);
    for text in
        ["1 day in a row.", "Rating 1100", "dives.ron, Moved or deleted", "Loose puzzles, 1/1"]
    {
        window.reads(text);
    }
}

#[test]
fn endless_shows_its_rating_after_each_puzzle_and_offers_a_missed_one_the_next_day() {
    let computer = Computer::new();
    let mut window = on_day(&computer, TODAY);
    assert!(!window.shows("Try again"));
    window.click("Dive");
    window.wait();
    window.play_moves(&window.puzzle().best);
    window.sees("At the first try!");
    window.reads(") · run 1, best 1");
    window.keys("N");
    window.wait();
    window.clicks(&["Skip", "Skip it"]);
    window.wait();
    window.keys("Ctrl+1");
    window.reads("best run 1");
    assert!(!window.shows("Try again"));
    window.quit();
    let mut window = on_day(&computer, TODAY + 1);
    window.sees("Missed at first: 1");
    window.click("Show");
    window.sees("Best run of first tries");
}

#[test]
fn a_card_says_which_color_to_clear() {
    use crate::puzzle::{Aim, Objective};
    let aim = Aim::new(Some(Objective::ClearColor(crate::rules::Color::ALL[1])), 2);
    let mut window = Computer::new().receive(&Puzzle { aim, ..plain("12/12") });
    window.keys("Ctrl+1");
    window.click("Loose puzzles");
    window.wait();
    window.reads("blue triangles, 2 moves");
}
