//! The evidence that a move is wrong, ready to be put into words.

use super::{Effort, Fate, Reason, Reasoner};
use crate::puzzle::{Aim, Game};
use crate::rules::{Board, Color, Group, Pos, Round};
use crate::solver::{Cancel, Position, Tally};

/// What is wrong with the position after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    AtAGlance(Reason),
    /// No reason holds yet, but each of these replies fails, and there is no other.
    Replies(Vec<WrongMove>),
    /// It loses, but it takes this many positions to see, which is too many to list.
    Deep {
        positions: u64,
    },
    /// No game from here can end above `ceiling`. The score that is `needed` is the goal for this
    /// many stars, or else that of a better line.
    Ceiling {
        ceiling: u32,
        needed: u32,
        stars: Option<usize>,
    },
    /// The move spent a rainbow that a better line needs for its group of this size.
    SpentRainbow {
        group: usize,
    },
    /// The move spent blocks that a better line needs for its group of this color and size.
    SpentColor {
        color: Color,
        group: usize,
    },
    /// It was the last move, and a group of this size was there to take.
    MissedLarger {
        group: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongMove {
    pub group: Group,
    pub why: Why,
}

/// The most points that are left on `board`: every color in one group, and the rainbows with the
/// commonest.
pub fn ceiling(board: &Board, moves_left: Option<usize>) -> u32 {
    Tally::of(board).most_points(moves_left.unwrap_or(usize::MAX))
}

impl Reasoner {
    /// Why the move at `pos` loses. It is `None` if it does not, or if that is not known.
    pub fn why_wrong(&mut self, pos: Pos) -> Option<WrongMove> {
        self.refute(&self.board.clone(), &self.start.clone(), pos, true)
    }

    /// The replies are listed for the first move always, and for later ones if they are few.
    fn refute(
        &mut self,
        board: &Board,
        position: &Position,
        pos: Pos,
        is_first: bool,
    ) -> Option<WrongMove> {
        let chosen = position.moves().into_iter().find(|chosen| chosen.reference == pos)?;
        let round = board.play(pos).ok()?;
        let why = match self.fate(position, &chosen) {
            Fate::Wins | Fate::Unknown => return None,
            Fate::Loses { reason: Some(reason), .. } => Why::AtAGlance(reason),
            Fate::Loses { positions, .. } if positions > Effort::MOST_FAIR && !is_first => {
                Why::Deep { positions }
            }
            Fate::Loses { .. } => {
                let after = position.after(&chosen);
                let replies = after.moves().into_iter();
                let refuted =
                    replies.map(|reply| self.refute(round.after(), &after, reply.reference, false));
                Why::Replies(refuted.collect::<Option<_>>()?)
            }
        };
        Some(WrongMove { group: round.group().clone(), why })
    }
}

impl Why {
    /// Why a score puzzle's `game` can no longer reach one of these `goals`, where the bound shows it.
    pub fn goal_is_lost(game: &Game, aim: Aim, goals: [u32; 3]) -> Option<Self> {
        let ceiling = game.score() + ceiling(game.board(), aim.moves_left(game.played()));
        let (needed, stars) = goals.into_iter().zip(1..).find(|&(goal, _)| goal > ceiling)?;
        Some(Self::Ceiling { ceiling, needed, stars: Some(stars) })
    }

    /// Why `round` does worse than the line `better`, where that can be said. Both start after
    /// `banked` points, and `aim` is that of the rest of the game.
    pub fn worse_than(
        better: &Game,
        aim: Aim,
        banked: u32,
        round: &Round,
        cancel: &Cancel,
    ) -> Option<Self> {
        if let Some(reasoner) = Reasoner::new(better.board_after(0), aim, cancel) {
            let wrong = reasoner.with_work(Reasoner::WORK / 4).why_wrong(round.group().reference());
            return wrong.map(|wrong| wrong.why).or_else(|| spent(round, aim, better));
        }
        if aim.moves_left(1) == Some(0) {
            let group = better.rounds().first()?.group().size();
            return (group > round.group().size()).then_some(Self::MissedLarger { group });
        }
        let ceiling = banked + round.points() + ceiling(round.after(), aim.moves_left(1));
        let needed = banked + better.score();
        let is_over = !round.after().has_group() && round.points() < better.score();
        if is_over {
            return Some(Self::AtAGlance(Reason::NoGroup));
        }
        if let Some(why) = spent(round, aim, better) {
            return Some(why);
        }
        if ceiling < needed {
            return Some(Self::Ceiling { ceiling, needed, stars: None });
        }
        None
    }
}

/// What `round` took that the decisive group of the `better` game needs: its last where that wins,
/// and else its largest. It is said only where too few such blocks are left.
fn spent(round: &Round, aim: Aim, better: &Game) -> Option<Why> {
    let mut groups = better.rounds().iter().map(Round::group);
    let needy: &Group = match aim.objective {
        Some(_) => groups.next_back()?,
        None => groups.max_by_key(|group| group.size())?,
    };
    let (taken, left, group) = (round.group(), Tally::of(round.after()), needy.size());
    if group <= taken.size() {
        return None;
    }
    let color = needy.color();
    if (left.of_color(color) as usize) < group - needy.rainbows() {
        return Some(Why::SpentColor { color, group });
    }
    if (left.rainbows as usize) < needy.rainbows() {
        return Some(Why::SpentRainbow { group });
    }
    None
}
