//! Analysis and the auto-solver.

use std::time::Duration;

use super::play::{best_line, with_goals};
use super::*;
use crate::puzzle::{Aim, Objective};
use crate::state::action::Action;

/// On it Best never comes to a proof.
fn large_board(computer: &Computer) -> Window {
    computer.play(&Recipe::new(14).board(1).to_string())
}

fn analyzed_sample() -> Window {
    let mut window = Computer::new().play(SAMPLE);
    window.keys("A");
    window.wait();
    window
}

impl Window {
    fn best_total(&self) -> u32 {
        self.state().play().analyst.view.lines.first().map_or(0, |line| line.solution.score)
    }

    fn wait_for_three_lines(&mut self) {
        self.wait_until("three lines", |window| window.shows("Line 3: ≥"));
    }

    fn let_pass(&mut self, time: Duration) {
        let (now, today) = (self.state().now() + time, self.state().today());
        self.ask(Action::Tick { now, today });
    }

    /// Clicks the chart where a curve has this score after this many of the most moves.
    fn click_chart(&mut self, (round, rounds): (usize, usize), (score, highest): (u32, u32)) {
        let plot = self.widget("Score by round").rect().shrink(8.0);
        let share = [round as f32 / rounds as f32, 1.0 - score as f32 / highest as f32];
        self.click_at(plot.lerp_inside(share));
    }
}

#[test]
fn on_a_small_board_every_move_is_marked_with_its_proved_total() {
    let window = analyzed_sample();
    window.sees("Proved · 128 is the best");
    let marks = window.harness.query_all_by_label_contains("Opening at").count();
    let marks = marks - window.harness.query_all_by_label_contains(": Classic").count();
    assert_eq!(marks, window.state().play().replayed.groups().len());
    assert!(!window.shows("≥") && !window.shows("Stop"));
}

#[test]
fn the_plan_says_why_bests_move_beats_classics() {
    let mut window = analyzed_sample();
    window.sees("The lit blocks become one group of 10, at move 3, for 100 points.");
    window.reads("Classic takes 8 now, and so spends 7 of the lit blocks");
    window.click("Light line 1’s group of 3 orange");
    window.reads("one group of 4, at move 5, for 16 points");
    window.click("Line 2: 111");
    window.reads("one group of 9");
}

#[test]
fn a_click_on_a_move_of_the_line_goes_there_and_pointing_does_not() {
    let mut window = analyzed_sample();
    window.point_at("Move 4 of the line");
    assert_eq!(window.score(), 0);
    window.click("Move 4 of the line");
    assert_eq!((window.played(), window.score()), (3, 108));
}

#[test]
fn it_stays_on_after_a_move_of_ones_own_and_best_plays_on_from_there() {
    let mut window = analyzed_sample();
    window.click_cell(2, 1);
    window.wait();
    window.sees("Proved from here · 106 is the best");
    window.keys("B F");
    window.wait();
    assert_eq!(window.score(), 106);
    assert!(!window.shows("at most") && !window.shows("at least"));
    window.keys("R F");
    window.wait();
    assert_eq!(window.score(), 128);
}

#[test]
fn following_a_line_never_lowers_its_total_and_going_back_forgets_nothing() {
    let mut window = large_board(&Computer::new());
    window.keys("A");
    window.wait_for_three_lines();
    window.reads("at least");
    let mut known = window.best_total();
    for _ in 0..5 {
        let pos = window.state().play().analyst.view.lines[0].next_group().unwrap().reference();
        window.keys("S");
        let promised = window.state().play().analyst.view.by_move.iter();
        let promised = promised.filter(|line| line.moves[window.played()] == pos);
        known = promised.map(|line| line.score).next().unwrap();
        window.land();
        window.click_cell(pos.row, pos.col);
        assert!(window.best_total() >= known);
    }
    window.keys("R");
    assert!(window.best_total() >= known);
}

#[test]
fn the_best_line_survives_a_restart_and_save_stores_it() {
    let computer = Computer::new();
    let stored = Puzzle { best: vec![Pos::new(3, 1)], ..plain(SAMPLE) };
    let mut window = computer.start_with(computer.write("puzzle.ron", &format::to_ron(&stored)));
    window.keys("A");
    window.wait();
    let mut window = computer.restart(window);
    window.keys("Ctrl+S");
    window.wait();
    let saved = computer.read("puzzle.ron");
    assert_eq!(saved.aim.replay(saved.board.clone(), &saved.best).score(), 128);
}

#[test]
fn it_rests_when_hidden_and_after_a_minute_with_no_gain_unless_asked_to_go_on() {
    let mut window = large_board(&Computer::new());
    let is_thinking = |window: &Window| window.state().play().analyst.is_thinking();
    window.keys("A");
    window.wait_for_three_lines();
    window.ask(Action::Hidden(true));
    assert!(!is_thinking(&window));
    window.ask(Action::Hidden(false));
    assert!(is_thinking(&window));
    window.let_pass(Duration::from_secs(61));
    assert!(!is_thinking(&window));
    window.wait();
    window.reads("No gain for a minute · at least");
    window.click("Go on");
    window.let_pass(Duration::from_secs(200));
    assert!(is_thinking(&window));
}

#[test]
fn best_waits_to_think_and_stop_has_it_play_the_best_so_far() {
    let mut window = large_board(&Computer::new());
    window.keys("B");
    window.wait_for_three_lines();
    window.keys("S Space");
    assert_eq!(window.played(), 1);
}

#[test]
fn no_control_moves_when_the_solver_or_its_state_changes() {
    let mut window = large_board(&Computer::new());
    let places = |window: &Window| ["Step", "Finish", "Undo"].map(|it| window.widget(it).rect());
    let before = places(&window);
    for keys in ["B", "S", "C", "Space", "A"] {
        window.keys(keys);
        assert_eq!(places(&window), before, "after {keys}");
    }
}

#[test]
fn a_click_on_either_curve_goes_to_that_solvers_position() {
    let mut window = analyzed_sample();
    window.click_chart((3, 5), (108, 128));
    assert_eq!(window.score(), 108);
    window.click_chart((1, 5), (64, 128));
    assert_eq!(window.score(), 64);
    window.click_chart((0, 5), (0, 128));
    assert_eq!(window.score(), 0);
}

#[test]
fn the_chart_goes_to_the_players_own_lines() {
    let mut window = Computer::new().receive(&with_goals());
    window.play_moves(&best_line());
    window.keys("R");
    window.play_out();
    window.keys("O");
    window.click_chart((5, 5), (128, 128));
    assert_eq!(window.score(), 128);
    assert_eq!(window.attempt().mover(), crate::puzzle::attempt::Mover::Player);
}

#[test]
fn review_goes_to_the_costliest_move_and_says_why() {
    let mut window = Computer::new().receive(&with_goals());
    window.play_out();
    window.click("Review this game");
    window.keys("Enter");
    window.wait();
    assert_eq!(window.played(), 1);
    window.reads("cost 29 points");
    window.click("Move 1 as played");
    window.wait();
    window.sees("The move played, 4 yellow + 4 rainbows, cost 22 points.");
    window.reads("This spends yellow blocks that a group of 10 needs.");
}

#[test]
fn a_score_game_can_be_reviewed_before_it_ends() {
    let mut window = Computer::new().play(SAMPLE);
    window.click_cell(2, 1);
    window.keys("V");
    window.wait();
    assert_eq!(window.played(), 0);
    window.reads("cost 22 points");
}

#[test]
fn a_review_comes_to_its_end_when_the_player_moves_meanwhile() {
    let aim = Aim { objective: Some(Objective::Clear), move_limit: std::num::NonZero::new(4) };
    let puzzle = Puzzle { aim, ..plain("1*##/1344/1412/##*#") };
    let computer = Computer::new();
    let mut window = computer.start_with(computer.write("puzzle.ron", &format::to_ron(&puzzle)));
    window.play_moves(&[Pos::new(0, 0), Pos::new(1, 2)]);
    window.keys("Ctrl+Z V Ctrl+Y Ctrl+Y");
    window.wait();
    window.reads("cost the most");
    window.click("Move 1 as played");
    window.wait();
    window.reads("lost the win");
    window.sees("The lit blocks come together, and win at move 4.");
}

#[test]
fn in_a_received_puzzle_it_is_under_more_and_counts_as_help() {
    let mut window = Computer::new().receive(&with_goals());
    assert!(!window.shows("Classic") && !window.shows("Analysis"));
    window.click("More");
    window.sees("Classic 77");
    assert!(!window.shows("Best 128") && window.attempt().first.is_first_try_open());
    window.keys("A");
    window.wait();
    window.sees("Best 128");
    assert!(!window.attempt().first.is_first_try_open());
}

#[test]
fn where_no_move_is_plainly_to_blame_review_says_so_and_goes_to_where_the_lines_part() {
    let mut window = large_board(&Computer::new());
    window.keys("A");
    window.wait_for_three_lines();
    window.keys("Space V");
    window.wait_until("the review", |window| window.played() == 0);
    assert!(window.shows("no single move is plainly to blame") || window.shows("cost about"));
}
