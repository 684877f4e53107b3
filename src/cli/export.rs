//! `replay`, `convert` and `render` write a puzzle out as a score, as text or as a picture.

use std::io::Write;

use super::arguments::{Convert, Format, LineChoice, Moves, Render, Replay};
use super::console::{Console, Stop};
use super::input::{Named, Source, read_all, read_chosen, read_one};
use super::output::{named_file, names_folder, write_file, write_in, write_text};
use crate::art::{Caption, Picture, Size};
use crate::format::{Cause, Kind, to_code, to_compact, to_judge, to_pack, to_ron};
use crate::puzzle::{Game, MAX_TITLE, Outcome, Pack, Puzzle};
use crate::rules::Pos;
use crate::solver::classic;
use crate::store::{self, FileErrorKind};
use crate::web;

/// The game that the options ask for, or else the puzzle's saved one.
fn chosen_game(Named { puzzle, name }: &Named, choice: &LineChoice) -> Result<Game, Stop> {
    let game = match &choice.moves {
        Some(Moves(moves)) => play_exactly(puzzle, moves),
        None if choice.best && puzzle.best.is_empty() => {
            Err("has no best line; `solve --write` stores one".into())
        }
        None if choice.best => play_exactly(puzzle, &puzzle.best),
        None => Game::resume(puzzle.board.clone(), &puzzle.game).map_err(|error| error.to_string()),
    };
    game.map_err(|reason| Stop::Failed(format!("{name}: {reason}")))
}

/// The game of all of `moves`, or why one of them cannot be played.
pub(super) fn play_exactly(puzzle: &Puzzle, moves: &[Pos]) -> Result<Game, String> {
    let (aim, board) = (puzzle.aim, &puzzle.board);
    let game = aim.replay(board.clone(), moves);
    let (count, next) = (game.played(), game.played() + 1);
    if count == moves.len() {
        Ok(game)
    } else if aim.outcome(&game) == Outcome::Won {
        Err(format!("move {next}: the game was won with move {count}"))
    } else if aim.moves_left(count) == Some(0) {
        Err(format!("move {next}: the move limit is {count}"))
    } else {
        Game::replay(board.clone(), moves).map_err(|error| error.to_string())
    }
}

pub(super) fn replay(options: &Replay, console: &mut Console) -> Result<(), Stop> {
    let puzzles = match options.line.moves {
        Some(_) => Vec::from_iter(read_one(&options.input, console)?),
        None => read_chosen(&options.input, console)?,
    };
    for named in &puzzles {
        let game = chosen_game(named, &options.line)?;
        if game.rounds().is_empty() && options.line.moves.is_none() {
            console.warn(format!("{}: has no saved game, so no move was played", named.name));
        }
        writeln!(console.out, "{}", game.score())?;
    }
    Ok(())
}

pub(super) fn convert(options: &Convert, console: &mut Console) -> Result<(), Stop> {
    check_pack_words(options)?;
    let mut sources = read_all(&options.files, console);
    if let (Format::Pack, Some(output)) = (options.to, &options.output) {
        // A pack that is made again in the folder of its puzzles would take in its old self.
        sources.retain(|source| {
            let is_old_self = matches!(source.kind, Kind::Pack { .. })
                && store::is_same_file(&source.path, output);
            !is_old_self || options.files.contains(&source.path)
        });
    }
    if console.has_failed() {
        // The output may be the very input that could not be read, or an earlier and whole result.
        if let Some(path) = named_file(options.output.as_deref()) {
            return Err(Stop::Failed(format!(
                "{}: not written, with or without --force, because an input could not be read",
                path.display()
            )));
        } else if options.to == Format::Pack {
            return Err(Stop::Failed(
                "no pack was made, because an input could not be read".into(),
            ));
        } else if options.to == Format::Html {
            return Err(Stop::Failed(
                "no page was made, because an input could not be read".into(),
            ));
        }
    }
    let puzzles: Vec<&Puzzle> =
        sources.iter().flat_map(|source| &source.entries).map(|entry| &entry.puzzle).collect();
    let boards = puzzles.iter().map(|puzzle| &puzzle.board);
    let too_large = |cause| Stop::Failed(format!("nothing was written: {cause}"));
    let text = match (options.to, &puzzles[..]) {
        (_, []) => return Ok(()),
        (Format::Judge, _) => boards.map(to_judge).collect(),
        (Format::Compact, _) => to_compact(boards),
        (Format::Code, _) => puzzles.iter().map(|puzzle| to_code(puzzle) + "\n").collect(),
        (Format::Pack, _) => to_pack(&joined(sources, options)).map_err(too_large)?,
        (Format::Html, _) => web::page(&joined(sources, options)).map_err(too_large)?,
        (Format::Ron, [puzzle]) if !options.output.as_deref().is_some_and(names_folder) => {
            to_ron(puzzle)
        }
        (Format::Ron, _) => {
            let advice = || {
                Stop::Failed(format!(
                    "a puzzle file holds one board, and the input has {}: name a folder with -o",
                    puzzles.len()
                ))
            };
            let folder = named_file(options.output.as_deref()).ok_or_else(advice)?;
            return (1..).zip(&puzzles).try_for_each(|(number, puzzle)| {
                write_in(folder, &format!("board-{number}.ron"), &to_ron(puzzle), options.force)
            });
        }
    };
    write_text(options.output.as_deref(), &text, options.force, console)
}

fn check_pack_words(options: &Convert) -> Result<(), Stop> {
    for (field, text) in [("--title", &options.title), ("--author", &options.author)] {
        let Some(text) = text else { continue };
        if !matches!(options.to, Format::Pack | Format::Html) {
            return Err(Stop::Usage(format!(
                "`{field}` goes only with `--to pack` or `--to html`"
            )));
        } else if text.chars().count() > MAX_TITLE {
            return Err(Stop::Usage(Cause::TooLong { field, limit: MAX_TITLE }.to_string()));
        }
    }
    Ok(())
}

/// All puzzles as one pack. Its title, author and notes are the first pack's, unless an option
/// gives them.
fn joined(sources: Vec<Source>, options: &Convert) -> Pack {
    let words = sources.iter().find_map(|source| match source.kind.clone() {
        Kind::Pack { title, author, notes } => Some([title, author, notes]),
        Kind::Puzzle | Kind::Codes | Kind::Boards => None,
    });
    let [title, author, notes] = words.unwrap_or_default();
    let entries = sources.into_iter().flat_map(|source| source.entries);
    Pack {
        title: options.title.clone().unwrap_or(title),
        author: options.author.clone().unwrap_or(author),
        notes,
        puzzles: entries.map(|entry| entry.puzzle).collect(),
    }
}

pub(super) fn render(options: &Render, console: &mut Console) -> Result<(), Stop> {
    let extension = options.output.extension().unwrap_or_default().to_ascii_lowercase();
    if extension != "png" && extension != "gif" {
        return Err(Stop::Usage(format!(
            "{}: the name must end in .png or .gif",
            options.output.display()
        )));
    }
    let Some(named) = read_one(&options.input, console)? else { return Ok(()) };
    let puzzle = &named.puzzle;
    let asked = options.line.best || options.line.moves.is_some();
    let mut game = chosen_game(&named, &options.line)?;
    if !asked && extension == "png" {
        game.seek(0);
    } else if !asked && game.played() == 0 {
        game = puzzle.aim.replay(puzzle.board.clone(), &classic(&puzzle.board).moves);
    }
    let mut picture = Picture::new(puzzle.aim, &game);
    picture.size =
        options.cell.map(Size::Cell).or(options.width.map(Size::Width)).unwrap_or(Size::Usual);
    picture.speed = options.speed;
    picture.caption =
        options.caption.then(|| Caption { title: puzzle.title.clone(), aim: puzzle.aim.caption() });
    let bytes = if extension == "png" { picture.png() } else { picture.gif() };
    let bytes = bytes.map_err(|error| FileErrorKind::Write(error).of(&options.output))?;
    write_file(&options.output, &bytes, options.force)
}
