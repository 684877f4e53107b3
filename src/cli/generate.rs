//! `generate`: random puzzles.

use super::arguments::Generate;
use super::console::{Console, Stop};
use super::export::{emit, write_new};
use crate::format::to_ron;
use crate::puzzle::Recipe;
use crate::solver::Cancel;
use crate::tasks::generator::{attempts, generate};

pub(super) fn run(options: &Generate, console: &mut Console) -> Result<(), Stop> {
    let Generate { size, colors, black, rainbow, symmetry, difficulty, count, .. } = *options;
    if black + rainbow > 100 {
        return Err(Stop::Usage("--black and --rainbow add up to more than 100%".into()));
    }
    let folder = options.output.as_deref().filter(|path| count > 1 || path.is_dir());
    if count > 1 && folder.is_none() {
        return Err(Stop::Usage(
            "a puzzle file holds one puzzle: with --count, name a folder with -o".into(),
        ));
    }
    let recipe = Recipe { side: size.into(), colors, black, rainbow, symmetry };
    for seed in (0..count.into()).map(|offset| options.seed.wrapping_add(offset)) {
        match (generate(&recipe, seed, difficulty, &Cancel::default()), folder) {
            (Some(puzzle), Some(folder)) => write_new(folder, &format!("{size}x{size}-seed-{seed}.ron"), &puzzle)?,
            (Some(puzzle), None) => emit(&to_ron(&puzzle), options.output.as_deref(), console)?,
            (None, _) => console.fail(format!(
                "seed {seed}: none of {} boards has that difficulty; larger boards are harder, smaller ones easier",
                attempts(&recipe)
            )),
        }
    }
    Ok(())
}
