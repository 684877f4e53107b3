//! Proofs that an objective cannot be met, which need no search of the whole game and say why.
//!
//! A search cannot tell that two blocks in a corner are lost until it has tried every move elsewhere.
//! So these proofs split the blocks into parties that can never touch, and look at each by itself.

mod contacts;

use rustc_hash::FxHashSet;

use self::contacts::Contacts;
use crate::engine::Packed;
use crate::puzzle::{Aim, Objective};
use crate::rules::{Board, Cell, Color, Pos};
use crate::solver::tally::Tally;

/// The games of a party are tried if it has at most this many blocks, and until they have led to
/// the second number of positions.
const SMALL_PARTY: usize = 16;
const MOST_POSITIONS: usize = 500;

/// Why no game can meet an objective.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Each block could only be taken with the other, and they can never touch.
    NeverMeet([Pos; 2]),
    /// The block can never touch one of its color or a rainbow.
    Stranded(Pos, Color),
    /// No moves take all of these blocks, however often the board turns between them.
    Trapped(Vec<Pos>),
    /// Blocks that can never touch need a move each, and that makes more than the limit allows.
    TooFewMoves {
        /// The moves that it would take.
        needed: usize,
    },
    /// No more blocks than these can ever be in one group.
    TooFewTogether(Vec<Pos>),
}

impl Obstacle {
    /// The plainest obstacle on `board`, if there is one. It takes a few milliseconds at most.
    pub fn of(board: &Board, aim: Aim) -> Option<Self> {
        let objective = aim.objective?;
        let rooms: Vec<Contacts> = board.rooms().iter().map(|it| Contacts::of(board, it)).collect();
        // A group has one color, so its blocks are in one of these parties.
        let parties_for = |color: Color| {
            let parties =
                rooms.iter().flat_map(move |it| it.parties(|pos| board[pos].joins(color)));
            parties.filter(move |party| party.iter().any(|&pos| board[pos] == Cell::Color(color)))
        };
        if let Objective::Group(size) = objective {
            let largest = Color::ALL.into_iter().flat_map(parties_for).max_by_key(Vec::len);
            let largest = largest.unwrap_or_default();
            return (largest.len() < size).then_some(Self::TooFewTogether(largest));
        }
        let mut needed = 0;
        for color in Color::ALL.into_iter().filter(|&color| objective.clears(color)) {
            for party in parties_for(color) {
                if let [block] = party[..] {
                    return Some(Self::for_lone_block(board, block, color));
                }
                needed += 1;
            }
        }
        let mut parties = rooms.iter().flat_map(|room| room.parties(|_| true));
        if let Some(blocks) = parties.find_map(|party| trapped(board, objective, party)) {
            return Some(Self::Trapped(blocks));
        }
        if aim.moves_left(0).is_some_and(|left| needed > left) {
            return Some(Self::TooFewMoves { needed });
        }
        None
    }

    fn for_lone_block(board: &Board, block: Pos, color: Color) -> Self {
        let mut partners = board.positions().filter(|&pos| pos != block && board[pos].joins(color));
        match (partners.next(), partners.next()) {
            (Some(partner), None) => Self::NeverMeet([block, partner]),
            _ => Self::Stranded(block, color),
        }
    }

    /// Its name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NeverMeet(_) => "never-meet",
            Self::Stranded(..) => "stranded",
            Self::Trapped(_) => "trapped",
            Self::TooFewMoves { .. } => "too-few-moves",
            Self::TooFewTogether(_) => "too-few-together",
        }
    }

    /// The blocks that it speaks of.
    pub fn blocks(&self) -> &[Pos] {
        match self {
            Self::NeverMeet(blocks) => blocks,
            Self::Stranded(block, _) => std::slice::from_ref(block),
            Self::Trapped(blocks) | Self::TooFewTogether(blocks) => blocks,
            Self::TooFewMoves { .. } => &[],
        }
    }
}

/// Returns blocks of `party` that must go and cannot all go, if it can tell of any.
fn trapped(board: &Board, objective: Objective, mut party: Vec<Pos>) -> Option<Vec<Pos>> {
    let tally = Tally::of_cells(party.iter().map(|&pos| board[pos]));
    let is_short_of_partners = tally.moves_needed(objective).is_none();
    if !is_short_of_partners
        && (party.len() > SMALL_PARTY || may_win(board, objective, &party, tally))
    {
        return None;
    }
    party.retain(|&pos| match board[pos] {
        Cell::Color(color) if is_short_of_partners => {
            objective.clears(color) && tally.of_color(color) == 1
        }
        Cell::Color(color) => objective.clears(color),
        _ => objective == Objective::Clear && (!is_short_of_partners || tally.colors() == 0),
    });
    Some(party)
}

/// Plays the blocks of `party` alone. The board may turn at any time, as it does for a move elsewhere.
fn may_win(board: &Board, objective: Objective, party: &[Pos], tally: Tally) -> bool {
    let mut alone =
        board.mapped(|pos| if board[pos].is_loose() { Cell::Empty } else { board[pos] });
    party.iter().for_each(|&pos| alone[pos] = board[pos]);
    let (mut open, mut seen) = (vec![(Packed::from(&alone), tally)], FxHashSet::default());
    while let Some((position, tally)) = open.pop() {
        if tally.shortfall(objective, 0) == 0 || seen.len() > MOST_POSITIONS {
            return true;
        }
        if tally.moves_needed(objective).is_some() && seen.insert(position.key()) {
            open.push((position.turned(), tally));
            open.extend(position.moves().iter().map(|it| (position.play(it), tally.after(it))));
        }
    }
    false
}
