//! Asking for a path, through the system's dialog or a text field in the window.

use std::path::{Path, PathBuf};

use crate::language::tr;
use crate::store::settings::Settings;
use crate::store::{PathKind, kind_of};

#[derive(Clone)]
pub enum Request {
    Open,
    Folder,
    Program,
    Save { name: String, extension: &'static str },
}

impl Request {
    pub fn save(stem: &str, extension: &'static str) -> Self {
        let stem: String = stem
            .chars()
            .map(|c| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '-' } else { c })
            .take(60)
            .collect();
        Self::Save { name: format!("{}.{extension}", stem.trim_start_matches('.')), extension }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Open => tr!("dialog-open"),
            Self::Folder => tr!("dialog-folder"),
            Self::Program => tr!("dialog-program"),
            Self::Save { .. } => tr!("dialog-save"),
        }
    }
}

/// A request for a path that is waiting for its answer.
#[derive(Clone)]
pub struct Dialog {
    pub request: Request,
    /// The folder that the dialog starts in.
    pub folder: PathBuf,
    /// Whether the path is being typed in the window, in place of the system's dialog.
    pub is_typed: bool,
    /// The person has asked to quit, which waits for the dialog's answer.
    pub is_quit_waiting: bool,
    /// Dialogs are numbered, so that a late answer from an abandoned one can be ignored.
    pub number: u64,
}

impl Dialog {
    pub fn new(request: Request, number: u64, settings: &Settings) -> Self {
        let here = std::env::current_dir().unwrap_or_default();
        let mut folders = settings.folder.clone().into_iter().chain([here.join("saves")]);
        let folder = folders.find(|folder| kind_of(folder) == PathKind::Folder).unwrap_or(here);
        Self { request, folder, is_typed: false, is_quit_waiting: false, number }
    }

    /// The text that the field for the path starts with.
    pub fn suggestion(&self) -> String {
        let name = if let Request::Save { name, .. } = &self.request { name } else { "" };
        self.folder.join(name).display().to_string()
    }

    /// The path that a typed text means. It may be in quotes, as Explorer copies it, start with
    /// `~`, or be relative to the folder.
    pub fn path_for(&self, typed: &str) -> PathBuf {
        let typed = typed.trim();
        let unquoted = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
        let typed = Path::new(unquoted('"').or(unquoted('\'')).unwrap_or(typed));
        match typed.strip_prefix("~").ok().zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => self.folder.join(typed),
        }
    }

    /// Adds the extension if it is missing. The flag is true if the path names a file that the
    /// person has not yet agreed to replace.
    pub fn complete(&self, chosen: PathBuf) -> (PathBuf, bool) {
        let Request::Save { extension, .. } = self.request else { return (chosen, false) };
        let has_extension = chosen.extension().is_some_and(|own| {
            own.eq_ignore_ascii_case(extension) || extension == "txt" && own != "ron"
        });
        let path = if has_extension || kind_of(&chosen) == PathKind::Folder {
            chosen
        } else {
            chosen.with_added_extension(extension)
        };
        let was_confirmed = has_extension && !self.is_typed;
        let is_taken = kind_of(&path) == PathKind::File && !was_confirmed;
        (path, is_taken)
    }
}
