//! Locks, the intended line, and what the editor says beside the count.

use shark_school::format::{
    Cause, Warning, read, rewrite_pack, rewrite_puzzle, to_code, to_pack, to_ron,
};
use shark_school::puzzle::Pack;
use shark_school::solver::Cancel;
use shark_school::study::{Flaw, IntendedLine, Study, assess, audit, standard_solver};

use super::*;
use crate::support::{output, seeded};

const LOCKED: &str = r#"Puzzle(
    version: 3,
    rows: ["4231", "2231", "311*", "3221"],
    objective: Clear,
    locked: ["x...", "....", "...x", "...."],
    intended: [(0, 2), (3, 2)],
)"#;

fn read_puzzle(text: &str) -> Puzzle {
    read(text.as_bytes()).unwrap().entries.remove(0).puzzle
}

fn study(puzzle: &Puzzle) -> Study {
    shark_school::study::study(puzzle, &standard_solver(&Cancel::default()), |_| {}).unwrap()
}

/// How many solutions begin with the groups at `intended`.
pub fn solutions_after(board: &Board, aim: Aim, intended: &[Pos]) -> usize {
    let start = aim.replay(board.clone(), intended).saved().moves;
    let begins = |game: &&Played| start.len() == intended.len() && game.moves.starts_with(&start);
    solutions(board, aim).iter().filter(begins).count()
}

#[test]
fn files_keep_the_designers_notes_and_what_is_shared_does_not() {
    let puzzle = read_puzzle(LOCKED);
    assert_eq!(puzzle.locked, [Pos::new(0, 0), Pos::new(2, 3)].into());
    assert_eq!(puzzle.intended, [Pos::new(0, 2), Pos::new(3, 2)]);
    for format in ["ron", "pack"] {
        let text = output(&["convert", "--to", format], LOCKED);
        assert_eq!(read_puzzle(&text), puzzle);
        assert!(text.contains("version: 3") && !text.contains("version: 2"));
    }
    let shared = puzzle.for_sharing();
    assert!(shared.locked.is_empty() && shared.intended.is_empty());
    assert_eq!(read_puzzle(&to_code(&puzzle)), shared);
    assert!(to_ron(&shared).contains("version: 2"));
    assert!(!to_pack(&Pack::new(vec![shared])).unwrap().contains("version: 3"));
}

#[test]
fn locking_and_unlocking_keep_a_files_comments() {
    let (locked, plain) = (read_puzzle(LOCKED), read_puzzle(LOCKED).for_sharing());
    let own = format!("// Mine\n{}", to_ron(&plain));
    let with_locks = rewrite_puzzle(own.as_bytes(), &locked).unwrap().text;
    assert_eq!(read_puzzle(&with_locks), locked);
    assert_eq!(rewrite_puzzle(with_locks.as_bytes(), &plain).unwrap().text, own);

    let pack = r#"Pack(version: 2, puzzles: [ /* Mine */ (rows: ["4231", "2231", "311*", "3221"], objective: Clear)])"#;
    let rewritten = rewrite_pack(pack.as_bytes(), &Pack::new(vec![locked.clone()])).unwrap();
    assert_eq!((read_puzzle(&rewritten.text), rewritten.lost_comments), (locked, Vec::new()));
}

#[test]
fn a_bad_field_is_an_error_that_names_it() {
    for (from, to, line, cause) in [
        ("...x", "...o", 5, Cause::Locked),
        ("...x", "..x", 5, Cause::Locked),
        ("...x", "..é", 5, Cause::Locked),
        (r#"["x...", "....", "...x", "...."]"#, "true", 5, Cause::Locked),
        ("(3, 2)", "(3, -2)", 6, Cause::Intended),
        ("(3, 2)", "3", 6, Cause::Intended),
        ("version: 3", "version: 2", 5, Cause::NeedsVersion3 { field: "locked" }),
    ] {
        let error = read(LOCKED.replace(from, to).as_bytes()).unwrap_err();
        assert_eq!((error.line, error.cause), (Some(line), cause), "{to}");
    }
}

#[test]
fn a_field_that_no_longer_fits_is_a_warning() {
    for (from, to, warning, locks, moves) in [
        (r#"["x...", "....", "...x", "...."]"#, r#"["X.", ".."]"#, Warning::LocksResized, 1, 2),
        ("(3, 2)", "(3, 9)", Warning::IntendedDropped, 2, 0),
        ("(0, 2)", "(0, 0)", Warning::IntendedMisfit { number: 1 }, 2, 2),
    ] {
        let contents = read(LOCKED.replace(from, to).as_bytes()).unwrap();
        let Puzzle { locked, intended, .. } = &contents.entries[0].puzzle;
        assert_eq!(
            (&contents.warnings[..], locked.len(), intended.len()),
            (&[warning][..], locks, moves)
        );
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_figures_are_true_and_suggestions_keep_the_intent((board, aim) in small_puzzles(), pick: usize) {
        prop_assume!(aim.objective.is_some() && board.has_group() && board.side() <= 5);
        let mut puzzle = Puzzle::new(board.clone());
        puzzle.aim = aim;
        puzzle.locked = board.positions().filter(|pos| (pos.row + pos.col) % 3 == pick % 3).collect();
        puzzle.intended = vec![board.groups()[pick % board.groups().len()].reference()];
        let Study { insight, suggestions, .. } = study(&puzzle);
        let insight = insight.unwrap();
        let wanted = match solutions_after(&board, aim, &puzzle.intended) {
            0 => IntendedLine::Loses,
            count => IntendedLine::Wins(count as u64),
        };
        prop_assert_eq!(insight.intended, Some(wanted));
        prop_assert!(insight.nearby.limits.iter().any(|other| other.aim == aim));
        for other in insight.nearby.limits.iter().chain(&insight.nearby.objectives) {
            if let Some((count, true)) = other.solutions {
                prop_assert_eq!(count, solutions(&board, other.aim).len() as u64);
            }
        }
        for change in suggestions {
            let mut changed = board.clone();
            changed[change.pos] = change.to;
            prop_assert!(!puzzle.locked.contains(&change.pos));
            prop_assert!(solutions_after(&changed, aim, &puzzle.intended) > 0);
        }
    }
}

#[test]
fn the_rows_show_where_a_limit_or_a_size_begins_to_work() {
    let nearby = |objective, limit| {
        study(&puzzle("111/222/111", Some(objective), limit)).insight.unwrap().nearby
    };
    let limits = nearby(Objective::Clear, 9).limits;
    let limits = limits.iter().map(|it| (it.aim.moves_left(0), it.solutions.unwrap().0 > 0));
    let wanted =
        [(Some(1), false), (Some(2), true), (Some(3), true), (Some(9), true), (None, true)];
    assert_eq!(Vec::from_iter(limits), wanted);
    let sizes = nearby(Objective::Group(9), 2).objectives;
    let sizes = sizes.iter().map(|it| (it.aim.objective.unwrap(), it.solutions.unwrap().0));
    let wanted =
        [(4, 1), (5, 1), (6, 1), (9, 0)].map(|(size, count)| (Objective::Group(size), count));
    assert_eq!(Vec::from_iter(sizes), wanted);
}

#[test]
fn idle_blocks_and_mere_reorderings_are_noticed() {
    let insight =
        |rows, limit| study(&puzzle(rows, Some(Objective::Clear), limit)).insight.unwrap();
    assert!(insight("11/22", 2).differ_only_in_order);
    assert!(!insight("111/222/111", 3).differ_only_in_order);
    assert_eq!(insight("#*/11", 1).idle_blocks, [Pos::new(0, 0), Pos::new(0, 1)]);
    assert_eq!(insight("1*/22", 2).idle_blocks, []);
    // Either color may take this rainbow, so no one color can stand in for it.
    assert!(!insight("1*2/1#2/###", 2).idle_blocks.contains(&Pos::new(0, 1)));
}

#[test]
fn the_exports_check_lists_guesswork() {
    let mut puzzles = (0..200).map(|seed| {
        puzzle(
            &Recipe::new(5).board(seed).to_string(),
            Some(Objective::ClearColor(Color::ALL[0])),
            5,
        )
    });
    let is_guesswork =
        |puzzle: &Puzzle| assess(puzzle, &solver(100_000)).unwrap().easiest.is_guesswork;
    let puzzle = puzzles.find(is_guesswork).unwrap();
    let known = |_| shark_school::puzzle::Knowledge::nothing(puzzle.aim);
    let findings = audit(std::slice::from_ref(&puzzle), known, &Cancel::default(), |_, _| {});
    assert!(findings.unwrap().iter().any(|finding| finding.flaw == Flaw::Guesswork));
}

#[test]
fn no_suggestion_adds_a_kind_of_block_that_only_locked_cells_hold() {
    use shark_school::rules::{Cell, Pos};
    use shark_school::solver::Census;
    use shark_school::study::suggest;
    let mut puzzle = super::puzzle("1", Some(shark_school::puzzle::Objective::Clear), 4);
    let kinds = |puzzle: &shark_school::puzzle::Puzzle| -> Vec<Cell> {
        let census = Census::take(&puzzle.board, puzzle.aim, &[], &super::solver(100_000), |_| {});
        suggest(puzzle, &census, &Default::default()).iter().map(|change| change.to).collect()
    };
    let mut offered = 0;
    for seed in 0..20 {
        let mut recipe = shark_school::puzzle::Recipe::new(4);
        (recipe.colors, recipe.rainbow) = (3, 0);
        puzzle.board = recipe.board(seed);
        puzzle.board[Pos::new(3, 0)] = Cell::Rainbow;

        puzzle.locked = Default::default();
        offered += usize::from(kinds(&puzzle).contains(&Cell::Rainbow));
        puzzle.locked = [Pos::new(3, 0)].into_iter().collect();
        assert!(!kinds(&puzzle).contains(&Cell::Rainbow));
    }
    assert!(offered > 0, "without the lock, a rainbow is offered");
}
