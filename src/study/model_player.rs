//! A simulated player, whose scores are used to set goals that a person can reach.
//!
//! Like a person, it saves the commonest color and the rainbows for one large group, looks at only
//! a few moves, and misjudges them a little. It then undoes part of its best game and tries again.
//! `docs/solutions.md` has the details.

use std::collections::BTreeSet;

use crate::engine::{Kernel, Move, Packed};
use crate::puzzle::Aim;
use crate::random::Random;
use crate::rules::{Board, Color};
use crate::solver::{Cancel, Position, Tally};

/// The number of moves whose result the player looks at in a round.
const PREVIEWS: usize = 6;
/// How far the player misjudges the size of a group, as a share of that size.
const NOISE: f32 = 0.2;
/// The player takes the saved color's group once it holds this share of the saved blocks.
const TAKE_AT_SHARE: f32 = 0.85;
/// The moves that a casual and a determined player make in all, counting those that they undo.
const CASUAL_MOVES: usize = 100;
const DETERMINED_MOVES: usize = 1500;

/// The best scores of independent runs, lowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ModelRuns {
    pub casual: Vec<u32>,
    pub determined: Vec<u32>,
    /// The final score of every game that it played, and of some that are nearly Classic's.
    pub endings: BTreeSet<u32>,
}

impl ModelRuns {
    /// Lets the player play for points within `aim`'s move limit. The result is the same on every
    /// machine. Returns `None` if cancelled.
    pub fn measure(board: &Board, aim: Aim, cancel: &Cancel) -> Option<Self> {
        let start = ScoredPosition { position: Position::new(board, aim), score: 0 };
        // On a large board a run is slow, and runs differ less.
        let scale = if board.side() > 12 { 1 } else { 3 };
        let mut endings = near_classic(&start);
        let mut runs = |count: u64, effort: usize| {
            let run = |stream| {
                let random = Random::new(effort as u64, stream);
                Player { random, moves: Vec::new(), endings: &mut endings }
                    .run(&start, effort, cancel)
            };
            let mut scores = (0..count * scale).map(run).collect::<Option<Vec<u32>>>()?;
            scores.sort_unstable();
            Some(scores)
        };
        Some(Self {
            casual: runs(15, CASUAL_MOVES)?,
            determined: runs(5, DETERMINED_MOVES)?,
            endings,
        })
    }

    /// The score of the first casual run alone.
    pub fn one_casual(board: &Board, cancel: &Cancel) -> Option<u32> {
        let start = ScoredPosition { position: Position::new(board, Aim::default()), score: 0 };
        let (random, endings) = (Random::new(CASUAL_MOVES as u64, 0), &mut BTreeSet::new());
        Player { random, moves: Vec::new(), endings }.run(&start, CASUAL_MOVES, cancel)
    }
}

#[derive(Clone)]
struct ScoredPosition {
    position: Position,
    score: u32,
}

impl ScoredPosition {
    fn after(&self, chosen: &Move) -> Self {
        Self { position: self.position.after(chosen), score: self.score + chosen.points() }
    }
}

/// Returns the scores of games that differ from Classic's by one move near its end. They are needed
/// because the model player's own games can all score far more than Classic.
fn near_classic(start: &ScoredPosition) -> BTreeSet<u32> {
    const ROUNDS: usize = 16;
    const OTHERS: usize = 4;
    let classic_from = |from: ScoredPosition| {
        std::iter::successors(Some(from), |scored| {
            Some(scored.after(scored.position.moves().first()?))
        })
    };
    let game: Vec<ScoredPosition> = classic_from(start.clone()).collect();
    let mut endings = BTreeSet::new();
    for scored in game.iter().rev().take(ROUNDS) {
        for other in scored.position.moves().iter().skip(1).take(OTHERS) {
            endings.extend(classic_from(scored.after(other)).last().map(|end| end.score));
        }
    }
    endings
}

struct Player<'a> {
    random: Random,
    moves: Vec<Move>,
    endings: &'a mut BTreeSet<u32>,
}

impl Player<'_> {
    /// Plays games of `effort` moves in all, and returns the best score. Each new game branches off
    /// from a random round of the best game so far.
    fn run(&mut self, start: &ScoredPosition, effort: usize, cancel: &Cancel) -> Option<u32> {
        if cancel.is_cancelled() {
            return None;
        }
        let score = |game: &[ScoredPosition]| game.last().map_or(0, |scored| scored.score);
        let mut best = self.play_on(start.clone());
        best.insert(0, start.clone());
        best.dedup_by_key(|scored| scored.score);
        let mut made = best.len() - 1;
        while made < effort && best.len() > 1 {
            if cancel.is_cancelled() {
                return None;
            }
            let round = self.random.below(best.len() - 1);
            self.list(&best[round].position);
            let other = self.moves[self.random.below(self.moves.len())];
            let rest = self.play_on(best[round].after(&other));
            made += rest.len();
            if score(&rest) >= score(&best) {
                best.truncate(round + 1);
                best.extend(rest);
            }
        }
        Some(score(&best))
    }

    /// Plays to the end of the game, and returns `from` and every position after it.
    fn play_on(&mut self, from: ScoredPosition) -> Vec<ScoredPosition> {
        let next =
            |scored: &ScoredPosition| self.choose(scored).map(|chosen| scored.after(&chosen));
        let game: Vec<ScoredPosition> = std::iter::successors(Some(from), next).collect();
        self.endings.extend(game.last().map(|scored| scored.score));
        game
    }

    fn list(&mut self, position: &Position) {
        self.moves.clear();
        position.push_moves(&mut self.moves);
        self.moves.sort_unstable_by_key(|group| group.reference);
    }

    fn choose(&mut self, scored: &ScoredPosition) -> Option<Move> {
        self.list(&scored.position);
        let largest = *self.moves.iter().max_by_key(|group| group.size)?;
        if scored.position.left == 1 {
            return Some(largest);
        }
        let saved =
            Color::ALL.into_iter().max_by_key(|color| scored.position.tally.of_color(*color))?;
        let saved_blocks =
            (scored.position.tally.of_color(saved) + scored.position.tally.rainbows) as f32;
        let saved_group =
            self.moves.iter().filter(|group| group.color == saved).max_by_key(|group| group.size);
        if let Some(&large) =
            saved_group.filter(|group| group.size as f32 >= TAKE_AT_SHARE * saved_blocks)
        {
            return Some(large);
        }
        self.moves.retain(|group| group.color != saved && group.rainbows == 0);
        self.random.shuffle(&mut self.moves);
        let previews = self.moves.iter().take(PREVIEWS).map(|&group| {
            let kept = scored.position.after(&group).largest_group(saved) as f32;
            (kept * (1.0 + NOISE * (2.0 * self.random.unit() - 1.0)), group)
        });
        Some(previews.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(largest, |(_, group)| group))
    }
}

/// The mean score of games in which every group is as likely to be chosen.
pub(crate) fn random_play(board: &Board, aim: Aim) -> u32 {
    const GAMES: usize = 32;
    let (kernel, mut random, mut total) = (Kernel::default(), Random::new(0, 0), 0);
    // The games go in step, which lets a kernel play several at once.
    let (mut boards, mut tallies) =
        (vec![Packed::from(board); GAMES], vec![Tally::of(board); GAMES]);
    let mut left = aim.moves_left(0).unwrap_or(usize::MAX);
    while left > 0 && !boards.is_empty() {
        let (lists, mut picks) = (kernel.moves(&boards), Vec::new());
        let games = std::mem::take(&mut boards).into_iter().zip(std::mem::take(&mut tallies));
        for ((board, tally), mut moves) in games.zip(lists).filter(|(_, moves)| !moves.is_empty()) {
            let nth = random.below(moves.len());
            let chosen = *moves.select_nth_unstable_by_key(nth, |group| group.reference).1;
            let tally = tally.after(&chosen);
            total += chosen.points();
            if aim.objective.is_none_or(|objective| tally.shortfall(objective, chosen.size) > 0) {
                boards.push(board);
                tallies.push(tally);
                picks.push(chosen.reference);
            }
        }
        kernel.play(&mut boards, &picks);
        left -= 1;
    }
    (total + GAMES as u32 / 2) / GAMES as u32
}
