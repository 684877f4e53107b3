//! `explain`: why each move wins or loses.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::arguments::{Moves, moves};
use super::batch::{ObstacleJson, obstacle_text, spelled};
use super::console::{Console, Stop};
use super::input::{Origin, read_all};
use crate::language::{Language, tr, use_korean};
use crate::puzzle::{Game, Outcome, Puzzle};
use crate::reasons::wording::{self, Form};
use crate::reasons::{Fate, Reasoner, Why, WrongMove, ceiling};
use crate::rules::{Group, Pos};
use crate::solver::{Cancel, Obstacle};

#[derive(Args)]
pub(super) struct Explain {
    /// Files or folders [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Start after these moves: rows and columns from 0, as "1,1 0,3" or [[1,1],[0,3]]
    #[arg(long, value_parser = moves, num_args = 1)]
    moves: Option<Moves>,
    /// The language of the words
    #[arg(long, value_enum, default_value_t = Language::System)]
    language: Language,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct PuzzleJson<'a> {
    moves: &'a [Explained],
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<ObstacleJson>,
    #[serde(flatten)]
    origin: Origin<'a>,
}

#[derive(Serialize)]
struct Explained {
    #[serde(rename = "move")]
    reference: [usize; 2],
    wins: Option<bool>,
    reason: Option<&'static str>,
    positions: Option<u64>,
    /// For a score puzzle, a score that no game with this move can beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    ceiling: Option<u32>,
    #[serde(skip)]
    group: Group,
    #[serde(skip)]
    text: String,
    #[serde(skip)]
    why: Option<Why>,
}

impl Explained {
    fn new(group: Group, text: String) -> Self {
        let Pos { row, col } = group.reference();
        Self {
            reference: [row, col],
            wins: None,
            reason: None,
            positions: None,
            ceiling: None,
            group,
            text,
            why: None,
        }
    }
}

pub(super) fn run(options: &Explain, console: &mut Console) -> Result<(), Stop> {
    use_korean(options.language.is_korean(sys_locale::get_locale().as_deref()));
    let played = options.moves.as_ref().map_or(&[][..], |Moves(moves)| moves);
    for source in &read_all(&options.files, console) {
        for entry in &source.entries {
            let (puzzle, name) = (&entry.puzzle, source.board_name(entry));
            let game = puzzle.aim.replay(puzzle.board.clone(), played);
            if let Some(refused) = played.get(game.played()) {
                let number = game.played() + 1;
                console.fail(format!("{name}: move {number}, {refused}, cannot be played"));
                continue;
            }
            let outcome = puzzle.aim.outcome(&game);
            let (mut moves, mut obstacle) = (Vec::new(), None);
            if outcome == Outcome::Open {
                obstacle = Obstacle::of(game.board(), puzzle.aim.after(game.played()));
                moves = explain(puzzle, &game, obstacle.is_some());
            }
            if options.json {
                let (obstacle, origin) = (obstacle.as_ref().map(Into::into), source.origin(entry));
                console.json(&PuzzleJson { moves: &moves, obstacle, origin })?;
                continue;
            }
            writeln!(console.out, "{name}")?;
            if let Some(obstacle) = &obstacle {
                writeln!(console.out, "  {} {}", tr!("plan-no-win"), obstacle_text(obstacle))?;
                // Longer reasons for single moves would only bury the one that holds for all.
                moves.retain(|explained| explained.reason.is_some());
            }
            match outcome {
                Outcome::Open => write_moves(&moves, &mut console.out)?,
                Outcome::Won => writeln!(console.out, "  {}", tr!("ending-solved"))?,
                Outcome::Ended => writeln!(console.out, "  {}", tr!("game-over"))?,
            }
        }
    }
    Ok(())
}

fn explain(puzzle: &Puzzle, game: &Game, is_lost: bool) -> Vec<Explained> {
    let (board, aim) = (game.board(), puzzle.aim.after(game.played()));
    let Some(mut reasoner) = Reasoner::new(board, aim, &Cancel::default()) else {
        return board
            .groups()
            .into_iter()
            .map(|group| explain_score(puzzle, game, group))
            .collect();
    };
    let fates = reasoner.fates();
    let explained = |(group, (pos, fate)): (Group, (Pos, Fate))| match fate {
        Fate::Unknown if is_lost => {
            Explained { wins: Some(false), ..Explained::new(group, String::new()) }
        }
        Fate::Unknown => Explained::new(group, tr!("explain-unknown")),
        Fate::Wins => {
            let wins_now = aim.outcome(&aim.replay(board.clone(), &[pos])) == Outcome::Won;
            let text = if wins_now { tr!("explain-wins-now") } else { tr!("explain-wins") };
            Explained { wins: Some(true), ..Explained::new(group, text) }
        }
        Fate::Loses { positions, reason } => {
            let why = reasoner.why_wrong(pos).map_or(Why::Deep { positions }, |wrong| wrong.why);
            let text = tr!("explain-loses", why = wording::why(&why, Form::Sentence));
            let reason = reason.map(|reason| reason.name());
            Explained {
                wins: Some(false),
                reason,
                positions: Some(positions),
                why: Some(why),
                ..Explained::new(group, text)
            }
        }
    };
    board.groups().into_iter().zip(fates).map(explained).collect()
}

fn explain_score(puzzle: &Puzzle, game: &Game, group: Group) -> Explained {
    let moves = [game.played_moves(), vec![group.reference()]].concat();
    let after = puzzle.aim.replay(puzzle.board.clone(), &moves);
    let most = after.score() + ceiling(after.board(), puzzle.aim.moves_left(after.played()));
    let lost = puzzle.goals.and_then(|goals| Why::goal_is_lost(&after, puzzle.aim, goals.scores()));
    let text = match lost {
        Some(why) => wording::why(&why, Form::Sentence),
        None => tr!("explain-ceiling", ceiling = most),
    };
    Explained { ceiling: Some(most), ..Explained::new(group, text) }
}

fn write_moves(moves: &[Explained], out: &mut impl Write) -> io::Result<()> {
    for Explained { group, text, why, .. } in moves {
        writeln!(out, "  {} ({}): {text}", spelled(&[group.reference()]), wording::group(group))?;
        why.iter().try_for_each(|why| write_replies(why, 2, out))?;
    }
    Ok(())
}

/// Lists the replies that `why` counts, and the replies to those, each indented by its depth.
fn write_replies(why: &Why, depth: usize, out: &mut impl Write) -> io::Result<()> {
    let Why::Replies(replies) = why else { return Ok(()) };
    for WrongMove { group, why } in replies {
        let (indent, text) = ("  ".repeat(depth), wording::why(why, Form::Sentence));
        writeln!(
            out,
            "{indent}{} ({}): {text}",
            spelled(&[group.reference()]),
            wording::group(group)
        )?;
        write_replies(why, depth + 1, out)?;
    }
    Ok(())
}
