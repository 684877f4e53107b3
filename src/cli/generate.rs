//! `generate`: random puzzles.

use super::arguments::Generate;
use super::batch::progress_bar;
use super::console::{Console, Stop};
use super::output::{names_folder, write_in, write_text};
use crate::format::to_ron;
use crate::generate::{Advice, GaveUp, Order};
use crate::puzzle::{AimKind, Recipe};
use crate::solver::Cancel;

/// The length of a solution, unless `--moves` gives it. With walls it is one more.
const MOVES: u8 = 3;

pub(super) fn run(options: &Generate, console: &mut Console) -> Result<(), Stop> {
    let Generate { size, objective, black, rainbow, count, force, .. } = *options;
    if black + rainbow > 100 {
        return Err(Stop::Usage("--black and --rainbow add up to more than 100%".into()));
    }
    if options.no_limit && objective != Some(AimKind::Clear) {
        return Err(Stop::Usage("--no-limit needs --objective clear".into()));
    }
    let folder = options.output.as_deref().filter(|path| count > 1 || names_folder(path));
    if count > 1 && folder.is_none() {
        return Err(Stop::Usage(
            "a puzzle file holds one puzzle: with --count, name a folder with -o".into(),
        ));
    }
    let prefix = objective.map_or_else(String::new, |kind| format!("{}-", kind.name()));
    let bar = progress_bar(count as usize);
    for seed in (0..count.into()).map(|offset| options.seed.wrapping_add(offset)) {
        let order = order(options, seed);
        let made = order.make(&Cancel::default(), |share| {
            bar.set_message(format!(", {:.0}% of this seed's search", 100.0 * share));
        });
        bar.inc(1);
        if made.as_ref().is_ok_and(|puzzle| !puzzle.board.has_group()) {
            // A seed's board never changes, so this one is still written.
            let advice = "try another --seed, a larger --size, fewer --colors or less --black";
            bar.suspend(|| console.warn(format!("seed {seed}: the board has no move; {advice}")));
        }
        bar.suspend(|| match (made, folder) {
            (Ok(puzzle), Some(folder)) => write_in(
                folder,
                &format!("{prefix}{size}x{size}-seed-{seed}.ron"),
                &to_ron(&puzzle),
                force,
            ),
            (Ok(puzzle), None) => {
                write_text(options.output.as_deref(), &to_ron(&puzzle), force, console)
            }
            (Err(gave_up), _) => {
                console.fail(format!("seed {seed}: {}", explain(gave_up, order.kind)));
                Ok(())
            }
        })?;
    }
    Ok(())
}

fn order(options: &Generate, seed: u64) -> Order {
    let Generate { size, objective, moves, colors, black, rainbow, symmetry, difficulty, .. } =
        *options;
    let usual_moves =
        if objective.is_none() || options.no_limit { 0 } else { MOVES + u8::from(options.walls) };
    let plain = Recipe::new(size.into());
    Order {
        recipe: Recipe {
            colors: colors.unwrap_or(plain.colors),
            black,
            rainbow,
            symmetry,
            ..plain
        },
        choose_colors: colors.is_none(),
        seed,
        difficulty,
        kind: objective.unwrap_or(AimKind::Score),
        moves: moves.unwrap_or(usual_moves).into(),
        fair: options.fair,
        idea: options.idea,
        walls: options.walls,
    }
}

fn explain(gave_up: GaveUp, kind: AimKind) -> String {
    let GaveUp::NoneFound { tried, advice } = gave_up else { return "interrupted".into() };
    let reason = match kind {
        _ if tried == 0 => "no board makes such a puzzle".into(),
        _ if tried == 1 => "the first board took too long to count".into(),
        AimKind::Score => format!("none of {tried} boards has that difficulty"),
        _ => format!("none of {tried} boards makes such a puzzle"),
    };
    let advice = match advice {
        Advice::SmallerBoard => "a smaller --size",
        Advice::LargerBoard => "a larger --size",
        Advice::FewerMoves => "fewer --moves",
        Advice::MoreMoves => "more --moves",
        Advice::FewerColors => "fewer --colors",
        Advice::MoreColors => "more --colors",
        Advice::MoreColoredBlocks => "less --black and --rainbow",
        Advice::Easier => "a lower --difficulty, or more --moves",
        Advice::Harder => "a higher --difficulty, or fewer --moves",
        Advice::LessSymmetry => "another --symmetry",
        Advice::AnotherIdea => "an --idea that suits the objective and the blocks",
    };
    format!("{reason}; try {advice}")
}
