//! The short messages that carry a puzzle's code into a chat.

use super::messages;
use super::profile::Profile;
use crate::format::to_code;
use crate::language::{one_line, tr};
use crate::puzzle::{Puzzle, SavedGame, Solution};
use crate::reasons::wording;

fn heading(puzzle: &Puzzle) -> String {
    match one_line(&puzzle.title) {
        title if title.is_empty() => tr!("share-untitled", aim = wording::aim(puzzle.aim)),
        title => tr!("share-titled", title = title, aim = wording::aim(puzzle.aim)),
    }
}

pub fn puzzle(puzzle: &Puzzle) -> String {
    format!("{}\n{}", heading(puzzle), to_code(&puzzle.for_sharing()))
}

pub fn challenge(puzzle: &Puzzle, record: &Solution) -> String {
    let boast = if record.is_win() {
        tr!("share-won", moves = record.moves.len())
    } else {
        tr!("share-scored", score = record.score)
    };
    let game = SavedGame { moves: record.moves.clone(), played: record.moves.len() };
    format!("{} {boast}\n{}", heading(puzzle), to_code(&Puzzle { game, ..puzzle.for_sharing() }))
}

/// Returns the first results of a day's puzzles, without any moves that would give them away.
pub fn daily_result(day: i64, today: i64, puzzle: &Puzzle, profile: &Profile) -> String {
    let progress = profile.progress();
    let mut lines = vec![tr!("share-daily", day = messages::day(day))];
    for &which in progress.dailies(day) {
        let result = match progress.daily_win(day, which) {
            None => "–".into(),
            Some(win) => format!("✓ {}", messages::first_win(win)),
        };
        lines.push(format!("{}: {result}", messages::daily(which)));
    }
    let streak = progress.streak(today);
    if streak > 0 {
        lines.push(tr!("streak", days = streak));
    }
    lines.push(to_code(&puzzle.for_sharing()));
    lines.join("\n")
}
