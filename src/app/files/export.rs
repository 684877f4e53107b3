//! What each kind of export holds.

use std::io;
use std::path::PathBuf;

use crate::app::command::{Export, TextForm};
use crate::art::Picture;
use crate::format::{to_compact, to_judge, to_ron};
use crate::puzzle::{Game, Puzzle};
use crate::rules::{Board, Round};
use crate::store::{self, Fault, FileError};

/// Makes a file's bytes, which for a long GIF takes seconds.
pub type Maker = Box<dyn FnOnce() -> io::Result<Vec<u8>> + Send>;

pub fn write(path: PathBuf, maker: Maker) -> Result<PathBuf, FileError> {
    let bytes = maker().map_err(|error| Fault::Write(error).of(&path))?;
    store::write(&path, &bytes).map(|()| path)
}

impl TextForm {
    pub fn text(self, board: &Board) -> String {
        match self {
            Self::Judge => to_judge(board),
            Self::Compact => to_compact([board].into_iter()),
        }
    }
}

impl Export {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Sharing => "ron",
            Self::Text(_) => "txt",
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    /// A board is the one that `game` stands at. A GIF of a game with no moves shows Classic's.
    pub fn maker(self, puzzle: &Puzzle, game: Option<&Game>) -> Maker {
        let board = game.map_or(&puzzle.board, Game::board).clone();
        let game = game.cloned().or_else(|| Game::resume(puzzle.board.clone(), &puzzle.game).ok());
        let puzzle = puzzle.for_sharing();
        Box::new(move || match self {
            Self::Sharing => Ok(to_ron(&puzzle).into()),
            Self::Text(form) => Ok(form.text(&board).into()),
            Self::Png => Picture::new(puzzle.aim, &Game::new(board)).png(),
            Self::Gif => {
                let game = game.filter(|game| game.played() > 0).unwrap_or_else(|| {
                    puzzle
                        .aim
                        .replay(puzzle.board.clone(), &crate::solver::classic(&puzzle.board).moves)
                });
                Picture::new(puzzle.aim, &game).gif()
            }
        })
    }
}
