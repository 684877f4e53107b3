//! What people do to a board in the editor, done at random. The benchmarks use it too.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;
use shark_school::rules::{Board, Cell, Color, Pos};

pub fn below(random: &mut ChaCha8Rng, end: usize) -> usize {
    (random.next_u64() % end as u64) as usize
}

pub fn one_in(random: &mut ChaCha8Rng, cases: usize) -> bool {
    below(random, cases) == 0
}

pub fn one_of<T: Copy>(random: &mut ChaCha8Rng, items: &[T]) -> T {
    items[below(random, items.len())]
}

pub fn repainted(board: &Board, cell: impl FnMut(Pos) -> Cell) -> Board {
    Board::from_fn(board.side(), cell).expect("the side is that of a board")
}

/// Colors at random, with `black` and `rainbow` percent of those blocks.
pub fn scattered(
    random: &mut ChaCha8Rng,
    side: usize,
    colors: usize,
    [black, rainbow]: [usize; 2],
) -> Board {
    repainted(&Board::empty(side), |_| match below(random, 100) {
        roll if roll < black => Cell::Black,
        roll if roll < black + rainbow => Cell::Rainbow,
        _ => Cell::Color(one_of(random, &Color::ALL[..colors])),
    })
}

/// Cuts `board` into `across` by `down` rooms, with `doors` percent of the walls left open.
pub fn walled(
    random: &mut ChaCha8Rng,
    board: &Board,
    [across, down]: [usize; 2],
    doors: usize,
) -> Board {
    let mut walls = |rooms: usize| -> Vec<usize> {
        (1..rooms).map(|wall| wall * board.side() / rooms + below(random, 3) - 1).collect()
    };
    let (columns, rows) = (walls(across), walls(down));
    repainted(board, |pos| {
        let is_wall = columns.contains(&pos.col) || rows.contains(&pos.row);
        if is_wall && below(random, 100) >= doors { Cell::Black } else { board[pos] }
    })
}

/// Adds short straight walls.
pub fn ledged(random: &mut ChaCha8Rng, board: &Board) -> Board {
    let (side, mut board) = (board.side(), board.clone());
    for _ in 0..1 + below(random, side / 2) {
        let (line, start, is_level) = (below(random, side), below(random, side), one_in(random, 2));
        for along in start..side.min(start + 2 + below(random, side / 2)) {
            board[if is_level { Pos::new(line, along) } else { Pos::new(along, line) }] =
                Cell::Black;
        }
    }
    board
}

/// Paints most colored blocks in stripes or in patches.
pub fn painted(random: &mut ChaCha8Rng, board: &Board, colors: usize) -> Board {
    let side = board.side();
    let spots: Vec<Pos> = (0..side * side / one_of(random, &[4, 8, 16]) + 2)
        .map(|_| Pos::new(below(random, side), below(random, side)))
        .collect();
    let (style, thickness) = (below(random, 5), 1 + below(random, 2));
    let speckles = one_of(random, &[0, 15, 40]);
    repainted(board, |pos| {
        let distance = |&spot: &usize| {
            spots[spot].row.abs_diff(pos.row).pow(2) + spots[spot].col.abs_diff(pos.col).pow(2)
        };
        let band = match style {
            0 => pos.row / thickness,
            1 => pos.col / thickness,
            2 => (pos.row + pos.col) / 2,
            _ => (0..spots.len()).min_by_key(distance).unwrap_or(0),
        };
        match board[pos] {
            Cell::Color(_) if below(random, 100) >= speckles => {
                Cell::Color(Color::ALL[band % colors])
            }
            cell => cell,
        }
    })
}

/// Mirrors the left half, or the top left quarter.
pub fn mirrored(random: &mut ChaCha8Rng, board: &Board) -> Board {
    let (folded, is_twice) = (|at: usize| at.min(board.side() - 1 - at), one_in(random, 2));
    repainted(board, |pos| {
        board[Pos::new(if is_twice { folded(pos.row) } else { pos.row }, folded(pos.col))]
    })
}
