//! `complete`: boards around a puzzle's locked cells.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::arguments::{PuzzleChoice, one_of};
use super::batch::progress_bar;
use super::console::{Console, Stop};
use super::input::{Named, read_one};
use super::output::write_text;
use crate::format::{MAX_PACK_PUZZLES, to_pack};
use crate::generate::{AimRule, FillRules, Loosen, make};
use crate::puzzle::{Pack, Symmetry};
use crate::reasons::Idea;
use crate::rules::Cell;
use crate::solver::Cancel;
use crate::study::Difficulty;

#[derive(Args)]
pub(super) struct Complete {
    #[command(flatten)]
    input: PuzzleChoice,
    /// Number of puzzles
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(1..=MAX_PACK_PUZZLES as i64))]
    count: u16,
    /// The same seed and settings give the same puzzles
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Choose the objective, the move limit and the blocks for each puzzle
    #[arg(long)]
    any_aim: bool,
    /// Make only puzzles that can be reasoned out, with no step to guess
    #[arg(long)]
    fair: bool,
    /// Make puzzles whose solution needs this idea
    #[arg(long, value_name = "NAME", value_parser = one_of(Idea::ALL, Idea::name))]
    idea: Option<Idea>,
    /// Make puzzles of this difficulty
    #[arg(long, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,
    /// The blocks for the free cells, such as "123*#" with "." for empty [default: those that they hold now]
    #[arg(long, value_name = "SYMBOLS", value_parser = blocks)]
    blocks: Option<Blocks>,
    /// Which free cells mirror each other
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// Write the pack to this file
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace the output file even if it holds something else
    #[arg(long)]
    force: bool,
}

#[derive(Clone)]
struct Blocks(Vec<Cell>);

fn blocks(text: &str) -> Result<Blocks, &'static str> {
    let symbols = text.chars().filter(|&symbol| symbol != ',' && symbol != ' ');
    let cells = symbols
        .map(Cell::from_symbol)
        .collect::<Option<Vec<_>>>()
        .filter(|cells| !cells.is_empty());
    cells
        .map(Blocks)
        .ok_or("expected colors from 1 to 7, * for a rainbow, # for black, or . for empty")
}

pub(super) fn run(options: &Complete, console: &mut Console) -> Result<(), Stop> {
    let Some(Named { puzzle, name }) = read_one(&options.input, console)? else { return Ok(()) };
    let Complete { seed, fair, idea, difficulty, symmetry, force, .. } = *options;
    let blocks = options.blocks.clone().map(|Blocks(cells)| cells);
    let aim = if options.any_aim { AimRule::ANY } else { AimRule::Own };
    let rules =
        FillRules { aim, blocks, symmetry, only_fair: fair, walls: false, idea, difficulty };
    let count = usize::from(options.count);
    let (bar, mut found) = (progress_bar(count), Vec::new());
    let outcome = make(&puzzle, &rules, count, seed, &Cancel::default(), |made| {
        bar.inc(1);
        found.push(made);
    });
    bar.finish_and_clear();
    if let Err(loosen) = outcome {
        console.fail(format!(
            "{name}: found {} of {count} boards; {}",
            found.len(),
            advice(loosen)
        ));
    }
    if found.is_empty() {
        return Ok(());
    }
    found.sort_by_key(|made| !made.is_fair);
    let pack = Pack::new(found.into_iter().map(|made| made.puzzle).collect());
    let text =
        to_pack(&pack).map_err(|cause| Stop::Failed(format!("nothing was written: {cause}")))?;
    write_text(options.output.as_deref(), &text, force, console)
}

fn advice(loosen: Loosen) -> String {
    match loosen {
        Loosen::Aim => "try --any-aim",
        Loosen::Idea => "try another --idea, or none",
        Loosen::Difficulty => "try another --difficulty, or none",
        Loosen::Fairness => "try without --fair",
        Loosen::Symmetry => "try without --symmetry",
        Loosen::IntendedLine => "try a shorter `intended` line, or none",
        Loosen::MoveLimit(limit) => return format!("try `move_limit: {limit}`"),
        Loosen::Blocks => "try more kinds of block, with --blocks",
        Loosen::Walls | Loosen::Locks => {
            "try fewer `locked` cells, another `move_limit` or a smaller board"
        }
    }
    .into()
}
