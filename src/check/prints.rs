//! Compares a program's prints of the board with the phases of the right game.
//!
//! The side and the colors are known here, so this reads more freely than `format` can: any value
//! that the board never held stands for an empty cell. `#` and `*` are the exception. They are black
//! and a rainbow in compact rows, yet many programs print them for an empty cell, so each meaning is
//! tried and the one that fits the right game best is kept.

use std::cmp::Reverse;

use super::{Game, Moment, differences};
use crate::format;
use crate::rules::{Board, Cell, Phase, Pos};

/// What a text's prints came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The prints that match a phase, up to the first that does not.
    pub matched: usize,
    /// The furthest phase among them.
    pub reached: Option<Moment>,
    /// The first print that matches none.
    pub mismatch: Option<Mismatch>,
}

/// A print that is no phase of the right game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The board printed.
    pub printed: Board,
    /// The phase most like it, of those that could come next.
    pub step: Moment,
    /// The right board there.
    pub right: Board,
    /// The cells that differ.
    pub cells: Vec<Pos>,
}

/// Compares the prints in `text` with the right game from `start`. `None` if it holds none.
pub fn compare_prints(start: &Board, text: &str) -> Option<Comparison> {
    let (game, runs) = (Game::right(start), runs_of_rows(text, start.side()));
    let meanings = |block: Cell| {
        let (mark, number) = (Word::Mark(block.symbol()), Word::Number(block.number().into()));
        let has = |run: &[Row], word| run.iter().any(|row| row.words.contains(&word));
        // A print does not write one kind of block in two ways.
        let is_number = runs.iter().any(|run| has(run, mark) && has(run, number));
        if is_number || start.count(block) == 0 {
            vec![Cell::Empty]
        } else {
            vec![Cell::Empty, block]
        }
    };
    let mut comparisons = Vec::new();
    for hash in meanings(Cell::Black) {
        for star in meanings(Cell::Rainbow) {
            comparisons.extend(compare(&game, &runs, Marks { hash, star }));
        }
    }
    comparisons.into_iter().min_by_key(|Comparison { matched, mismatch, .. }| {
        (Reverse(*matched), mismatch.as_ref().map_or(0, |mismatch| mismatch.cells.len()))
    })
}

/// What `#` and `*` are taken to mean.
#[derive(Clone, Copy)]
struct Marks {
    hash: Cell,
    star: Cell,
}

fn compare(game: &Game, runs: &[Vec<Row>], marks: Marks) -> Option<Comparison> {
    let steps = (0..game.rounds.len())
        .flat_map(|round| Phase::ALL.map(|phase| Moment { round, phase: Some(phase) }));
    let phases: Vec<(Moment, &Board)> =
        [Moment::START].into_iter().chain(steps).map(|step| (step, game.board(step))).collect();
    let is_phase = |board: &Board| phases.iter().any(|(_, phase)| *phase == board);

    let (mut matched, mut reached) = (0, None);
    let mut mismatch = None;
    for (line, printed) in prints(&game.start, runs, marks, is_phase) {
        let next = reached.map_or(0, |index| index + 1);
        if is_phase(&printed) {
            matched += 1;
            reached = (next..phases.len()).find(|&index| *phases[index].1 == printed).or(reached);
            continue;
        }
        // A program may print as seldom as once a round, and a phase may change nothing.
        let last = reached.unwrap_or(0);
        let unchanged = phases[last..].iter().take_while(|phase| phase.1 == phases[last].1).count();
        let likely = phases[next.min(phases.len() - 1)..].iter().take(last + unchanged + 4 - next);
        let &(step, right) = likely.min_by_key(|(step, _)| unlikeness(game, *step, &printed))?;
        let cells = differences(right, &printed);
        mismatch = Some(Mismatch { line, printed, step, right: right.clone(), cells });
        break;
    }
    let reached = reached.map(|index| phases[index].0);
    (matched > 0 || mismatch.is_some()).then_some(Comparison { matched, reached, mismatch })
}

/// Ranks the steps at which a wrong print may have been made, the likeliest lowest. The count of
/// differing cells comes last: a board that lost the wrong group is nearer to the board before the
/// removal than to the right one after it.
fn unlikeness(game: &Game, step: Moment, printed: &Board) -> impl Ord + use<> {
    let (right, round_start) = (game.board(step), game.board(Moment { phase: None, ..step }));
    let changed = differences(round_start, printed);
    let shows_this_removal = step.phase == Some(Phase::Removed)
        && changed.iter().all(|&pos| printed[pos] == Cell::Empty);
    let has_other_count = right.count(Cell::Empty) != printed.count(Cell::Empty);
    let lost_blocks_before_any_move = has_other_count && step == Moment::START;
    (
        !shows_this_removal,
        has_other_count,
        lost_blocks_before_any_move,
        differences(right, printed).len(),
    )
}

/// The board, if `text` starts with an input of the problem.
pub fn stated_input(text: &str) -> Option<Board> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let header = lines.next()?;
    let [side, _] = header.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let side = side.parse().ok()?;
    let input: Vec<&str> = [header].into_iter().chain(lines.take(side)).collect();
    let board = format::read_one(&input.join("\n"))?.board;
    let is_full = board.cells().all(|(_, cell)| cell != Cell::Empty);
    (board.side() == side && input.len() > side && is_full).then_some(board)
}

/// One row of a print.
struct Row {
    line: usize,
    words: Vec<Word>,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Number(i64),
    Mark(char),
}

impl Word {
    fn read(word: &str) -> Option<Self> {
        let number = word.strip_suffix(".0").unwrap_or(word).parse().ok().map(Self::Number);
        let mut chars = word.chars();
        number.or(match (word, chars.next(), chars.next()) {
            ("None" | "null" | "undefined" | "inf" | "Infinity", ..) => Some(Self::Mark('.')),
            (_, Some(mark), None) if !matches!(mark, '=' | ':' | '>') => Some(Self::Mark(mark)),
            _ => None,
        })
    }
}

/// The boards in `runs`, each with its first line.
fn prints(
    start: &Board,
    runs: &[Vec<Row>],
    marks: Marks,
    is_phase: impl Fn(&Board) -> bool,
) -> Vec<(usize, Board)> {
    let side = start.side();
    let cell = |word: Word| match word {
        Word::Number(-1) => Cell::Black,
        Word::Number(0) => Cell::Rainbow,
        Word::Number(number) => {
            let mut cells = start.cells().map(|(_, cell)| cell);
            cells.find(|cell| i64::from(cell.number()) == number).unwrap_or(Cell::Empty)
        }
        Word::Mark('#') => marks.hash,
        Word::Mark('*') => marks.star,
        Word::Mark(_) => Cell::Empty,
    };
    let read = |rows: &[Row]| {
        let board = start.mapped(|pos| cell(rows[pos.row].words[pos.col]));
        let is_flags =
            rows.iter().flat_map(|row| &row.words).all(|word| matches!(word, Word::Number(0 | 1)));
        let is_marks = rows
            .iter()
            .flat_map(|row| &row.words)
            .all(|word| matches!(word, Word::Mark('T' | 'F' | 't' | 'f')));
        // A table of visited cells is no board, and on a board of one cell nor is the answer.
        let is_other = is_flags || is_marks || side == 1;
        (!is_other || is_phase(&board)).then_some((rows[0].line, board))
    };
    let aligned = |run: &Vec<Row>| {
        // Stray lines of numbers, such as a position, can look like rows.
        let readings = (0..=run.len() % side)
            .map(|skip| run[skip..].chunks_exact(side).filter_map(read).collect::<Vec<_>>());
        readings
            .rev()
            .max_by_key(|boards| boards.iter().filter(|(_, board)| is_phase(board)).count())
    };
    runs.iter().filter_map(aligned).flatten().collect()
}

/// The rows of `side` cells, split wherever another line comes between.
fn runs_of_rows(text: &str, side: usize) -> Vec<Vec<Row>> {
    let mut runs: Vec<Vec<Row>> = vec![Vec::new()];
    for (text, line) in text.lines().zip(1..) {
        let words = words(text, side).filter(|words| [side, side * side].contains(&words.len()));
        let rows = words
            .iter()
            .flat_map(|words| words.chunks(side))
            .map(|words| Row { line, words: words.to_vec() });
        let rows: Vec<Row> = rows.collect();
        match runs.last_mut() {
            Some(run) if rows.len() == 1 && run.last().is_none_or(|last| last.line + 1 == line) => {
                run.extend(rows)
            }
            _ if rows.is_empty() => {}
            _ => runs.push(rows),
        }
    }
    runs
}

/// The cells on a line, unless it holds anything else.
fn words(line: &str, side: usize) -> Option<Vec<Word>> {
    // A label may stand before a list.
    let line = line.find(['[', '{']).map_or(line, |start| &line[start..]);
    let is_separator = |c: char| c.is_whitespace() || ",;|[]{}()'\"".contains(c);
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [word] if side > 2 && word.chars().all(|symbol| Cell::from_symbol(symbol).is_some()) => {
            word.split("").filter(|symbol| !symbol.is_empty()).map(Word::read).collect()
        }
        _ => words.into_iter().map(Word::read).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Mistake;
    use crate::check::model::Rules;

    fn start() -> Board {
        "22#31/332*#/***12/#3132/*3221".parse().unwrap()
    }

    fn print(board: &Board, empty: &str, row: impl Fn(&[String]) -> String) -> String {
        let word = |cell: &Cell| {
            if *cell == Cell::Empty { empty.into() } else { cell.number().to_string() }
        };
        board.rows().map(|cells| row(&cells.iter().map(word).collect::<Vec<_>>())).collect()
    }

    fn spaced(words: &[String]) -> String {
        words.join(" ") + "\n"
    }

    #[test]
    fn right_prints_match_in_every_style() {
        let game = Game::right(&start());
        let styles: [fn(&[String]) -> String; 4] = [
            spaced,
            |words| format!("[{}]\r\n", words.join(", ")),
            |words| format!("{}\t\n", words.join("\t")),
            |words| format!("{words:?}, "),
        ];
        for empty in ["-2", "9", "-9", "-99", "-100", "6", "#", "*", "D", "X", ".", "None"] {
            for style in styles {
                let boards = game.rounds.iter().flat_map(|round| &round.boards);
                let text: String = boards
                    .map(|board| format!("\n== next ==\n{}", print(board, empty, style)))
                    .collect();
                let last =
                    Moment { round: game.rounds.len() - 1, phase: Some(Phase::SecondGravity) };
                let whole = Comparison {
                    matched: 4 * game.rounds.len(),
                    reached: Some(last),
                    mismatch: None,
                };
                assert_eq!(compare_prints(&start(), &text), Some(whole), "{text}");
            }
        }
    }

    #[test]
    fn the_first_wrong_print_is_found_with_its_phase_and_cells() {
        let game = Rules::RIGHT.with(Mistake::BlackFalls).games(&start()).remove(0);
        let text: String =
            game.rounds[0].boards.iter().map(|board| print(board, "-2", spaced)).collect();
        let mismatch = compare_prints(&start(), &text).unwrap().mismatch.unwrap();
        assert_eq!(mismatch.line, 6);
        assert_eq!(mismatch.step, Moment { round: 0, phase: Some(Phase::FirstGravity) });
        assert!(mismatch.cells.contains(&Pos::new(3, 0)), "the black block left it");
        assert!(!mismatch.cells.contains(&Pos::new(0, 4)));
    }

    #[test]
    fn a_mark_is_an_empty_cell_where_the_blocks_of_that_mark_are_never_printed() {
        for (start, text) in [("1*/#2", "1 *\n-1 *\n"), ("11/2*", "* *\n2 *\n")] {
            let comparison = compare_prints(&start.parse().unwrap(), text).unwrap();
            assert_eq!((comparison.matched, comparison.mismatch), (1, None), "{start}");
        }
    }

    #[test]
    fn a_print_after_removing_a_wrong_group_is_set_beside_that_removal() {
        let game = Game::right(&start());
        for round in 0..game.rounds.len() {
            let removal = Moment { round, phase: Some(Phase::Removed) };
            let earlier = &game.rounds[..round];
            let before: String =
                earlier.iter().map(|round| print(&round.boards[0], "-2", spaced) + "\n").collect();
            let board = game.board(Moment { round, phase: None });
            for group in &board.groups()[1..] {
                let wrong =
                    board.mapped(|pos| if group.contains(pos) { Cell::Empty } else { board[pos] });
                let text = before.clone() + &print(&wrong, "-2", spaced);
                let mismatch = compare_prints(&start(), &text).unwrap().mismatch.unwrap();
                assert_eq!(mismatch.step, removal, "{text}");
            }
        }
    }

    #[test]
    fn tables_of_flags_and_stray_numbers_are_not_prints() {
        let text =
            format!("{}\n3 3 0 2 1\n{}77\n", "0 1 1 0 0\n".repeat(5), print(&start(), "", spaced));
        let comparison = compare_prints(&start(), &text).unwrap();
        assert_eq!((comparison.matched, comparison.mismatch), (1, None));
    }

    #[test]
    fn an_input_is_known_by_its_header() {
        let prints = print(&start(), "", spaced);
        assert_eq!(stated_input(&format!("\n5 3\n{prints}{prints}")), Some(start()));
        assert_eq!(stated_input(&prints), None);
        assert_eq!(stated_input("2 1\n1 -2\n\n2 1\n"), None);
    }

    #[test]
    fn compact_rows_are_prints() {
        assert_eq!(
            compare_prints(&start(), &start().compact_rows().join("\n")).unwrap().matched,
            1
        );
    }

    #[test]
    fn a_text_with_no_print_is_no_comparison() {
        assert_eq!(compare_prints(&start(), "round 1\n77\n"), None);
    }
}
