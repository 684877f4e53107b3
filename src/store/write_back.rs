//! Putting a solver's lines and goals into a puzzle file or a pack.

use std::path::Path;

use super::{FileError, FileErrorKind, Stamp};
use crate::format::{self, Cause, Kind};
use crate::puzzle::{Goals, Puzzle, Solution};
use crate::rules::Pos;

/// What was found for one puzzle of a file.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Update<'a> {
    /// The puzzle's place among the file's puzzles, from 0. At most one update names each.
    pub index: usize,
    /// The puzzle as it was read. The file must still have its board and its aim in that place.
    pub puzzle: &'a Puzzle,
    /// A line, which is stored if it is better than the file's own.
    pub best: &'a [Pos],
    /// These replace the file's goals, unless someone has changed those since `puzzle` was read.
    pub goals: Option<Goals>,
}

/// Stores the updates in one write, and says of each whether it changed the file. Every other
/// byte stays as it is.
///
/// The file is read again, since a solve takes long enough for someone to edit it.
pub(crate) fn write_back(path: &Path, updates: &[Update]) -> Result<Vec<bool>, FileError> {
    let unreadable = |error| FileErrorKind::Content(error).of(path);
    let bytes = super::read_bytes(path).map_err(|kind| kind.of(path))?;
    let contents = format::read(&bytes).map_err(unreadable)?;
    let mut pack = contents.clone().into_pack();
    let mut changed = Vec::new();
    for Update { index, puzzle, best, goals } in updates.iter().copied() {
        let now = contents.entries.get(index).map(|entry| &entry.puzzle).filter(|now| {
            contents.kind.is_writable() && now.board == puzzle.board && now.aim == puzzle.aim
        });
        let now = now.ok_or_else(|| FileErrorKind::Changed.of(path))?;
        let best = improvement(now, best);
        let goals = goals.filter(|&goals| now.goals == puzzle.goals && now.goals != Some(goals));
        pack.puzzles[index].best = best.unwrap_or(&now.best).into();
        pack.puzzles[index].goals = goals.or(now.goals);
        changed.push(best.is_some() || goals.is_some());
    }
    if changed.contains(&true) {
        let rewritten = match contents.kind {
            Kind::Puzzle => format::rewrite_puzzle(&bytes, &pack.puzzles[0]),
            _ => format::rewrite_pack(&bytes, &pack),
        };
        let rewritten = rewritten.map_err(unreadable)?;
        if !rewritten.lost_comments.is_empty() {
            return Err(unreadable(Cause::NotRewritable.into()));
        }
        super::write_unless_changed(path, rewritten.text.as_bytes(), Stamp::of(&bytes))?;
    }
    Ok(changed)
}

/// `line` up to the end of its game, if it should replace the puzzle's best line.
fn improvement<'a>(puzzle: &Puzzle, line: &'a [Pos]) -> Option<&'a [Pos]> {
    let new = Solution::replay(&puzzle.board, puzzle.aim, line);
    new.replaces(&puzzle.stored_best()).then(|| &line[..new.moves.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: [Pos; 2] = [Pos { row: 0, col: 0 }, Pos { row: 1, col: 1 }];

    /// The file after the line and the goals are stored in its last puzzle.
    fn stored(bytes: &[u8]) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        std::fs::write(&path, bytes).unwrap();
        let puzzles = format::read(bytes).unwrap().into_pack().puzzles;
        let (index, goals) = (puzzles.len() - 1, Goals::new([4, 4, 8]));
        let update = Update { index, puzzle: &puzzles[index], best: &LINE, goals };
        assert_eq!(write_back(&path, &[update]).unwrap(), [true]);
        assert_eq!(write_back(&path, &[update]).unwrap(), [false]);
        std::fs::read(path).unwrap()
    }

    #[test]
    fn only_the_line_and_the_goals_change() {
        for (before, after) in [
            ("(version: 1, ROWS /* ] */)", "(version: 1, ROWS /* ] */, GOALS, BEST)"),
            (
                "Puzzle(\r\n\tversion: 1,\r\n\tROWS, // mine\r\n)",
                "Puzzle(\r\n\tversion: 1,\r\n\tROWS, // mine\r\n\tGOALS,\r\n\tBEST,\r\n)",
            ),
            (
                "(\n best: [(0, 0)], // old\n ROWS,\n goals: [1,2,3],\n stale_goals: true,\n version: 1)",
                "(\n BEST, // old\n ROWS,\n goals: [4,4,8],\n version: 1)",
            ),
            (
                "(version: 1, ROWS, goals: [1, 2, 3], stale_goals: true)",
                "(version: 1, ROWS, GOALS, BEST)",
            ),
            (
                "```ron\n(version:\u{a0}1, ROWS)\n```\n",
                "```ron\n(version:\u{a0}1, ROWS, GOALS, BEST)\n```\n",
            ),
            (
                "Pack(version: 2, puzzles: [(ROWS), // 상어\n Puzzle(ROWS, objective: Clear)])",
                "Pack(version: 2, puzzles: [(ROWS), // 상어\n Puzzle(ROWS, objective: Clear, GOALS, BEST)])",
            ),
        ] {
            let [before, after] = [before, after].map(|text| {
                text.replace("ROWS", r#"rows: ["11", "22"]"#)
                    .replace("GOALS", "goals: [4, 4, 8]")
                    .replace("BEST", "best: [(0, 0), (1, 1)]")
            });
            assert_eq!(String::from_utf8(stored(before.as_bytes())).unwrap(), after);
        }
    }

    #[test]
    fn goals_that_were_set_during_the_search_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        std::fs::write(&path, r#"(version: 1, rows: ["11", "22"], goals: [1, 2, 3])"#).unwrap();
        let puzzle = &Puzzle::new("11/22".parse().unwrap());
        let update = Update { index: 0, puzzle, best: &[], goals: Goals::new([4, 4, 8]) };
        assert_eq!(write_back(&path, &[update]).unwrap(), [false]);
    }

    #[test]
    fn nothing_is_stored_in_a_puzzle_whose_aim_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        std::fs::write(&path, r#"(version: 2, rows: ["11", "22"], move_limit: 1)"#).unwrap();
        let puzzle = &Puzzle::new("11/22".parse().unwrap());
        let update = Update { index: 0, puzzle, best: &LINE, goals: None };
        assert!(matches!(write_back(&path, &[update]).unwrap_err().kind, FileErrorKind::Changed));
    }

    #[test]
    fn with_an_objective_only_a_win_is_an_improvement() {
        let mut puzzle = Puzzle::new("11/22".parse().unwrap());
        puzzle.aim.objective = Some(crate::puzzle::Objective::Clear);
        assert_eq!(improvement(&puzzle, &LINE[..1]), None);
        assert_eq!(improvement(&puzzle, &LINE), Some(&LINE[..]));
    }
}
