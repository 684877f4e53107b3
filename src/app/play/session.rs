//! One puzzle being played, and what is kept of it.

use std::cell::OnceCell;

use crate::app::profile::Profile;
use crate::app::widgets::icons::Award;
use crate::app::workspace::Workspace;
use crate::format;
use crate::puzzle::{Game, Puzzle, SavedGame};
use crate::rules::{Cell, Group, Pos, Round};
use crate::store::Stamp;
use crate::store::packs::{self, Level};
use crate::store::settings::Playing;

/// Where a puzzle comes from.
#[derive(Clone)]
pub enum Source {
    Document,
    Level(&'static Level),
    /// With the text that the settings keep it as.
    Random(Box<Puzzle>, String),
}

impl Source {
    pub fn random(puzzle: Puzzle) -> Self {
        let text = format::to_ron(&puzzle);
        Self::Random(Box::new(puzzle), text)
    }

    /// What was being played, or the first lesson.
    pub fn restore(playing: Option<Playing>) -> Self {
        let found = match playing {
            Some(Playing::Document) => Some(Self::Document),
            Some(Playing::Level(id)) => {
                packs::levels().find(|level| level.id == id).map(Self::Level)
            }
            Some(Playing::Random(text)) => format::read(text.as_bytes())
                .ok()
                .and_then(|mut read| read.entries.pop())
                .map(|entry| Self::random(entry.puzzle)),
            None => None,
        };
        found.or_else(|| packs::levels().next().map(Self::Level)).unwrap_or(Self::Document)
    }

    pub fn stored(&self) -> Playing {
        match self {
            Self::Document => Playing::Document,
            Self::Level(level) => Playing::Level(level.id.into()),
            Self::Random(_, text) => Playing::Random(text.clone()),
        }
    }
}

/// The score after each number of rounds, from none.
pub fn running_totals(points: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut total = 0;
    std::iter::once(0)
        .chain(points)
        .map(|points| {
            total += points;
            total
        })
        .collect()
}

pub struct Session {
    pub source: Source,
    /// For the document, a copy as of the last sync.
    pub puzzle: Puzzle,
    game: Game,
    /// Those of the board as it stands, in Classic's order.
    groups: Vec<Group>,
    pub assisted: bool,
    /// The personal best from before this game.
    pub record: Option<u32>,
    record_key: String,
    game_key: Option<String>,
    classic: OnceCell<Vec<u32>>,
}

impl Session {
    /// Goes on with the puzzle's game in progress.
    pub fn new(source: Source, workspace: &Workspace, profile: &Profile) -> Self {
        let puzzle = match &source {
            Source::Document => workspace.document.puzzle(),
            Source::Level(level) => &level.puzzle,
            Source::Random(puzzle, _) => puzzle,
        };
        let record_key = match &source {
            Source::Level(level) => level.id.into(),
            _ => format!("board/{:016x}", Stamp::of(puzzle.board.to_string().as_bytes()).0),
        };
        let game_key = if matches!(source, Source::Document) {
            workspace.game_key()
        } else {
            Some(record_key.clone())
        };
        let kept = game_key
            .as_ref()
            .and_then(|key| profile.record(key))
            .filter(|record| !record.game.moves.is_empty());
        // Nothing says how a game in a file was played, so it sets no record.
        let (saved, assisted) = kept
            .map_or((&puzzle.game, !puzzle.game.moves.is_empty()), |record| {
                (&record.game, record.assisted)
            });
        let game = Game::resume(puzzle.board.clone(), saved)
            .unwrap_or_else(|_| Game::new(puzzle.board.clone()));
        let (groups, record) = (game.board().groups(), profile.best(&record_key));
        Self {
            puzzle: puzzle.clone(),
            source,
            game,
            groups,
            assisted,
            record,
            record_key,
            game_key,
            classic: OnceCell::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn is_over(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn played_moves(&self) -> Vec<Pos> {
        self.game.rounds()[..self.game.played()]
            .iter()
            .map(|round| round.group().reference())
            .collect()
    }

    /// On a rainbow, this is the group that Classic ranks highest.
    pub fn group_under(&self, pos: Pos) -> Option<&Group> {
        self.game.board().get(pos).filter(|&cell| cell != Cell::Empty)?;
        self.groups.iter().find(|group| group.contains(pos))
    }

    pub fn play(&mut self, pos: Pos) -> Option<Round> {
        let round = self.game.play(pos).ok()?.clone();
        self.groups = round.after().groups();
        Some(round)
    }

    pub fn seek(&mut self, played: usize) {
        self.game.seek(played);
        self.groups = self.game.board().groups();
    }

    /// An assisted game's moves go with its mark, or Redo would replay them unmarked.
    pub fn restart(&mut self, profile: &Profile) {
        if std::mem::take(&mut self.assisted) {
            self.game = Game::new(self.puzzle.board.clone());
        }
        self.record = profile.best(&self.record_key);
        self.seek(0);
    }

    pub fn classic_totals(&self) -> &[u32] {
        self.classic.get_or_init(|| {
            running_totals(self.puzzle.board.classic_rounds().map(|round| round.points()))
        })
    }

    pub fn award(&self, best_known: Option<u32>) -> Option<Award> {
        Award::of(Some(self.game.score()), self.puzzle.goals.filter(|_| !self.assisted), best_known)
    }

    /// Hands the game to the document and the profile. False if the document is now another puzzle.
    pub fn sync(&mut self, workspace: &mut Workspace, profile: &mut Profile) -> bool {
        let saved = self.game.saved();
        if matches!(self.source, Source::Document) {
            let latest = workspace.document.puzzle();
            if (&latest.board, &latest.game) != (&self.puzzle.board, &self.puzzle.game) {
                return false;
            } else if latest.game != saved {
                workspace.document.set_game(saved.clone());
            }
            self.puzzle.clone_from(workspace.document.puzzle());
            if let Some(old) = std::mem::replace(&mut self.game_key, workspace.game_key())
                .filter(|old| Some(old) != self.game_key.as_ref())
            {
                profile.update(&old, |record| *record = Default::default());
            }
        }
        if let Some(key) = &self.game_key {
            let in_progress = !self.is_over()
                && (saved != self.puzzle.game || self.assisted && saved.moves.is_empty());
            let (game, assisted) =
                if in_progress { (saved, self.assisted) } else { (SavedGame::default(), false) };
            profile.update(key, |record| (record.game, record.assisted) = (game, assisted));
        }
        if self.is_over() && !self.assisted && self.game.played() > 0 {
            profile.update(&self.record_key, |record| {
                record.best = record.best.max(Some(self.game.score()))
            });
        }
        true
    }
}
