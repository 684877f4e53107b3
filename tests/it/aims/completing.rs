//! The command `complete`.

use shark_school::format::{read, to_ron};
use shark_school::reasons::Idea;
use shark_school::rules::Cell;
use shark_school::study::{Difficulty, Study, assess};

use super::intent::solutions_after;
use super::*;
use crate::support::{output, run};

/// A lone block that needs the only rainbow.
fn template() -> Puzzle {
    let mut template = puzzle("4231/2231/311*/3221", Some(Objective::Clear), 4);
    template.locked = [Pos::new(0, 0), Pos::new(2, 3)].into();
    template
}

fn completed(template: &Puzzle, options: &str) -> Vec<Puzzle> {
    let arguments = Vec::from_iter(["complete"].into_iter().chain(options.split(' ')));
    read(output(&arguments, &to_ron(template)).as_bytes()).unwrap().into_pack().puzzles
}

fn study(puzzle: &Puzzle) -> Study {
    assess(puzzle, &solver(100_000)).unwrap()
}

#[test]
fn the_boards_differ_keep_the_locks_and_have_one_solution_of_all_the_moves() {
    let template = template();
    let found = completed(&template, "--count 4 --seed 1");
    assert_eq!(found.len(), 4);
    for (index, Puzzle { board, aim, locked, .. }) in found.iter().enumerate() {
        assert_eq!((*aim, locked), (template.aim, &template.locked));
        for (pos, cell) in board.cells() {
            let is_allowed = match locked.contains(&pos) {
                true => cell == template.board[pos],
                false => "123".contains(cell.symbol()),
            };
            assert!(is_allowed, "{board}");
        }
        let lengths = solutions(board, *aim).into_iter().map(|game| game.moves.len());
        assert_eq!(Vec::from_iter(lengths), [4]);
        for other in &found[..index] {
            assert!(board.cells().filter(|&(pos, cell)| cell != other.board[pos]).count() >= 3);
        }
    }
    assert_eq!(completed(&template, "--count 4 --seed 1"), found);
    assert_ne!(completed(&template, "--count 1 --seed 2")[0], found[0]);
}

#[test]
fn the_intended_line_begins_the_one_solution() {
    let mut template = template();
    template.intended = vec![Pos::new(0, 2), Pos::new(3, 2)];
    for Puzzle { board, aim, intended, .. } in completed(&template, "--count 2") {
        assert_eq!(intended, template.intended);
        assert_eq!((solutions_after(&board, aim, &intended), solutions(&board, aim).len()), (1, 1));
    }
}

#[test]
fn each_wish_is_met() {
    let one = |options: &str| completed(&template(), &format!("--count 1 {options}")).remove(0);
    assert!(study(&one("--fair")).effort.unwrap().is_fair());
    assert!(study(&one("--idea separator")).ideas.contains(&Idea::Separator));
    assert_eq!(study(&one("--difficulty medium")).rating.unwrap().band, Difficulty::Medium);
    let board = one("--blocks 56#").board;
    assert!(board.cells().all(|(_, cell)| "4*56#".contains(cell.symbol())), "{board}");
    let blank = puzzle("..../..../..../....", Some(Objective::Clear), 4);
    let board = completed(&blank, "--count 1 --symmetry left-right").remove(0).board;
    assert!(board.rows().all(|row| row.iter().eq(row.iter().rev())), "{board}");
}

#[test]
fn a_blank_board_gets_colors_and_needs_no_limit() {
    let blank = puzzle("..../..../..../....", Some(Objective::Clear), 0);
    let Puzzle { board, aim, .. } = completed(&blank, "--count 1").remove(0);
    assert!(board.cells().all(|(_, cell)| matches!(cell, Cell::Color(_))));
    assert_eq!(solutions(&board, aim).len(), 1);
}

#[test]
fn what_cannot_be_completed_says_what_to_change() {
    let mut all_locked = template();
    all_locked.locked = all_locked.board.positions().collect();
    let mut too_short = template();
    too_short.aim = Aim::new(Some(Objective::Clear), 1);
    for (template, options, advice) in [
        (puzzle("...../...../...../...../.....", None, 0), &["--fair"][..], "without --fair"),
        (all_locked, &[], "fewer `locked` cells"),
        (template(), &["--idea", "sacrifice"], "another --idea"),
        (too_short, &[], "try `move_limit: "),
    ] {
        let (code, out, errors) = run(&[&["complete"], options].concat(), &to_ron(&template));
        assert!(code == 1 && out.is_empty() && errors.contains(advice), "{errors}");
    }
    assert_eq!(run(&["complete", "--blocks", "8"], &to_ron(&template())).0, 2);
}

#[test]
fn a_search_with_almost_nothing_free_tries_every_board_and_ends() {
    let mut one_free = puzzle("###/#1#/###", Some(Objective::Clear), 0);
    one_free.locked = one_free.board.positions().filter(|&pos| pos != Pos::new(1, 1)).collect();
    for template in [puzzle("1", Some(Objective::Clear), 0), one_free] {
        let (code, _, advice) = run(&["complete"], &to_ron(&template));
        assert!(code == 1 && advice.contains("found 0 of 8 boards"), "{advice}");
    }
}

fn drawing(rows: &str) -> Puzzle {
    let mut drawing = puzzle(rows, None, 0);
    drawing.locked =
        drawing.board.cells().filter(|it| it.1 != Cell::Empty).map(|it| it.0).collect();
    drawing
}

#[test]
fn with_any_aim_a_drawing_becomes_fair_puzzles_of_three_moves_or_more() {
    let drawing = drawing("....../.5..5./.5..5./....../4....4/.4444.");
    let found = completed(&drawing, "--any-aim --fair --count 3");
    assert_eq!(found.len(), 3);
    for puzzle in found {
        assert!(drawing.locked.iter().all(|&pos| puzzle.board[pos] == drawing.board[pos]));
        assert!(puzzle.aim.moves_left(0) >= Some(3) && study(&puzzle).effort.unwrap().is_fair());
        assert_eq!(solutions(&puzzle.board, puzzle.aim).len(), 1);
    }
}

#[test]
fn a_drawing_that_is_fair_as_it_stands_comes_first() {
    let fair = completed(&template(), "--count 1 --fair").remove(0);
    let found = completed(&drawing(&fair.board.to_string()), "--any-aim --count 1").remove(0);
    assert_eq!(found.board, fair.board);
}

#[test]
fn a_score_puzzle_is_completed_with_goals_and_a_fifth_more_than_classic() {
    for puzzle in
        completed(&drawing("....../.55.../.55.../....../....../......"), "--count 2 --blocks 12*.")
    {
        let (best, classic) =
            (puzzle.best_score().unwrap(), shark_school::solver::classic(&puzzle.board).score);
        assert!(puzzle.aim.is_plain() && 5 * best >= 6 * classic);
        assert_eq!(puzzle.goals.unwrap().stars(best), 3);
        assert!(puzzle.board.cells().any(|(_, cell)| cell == Cell::Empty));
    }
}
