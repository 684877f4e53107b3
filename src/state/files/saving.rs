//! The steps of a save: choosing a path, writing in the background, and asking before anything is
//! lost.

use std::path::PathBuf;
use std::sync::Arc;

use super::dialog::Request;
use super::questions::{Question, Reply};
use super::{AfterSaving, Files, Flow, Purpose};
use crate::language::tr;
use crate::puzzle::Puzzle;
use crate::puzzle::attempt::Attempt;
use crate::puzzle::draft::Draft;
use crate::state::context::Context;
use crate::state::document::Document;
use crate::state::job::Job;
use crate::state::messages::{self, file_name};
use crate::state::notices::Tone;
use crate::store::progress::PuzzleKey;
use crate::store::saving::{Consent, FileWrite, Loss, OthersGames, SaveOutcome};
use crate::store::{self, FileError, FileErrorKind, Link, Stamp};

/// A save that is under way, or that waits for an answer.
pub struct Save {
    pub write: FileWrite,
    /// It is false for a copy of a puzzle that is only being played.
    is_document: bool,
    /// What to do once it is saved.
    pub then: Option<AfterSaving>,
}

fn attempts_on<'a>(
    draft: &'a Draft,
    context: &'a Context,
) -> impl Iterator<Item = (PuzzleKey, Attempt)> + 'a {
    let keys = draft.puzzles().iter().map(|puzzle| PuzzleKey::of(puzzle));
    keys.map(|key| (key, context.profile.attempt(key)))
        .filter(|(_, attempt)| !attempt.line().is_empty())
        .map(|(key, attempt)| (key, attempt.clone()))
}

impl Save {
    pub(super) fn new(path: PathBuf, draft: Draft, context: &Context) -> Self {
        let attempts = attempts_on(&draft, context).collect();
        let best_line = |puzzle: &Arc<Puzzle>| {
            let key = PuzzleKey::of(puzzle);
            (key, context.profile.remembered(key, puzzle.aim).best)
        };
        let (best_lines, consent) =
            (draft.puzzles().iter().map(best_line).collect(), Consent::default());
        let write =
            FileWrite { path, expected: None, source: None, draft, attempts, best_lines, consent };
        Self { write, is_document: false, then: None }
    }
}

impl Files {
    pub(super) fn save(
        &mut self,
        then: Option<AfterSaving>,
        document: &Document,
        context: &mut Context,
    ) {
        match document.link().cloned() {
            Some(link) => self.save_to(link.path, Some(link.stamp), then, document, context),
            None => self.save_as(then, document, context),
        }
    }

    pub(super) fn save_as(
        &mut self,
        then: Option<AfterSaving>,
        document: &Document,
        context: &mut Context,
    ) {
        self.choose(Request::save(&document.stem(), "ron"), Purpose::Save(then), context);
    }

    pub(super) fn save_to(
        &mut self,
        path: PathBuf,
        expected: Option<Stamp>,
        then: Option<AfterSaving>,
        document: &Document,
        context: &mut Context,
    ) {
        if document.origin.as_ref().is_some_and(|origin| store::is_same_file(origin, &path)) {
            let text = tr!("not-over-other-format", file = file_name(&path));
            return context.notices.post(Tone::Error, text);
        }
        let mut write = Save::new(path, document.draft().clone(), context).write;
        write
            .attempts
            .extend(document.saved().into_iter().flat_map(|saved| attempts_on(saved, context)));
        write.expected = expected;
        write.source = document.file().map(PathBuf::from);
        if document.keeps_others_games {
            write.consent.others_games = OthersGames::Keep;
        }
        self.start_save(Save { write, is_document: true, then }, context);
    }

    pub(super) fn start_save(&mut self, save: Save, context: &mut Context) {
        let write = save.write.clone();
        let job = Job::start(&mut context.effects, move |job| job.send(write.run()));
        self.flow = Flow::Saving(job, Box::new(save));
    }

    /// Goes on with a save after the person has answered the question about `loss`.
    pub(super) fn resume_save(
        &mut self,
        mut save: Save,
        loss: &Loss,
        reply: &Reply,
        document: &mut Document,
        context: &mut Context,
    ) {
        if *reply == Reply::SaveAs && save.is_document {
            return self.save_as(save.then, document, context);
        }
        if *reply == Reply::SaveAs {
            let request = Request::save(&save.write.draft.puzzle().title, "ron");
            return self.choose(request, Purpose::SaveCopy(save.write.draft), context);
        }
        let consent = &mut save.write.consent;
        match loss {
            Loss::Puzzles(_) => consent.drops_puzzles = true,
            Loss::GameOfOldPuzzle => consent.drops_games = true,
            Loss::Comments(_) => consent.drops_comments = true,
            Loss::SomeonesGame if *reply == Reply::GoAhead => {
                consent.others_games = OthersGames::Replace
            }
            Loss::SomeonesGame => {
                consent.others_games = OthersGames::Keep;
                document.keeps_others_games |= save.is_document;
            }
        }
        self.start_save(save, context);
    }

    /// Acts on the result of a save. It is `None` if the job panicked, which a notice has already
    /// said.
    pub(super) fn end_save(
        &mut self,
        result: Option<Result<SaveOutcome, FileError>>,
        save: Box<Save>,
        document: &mut Document,
        context: &mut Context,
    ) {
        let deferred = std::mem::take(&mut self.deferred);
        match result {
            Some(Ok(SaveOutcome::Done(stamp))) => {
                let Save { write: FileWrite { path, draft, .. }, is_document, then } = *save;
                context.profile.settings.add_recent_file(&path);
                context.notices.post(Tone::Info, tr!("saved", file = file_name(&path)));
                if draft.is_pack() {
                    context.profile.set_listed(path.clone(), true);
                }
                if is_document {
                    document.mark_saved(draft, Link { path, stamp });
                }
                // The person may have edited during the save, and then has to be asked again.
                if let Some(intent) = then {
                    self.perform_or_ask(intent, document, context);
                }
                for action in deferred {
                    context.ask(action);
                }
            }
            Some(Ok(SaveOutcome::WouldLose(loss))) => {
                self.flow = Flow::Asking(Question::Loss(save, loss))
            }
            Some(Err(FileError { kind: FileErrorKind::Changed, .. })) => {
                self.flow = Flow::Asking(Question::ChangedOnDisk(save.then))
            }
            Some(Err(error)) => context.notices.post(Tone::Error, messages::file_error(&error)),
            None => {}
        }
    }
}
