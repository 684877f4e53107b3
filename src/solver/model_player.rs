//! A simulated player, for goals that a person can reach. `docs/designing.md` describes it.

use super::Cancel;
use crate::engine::{Move, Packed, Position, Small};
use crate::random::Random;
use crate::rules::{Board, Cell, Color};

/// The groups it looks ahead at in a round.
const PREVIEWS: usize = 6;
/// How far it misjudges the size of a group.
const NOISE: f32 = 0.2;
/// It takes the saved group once that holds this share of the saved blocks.
const RIPE: f32 = 0.85;
/// The moves that it makes in all, with undo, when casual and when determined.
const CASUAL: usize = 100;
const DETERMINED: usize = 1500;

/// The best scores of independent runs, lowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ModelRuns {
    pub casual: Vec<u32>,
    pub determined: Vec<u32>,
}

impl ModelRuns {
    /// The same on every machine. `None` if cancelled.
    pub fn measure(board: &Board, cancel: &Cancel) -> Option<Self> {
        let packed = Packed::from(board);
        match Small::new(&packed) {
            Some(small) => Self::from_position(board, small, cancel),
            None => Self::from_position(board, packed, cancel),
        }
    }

    fn from_position(board: &Board, position: impl Position, cancel: &Cancel) -> Option<Self> {
        let mut counts = [0; 8];
        for (_, cell) in board.cells().filter(|(_, cell)| cell.is_loose()) {
            counts[if let Cell::Color(color) = cell { color.index() } else { RAINBOWS }] += 1;
        }
        let start = Stage { position, counts, score: 0 };
        // On a large board a run is slow, and runs differ less.
        let scale = if board.side() > 12 { 1 } else { 3 };
        let runs = |count: u64, effort: usize| {
            let run = |stream| {
                Player { random: Random::new(effort as u64, stream), moves: Vec::new() }
                    .run(&start, effort, cancel)
            };
            let mut scores = (0..count * scale).map(run).collect::<Option<Vec<u32>>>()?;
            scores.sort_unstable();
            Some(scores)
        };
        Some(Self { casual: runs(15, CASUAL)?, determined: runs(5, DETERMINED)? })
    }
}

const RAINBOWS: usize = 7;

#[derive(Clone)]
struct Stage<P> {
    position: P,
    /// The blocks of each color, then the rainbows.
    counts: [u32; 8],
    score: u32,
}

impl<P: Position> Stage<P> {
    fn after(&self, chosen: &Move) -> Self {
        let mut counts = self.counts;
        counts[chosen.color.index()] -= chosen.size - chosen.rainbows;
        counts[RAINBOWS] -= chosen.rainbows;
        Self { position: self.position.after(chosen), counts, score: self.score + chosen.points() }
    }
}

struct Player {
    random: Random,
    moves: Vec<Move>,
}

impl Player {
    /// The best score after games of `effort` moves in all. Each starts with another move in a
    /// random round of the best game so far.
    fn run<P: Position>(
        &mut self,
        start: &Stage<P>,
        effort: usize,
        cancel: &Cancel,
    ) -> Option<u32> {
        let score = |game: &[Stage<P>]| game.last().map_or(0, |stage| stage.score);
        let mut best = self.play_on(start.clone());
        best.insert(0, start.clone());
        best.dedup_by_key(|stage| stage.score);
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

    /// `from` and every stage after it, to the end of the game.
    fn play_on<P: Position>(&mut self, from: Stage<P>) -> Vec<Stage<P>> {
        std::iter::successors(Some(from), |stage| {
            self.choose(stage).map(|chosen| stage.after(&chosen))
        })
        .collect()
    }

    fn list(&mut self, position: &impl Position) {
        self.moves.clear();
        position.push_moves(&mut self.moves);
        self.moves.sort_unstable_by_key(|group| group.reference);
    }

    fn choose(&mut self, stage: &Stage<impl Position>) -> Option<Move> {
        self.list(&stage.position);
        let largest = *self.moves.iter().max_by_key(|group| group.size)?;
        let saved = Color::ALL.into_iter().max_by_key(|color| stage.counts[color.index()])?;
        let hoard = (stage.counts[saved.index()] + stage.counts[RAINBOWS]) as f32;
        let saved_group =
            self.moves.iter().filter(|group| group.color == saved).max_by_key(|group| group.size);
        if let Some(&ripe) = saved_group.filter(|group| group.size as f32 >= RIPE * hoard) {
            return Some(ripe);
        }
        self.moves.retain(|group| group.color != saved && group.rainbows == 0);
        self.random.shuffle(&mut self.moves);
        let previews = self.moves.iter().take(PREVIEWS).map(|&group| {
            let kept = stage.position.after(&group).largest_group(saved) as f32;
            (kept * (1.0 + NOISE * (2.0 * self.random.unit() - 1.0)), group)
        });
        Some(previews.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(largest, |(_, group)| group))
    }
}

/// The mean score of games in which every group is as likely to be chosen.
pub(crate) fn random_play(board: &Board) -> u32 {
    const GAMES: u32 = 32;
    let mut random = Random::new(0, 0);
    let mut total = 0;
    for _ in 0..GAMES {
        let mut position = Packed::from(board);
        while let moves @ [_, ..] = &position.moves()[..] {
            let chosen = moves[random.below(moves.len())];
            total += chosen.points();
            position = position.play(&chosen);
        }
    }
    (total + GAMES / 2) / GAMES
}
