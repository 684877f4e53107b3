//! The screens, and where puzzles come from. The settings store these types, so their released
//! names must still read.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::packs;
use super::progress::{EndlessRun, PuzzleKey};
use crate::format;
use crate::generate::{Daily, Order, walls};
use crate::puzzle::{AimKind, Puzzle};
use crate::reasons::Idea;
use crate::study::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(enum_iterator::Sequence))]
pub enum Screen {
    Puzzles,
    Design,
    Play,
}

/// Where a collection comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Origin {
    /// The bundled pack with this name.
    Bundled(String),
    /// A pack file, a text of boards or a folder.
    Path(PathBuf),
    Pasted,
    RecentFiles,
    /// The puzzles that have no file.
    #[serde(rename = "Loose")]
    Unfiled,
    /// The puzzles that were missed at the first try, to try again.
    Missed,
}

/// What a random puzzle was asked to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredChoice", into = "StoredChoice")]
pub struct RandomChoice {
    pub side: usize,
    pub aim: AimKind,
    pub difficulty: Difficulty,
    pub walls: bool,
    /// The idea that is being practiced.
    pub idea: Option<Idea>,
}

impl Default for RandomChoice {
    fn default() -> Self {
        Self {
            side: 6,
            aim: AimKind::Score,
            difficulty: Difficulty::Medium,
            walls: false,
            idea: None,
        }
    }
}

impl RandomChoice {
    pub fn to_practice(idea: Idea) -> Self {
        let aims = [AimKind::Clear, AimKind::Color, AimKind::Group];
        let aim = aims.into_iter().find(|&kind| idea.suits(kind)).unwrap_or(AimKind::Color);
        Self { side: 5, aim, walls: idea.is_about_walls(), idea: Some(idea), ..Self::default() }
    }

    /// A puzzle with walls needs four moves, and so is never easy.
    pub fn offers_walls(self) -> bool {
        self.aim != AimKind::Score && self.difficulty != Difficulty::Easy
    }

    /// The sides that Random offers for this aim and difficulty.
    pub fn sides(self) -> RangeInclusive<usize> {
        if self.walls && self.offers_walls() {
            walls::SIDES
        } else {
            Order::offered_sides(self.aim, self.difficulty)
        }
    }

    /// The order for such a puzzle. A stored wish may have a side that is not on offer, and gets
    /// the nearest that is.
    pub fn order(self, seed: u64) -> Order {
        let mut order = Order::offered(self.aim, self.difficulty, self.side, seed);
        order.recipe.side = self.side.clamp(*self.sides().start(), *self.sides().end());
        Order { walls: self.walls && self.offers_walls(), idea: self.idea, ..order }
    }
}

/// The settings store a wish's aim and difficulty as places in their lists.
#[derive(Serialize, Deserialize)]
#[serde(rename = "RandomWish", deny_unknown_fields)]
struct StoredChoice {
    side: usize,
    aim: usize,
    difficulty: usize,
    #[serde(default)]
    walls: bool,
    #[serde(default)]
    idea: String,
}

impl From<RandomChoice> for StoredChoice {
    fn from(RandomChoice { side, aim, difficulty, walls, idea }: RandomChoice) -> Self {
        let idea = idea.map_or("", Idea::name).into();
        Self { side, aim: aim as usize, difficulty: difficulty as usize, walls, idea }
    }
}

impl From<StoredChoice> for RandomChoice {
    fn from(StoredChoice { side, aim, difficulty, walls, idea }: StoredChoice) -> Self {
        let usual = Self::default();
        Self {
            side,
            walls,
            idea: Idea::ALL.into_iter().find(|it| it.name() == idea),
            aim: *AimKind::ALL.get(aim).unwrap_or(&usual.aim),
            difficulty: *Difficulty::ALL.get(difficulty).unwrap_or(&usual.difficulty),
        }
    }
}

/// Where the puzzle in Play belongs, which decides what comes after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleSource {
    Document,
    /// The puzzle has this index in this collection.
    Member(Origin, usize),
    /// The puzzle came as a code.
    Received,
    Random(RandomChoice),
    /// A daily puzzle of this day, counted from 1970. Version 2 stored only the day.
    Daily(i64, #[serde(default = "single")] Daily),
    Endless(EndlessRun),
}

fn single() -> Daily {
    Daily::Single
}

/// What Play shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Playing {
    Document,
    /// The code holds the whole puzzle, so it is back at once even if its file is gone.
    Puzzle {
        code: String,
        #[serde(rename = "home")]
        source: PuzzleSource,
    },
    /// Only in version 1: a bundled puzzle's name.
    Level(String),
    /// Only in version 1: a random puzzle, as a puzzle file.
    Random(String),
}

impl Playing {
    pub fn migrated(self) -> Option<Self> {
        let (puzzle, source) = match self {
            Self::Puzzle { ref code, source: PuzzleSource::Member(Origin::Bundled(_), _) } => {
                // The puzzle may have moved to another pack since an earlier release.
                let key = format::read_one(code).map(|puzzle| PuzzleKey::of(&puzzle));
                let Some(found) = find_bundled(|puzzle| Some(PuzzleKey::of(puzzle)) == key) else {
                    return Some(self);
                };
                found
            }
            Self::Document | Self::Puzzle { .. } => return Some(self),
            Self::Level(id) => find_bundled(|puzzle| packs::slug(&puzzle.title) == id)?,
            Self::Random(text) => {
                let puzzle = format::read_one(&text)?;
                let wish = RandomChoice { side: puzzle.board.side(), ..RandomChoice::default() };
                (puzzle, PuzzleSource::Random(wish))
            }
        };
        Some(Self::Puzzle { code: format::to_code(&puzzle), source })
    }
}

fn find_bundled(is_wanted: impl Fn(&Puzzle) -> bool) -> Option<(Puzzle, PuzzleSource)> {
    packs::bundled().into_iter().find_map(|(name, mut pack)| {
        let index = pack.puzzles.iter().position(&is_wanted)?;
        Some((
            pack.puzzles.remove(index),
            PuzzleSource::Member(Origin::Bundled(name.into()), index),
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_2_sources_still_read() {
        assert_eq!(ron::from_str("Daily(20810)"), Ok(PuzzleSource::Daily(20810, Daily::Single)));
        let run = EndlessRun { rating: 1100, ..EndlessRun::new(9) };
        assert_eq!(ron::from_str("Endless((level: 4, seed: 9))"), Ok(PuzzleSource::Endless(run)));
    }

    #[test]
    fn a_wish_is_stored_as_numbers() {
        let wish = RandomChoice {
            side: 5,
            aim: AimKind::Color,
            difficulty: Difficulty::Expert,
            ..RandomChoice::default()
        };
        let text = "(side:5,aim:2,difficulty:3)";
        let practice = RandomChoice::to_practice(Idea::Door);
        assert_eq!(ron::from_str(&ron::to_string(&practice).unwrap()), Ok(practice));
        assert_eq!(ron::from_str(text), Ok(wish));
        assert_eq!(ron::from_str("(side:6,aim:99,difficulty:99)"), Ok(RandomChoice::default()));
    }

    #[test]
    fn a_wish_keeps_its_difficulty_is_fair_with_an_objective_and_has_a_side_on_offer() {
        for aim in AimKind::ALL {
            for difficulty in Difficulty::ALL {
                let wish = RandomChoice { side: 2, aim, difficulty, ..RandomChoice::default() };
                let order = wish.order(1);
                assert_eq!(order.difficulty, Some(difficulty));
                assert_eq!(order.fair, aim != AimKind::Score);
                assert_eq!(order.recipe.side, *wish.sides().start());
            }
        }
    }

    #[test]
    fn a_puzzle_that_was_left_in_a_former_pack_is_found_in_its_chapter() {
        let first_crumbs = r#"Puzzle(version: 2, rows: ["1122", "211#", "21#2", "2222"], objective: Clear, move_limit: 2)"#;
        let code = format::to_code(&format::read_one(first_crumbs).unwrap());
        let place = |pack: &str, index| PuzzleSource::Member(Origin::Bundled(pack.into()), index);
        let migrated = Playing::Puzzle { code, source: place("clean-sweep", 0) }.migrated();
        let Some(Playing::Puzzle { source, .. }) = migrated else { panic!("{migrated:?}") };
        assert_eq!(source, place("slide", 1));
    }

    #[test]
    fn an_expert_score_puzzle_starts_at_side_8() {
        let expert = RandomChoice { difficulty: Difficulty::Expert, ..RandomChoice::default() };
        assert_eq!(expert.sides(), 8..=12);
        assert_eq!(RandomChoice { aim: AimKind::Clear, ..expert }.sides(), 4..=7);
    }
}
