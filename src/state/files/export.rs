//! What each kind of export holds.

use std::path::PathBuf;

use super::dialog::Request;
use crate::art::{self, Caption, Size};
use crate::format::{to_compact, to_judge};
use crate::language::tr;
use crate::puzzle::draft::Draft;
use crate::puzzle::{Game, Puzzle};
use crate::reasons::wording;
use crate::rules::Board;
use crate::solver::{Cancel, best, classic_under};
use crate::state::command::{Picture, TextForm};
use crate::state::profile::Profile;
use crate::store::saving::to_bytes;
use crate::store::settings::PictureStyle;
use crate::store::{self, FileError, FileErrorKind};
use crate::study::standard_solver;
use crate::web;

/// What was on the screen when an export was asked for.
pub struct ShownPuzzle {
    pub draft: Draft,
    /// The player's game on the selected puzzle, and the board on the screen.
    pub game: Game,
    pub board: Board,
    /// The selected puzzle's title, in the window's language.
    pub title: String,
    /// The name to suggest, without an extension.
    pub stem: String,
    pub is_document: bool,
}

/// A file to write, once it has a path.
pub struct PendingExport {
    pub request: Request,
    /// Makes the file's content, which takes seconds for a long GIF.
    make: Box<dyn FnOnce() -> Result<Vec<u8>, FileErrorKind> + Send>,
}

impl PendingExport {
    pub fn new(
        stem: &str,
        extension: &'static str,
        make: impl FnOnce() -> Result<Vec<u8>, FileErrorKind> + Send + 'static,
    ) -> Self {
        Self { request: Request::save(stem, extension), make: Box::new(make) }
    }

    pub fn write(self, path: PathBuf) -> Result<PathBuf, FileError> {
        let bytes = (self.make)().map_err(|kind| kind.of(&path))?;
        store::write(&path, &bytes).map(|()| path)
    }
}

impl TextForm {
    pub fn text(self, board: &Board) -> String {
        match self {
            Self::Judge => to_judge(board),
            Self::Compact => to_compact([board].into_iter()),
        }
    }
}

impl ShownPuzzle {
    /// Exports the puzzles without the lines that would give them away.
    pub fn for_sharing(self) -> PendingExport {
        let mut shared = self.draft.clone();
        for (index, puzzle) in self.draft.puzzles().iter().enumerate() {
            shared.replace(index, puzzle.for_sharing());
        }
        PendingExport::new(&format!("{}-shared", self.stem), "ron", move || to_bytes(&shared))
    }

    pub fn web_page(self) -> PendingExport {
        PendingExport::new(&self.stem, "html", move || {
            let page = web::page(&self.draft.to_pack());
            page.map(String::into_bytes).map_err(|cause| FileErrorKind::Content(cause.into()))
        })
    }

    pub fn text(self, form: TextForm) -> PendingExport {
        PendingExport::new(&self.stem, "txt", move || Ok(form.text(&self.board).into()))
    }

    /// Before any move, a GIF shows Classic's game. Only a puzzle's designer gets a win instead.
    fn gif_shows_a_win(&self) -> bool {
        self.is_document && self.draft.puzzle().aim.objective.is_some()
    }

    /// Returns a sentence that says which game a GIF would show.
    pub fn gif_note(&self) -> String {
        match self.game.played() {
            0 if self.gif_shows_a_win() => tr!("gif-of-win"),
            0 => tr!("gif-of-classic"),
            moves => tr!("gif-of-game", moves = moves),
        }
    }

    pub fn picture(self, kind: Picture, style: PictureStyle, profile: &Profile) -> PendingExport {
        let wants_win = self.gif_shows_a_win();
        let (puzzle, mut game) = (self.draft.puzzle().clone(), self.game);
        let known = profile.knowledge(&puzzle).best.moves;
        let caption =
            style.caption.then(|| Caption { title: self.title, aim: wording::aim(puzzle.aim) });
        PendingExport::new(
            &self.stem,
            if kind == Picture::Gif { "gif" } else { "png" },
            move || {
                if kind == Picture::Png && game.board() != &self.board {
                    game = Game::new(self.board);
                } else if kind == Picture::Gif && game.played() == 0 {
                    let Puzzle { board, aim, .. } = &*puzzle;
                    let moves = if wants_win {
                        best(board, *aim, &known, &standard_solver(&Cancel::default()), |_| {})
                            .moves
                    } else {
                        classic_under(board, *aim).moves
                    };
                    game = aim.replay(board.clone(), &moves);
                }
                let mut picture = art::Picture::new(puzzle.aim, &game);
                picture.size = Size::Width(style.width);
                picture.speed = style.speed as f32 / 100.0;
                picture.caption = caption;
                if kind == Picture::Gif { picture.gif() } else { picture.png() }
                    .map_err(FileErrorKind::Write)
            },
        )
    }
}
