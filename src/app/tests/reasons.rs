//! Hints, the reasons for a loss, ideas, and seeing through the turn.

use egui::PointerButton;

use super::*;
use crate::puzzle::{Aim, Goals, Objective};
use crate::rules::Cell;
use crate::state::command::{Command, ViewCommand};

fn to_clear(rows: &str, moves: usize) -> Puzzle {
    Puzzle { aim: Aim::new(Some(Objective::Clear), moves), ..plain(rows) }
}

/// The only green block needs the rainbow, which the orange group would take.
fn lone_green() -> Puzzle {
    to_clear("111/111/4*1", 2)
}

#[test]
fn hints_climb_from_the_idea_to_the_move_and_end_the_first_try() {
    let mut window = Computer::new().receive(&lone_green());
    window.clicks(&["Hint"]);
    window.wait();
    window.sees("A win is still within reach.");
    window.reads("The last green block can only go with a rainbow.");
    assert_eq!(window.state().play().blocks_spoken_of(), [Pos::new(2, 1)]);
    assert_eq!(window.state().play().marked_move(), None);
    window.keys("H");
    window.reads("X takes 7 orange + rainbow. This leaves one green block and no rainbow.");
    assert_eq!(window.state().play().blocks_spoken_of(), [Pos::new(2, 0)]);
    window.keys("H");
    assert_eq!(window.state().play().marked_move(), Some(Pos::new(2, 0)));
    window.keys("H");
    window.wait();
    window.play_out();
    assert_eq!((window.played(), window.award()), (2, Some(Award::Solved)));
}

#[test]
fn a_hint_on_a_lost_game_counts_as_help_and_offers_the_last_place_with_a_win() {
    let puzzle = trick(1);
    let mut window = Computer::new().receive(&puzzle);
    window.play_moves(&losing_line(&puzzle)[..1]);
    window.clicks(&["Hint"]);
    window.wait();
    window.sees("A win is out of reach from here.");
    window.reads("This leaves");
    window.click("Back to the start");
    window.play_moves(&puzzle.best);
    assert_eq!(window.award(), Some(Award::Solved));
}

/// The green blocks each stay in their own half, and the orange ones give moves to make.
fn apart() -> Puzzle {
    to_clear("4.#..#1/..#..#1/.....#1/..#..#2/..#.4#2/######3/1122333", 0)
}

#[test]
fn a_hint_best_and_review_each_point_out_two_blocks_that_can_never_meet() {
    const WHY: &str = "These two blocks can never meet.";
    let asks: [fn(&mut Window); 3] = [
        |window| window.clicks(&["Hint"]),
        |window| window.keys("A"),
        |window| {
            let (board, aim) = (window.state().play().replayed.game().board(), apart().aim);
            window.play_moves(&crate::solver::classic_under(board, aim).moves);
            window.keys("V");
        },
    ];
    for ask in asks {
        let mut window = Computer::new().receive(&apart());
        window.play_moves(&[Pos::new(0, 6)]);
        assert_eq!(window.state().play().blocks_spoken_of(), []);
        ask(&mut window);
        window.wait();
        window.reads(WHY);
        let play = window.state().play();
        let cells =
            play.blocks_spoken_of().into_iter().map(|pos| play.replayed.game().board()[pos]);
        assert_eq!(cells.map(Cell::symbol).collect::<String>(), "44");
    }
}

#[test]
fn a_hint_on_a_puzzle_with_no_win_blames_no_move_and_is_not_counted_as_help() {
    for moves in [&[][..], &[Pos::new(0, 6)]] {
        let mut window = Computer::new().receive(&apart());
        window.play_moves(moves);
        window.clicks(&["Hint"]);
        window.wait();
        window.sees("This puzzle cannot be won, however you play.");
        assert!(!window.attempt().marked);
    }
}

#[test]
fn design_has_the_blocks_that_rule_out_a_win_to_ring() {
    let mut window = Computer::new().design_puzzle(&apart());
    window.wait();
    window.reads("These two blocks can never meet.");
    assert!(!window.shows("Click a solution"));
    let obstacle = window.state().design().analysis.obstacle().unwrap();
    assert_eq!(obstacle.blocks(), [Pos::new(0, 0), Pos::new(4, 4)]);
}

#[test]
fn a_loss_is_explained_at_once_and_for_free_and_the_tree_remembers_it() {
    let computer = Computer::new();
    let mut window = computer.receive(&to_clear("1111/1122/1111/4*11", 3));
    window.play_moves(&[Pos::new(0, 0)]);
    window.sees("No win from here");
    window.sees("This leaves one green block and no rainbow.");
    assert!(!window.state().play().replayed.is_over());
    window.click("Take it back");
    assert_eq!((window.played(), window.attempt().marked), (0, false));
    let mut window = computer.restart(window);
    window.sees("Line 1, moves: 1. × one green is alone");
    window.sees("2 other moves not tried");
    window.point_at("Line 1, moves: 1");
    window.sees("Move 1: This leaves one green block and no rainbow.");
}

#[test]
fn review_goes_to_the_move_that_lost_and_says_why() {
    let mut window = Computer::new().receive(&lone_green());
    window.play_moves(&[Pos::new(0, 0)]);
    window.keys("V");
    window.wait();
    assert_eq!(window.played(), 0);
    window.sees("This leaves one green block and no rainbow.");
    assert_eq!(window.state().play().blocks_spoken_of(), [Pos::new(2, 0)]);
}

#[test]
fn a_win_names_its_idea_and_replays_it_with_the_key_blocks_marked() {
    let mut window = Computer::new().receive(&lone_green());
    window.play_moves(&[Pos::new(2, 0)]);
    window.play_out();
    window.sees("The shared rainbow");
    window.click("Replay the idea");
    let play = window.state().play();
    assert_eq!(play.followed().after(play.game_shown(), 0), [(None, Pos::new(2, 1))]);
    window.wait();
    assert_eq!((window.played(), window.award()), (2, Some(Award::FirstTry)));
}

#[test]
fn a_score_puzzle_says_when_a_star_is_out_of_reach_and_labels_the_pale_bar() {
    let layers = Puzzle { goals: Goals::new([50, 90, 160]), ..plain("1111/2222/1111/1111") };
    let mut window = Computer::new().receive(&layers);
    window.sees("largest group +64");
    window.play_moves(&[Pos::new(0, 0)]);
    window.sees("Even with every color whole, this ends at 96, and three stars need 160.");
}

#[test]
fn a_block_is_followed_through_moves_by_pointer_or_by_key() {
    let mut window = Computer::new().play("123/.44/5#5");
    let followed = |window: &Window| {
        let play = window.state().play();
        play.followed().after(play.game_shown(), window.played())
    };
    window.drag(PointerButton::Secondary, &[(0, 2)]);
    window.keys("M");
    assert_eq!(followed(&window), [(Some('A'), Pos::new(0, 2)), (Some('B'), Pos::new(0, 0))]);
    window.keys("M");
    window.play_moves(&[Pos::new(1, 1)]);
    let [(_, pos)] = followed(&window)[..] else { panic!("one block is followed") };
    assert_eq!(window.state().play().board_shown()[pos].number(), 3);
}

#[test]
fn a_still_board_takes_clicks_and_keys_where_the_blocks_are_seen_and_is_remembered() {
    let computer = Computer::new();
    let mut window = computer.play("11#/##2/3#2");
    window.ask(Command::View(ViewCommand::StillBoard(Some(true))));
    window.keys("Enter");
    window.wait();
    window.sees("fall ← slide ↑");
    // The pair of blue blocks is still seen in the right column.
    window.keys("Right Right Down Enter");
    assert_eq!(window.played(), 2);
    let window = computer.restart(window);
    assert_eq!(window.state().settings().keeps_still, Some(true));
}

#[test]
fn the_tree_can_be_enlarged_and_no_notice_covers_it() {
    let mut window = Computer::new().receive(&trick(1));
    window.keys("Space");
    window.wait();
    let top = |window: &Window| window.widget("Restart").rect().top();
    let small = top(&window);
    assert!(window.widget("A solver’s move would end").rect().bottom() < small);
    window.keys("L");
    assert!(top(&window) < small - 100.0);
}

#[test]
fn an_objective_opens_still_with_its_clock_unless_the_person_has_chosen_to_turn() {
    let mut window = Computer::new().receive(&trick(1));
    window.sees("In 1: fall ↓, then slide ←");
    window.sees("In 3: fall ↑, then slide →");
    window.reads("First try.");
    window.play_moves(&trick(1).best[..1]);
    window.sees("In 1: fall ←, then slide ↑");
    window.click("Keep the board still");
    window.sees("In 1: fall ↓, then slide ←");
    window.click("Undo");
    assert!(!window.shows("First try."));
}

#[test]
fn a_second_move_is_previewed_on_a_held_one_for_free_by_keys_or_by_mouse() {
    let mut window = Computer::new().receive(&to_clear("111/222/111", 2));
    window.keys("Down Q");
    window.keys("Down");
    window.sees("Then 6 orange");
    window.keys("Escape");
    assert!(!window.shows("Then 6 orange"));
    let point = window.cell(1, 0);
    window.harness.hover_at(point);
    window.harness.drag_at(point);
    window.harness.run_steps(40);
    window.harness.drop_at(point);
    window.frames();
    let held = window.widget("The board after the held move").rect();
    window.harness.hover_at(held.lerp_inside([0.5, 0.85]));
    window.frames();
    window.sees("Then 6 orange");
    assert!(window.played() == 0 && window.attempt().first.is_first_try_open());
    window.click("Play it");
    assert_eq!(window.played(), 1);
}
