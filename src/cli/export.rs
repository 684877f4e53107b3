//! `replay`, `convert` and `render`: a puzzle out again as a score, as text or as a picture.

use std::io::Write;
use std::path::Path;

use super::arguments::{Convert, Format, LineChoice, Moves, Render, Replay};
use super::console::{Console, Stop};
use super::input::{read_all, read_one};
use crate::art::{board_png, default_cell_pixels, game_gif};
use crate::format::{to_compact, to_judge, to_ron};
use crate::puzzle::{Game, Puzzle};
use crate::solver::classic;
use crate::store::{self, Fault};

/// The game that the options ask for, or else the puzzle's saved one.
fn chosen_game(puzzle: &Puzzle, choice: &LineChoice, name: &str) -> Result<Game, Stop> {
    let board = puzzle.board.clone();
    let game = match &choice.moves {
        Some(Moves(moves)) => Game::replay(board, moves),
        None if choice.best && puzzle.best.is_empty() => {
            return Err(Stop::Failed(format!(
                "{name}: has no best line; `solve --write` stores one"
            )));
        }
        None if choice.best => Game::replay(board, &puzzle.best),
        None => Game::resume(board, &puzzle.game),
    };
    game.map_err(|error| Stop::Failed(format!("{name}: {error}")))
}

pub(super) fn replay(options: &Replay, console: &mut Console) -> Result<(), Stop> {
    let Some((puzzle, name)) = read_one(&options.file, console)? else { return Ok(()) };
    let game = chosen_game(&puzzle, &options.line, &name)?;
    if game.rounds().is_empty() && options.line.moves.is_none() {
        console.warn(format!("{name}: has no saved game, so no move was played"));
    }
    Ok(writeln!(console.out, "{}", game.score())?)
}

pub(super) fn convert(options: &Convert, console: &mut Console) -> Result<(), Stop> {
    let sources = read_all(options.file.as_slice(), console);
    let puzzles: Vec<&Puzzle> =
        sources.iter().flat_map(|source| &source.entries).map(|entry| &entry.puzzle).collect();
    let boards = puzzles.iter().map(|puzzle| &puzzle.board);
    let text = match (options.to, &puzzles[..]) {
        (_, []) => return Ok(()),
        (Format::Judge, _) => boards.map(to_judge).collect(),
        (Format::Compact, _) => to_compact(boards),
        (Format::Ron, [puzzle]) => to_ron(puzzle),
        (Format::Ron, _) => {
            let advice = || {
                Stop::Failed(format!(
                    "a puzzle file holds one board, and the input has {}: name a folder with -o",
                    puzzles.len()
                ))
            };
            let folder = options.output.as_deref().ok_or_else(advice)?;
            return (1..).zip(&puzzles).try_for_each(|(number, puzzle)| {
                write_new(folder, &format!("board-{number}.ron"), puzzle)
            });
        }
    };
    emit(&text, options.output.as_deref(), console)
}

pub(super) fn emit(text: &str, output: Option<&Path>, console: &mut Console) -> Result<(), Stop> {
    match output.filter(|&path| path != Path::new("-")) {
        Some(path) => Ok(store::write(path, text.as_bytes())?),
        None => Ok(console.out.write_all(text.as_bytes())?),
    }
}

/// Writes a puzzle under a name that the user did not choose, so never over a different file.
pub(super) fn write_new(folder: &Path, name: &str, puzzle: &Puzzle) -> Result<(), Stop> {
    let (path, text) = (folder.join(name), to_ron(puzzle));
    store::create_folder(folder)?;
    store::write_unless_changed(&path, text.as_bytes(), store::Stamp::of(text.as_bytes())).map_err(
        |error| match error.fault {
            Fault::Changed => Stop::Failed(format!(
                "{}: another file has this name; choose another folder",
                path.display()
            )),
            _ => error.into(),
        },
    )
}

pub(super) fn render(options: &Render, console: &mut Console) -> Result<(), Stop> {
    let extension = options.output.extension().unwrap_or_default().to_ascii_lowercase();
    if extension != "png" && extension != "gif" {
        return Err(Stop::Usage(format!(
            "{}: the name must end in .png or .gif",
            options.output.display()
        )));
    }
    let Some((puzzle, name)) = read_one(&options.file, console)? else { return Ok(()) };
    let asked = options.line.best || options.line.moves.is_some();
    let game = chosen_game(&puzzle, &options.line, &name)?;
    let cell =
        |width| options.cell.unwrap_or_else(|| default_cell_pixels(puzzle.board.side(), width));
    let picture = if extension == "png" {
        board_png(if asked { game.board() } else { &puzzle.board }, cell(960))
    } else if asked || game.played() > 0 {
        game_gif(&puzzle.board, &game.rounds()[..game.played()], cell(400))
    } else {
        let line = LineChoice { best: false, moves: Some(Moves(classic(&puzzle.board).moves)) };
        game_gif(&puzzle.board, chosen_game(&puzzle, &line, &name)?.rounds(), cell(400))
    };
    let bytes = picture.map_err(|error| Fault::Write(error).of(&options.output))?;
    Ok(store::write(&options.output, &bytes)?)
}
