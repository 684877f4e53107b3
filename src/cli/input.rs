//! From FILE arguments to puzzles.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;

use super::console::{Console, Stop};
use crate::format::Entry;
use crate::puzzle::Puzzle;
use crate::store::{self, FileError, Opened};

const STANDARD_INPUT: &str = "-";

/// One file that was read whole.
pub(super) struct Source {
    pub path: PathBuf,
    pub is_ron: bool,
    pub entries: Vec<Entry>,
}

/// The fields that say, in JSON, which board a result is for.
#[derive(Serialize)]
pub(super) struct Origin<'a> {
    file: std::borrow::Cow<'a, str>,
    line: usize,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
}

impl Source {
    pub fn is_standard_input(&self) -> bool {
        self.path == Path::new(STANDARD_INPUT)
    }

    pub fn name(&self) -> String {
        shown(&self.path).display().to_string()
    }

    pub fn origin<'a>(&'a self, entry: &'a Entry) -> Origin<'a> {
        Origin { file: self.path.to_string_lossy(), line: entry.line, title: &entry.puzzle.title }
    }
}

fn shown(path: &Path) -> &Path {
    if path == Path::new(STANDARD_INPUT) { Path::new("standard input") } else { path }
}

fn open(path: &Path) -> Result<Opened, FileError> {
    if path != Path::new(STANDARD_INPUT) {
        return store::open(path);
    }
    if std::io::stdin().is_terminal() {
        eprintln!(
            "Paste a board, then press {} on a new line.",
            if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" }
        );
    }
    store::open_stream(std::io::stdin().lock(), shown(path))
}

/// The files that could be read, in order. Every other one is reported.
pub(super) fn read_all(arguments: &[PathBuf], console: &mut Console) -> Vec<Source> {
    let standard_input = [STANDARD_INPUT.into()];
    let mut sources = Vec::new();
    for argument in if arguments.is_empty() { &standard_input } else { arguments } {
        let results = match argument.is_dir().then(|| store::files_in(argument)) {
            None => vec![(open(argument), argument.clone())],
            Some(Err(error)) => vec![(Err(error), argument.clone())],
            Some(Ok(files)) => {
                let opened = files.into_par_iter().map(|path| (store::open(&path), path));
                opened
                    .filter(|(result, _)| !result.as_ref().is_err_and(store::is_passed_over))
                    .collect()
            }
        };
        if results.is_empty() {
            console.fail(format!("{}: this folder holds no puzzles", argument.display()));
        }
        for (result, path) in results {
            match result {
                Err(error) => console.fail(error),
                Ok(Opened { contents, .. }) => {
                    for warning in contents.warnings {
                        console.warn(format!("{}: {warning}", shown(&path).display()));
                    }
                    sources.push(Source {
                        path,
                        is_ron: contents.is_ron,
                        entries: contents.entries,
                    });
                }
            }
        }
    }
    sources
}

/// The one puzzle that `file` holds, and the file's name. `None` once an error is reported.
pub(super) fn read_one(
    file: &Option<PathBuf>,
    console: &mut Console,
) -> Result<Option<(Puzzle, String)>, Stop> {
    let sources = read_all(file.as_slice(), console);
    let Some(name) = sources.first().map(|source| {
        file.as_ref()
            .filter(|_| sources.len() > 1)
            .map_or(source.name(), |folder| folder.display().to_string())
    }) else {
        return Ok(None);
    };
    let mut entries: Vec<Entry> = sources.into_iter().flat_map(|source| source.entries).collect();
    match entries.len() {
        1 => Ok(entries.pop().map(|entry| (entry.puzzle, name))),
        count => {
            Err(Stop::Failed(format!("{name}: holds {count} boards, but this command takes one")))
        }
    }
}
