//! The boards that the network learns from.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;
use shark_school::puzzle::Recipe;
use shark_school::rules::Board;

pub fn below(random: &mut ChaCha8Rng, end: usize) -> usize {
    (random.next_u64() % end as u64) as usize
}

/// A board of any kind that people bring, with a side of at least `smallest`. One in five is taken
/// from the middle of a careless game.
pub fn any_board(random: &mut ChaCha8Rng, smallest: usize) -> Board {
    // Large boards are rare here, as each gives many samples at a high price.
    let largest =
        [12, 12, 12, 16, 16, 16, 22, 22, 22, 22, 22, 32][below(random, 12)].max(2 * smallest);
    let mut recipe = Recipe::new(smallest + below(random, largest + 1 - smallest));
    recipe.colors = [2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 7][below(random, 12)];
    let mut percent = || {
        let most = [12, 16, 16, 30][below(random, 4)];
        below(random, most + 1) as u8
    };
    (recipe.black, recipe.rainbow) = (percent(), percent());
    let mut board = recipe.board(random.next_u64());
    let careless =
        if below(random, 5) == 0 { below(random, recipe.side * recipe.side / 10) } else { 0 };
    for _ in 0..careless {
        let groups = board.groups();
        let chosen = groups.get(below(random, groups.len().max(1)));
        if let Some(round) = chosen.and_then(|group| board.play(group.reference()).ok()) {
            board = round.after().clone();
        }
    }
    board
}
