//! The rules of the whole app, tested without a window.

mod computer;
mod designing;
mod files;
mod host;
mod jobs;
mod keeping;
mod knowledge;
mod person;
mod playing;
mod random_actions;
mod recovery;
mod school;
mod versions;

use std::path::{Path, PathBuf};

pub use self::computer::{Computer, TODAY};
pub use self::files::text_of;
use self::host::Host;
#[cfg(feature = "gui")]
pub use self::{
    files::COMMENTED, knowledge::WON, recovery::killed_with_an_edit, versions::install,
};
use super::action::Action;
use super::command::{
    BoardCommand, Command, DesignCommand, FileCommand, PackCommand, PlayCommand, Sharing,
};
use super::files::FilesAction;
use super::files::questions::Reply;
use super::play::commands::PlayAction;
use crate::format;
use crate::generate::Order;
use crate::puzzle::{AimKind, Pack, Puzzle, Recipe};
use crate::rules::Pos;
use crate::solver::Cancel;
use crate::store::places::{Origin, Screen};

const NEW: Command = Command::File(FileCommand::New);
const OPEN: Command = Command::File(FileCommand::Open);
const SAVE: Command = Command::File(FileCommand::Save);
const SAVE_AS: Command = Command::File(FileCommand::SaveAs);
const QUIT: Command = Command::File(FileCommand::Quit);
const UNDO: Command = Command::Board(BoardCommand::Undo);
const REDO: Command = Command::Board(BoardCommand::Redo);
const ENTER: Command = Command::Board(BoardCommand::Activate);
const STEP: Command = Command::Play(PlayCommand::Step);
const FINISH: Command = Command::Play(PlayCommand::Finish);
const RESTART: Command = Command::Play(PlayCommand::Restart);
const SHARE: Command = Command::Share(Sharing::Puzzle);

fn pack(command: PackCommand) -> Command {
    Command::Design(DesignCommand::Pack(command))
}

/// A board on which every search ends at once.
const SMALL: &str = "112/132/332";

/// Classic scores 77 on it, and the best game 128.
pub const SAMPLE: &str = "22#31/332*#/***12/#3132/*3221";

/// A puzzle with these rows and nothing else.
pub fn plain(rows: &str) -> Puzzle {
    Puzzle::new(rows.parse().unwrap())
}

/// A board to clear in three moves. Its best line is its only solution.
pub fn trick(seed: u64) -> Puzzle {
    let order = Order { kind: AimKind::Clear, moves: 3, ..Order::new(Recipe::new(4), seed) };
    Puzzle { title: format!("Trick {seed}"), ..order.make(&Cancel::default(), |_| {}).unwrap() }
}

/// A whole game whose first move is not the solution's.
pub fn losing_line(puzzle: &Puzzle) -> Vec<Pos> {
    let wrong = puzzle.board.groups().into_iter().find(|group| group.reference() != puzzle.best[0]);
    let first = puzzle.board.play(wrong.unwrap().reference()).unwrap();
    let rest = crate::solver::classic_under(first.after(), puzzle.aim.after(1));
    [vec![first.group().reference()], rest.moves].concat()
}
