//! Each idea on a small board that needs it, and on a twin that differs in one cell and does not.

use shark_school::puzzle::{Aim, Objective};
use shark_school::reasons::{Idea, Reasoner};
use shark_school::rules::{Board, Color};
use shark_school::solver::Cancel;

use super::solutions;

const ORANGE: Color = Color::ALL[0];
const BLUE: Color = Color::ALL[1];
const YELLOW: Color = Color::ALL[2];

fn check(idea: Idea, objective: Objective, moves: usize, needy: &str, twin: &str) {
    assert_eq!(needy.chars().zip(twin.chars()).filter(|(a, b)| a != b).count(), 1);
    let aim = Aim::new(Some(objective), moves);
    for (rows, is_needed) in [(needy, true), (twin, false)] {
        let board: Board = rows.parse().unwrap();
        assert_eq!(solutions(&board, aim).len(), 1, "{rows}");
        let ideas = Reasoner::new(&board, aim, &Cancel::default()).unwrap().ideas();
        assert_eq!(ideas.contains(&idea), is_needed, "{rows} has {ideas:?}");
    }
}

#[test]
fn a_sacrifice_gives_up_blocks_of_the_winning_color() {
    check(Idea::Sacrifice, Objective::Group(6), 2, "2221/2132/2333/1223", "3221/2132/2333/1223");
}

#[test]
fn a_rescue_is_for_the_last_block_of_a_color() {
    check(Idea::Rescue, Objective::Clear, 3, "131*/1121/2222/1211", "131*/3121/2222/1211");
}

#[test]
fn a_ledge_holds_a_block_that_the_win_needs() {
    check(Idea::Ledge, Objective::Group(7), 2, "3212/1#12/3111/3331", "3212/1212/3111/3331");
}

#[test]
fn a_saved_rainbow_is_one_that_another_color_could_take() {
    check(
        Idea::SavedRainbow,
        Objective::ClearColor(YELLOW),
        2,
        "1113/3133/*313/2113",
        "1113/3133/3313/2113",
    );
}

#[test]
fn a_shared_rainbow_goes_to_the_group_that_is_no_larger() {
    check(Idea::SharedRainbow, Objective::Clear, 2, "2211/1112/*122/2222", "2211/1111/*122/2222");
}

#[test]
fn a_bridge_is_a_rainbow_between_two_pieces() {
    check(Idea::Bridge, Objective::Group(6), 2, "3121/2211/2313/*233", "3121/2211/2313/2233");
}

#[test]
fn a_waiting_move_is_played_only_for_the_turn() {
    check(
        Idea::WaitingMove,
        Objective::ClearColor(BLUE),
        3,
        "3231/2231/1332/2322",
        "3231/2231/1132/2322",
    );
}

#[test]
fn two_bites_take_a_color_that_cannot_be_joined() {
    check(
        Idea::TwoBites,
        Objective::ClearColor(BLUE),
        2,
        "2212/1322/1332/1131",
        "1212/1322/1332/1131",
    );
}

#[test]
fn a_separator_lies_between_the_pieces_of_the_next_group() {
    check(Idea::Separator, Objective::Group(9), 2, "2111/3312/3122/1111", "2111/2312/3122/1111");
}

#[test]
fn a_straggler_is_the_one_block_that_a_group_lacks() {
    check(
        Idea::Straggler,
        Objective::ClearColor(YELLOW),
        2,
        "2212/3133/2331/2231",
        "2212/3113/2331/2231",
    );
}

#[test]
fn a_bait_is_twice_the_size_of_the_right_move() {
    check(Idea::Bait, Objective::Clear, 2, "2212/1112/2222/2222", "2211/1112/2222/2222");
}

#[test]
fn a_slide_joins_blocks_that_the_fall_leaves_apart() {
    check(Idea::Slide, Objective::Clear, 2, "1211/1211/1211/1222", "1211/1111/1211/1222");
}

#[test]
fn a_hole_needs_a_block_to_stop_in_line_with_it() {
    check(
        Idea::Hole,
        Objective::Group(9),
        4,
        ".111./1122./1##2#/2#.11/2#111",
        ".111./1122./11#2#/2#.11/2#111",
    );
}

#[test]
fn a_door_is_a_gap_in_a_wall_that_a_block_must_pass() {
    check(
        Idea::Door,
        Objective::Clear,
        4,
        "..5#./.#5#./4#5#./4#5#2/4#112",
        "..5#./.45#./4#5#./4#5#2/4#112",
    );
}

#[test]
fn two_tanks_are_sealed_from_each_other() {
    check(
        Idea::TwoTanks,
        Objective::Clear,
        4,
        ".3.23/###23/..2#3/.23#3/223#3",
        ".3.23/#2#23/..2#3/.23#3/223#3",
    );
}

#[test]
fn a_spare_room_is_sealed() {
    check(
        Idea::SpareRoom,
        Objective::ClearColor(ORANGE),
        4,
        "3*..2/###12/...##/444../41111",
        "3*..2/#2#12/...##/444../41111",
    );
}
