//! Games for a score.

use super::*;
use crate::puzzle::Goals;
use crate::state::effect::Cue;

pub fn with_goals() -> Puzzle {
    Puzzle { goals: Goals::new([70, 100, 128]), ..plain(SAMPLE) }
}

pub fn best_line() -> Vec<Pos> {
    use crate::solver::{Budget, Solver};
    Solver::new(Budget::Work(1_000_000)).solve(&SAMPLE.parse().unwrap()).moves
}

#[test]
fn a_click_on_a_rainbow_plays_classics_group_and_is_announced() {
    let mut window = Computer::new().play(SAMPLE);
    window.click_cell(0, 2);
    assert_eq!(window.score(), 0);
    window.click_cell(2, 1);
    window.sees("Round 1: 8 blocks for 64 points. Score 64.");
    window.sees("Row 0, column 1: Black");
    window.click("Undo");
    assert_eq!(window.score(), 0);
    window.click("Redo");
    assert_eq!(window.score(), 64);
    assert!(!window.is_modified());
}

#[test]
fn a_click_during_an_animation_shows_the_new_board_and_the_next_acts_on_it() {
    let mut window = Computer::new().play(SAMPLE);
    window.keys("Down Enter");
    assert!(window.harness.ctx.requested_repaint_last_pass(), "the round is still moving");
    window.click_cell(1, 2);
    assert_eq!(window.score(), 64);
    window.wait();
    window.click_cell(1, 2);
    assert_eq!(window.score(), 68);
}

#[test]
fn pointing_at_a_group_shows_the_blocks_that_it_would_leave() {
    let mut window = Computer::new().receive(&with_goals());
    window.sees("Color 3: 6");
    window.point_at("Row 1, column 0:");
    window.sees("Color 3: 6 → 2");
    window.sees("Rainbow: 5 → 1");
    window.sees("8 → 3");
}

#[test]
fn classic_takes_over_and_hands_back_and_finishes_the_sample_at_77() {
    let mut window = Computer::new().play(SAMPLE);
    window.keys("Space");
    assert_eq!(window.score(), 64);
    window.click("Finish");
    window.wait();
    assert_eq!(window.score(), 77);
    window.sees("Best, proved");
    assert_eq!(window.attempt().record(), None);
    window.keys("R Enter F");
    assert_eq!(window.state().play().game_shown().rounds()[0].points(), 4);
}

#[test]
fn hints_lead_to_the_optimum_and_cost_the_crown() {
    let mut window = Computer::new().receive(&with_goals());
    window.keys("H");
    window.wait();
    window.keys("H H");
    window.wait();
    assert_eq!(window.score(), 0);
    window.reads("128 is within reach from here, and no more");
    while !window.state().play().replayed.is_over() {
        window.keys("H");
        window.wait();
    }
    assert_eq!(window.score(), 128);
    assert_eq!(window.award(), Some(Award::Stars { stars: 3, crown: false }));

    let mut unaided = Computer::new().receive(&with_goals());
    unaided.play_moves(&best_line());
    unaided.sees("3 of 3 stars, and the crown");
}

#[test]
fn a_solvers_game_earns_nothing_even_when_it_is_redone() {
    let mut window = Computer::new().receive(&with_goals());
    window.keys("B F");
    window.wait();
    assert_eq!(window.score(), 128);
    window.keys("A");
    window.sees("No record: the auto-solver made moves.");
    window.keys("Ctrl+Z Ctrl+Y");
    assert_eq!(window.attempt().record(), None);
}

#[test]
fn one_star_does_not_read_or_sound_like_three() {
    let mut window = Computer::new().receive(&with_goals());
    window.play_out();
    window.sees("A good start");
    window.sees("Points to the next star: 23");
    let heard = window.app().speaker.take_heard();
    assert_eq!(heard[0], Cue::Pop { size: 8 });
    assert!(heard.ends_with(&[Cue::Turn, Cue::Land, Cue::Star(0)]), "{heard:?}");
    window.keys("R");
    window.play_moves(&best_line());
    window.sees("A perfect game!");
    window.sees("New record!");
    assert!(window.app().speaker.take_heard().ends_with(&[Cue::Star(2), Cue::Win]));
}

#[test]
fn the_mute_key_silences_the_game_and_is_remembered() {
    let computer = Computer::new();
    let mut window = computer.play(SAMPLE);
    window.keys("Ctrl+M");
    let mut window = computer.restart(window);
    window.keys("Space");
    window.wait();
    assert_eq!(window.app().speaker.take_heard(), []);
}

#[test]
fn classics_steps_names_the_deciding_test_and_steps_through_the_phases() {
    let mut window = Computer::new().play("11#/###/#22");
    window.keys("X");
    window.reads("the reference block's row decides: 2 against 0");
    let mut window = Computer::new().play(SAMPLE);
    window.keys("X Period Period");
    assert_eq!(
        window.copied_by(Event::Copy),
        format::to_judge(&"..#31/...*#/2.212/#.132/.2221".parse().unwrap())
    );
    window.keys("Period Period");
    assert_eq!(window.score(), 64);
    window.keys("Comma");
    assert_eq!(window.score(), 0);
    assert_eq!(window.state().play().board_shown().to_string(), "1#221/3*132/#.212/....2/..2#.");
}

#[test]
fn an_idle_window_asks_for_no_frames_on_any_screen() {
    let mut window = Computer::new().start();
    for keys in ["Down", "Space", "F", "Ctrl+2", "Ctrl+1", "F1"] {
        window.keys(keys);
        window.wait();
        // Five seconds, in which a notice goes away.
        window.harness.run_steps(250);
        let ctx = &window.harness.ctx;
        assert!(!ctx.has_requested_repaint(), "after {keys}: {:?}", ctx.repaint_causes());
    }
}

#[test]
fn a_hint_promises_a_score_and_not_the_star_that_it_costs() {
    let mut window = Computer::new().receive(&with_goals());
    window.keys("H");
    window.wait();
    window.sees("A score of 128 is still within reach.");
}
