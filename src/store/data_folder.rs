//! Reading and writing the app's data folder. The window's host calls these, and the state never does.

use std::path::{Path, PathBuf};

use super::findings::Findings;
use super::progress::{Progress, PuzzleKey};
use super::recovery::{RecoveryFile, UnsavedWork, claim_abandoned};
use super::settings::Settings;
use super::versioned::{Mirror, ProfileError, SharedFile};
use crate::puzzle::Knowledge;

/// What the data folder held at the start.
#[derive(Default)]
pub struct StoredProfile {
    pub settings: Settings,
    pub progress: Mirror<Progress>,
    pub findings: Mirror<Findings>,
    /// The files of progress that had been set aside, and are merged again.
    pub taken_back: Vec<PathBuf>,
    /// The work that earlier runs left unsaved, the latest last.
    pub recovered: Vec<(RecoveryFile, UnsavedWork)>,
    /// Why some of it could not be read.
    pub errors: Vec<ProfileError>,
}

impl StoredProfile {
    pub fn load(folder: &Path) -> Self {
        let mut errors = Vec::new();
        let mut note = |error| errors.push(error);
        let abandoned = claim_abandoned(folder).into_iter().rev();
        let (mut progress, mut findings) = (Mirror::default(), Mirror::default());
        progress.read(folder).map_err(&mut note).ok();
        findings.read(folder).map_err(&mut note).ok();
        findings.take_back_kept(folder).map_err(&mut note).ok();
        Self {
            settings: Settings::load(folder).map_err(&mut note).ok().flatten().unwrap_or_default(),
            taken_back: progress.take_back_kept(folder).map_err(&mut note).unwrap_or_default(),
            progress,
            findings,
            recovered: abandoned.filter_map(|file| file.map_err(&mut note).ok()).collect(),
            errors,
        }
    }
}

/// Something to write to the data folder.
pub enum Change {
    /// The settings as they were when they were last sent, and as they are now.
    Settings(Box<Settings>, Box<Settings>),
    Progress(Progress),
    Finding(PuzzleKey, Knowledge),
    Unsaved(Option<UnsavedWork>),
    /// Delete an earlier run's recovery file, but only once this run's own has been written.
    DeleteRecoveryFile(RecoveryFile),
    /// Write everything now, and answer with [`WriteReport::Flushed`].
    Flush,
}

/// What the state has to be told after a write.
pub enum WriteReport {
    /// The write will be tried again.
    Failed(ProfileError),
    /// A write has worked, after a read or a write that was reported as failed.
    Mended,
    /// The progress file held more than this copy knew, and this is all of it.
    ProgressRead(Box<Progress>),
    Flushed(Result<(), ProfileError>),
}

type PartWriter = fn(&mut PendingWrites, &Path) -> Result<(), ProfileError>;

/// The changes that are not on disk yet. Each stays here until it has been written.
#[derive(Default)]
pub struct PendingWrites {
    settings: Option<(Box<Settings>, Box<Settings>)>,
    progress: Progress,
    findings: Findings,
    unsaved: Option<Option<UnsavedWork>>,
    files_to_delete: Vec<RecoveryFile>,
    recovery_file: Option<RecoveryFile>,
    is_flush_due: bool,
    /// How many writes in a row have failed.
    failures: usize,
    stored_progress: Mirror<Progress>,
    stored_findings: Mirror<Findings>,
    /// Whether the progress file held something that the state has not been given.
    has_news: bool,
}

impl PendingWrites {
    pub fn new(stored: &StoredProfile) -> Self {
        let (stored_progress, stored_findings) = (stored.progress.clone(), stored.findings.clone());
        Self { stored_progress, stored_findings, ..Self::default() }
    }

    /// Whether something is left to write, even if no change comes.
    pub fn is_waiting(&self) -> bool {
        self.failures > 0 || !self.findings.is_empty()
    }

    /// Writes all that it can, and returns what the state has to be told. Findings come in bursts and
    /// their file is large, so they wait until they are due. With no folder, the changes are dropped.
    pub fn write(&mut self, folder: Option<&Path>, findings_are_due: bool) -> Vec<WriteReport> {
        let is_flush = std::mem::take(&mut self.is_flush_due);
        let mut answers = Vec::new();
        let mut result = Ok(());
        if let Some(folder) = folder {
            let mut parts: Vec<PartWriter> =
                vec![Self::write_unsaved, Self::write_progress, Self::write_settings];
            if findings_are_due || is_flush || self.failures > 0 {
                parts.push(Self::write_findings);
            }
            for write in parts {
                let mut written = write(self, folder);
                // The damaged file is out of the way now, so a new one can take its place.
                if let Err(set_aside @ ProfileError::SetAside { .. }) = written {
                    answers.push(WriteReport::Failed(set_aside));
                    written = write(self, folder);
                }
                result = result.and(written);
            }
        } else {
            *self = Self::default();
        }
        let had_news = std::mem::take(&mut self.has_news);
        if had_news {
            answers.push(WriteReport::ProgressRead(self.stored_progress.content.clone().into()));
        }
        if result.is_ok() && (self.failures >= 2 || had_news) {
            answers.push(WriteReport::Mended);
        }
        self.failures = if result.is_err() { self.failures + 1 } else { 0 };
        match result {
            _ if is_flush => answers.push(WriteReport::Flushed(result)),
            // A scanner may hold a file for a moment, and a full disk needs to be reported only once.
            Err(error) if self.failures == 2 => answers.push(WriteReport::Failed(error)),
            _ => {}
        }
        answers
    }

    pub fn add(&mut self, change: Change) {
        match change {
            Change::Settings(before, latest) => {
                let before = self.settings.take().map_or(before, |(earlier, _)| earlier);
                self.settings = Some((before, latest));
            }
            Change::Progress(changes) => self.progress.absorb(changes),
            Change::Finding(key, found) => {
                self.findings.add(key, found);
            }
            Change::Unsaved(latest) => self.unsaved = Some(latest),
            Change::DeleteRecoveryFile(file) => self.files_to_delete.push(file),
            Change::Flush => self.is_flush_due = true,
        }
    }

    fn write_unsaved(&mut self, folder: &Path) -> Result<(), ProfileError> {
        match (&self.unsaved, self.recovery_file.take()) {
            (Some(Some(work)), Some(file)) => self.recovery_file.insert(file).write(work)?,
            (Some(Some(work)), None) => {
                self.recovery_file.insert(RecoveryFile::create(folder)?).write(work)?
            }
            (Some(None), Some(file)) => file.discard(),
            (_, file) => self.recovery_file = file,
        }
        self.unsaved = None;
        self.files_to_delete.drain(..).for_each(RecoveryFile::discard);
        Ok(())
    }

    fn write_progress(&mut self, folder: &Path) -> Result<(), ProfileError> {
        if self.progress != Progress::default() {
            self.has_news |= self.stored_progress.write(&self.progress, folder)?;
            self.progress = Progress::default();
        }
        Ok(())
    }

    fn write_settings(&mut self, folder: &Path) -> Result<(), ProfileError> {
        if let Some((before, latest)) = &self.settings {
            latest.store_changes(before, folder)?;
        }
        self.settings = None;
        Ok(())
    }

    fn write_findings(&mut self, folder: &Path) -> Result<(), ProfileError> {
        if !self.findings.is_empty() {
            self.stored_findings.write(&self.findings, folder)?;
            self.findings = Findings::default();
        }
        Ok(())
    }
}
