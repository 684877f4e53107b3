//! A plain interpreter of the rules, shaped like a learner's program, with a switch for each mistake.

use super::Mistake::{self, *};
use super::{Game, PlayedRound};
use crate::rules::{Board, Cell, Pos};

/// How many games of one board are followed where mistakes leave choices open.
const MOST_GAMES: usize = 64;

/// The rules with some mistakes in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::check) struct Rules(u64);

/// What a scan of the board takes for a group.
struct Found {
    /// Row by row.
    cells: Vec<Pos>,
    colored: Vec<Pos>,
}

impl Rules {
    pub const RIGHT: Self = Self(0);

    pub fn with(self, mistake: Mistake) -> Self {
        Self(self.0 | 1 << mistake as u8)
    }

    pub fn without(self, mistake: Mistake) -> Self {
        Self(self.0 & !(1 << mistake as u8))
    }

    fn has(self, mistake: Mistake) -> bool {
        self.with(mistake) == self
    }

    pub fn mistakes(self) -> impl Iterator<Item = Mistake> {
        Mistake::all().filter(move |&mistake| self.has(mistake))
    }

    /// All rules with one mistake, then all with two.
    pub fn candidates() -> impl Iterator<Item = Self> {
        let pairs = Mistake::all().flat_map(|first| {
            Mistake::all()
                .filter(move |&second| first < second && !first.excludes(second))
                .map(move |second| Self::RIGHT.with(first).with(second))
        });
        Mistake::all().map(|mistake| Self::RIGHT.with(mistake)).chain(pairs)
    }

    pub fn with_one_more(self) -> impl Iterator<Item = Self> {
        let fits = move |&new: &Mistake| !self.mistakes().any(|old| old.excludes(new));
        Mistake::all().filter(fits).map(move |new| self.with(new))
    }

    /// Whether a program with these rules could answer `score`.
    pub fn can_score(self, board: &Board, score: u32) -> bool {
        self.games(board).iter().any(|game| game.score() == score)
    }

    /// Whether any answer on this board would rule out these rules or the `other`.
    pub fn differs_from(self, other: Self, board: &Board) -> bool {
        let mine: Vec<u32> = self.games(board).iter().map(Game::score).collect();
        other.games(board).iter().all(|game| !mine.contains(&game.score()))
    }

    /// The games that these rules allow. There are several where a mistake leaves a choice open,
    /// as when two groups have the same rainbow for their reference block.
    pub fn games(self, start: &Board) -> Vec<Game> {
        let mut open = vec![Game { start: start.clone(), rounds: Vec::new() }];
        let mut over = Vec::new();
        while let Some(mut game) = open.pop() {
            let mut picks = self.picks(game.end());
            let Some(pick) = picks.pop() else {
                over.push(game);
                continue;
            };
            picks.truncate(MOST_GAMES - 1 - open.len() - over.len());
            for other in picks {
                let mut branch = game.clone();
                branch.rounds.push(self.play(game.end(), other));
                open.push(branch);
            }
            game.rounds.push(self.play(game.end(), pick));
            open.push(game);
        }
        over
    }

    /// The groups, in the order in which a scan by rows meets them.
    fn groups(self, board: &Board) -> Vec<Found> {
        let index = |pos: Pos| pos.row * board.side() + pos.col;
        let mut visited = vec![false; board.side() * board.side()];
        let mut unvisited = board.clone();
        let mut groups = Vec::new();
        for (start, first) in board.cells() {
            let starts = matches!(first, Cell::Color(_))
                || first == Cell::Rainbow && self.has(RainbowOnlyGroups);
            if !starts || visited[index(start)] {
                continue;
            }
            let mut cells = unvisited.flood(start, |cell| cell == first || cell == Cell::Rainbow);
            cells.sort_unstable();
            for &pos in &cells {
                visited[index(pos)] |= board[pos] == first || self.has(RainbowsNotShared);
                if self.has(RainbowsNotShared) {
                    unvisited[pos] = Cell::Empty;
                }
            }
            let colored = cells.iter().copied().filter(|&pos| board[pos] != Cell::Rainbow);
            let found = Found { colored: colored.collect(), cells };
            if self.is_large_enough(&found) {
                groups.push(found);
            }
        }
        groups
    }

    fn is_large_enough(self, group: &Found) -> bool {
        if self.has(SingleBlocks) {
            true
        } else if self.has(PairsIgnored) {
            group.cells.len() >= 3
        } else if self.has(TwoColoredNeeded) {
            group.colored.len() >= 2
        } else {
            group.cells.len() >= 2
        }
    }

    /// The cells of each group that could be taken.
    fn picks(self, board: &Board) -> Vec<Vec<Pos>> {
        let mut groups = self.groups(board);
        let best = groups.iter().map(|group| self.worth(group)).max();
        groups.retain(|group| Some(self.worth(group)) == best);
        // Rainbows alone have no reference block. Programs end up with the first or the last.
        let mut winners = self.win_ties(&groups, |group| group.cells[0]);
        winners.extend(self.win_ties(&groups, |group| group.cells[group.cells.len() - 1]));
        winners.sort_unstable();
        winners.dedup();
        winners.into_iter().map(|index| std::mem::take(&mut groups[index].cells)).collect()
    }

    /// What groups are compared by before their places.
    fn worth(self, group: &Found) -> (usize, usize) {
        let (size, colored) = (group.cells.len(), group.colored.len());
        if self.has(TiesIgnoreRainbows) {
            (size, 0)
        } else if self.has(TiesFewestRainbows) {
            (size, colored)
        } else if self.has(RainbowsBeforeSize) {
            (size - colored, size)
        } else {
            (size, size - colored)
        }
    }

    fn reference(self, group: &Found) -> Option<Pos> {
        let &first = group.colored.first()?;
        if self.has(RainbowAsReference) {
            Some(group.cells[0])
        } else if self.has(ReferenceIsLast) {
            group.colored.last().copied()
        } else if self.has(ReferenceColumnFirst) {
            group.colored.iter().copied().min_by_key(|pos| (pos.col, pos.row))
        } else if self.has(ReferenceMixesBlocks) {
            Some(Pos::new(first.row, group.colored.iter().map(|pos| pos.col).min()?))
        } else {
            Some(first)
        }
    }

    /// The indices of the groups in the best place.
    fn win_ties(self, groups: &[Found], stand_in: impl Fn(&Found) -> Pos) -> Vec<usize> {
        let references: Vec<Pos> =
            groups.iter().map(|group| self.reference(group).unwrap_or(stand_in(group))).collect();
        let best = references
            .iter()
            .copied()
            .reduce(|best, next| if self.beats(next, best) { next } else { best });
        (0..groups.len()).filter(|&index| Some(references[index]) == best).collect()
    }

    fn beats(self, next: Pos, best: Pos) -> bool {
        if self.has(TiesTakeFirst) {
            next < best
        } else if self.has(TiesSmallestRow) {
            (best.row, next.col) > (next.row, best.col)
        } else if self.has(TiesSmallestColumn) {
            (next.row, best.col) > (best.row, next.col)
        } else if self.has(TiesColumnFirst) {
            (next.col, next.row) > (best.col, best.row)
        } else {
            next > best
        }
    }

    fn play(self, board: &Board, removed: Vec<Pos>) -> PlayedRound {
        let mut emptied = board.clone();
        for &pos in &removed {
            emptied[pos] = Cell::Empty;
        }
        let fallen = if self.has(NoFirstGravity) { emptied.clone() } else { self.fall(&emptied) };
        let turned = self.turn(&fallen);
        let after = if self.has(NoSecondGravity) { turned.clone() } else { self.fall(&turned) };
        let size = removed.len() as u32;
        let points = if self.has(ScoreNotSquared) { size } else { size * size };
        PlayedRound { removed, points, boards: [emptied, fallen, turned, after] }
    }

    fn fall(self, before: &Board) -> Board {
        let (mut board, side) = (before.clone(), before.side());
        let top = usize::from(self.has(TopRowStays));
        for step in top..side {
            let row = if self.has(GravityTopDown) { step } else { side - 1 + top - step };
            for col in 0..side {
                let from = Pos::new(row, col);
                if let Some(to) = self.landing(&board, from) {
                    board[to] = std::mem::replace(&mut board[from], Cell::Empty);
                }
            }
        }
        board
    }

    /// Where the block at `from` falls to, if it moves.
    fn landing(self, board: &Board, from: Pos) -> Option<Pos> {
        let falls = match board[from] {
            Cell::Empty => false,
            Cell::Black => self.has(BlackFalls),
            Cell::Rainbow => !self.has(RainbowsStay),
            Cell::Color(_) => true,
        };
        if !falls {
            return None;
        }
        let passes =
            |cell| cell == Cell::Empty || cell == Cell::Black && self.has(FallsThroughBlack);
        let mut gaps = (from.row + 1..board.side())
            .map(|row| Pos::new(row, from.col))
            .take_while(|&pos| passes(board[pos]))
            .filter(|&pos| board[pos] == Cell::Empty);
        if self.has(GravityOneStep) { gaps.next() } else { gaps.last() }
    }

    fn turn(self, board: &Board) -> Board {
        let last = board.side() - 1;
        board.mapped(|Pos { row, col }| {
            board[if self.has(Clockwise) {
                Pos::new(last - col, row)
            } else if self.has(Transposed) {
                Pos::new(col, row)
            } else if self.has(NoTurn) {
                Pos::new(row, col)
            } else {
                Pos::new(col, last - row)
            }]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::boards::{random_boards, suite};

    #[test]
    fn with_no_mistake_it_plays_every_phase_as_the_rules_do() {
        for board in suite().iter().cloned().chain(random_boards(99, 1..=9).take(2000)) {
            assert_eq!(Rules::RIGHT.games(&board), [Game::right(&board)], "{board}");
        }
    }

    #[test]
    fn a_shared_reference_block_lets_either_group_be_taken() {
        let board = "#*2/#1#/###".parse().unwrap();
        assert_eq!(Rules::RIGHT.with(RainbowAsReference).games(&board).len(), 2);
    }
}
