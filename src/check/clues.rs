//! What the failing boards have in common, for when no named mistake explains them.
//!
//! A few failures often share something by accident. So a pattern is told only after the program
//! has also been run on boards that were chosen to disprove it.

use super::boards::{SMALL_SIDE, extremes, random_boards, variants};
use super::trials::Trial;
use super::{Game, Mistake, Moment, Verdict};
use crate::rules::{Board, Cell, Group, TieBreak};

/// A pattern is told only if failures that fell at random would fit it less often than this.
const CHANCE: f64 = 0.02;
/// The fewest failures that make a pattern.
const FEWEST: usize = 3;
/// Nearly any mistake needs a few cells to show, so a side below this one is no clue.
const LEAST_TELLING_SIDE: usize = 6;

/// A fact about the boards that were tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The program fails in this way on every board.
    EveryBoard,
    /// It gives one answer whatever the board.
    SameAnswer,
    /// Each wrong answer has the right value in another form, such as `77.0`.
    WrongForm,
    /// Each wrong answer is the right one cut to 16 bits.
    Overflow,
    /// The right answer is in the output, but is not last.
    AnswerNotLast,
    /// A second run on the failing board gave another result.
    Unsteady,
    /// This mistake gives its answer on the board shown, though not on every board.
    FitsThisBoard(Mistake),
    /// It fails on every board with this situation, and on no other.
    Whenever(Situation),
    /// It fails on some boards with this situation, and on no other.
    OnlyWhere(Situation),
    /// No smaller board was seen to fail.
    OnlyFromSide(usize),
    /// Every wrong answer is too low.
    TooLow,
    /// Every wrong answer is too high.
    TooHigh,
}

impl Clue {
    /// Whether this accounts for the wrong answers without any mistake in the rules.
    pub(super) fn is_cause(self) -> bool {
        use Clue::*;
        matches!(self, SameAnswer | WrongForm | Overflow | AnswerNotLast | Unsteady)
    }
}

/// Something that holds at some point of a board's right game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// No colored block is left.
    NoColorLeft,
    /// No colored or rainbow block is left.
    NothingLeft,
    /// There is no group at the start.
    NoGroup,
    /// The board is one cell.
    OneCell,
    /// The best two groups tie in size.
    SizeTie,
    /// They tie in size and in rainbows.
    FullTie,
    /// A rainbow is in two groups.
    SharedRainbow,
    /// Rainbows touch each other and no colored block.
    LoneRainbows,
    /// The board has a rainbow.
    Rainbow,
    /// The board has a black block.
    Black,
    /// The board has the fifth color.
    FifthColor,
    /// The game has a second round.
    SecondRound,
}

impl Situation {
    /// Every situation.
    pub const ALL: [Self; 12] = [
        Self::NoColorLeft,
        Self::NothingLeft,
        Self::NoGroup,
        Self::OneCell,
        Self::SizeTie,
        Self::FullTie,
        Self::SharedRainbow,
        Self::LoneRainbows,
        Self::Rainbow,
        Self::Black,
        Self::FifthColor,
        Self::SecondRound,
    ];

    fn arises_in(self, game: &Game) -> bool {
        let has =
            |board: &Board, wanted: fn(Cell) -> bool| board.cells().any(|(_, cell)| wanted(cell));
        let in_some_round = |holds: fn(&Board, &[Group]) -> bool| {
            let mut boards =
                (0..=game.rounds.len()).map(|round| game.board(Moment { round, phase: None }));
            boards.any(|board| holds(board, &board.groups()))
        };
        match self {
            Self::NoColorLeft => !has(game.end(), |cell| matches!(cell, Cell::Color(_))),
            Self::NothingLeft => !has(game.end(), Cell::is_loose),
            Self::NoGroup => game.rounds.is_empty(),
            Self::OneCell => game.start.side() == 1,
            Self::SizeTie => {
                in_some_round(|_, groups| matches!(groups, [a, b, ..] if a.size() == b.size()))
            }
            Self::FullTie => in_some_round(
                |_, groups| matches!(groups, [a, b, ..] if matches!(a.tie_break(b), TieBreak::Row | TieBreak::Column)),
            ),
            Self::SharedRainbow => in_some_round(|board, groups| {
                board
                    .positions()
                    .any(|pos| groups.iter().filter(|group| group.contains(pos)).count() > 1)
            }),
            Self::LoneRainbows => in_some_round(|board, groups| {
                board.cells().any(|(pos, cell)| {
                    cell == Cell::Rainbow
                        && !groups.iter().any(|group| group.contains(pos))
                        && board.flood(pos, |cell| cell == Cell::Rainbow).len() > 1
                })
            }),
            Self::Rainbow => has(&game.start, |cell| cell == Cell::Rainbow),
            Self::Black => has(&game.start, |cell| cell == Cell::Black),
            Self::FifthColor => has(&game.start, |cell| cell.number() == 5),
            Self::SecondRound => game.rounds.len() > 1,
        }
    }
}

/// The clues to failures of one kind. The first `surveyed` trials are those of the survey; the others
/// were made from failures, so they can refute a pattern but add no weight to it.
pub(super) fn clues(record: &[Trial], surveyed: usize, kind: Verdict) -> Vec<Clue> {
    let failed: Vec<&Trial> = record.iter().filter(|trial| trial.verdict() == kind).collect();
    let every = |holds: fn(f64, f64) -> bool| {
        let fits = |trial: &&Trial| {
            let value = trial.outcome.answer().and_then(|answer| answer.parse().ok());
            value.is_some_and(|value| holds(value, trial.expected.into()))
        };
        failed.len() >= FEWEST && failed.iter().all(fits)
    };
    let first_answer = record.first().and_then(|trial| trial.outcome.answer());
    if first_answer.is_some() && record.iter().all(|trial| trial.outcome.answer() == first_answer) {
        return vec![Clue::SameAnswer];
    } else if every(|got, expected| got == expected) {
        return vec![Clue::WrongForm];
    } else if every(|got, expected| (expected - got) % 65536.0 == 0.0) {
        return vec![Clue::Overflow];
    } else if failed.len() == record.len() {
        return vec![Clue::EveryBoard];
    }
    let mut clues = Vec::from_iter(narrowest(record, surveyed, kind));
    // A few wrong answers lean one way by chance.
    let is_many = record[..surveyed].iter().filter(|trial| trial.verdict() == kind).count() >= 10;
    if is_many && every(|got, expected| got < expected) {
        clues.push(Clue::TooLow);
    } else if is_many && every(|got, expected| got > expected) {
        clues.push(Clue::TooHigh);
    }
    clues
}

/// The boards that are most likely to disprove `clue`, which was drawn from the `failing` boards.
pub(super) fn challenges(clue: Clue, failing: &[&Board]) -> Vec<Board> {
    const TRIES: usize = 3000;
    let sample = |situation: Situation, arises: bool, count: usize| -> Vec<Board> {
        let fits = |board: &Board| situation.arises_in(&Game::right(board)) == arises;
        let near = variants(400, failing).take(TRIES).filter(fits).take(count / 2);
        let fresh = random_boards(401, 3..=SMALL_SIDE).take(TRIES).filter(fits);
        near.chain(fresh).take(count).collect()
    };
    match clue {
        Clue::OnlyWhere(situation) => sample(situation, false, 120),
        Clue::Whenever(situation) => {
            [sample(situation, false, 120), sample(situation, true, 20)].concat()
        }
        Clue::OnlyFromSide(side) => (LEAST_TELLING_SIDE - 1..side).flat_map(extremes).collect(),
        _ => Vec::new(),
    }
}

/// Of the conditions that every failure meets, the one that the fewest passes do.
pub(super) fn narrowest(record: &[Trial], surveyed: usize, kind: Verdict) -> Option<Clue> {
    let games: Vec<Game> = record.iter().map(|trial| Game::right(&trial.board)).collect();
    let failed = record.iter().filter(|trial| trial.verdict() == kind);
    let least_side = failed.map(|trial| trial.board.side()).min()?;
    let situations = Situation::ALL.map(|situation| {
        let evidence =
            Evidence::of(record, surveyed, kind, |index| situation.arises_in(&games[index]))?;
        let clue = if evidence.is_exact { Clue::Whenever } else { Clue::OnlyWhere };
        Some((evidence, clue(situation)))
    });
    let sides =
        Evidence::of(record, surveyed, kind, |index| record[index].board.side() >= least_side)
            .filter(|_| least_side >= LEAST_TELLING_SIDE)
            .map(|evidence| (evidence, Clue::OnlyFromSide(least_side)));
    let told = situations
        .into_iter()
        .chain([sides])
        .flatten()
        .filter(|(evidence, _)| evidence.chance < CHANCE);
    told.min_by(|(a, _), (b, _)| a.chance.total_cmp(&b.chance)).map(|(_, clue)| clue)
}

/// How well a condition that every failure meets tells them from the passes.
struct Evidence {
    /// The chance that every failure would meet the condition if failures fell at random.
    chance: f64,
    /// Whether no pass meets it.
    is_exact: bool,
}

impl Evidence {
    fn of(
        record: &[Trial],
        surveyed: usize,
        kind: Verdict,
        meets: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let (mut total, mut meeting, mut failing, mut is_exact) = (0u32, 0u32, 0u32, true);
        for (index, trial) in record.iter().enumerate() {
            let (fails, meets) = (trial.verdict() == kind, meets(index));
            if fails && !meets {
                return None;
            }
            is_exact &= fails || !meets;
            if index < surveyed {
                total += 1;
                meeting += u32::from(meets);
                failing += u32::from(fails);
            }
        }
        let chance = (0..failing)
            .map(|drawn| f64::from(meeting - drawn) / f64::from(total - drawn))
            .product();
        Some(Self { chance, is_exact })
    }
}
