//! Every kernel that this machine can run, against the rules.

use proptest::prelude::*;
use shark_school::engine::{Kernel, Move, Packed};
use shark_school::puzzle::Recipe;
use shark_school::rules::{Board, Cell, Color, Pos};

use crate::support::{boards, cases, seeded};

fn classic_score(board: &Board) -> u32 {
    board.classic_rounds().map(|round| round.points()).sum()
}

fn assert_same_groups(board: &Board, mut moves: Vec<Move>) {
    let mut groups = board.groups();
    groups.sort_by_key(|group| group.reference());
    moves.sort_by_key(|found| found.reference);
    let expected: Vec<_> = groups
        .iter()
        .map(|group| (group.reference(), group.color(), group.size(), group.rainbows()))
        .collect();
    let found: Vec<_> = moves
        .iter()
        .map(|found| (found.reference, found.color, found.size as usize, found.rainbows as usize))
        .collect();
    assert_eq!(found, expected, "{board}");
}

#[test]
fn every_kernel_gives_every_known_classic_score() {
    let (scores, boards): (Vec<u32>, Vec<Packed>) =
        cases("classic.tsv").iter().map(|(score, board)| (*score, Packed::from(board))).unzip();
    for kernel in Kernel::available() {
        assert_eq!(kernel.classic_scores(&boards), scores, "{kernel}");
    }
}

#[test]
fn every_kernel_plays_classic_at_every_side_with_full_and_part_filled_lanes() {
    for side in 1..=32 {
        let one_color = Board::from_fn(side, |_| Cell::Color(Color::ALL[6])).unwrap();
        let mut rainbows = Board::from_fn(side, |_| Cell::Rainbow).unwrap();
        rainbows[Pos::new(side - 1, side - 1)] = Cell::Color(Color::ALL[0]);
        let boards: Vec<Board> = (0..17)
            .map(|seed| Recipe::new(side).board(seed))
            .chain([one_color, rainbows])
            .collect();
        let (packed, scores): (Vec<Packed>, Vec<u32>) =
            boards.iter().map(|board| (Packed::from(board), classic_score(board))).unzip();
        for kernel in Kernel::available() {
            assert_eq!(kernel.classic_scores(&packed), scores, "{kernel} at side {side}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn random_games_go_the_same_in_every_kernel(mut boards in prop::collection::vec(boards(1..=32), 1..12), picks: [u16; 32]) {
        let (packed, scores): (Vec<Packed>, Vec<u32>) = boards.iter().map(|board| (Packed::from(board), classic_score(board))).unzip();
        for kernel in Kernel::available() {
            prop_assert_eq!(&kernel.classic_scores(&packed), &scores);
        }
        for pick in picks {
            let packed: Vec<Packed> = boards.iter().map(Packed::from).collect();
            for kernel in Kernel::available() {
                boards.iter().zip(kernel.moves(&packed)).for_each(|(board, moves)| assert_same_groups(board, moves));
            }
            let (mut before, mut chosen, mut after) = (vec![], vec![], vec![]);
            for (board, packed) in boards.iter().zip(packed) {
                let moves = packed.moves();
                assert_same_groups(board, moves.clone());
                if let Some(one) = moves.get(usize::from(pick) % moves.len().max(1)) {
                    after.push(board.play(one.reference).unwrap().after().clone());
                    prop_assert_eq!(&Board::from(&packed.play(one)), after.last().unwrap());
                    before.push(packed);
                    chosen.push(one.reference);
                }
            }
            for kernel in Kernel::available() {
                let mut played = before.clone();
                kernel.play(&mut played, &chosen);
                prop_assert_eq!(played, after.iter().map(Packed::from).collect::<Vec<_>>());
            }
            boards = after;
        }
    }
}
