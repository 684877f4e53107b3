//! Reading a file or a pasted text in the background.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::FilesAction;
use crate::format::{self, Kind, MAX_PACK_PUZZLES, ReadError, Warning};
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::puzzle::draft::Draft;
use crate::solver::Cancel;
use crate::state::action::Action;
use crate::state::context::Context;
use crate::state::design::DesignAction;
use crate::state::document::Document;
use crate::state::effect::Effects;
use crate::state::job::Job;
use crate::state::library::collection::Collection;
use crate::state::messages;
use crate::state::navigation::active::ActivePuzzle;
use crate::state::notices::Tone;
use crate::store::places::{Origin, PuzzleSource, Screen};
use crate::store::{self, FileError, FileErrorKind, Opened, PathKind};

pub enum Source {
    Path(PathBuf),
    /// A path from the last run. It is read only if it is a regular file, since a pipe cannot be
    /// read twice.
    Remembered(PathBuf),
    Text(String),
    /// The program's argument, which is a path or a code.
    Argument(PathBuf),
}

/// What a reading is for. Where it names a puzzle, the result is stale if another puzzle was
/// selected during the read.
pub enum Destination {
    /// Whatever it holds is opened, and a document is shown on this screen.
    Screen(Screen),
    /// A board is pasted over this puzzle.
    Canvas(Arc<Puzzle>),
    /// The file of the last run's document is reopened, with the puzzle at this index selected.
    Restore(usize),
    /// The file becomes the document, with the puzzle at this index selected.
    Design(usize),
    /// The file takes the place of the edits.
    Revert(Arc<Puzzle>),
}

/// A failure is put into words later, since only the state's thread knows the language.
enum ReadFailure {
    File(FileError),
    Paste(ReadError),
}

struct Loaded {
    collection: Collection,
    /// The kind of text that was read. It is `None` for a folder.
    kind: Option<Kind>,
    warnings: Vec<Warning>,
}

impl Loaded {
    fn of_text(mut opened: Opened, path: Option<&Path>) -> Self {
        let (kind, warnings) =
            (Some(opened.contents.kind.clone()), std::mem::take(&mut opened.contents.warnings));
        Self { collection: Collection::of_text(opened, path), kind, warnings }
    }

    fn read(source: Source, cancel: &Cancel) -> Result<Self, ReadFailure> {
        match source {
            Source::Argument(path) => match path.to_str() {
                Some(text)
                    if format::has_code(text) && store::kind_of(&path) == PathKind::Missing =>
                {
                    Self::read(Source::Text(text.into()), cancel)
                }
                _ => Self::read(Source::Path(path), cancel),
            },
            Source::Remembered(path)
                if matches!(store::kind_of(&path), PathKind::Stream | PathKind::Folder) =>
            {
                Err(ReadFailure::File(
                    FileErrorKind::Read(std::io::ErrorKind::Unsupported.into()).of(&path),
                ))
            }
            Source::Text(text) => {
                let contents = format::read(text.as_bytes()).map_err(ReadFailure::Paste)?;
                Ok(Self::of_text(Opened { contents, stamp: None }, None))
            }
            Source::Path(path) | Source::Remembered(path) => {
                // The path is remembered, and the next start may be in another folder.
                let path = std::path::absolute(&path).unwrap_or(path);
                if store::kind_of(&path) == PathKind::Folder {
                    return Ok(Self {
                        collection: Collection::read(&path, cancel),
                        kind: None,
                        warnings: Vec::new(),
                    });
                }
                Ok(Self::of_text(store::open(&path).map_err(ReadFailure::File)?, Some(&path)))
            }
        }
    }

    fn is_pack(&self) -> bool {
        self.collection.cover.is_some()
    }

    /// Returns `None` for a folder or a text of several boards, which cannot be a document.
    fn document(&self) -> Option<Document> {
        self.kind.as_ref()?;
        let Collection { cover, items, .. } = &self.collection;
        let draft = match (cover, &items[..]) {
            (Some(cover), _) => {
                Draft::pack(cover.clone(), items.iter().map(|item| item.puzzle.clone()).collect())?
            }
            (None, [item]) => Draft::single(item.puzzle.clone()),
            (None, _) => return None,
        };
        Some(match &items.first()?.place {
            Some(place) => Document::read(draft, place.path.to_path_buf(), place.stamp),
            None if self.is_pack() => Document::unsaved(draft),
            None => Document::untitled(draft),
        })
    }

    /// Posts the warnings, and the answer that the text states for its one board.
    fn post_notices(&self, context: &mut Context) {
        for warning in self.warnings.iter().take(3) {
            context.notices.post(Tone::Warning, messages::warning(warning));
        }
        if let [item] = &self.collection.items[..]
            && let Some(stated) = item.stated_answer
        {
            let tone = if stated == item.classic { Tone::Info } else { Tone::Warning };
            context.notices.post(tone, messages::stated_answer(stated, item.classic));
        }
    }

    /// Pasted puzzles have no file, so they are kept at once, whether or not they are played.
    fn keep_pasted(&self, context: &mut Context) {
        let items = &self.collection.items;
        let kept = items.iter().take(MAX_PACK_PUZZLES).map(|item| &*item.puzzle);
        context.profile.keep_unfiled(kept, false);
        if items.len() > MAX_PACK_PUZZLES {
            context.notices.post(Tone::Warning, tr!("pasted-too-many", count = MAX_PACK_PUZZLES));
        }
    }

    fn open(self, screen: Screen, context: &mut Context) {
        if self.collection.origin == Origin::Pasted {
            self.keep_pasted(context);
        }
        let is_pack_to_play = self.is_pack() && screen != Screen::Design;
        let document = if is_pack_to_play { None } else { self.document() };
        let action = match document {
            None => Action::ShowCollection(Box::new(self.collection)),
            Some(document) if self.kind == Some(Kind::Codes) => Action::Start(ActivePuzzle {
                puzzle: document.puzzle().clone(),
                source: PuzzleSource::Received,
            }),
            Some(document) => FilesAction::ReplaceDocument(Box::new(document), screen).into(),
        };
        context.ask(action);
    }
}

/// Reads a file that is to be the document. It is `None` if the file holds several boards as text.
pub(super) fn read_document(path: &Path) -> Result<Option<Document>, FileError> {
    Ok(Loaded::of_text(store::open(path)?, Some(path)).document())
}

pub struct Reading {
    job: Job<Result<Loaded, ReadFailure>>,
    destination: Destination,
}

impl Reading {
    pub fn start(source: Source, destination: Destination, effects: &mut Effects) -> Self {
        Self {
            job: Job::start(effects, |job| job.send(Loaded::read(source, &job.cancel))),
            destination,
        }
    }

    pub fn is_restoring(&self) -> bool {
        matches!(self.destination, Destination::Restore(..))
    }

    /// Delivers the result once there is one, and returns whether the reading is still under way.
    pub fn poll(&mut self, document: &mut Document, context: &mut Context) -> bool {
        let Some(result) = self.job.poll().pop() else { return self.job.is_running() };
        let is_current = match &self.destination {
            Destination::Screen(_) | Destination::Design(_) => true,
            // Reopening the last file cannot be undone, so it must not replace any edits.
            Destination::Restore(_) => !document.is_modified() && !document.history.can_redo(),
            Destination::Canvas(puzzle) | Destination::Revert(puzzle) => {
                Arc::ptr_eq(puzzle, document.puzzle())
            }
        };
        match (result, &self.destination) {
            (_, Destination::Restore(..) | Destination::Revert(_)) if !is_current => {}
            (Err(ReadFailure::File(error)), Destination::Restore(..)) => {
                let text = tr!("last-file-gone", error = messages::file_error(&error));
                context.notices.post(Tone::Warning, text);
                context.ask(Action::DocumentRestored);
            }
            (Err(ReadFailure::File(error)), _) => {
                context.notices.post(Tone::Error, messages::file_error(&error))
            }
            (Err(ReadFailure::Paste(error)), _) => {
                let text = format!("{}\n{}", tr!("pasted-text"), messages::read_error(&error));
                context.notices.post(Tone::Error, text);
            }
            (Ok(loaded), &Destination::Restore(selected)) => {
                if let Some(restored) = loaded.document() {
                    *document = restored;
                    document.history.select(selected);
                } else {
                    context.ask(Action::ShowCollection(Box::new(loaded.collection)));
                }
                context.ask(Action::DocumentRestored);
            }
            (Ok(loaded), Destination::Revert(_)) => {
                document.revert_to(loaded.document().unwrap_or_else(|| Document::blank("")));
                context.ask(Action::DocumentReloaded);
            }
            (Ok(loaded), &Destination::Design(selected)) => match loaded.document() {
                Some(mut other) => {
                    other.history.select(selected);
                    context.ask(FilesAction::ReplaceDocument(Box::new(other), Screen::Design));
                }
                None => loaded.open(Screen::Design, context),
            },
            (Ok(loaded), Destination::Canvas(_)) => {
                loaded.post_notices(context);
                match (&loaded.kind, &loaded.collection.items[..]) {
                    (Some(Kind::Boards), [item]) if is_current => {
                        context.ask(DesignAction::SetBoard(item.puzzle.board.clone()));
                    }
                    (Some(Kind::Puzzle), [item]) if is_current => {
                        context.ask(DesignAction::Replace(item.puzzle.clone()));
                    }
                    _ => loaded.open(Screen::Design, context),
                }
            }
            (Ok(loaded), &Destination::Screen(screen)) => {
                loaded.post_notices(context);
                loaded.open(screen, context);
            }
        }
        false
    }
}
