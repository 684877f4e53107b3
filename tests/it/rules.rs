use shark_school::puzzle::{Game, Recipe, Symmetry};
use shark_school::rules::{Board, BoardError, IllegalMove, Phase, Pos, TieBreak};

use crate::support::{SAMPLE, board, cases};

#[test]
fn the_first_round_of_the_sample_goes_through_its_four_phases() {
    let round = board(SAMPLE).classic_rounds().next().unwrap();
    assert_eq!(round.points(), 64);
    assert_eq!(
        Phase::ALL.map(|phase| round.board(phase).to_string()),
        [
            "22#31/..2*#/...12/#.132/..221",
            "..#31/...*#/2.212/#.132/.2221",
            "1#221/3*132/#.212/....2/..2#.",
            "1#.../3.221/#.132/..212/.*2#2"
        ]
    );
}

#[test]
fn classic_gives_every_known_score() {
    for (score, board) in cases("classic.tsv") {
        assert_eq!(
            board.classic_rounds().map(|round| round.points()).sum::<u32>(),
            score,
            "{board}"
        );
    }
}

#[test]
fn a_rainbow_is_in_a_group_of_each_color_and_is_never_the_reference() {
    let groups = board("*1/2#").groups();
    assert!(groups.iter().all(|group| group.contains(Pos::new(0, 0))));
    assert_eq!(
        groups.iter().map(|group| group.reference()).collect::<Vec<_>>(),
        [Pos::new(1, 0), Pos::new(0, 1)]
    );
    assert_eq!(board("*1/2#").play(Pos::new(0, 0)), Err(IllegalMove(Pos::new(0, 0))));
    assert_eq!(board("**/**").groups(), []);
}

#[test]
fn ties_are_broken_by_rainbows_then_row_then_column() {
    for (rows, test) in [
        ("111/###/22#", TieBreak::Size),
        ("1*#/###/22#", TieBreak::Rainbows),
        ("11/22", TieBreak::Row),
        ("12/12", TieBreak::Column),
    ] {
        let groups = board(rows).groups();
        assert_eq!(groups[0].tie_break(&groups[1]), test, "{rows}");
    }
}

#[test]
fn only_a_valid_board_exists() {
    assert_eq!("12/3".parse::<Board>(), Err(BoardError::RowLength { row: 1, found: 1, side: 2 }));
    assert_eq!("18/11".parse::<Board>(), Err(BoardError::Symbol { row: 0, symbol: '8' }));
    assert_eq!(Board::from_rows(&vec!["1".repeat(33); 33]), Err(BoardError::Side(33)));
}

#[test]
fn repeating_an_undone_move_keeps_the_later_ones_and_another_drops_them() {
    let moves: Vec<Pos> =
        board(SAMPLE).classic_rounds().map(|round| round.group().reference()).collect();
    let mut game = Game::replay(board(SAMPLE), &moves).unwrap();
    game.seek(0);
    game.play(moves[0]).unwrap();
    assert_eq!((game.score(), game.rounds().len()), (64, moves.len()));
    game.seek(0);
    game.play(Pos::new(0, 0)).unwrap();
    assert_eq!((game.score(), game.rounds().len()), (4, 1));
}

/// These must never change: people share boards by their seeds.
#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let mut recipe = Recipe::new(6);
    assert_eq!(recipe.board(1).to_string(), "3#1231/**1#42/413#12/124331/2*4144/12*1#2");
    (recipe.side, recipe.colors, recipe.black, recipe.rainbow, recipe.symmetry) =
        (7, 7, 20, 5, Symmetry::FourWays);
    assert_eq!(
        recipe.board(u64::MAX).to_string(),
        "44#7#44/335#533/21#3#12/4*474*4/21#3#12/335#533/44#7#44"
    );
}
