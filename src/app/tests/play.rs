use super::*;
use crate::app::job::Job;
use crate::puzzle::Recipe;

#[test]
fn a_click_on_a_rainbow_plays_classics_group_and_is_announced() {
    let mut window = Computer::new().play(SAMPLE);
    window.click_cell(0, 2);
    assert_eq!(window.score(), 0);
    window.click_cell(2, 1);
    assert!(
        window.score() == 64
            && window.shows("Round 1: 8 blocks for 64 points")
            && window.shows("Row 0, column 1: Black")
    );
    window.click("Undo");
    assert_eq!(window.score(), 0);
    window.click("Redo");
    assert!(window.score() == 64 && !window.is_modified());
}

#[test]
fn input_during_an_animation_acts_on_the_new_board() {
    let mut window = Computer::new().play(SAMPLE);
    window.keys("Down Enter");
    assert!(window.0.ctx.requested_repaint_last_pass(), "the round is still moving");
    window.click_cell(1, 2);
    assert_eq!(window.score(), 68);
}

#[test]
fn classic_takes_over_and_hands_back_and_finishes_the_sample_at_77() {
    let mut window = Computer::new().play(SAMPLE);
    window.keys("Space");
    assert_eq!(window.score(), 64);
    window.click("Finish");
    window.wait();
    assert!(window.score() == 77 && window.shows("Game over") && window.shows("128"));
    window.keys("R Enter F");
    assert_eq!(window.app().play.game().rounds()[0].points(), 4);
}

#[test]
fn fast_auto_play_makes_several_rounds_a_frame_and_pauses() {
    let mut window = Computer::new().play(&Recipe::new(24).board(1).to_string());
    window.app_mut().services.profile.settings.speed = 200.0;
    window.0.input_mut().predicted_dt = 0.02;
    window.keys("P");
    let before = window.app().play.game().played();
    window.0.step();
    assert!(window.app().play.game().played() >= before + 3);
    window.keys("P");
    let paused = window.app().play.game().played();
    window.wait();
    assert_eq!(window.app().play.game().played(), paused);
}

#[test]
fn best_follows_its_line_and_thinks_again_when_the_player_leaves_it() {
    let mut window = Computer::new().play(SAMPLE);
    window.click("Best");
    window.wait();
    assert!(window.shows("128, proved best"));
    window.click_cell(2, 1);
    window.keys("F");
    window.wait();
    let left = window.score();
    assert!((77..128).contains(&left) && window.shows(&format!("{left}, proved best")));
    window.keys("R F");
    window.wait();
    assert_eq!(window.score(), 128);
}

#[test]
fn stop_ends_a_long_search_with_the_best_so_far() {
    let mut window = Computer::new().play(&Recipe::new(14).board(1).to_string());
    window.app_mut().services.profile.settings.thinking_seconds = 3600;
    window.keys("B Space");
    assert_eq!(window.app().play.game().played(), 0);
    window.click("Stop thinking");
    window.wait();
    assert!(window.app().play.game().played() == 1 && window.shows("Best so far"));
}

#[test]
fn a_hint_first_marks_and_then_plays_all_the_way_to_the_optimum() {
    let mut window = Computer::new().play(SAMPLE);
    window.keys("H");
    window.wait();
    assert!(window.score() == 0 && window.shows("128 is still within reach"));
    (0..20).for_each(|_| window.keys("H"));
    assert_eq!(window.score(), 128);
}

#[test]
fn the_timeline_goes_to_the_round_that_is_clicked() {
    let mut window = Computer::new().play(SAMPLE);
    window.keys("Space Space");
    let start = window.widget("Score by round").rect().left_center() + egui::vec2(8.0, 0.0);
    window.0.drag_at(start);
    window.0.drop_at(start);
    window.frames();
    assert_eq!((window.score(), window.app().play.game().rounds().len()), (0, 2));
}

#[test]
fn review_goes_to_the_costliest_move_and_a_retry_is_assisted() {
    let mut window = Computer::new().start();
    window.keys("Enter");
    while let Some(pos) =
        window.app().play.game().board().groups().first().map(|group| group.reference())
    {
        window.click_cell(pos.row, pos.col);
    }
    window.wait();
    assert_eq!(window.score(), 96);
    window.click("Review this game");
    window.wait();
    assert!(window.shows("After round 0, 160 was within reach") && window.shows("Move 1 −64"));
    window.click("Try again from here");
    window.click("Use help");
    assert!(window.score() == 0 && window.shows("Assisted"));
}

#[test]
fn explain_names_the_deciding_test_and_steps_through_the_phases() {
    let mut window = Computer::new().play("11#/###/#22");
    window.keys("X");
    assert!(window.shows("the reference block's row decides: 2 against 0"));
    let mut window = Computer::new().play(SAMPLE);
    window.keys("X Period Period");
    assert_eq!(
        window.copied_by(Event::Copy),
        format::to_judge(&"..#31/...*#/2.212/#.132/.2221".parse().unwrap())
    );
    window.keys("Period Period");
    assert_eq!(window.score(), 64);
    window.keys("Comma");
    assert_eq!(
        (window.score(), window.app().play.board_shown().to_string()),
        (0, "1#221/3*132/#.212/....2/..2#.".into())
    );
}

#[test]
fn design_from_this_position_starts_a_new_puzzle() {
    let mut window = Computer::new().play(SAMPLE);
    window.keys("Space Ctrl+D");
    assert_eq!(
        (window.rows(), &window.app().title[..]),
        ("1#.../3.221/#.132/..212/.*2#2".into(), "Untitled*")
    );
}

#[test]
fn an_idle_window_asks_for_no_frames_on_any_screen() {
    let mut window = Computer::new().play(SAMPLE);
    for keys in ["Space", "F", "Ctrl+2", "Ctrl+1", "F1"] {
        window.keys(keys);
        window.wait();
        window.0.run_steps(60);
        assert!(
            !window.0.ctx.has_requested_repaint(),
            "after {keys}: {:?}",
            window.0.ctx.repaint_causes()
        );
    }
}

#[test]
fn a_job_that_panics_is_reported_and_the_window_lives_on() {
    let mut window = Computer::new().play(SAMPLE);
    let _job = Job::<()>::start(&window.app().services.jobs, |_| panic!("out of cheese"));
    window.wait();
    window.keys("Space");
    assert!(window.shows("out of cheese") && window.score() == 64);
}
