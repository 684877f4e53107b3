//! Makes the puzzles in `assets/packs`, and gives the examples in `saves` their goals and best lines.
//!
//! Players' records are stored under a puzzle's name, so the board of a released puzzle must never
//! change. A puzzle whose file exists keeps its board, and only its line and goals are worked out again.

mod plans;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use shark_school::format::{read, to_ron};
use shark_school::puzzle::{Game, Puzzle};
use shark_school::rules::Board;
use shark_school::solver::{Budget, Cancel, Solver, classic};
use shark_school::tasks::Analysis;

use plans::Plan;

type Failure = Box<dyn Error + Send + Sync>;

const SEEDS_A_PLAN: u64 = 2000;
const WORK: u64 = 40_000_000;

fn slug(title: &str) -> String {
    title.to_lowercase().replace(',', "").replace(' ', "-")
}

fn fits(plan: &Plan, board: &Board) -> Option<bool> {
    let analysis = Analysis::of(board, &[], &Cancel::default())?;
    let Some(lesson) = &plan.lesson else { return Some(analysis.is_good_puzzle()) };
    let [best, classic] = [&analysis.best.moves, &classic(board).moves]
        .map(|moves| Game::replay(board.clone(), moves).ok());
    let is_clear =
        10 * analysis.best.score >= 14 * analysis.best.classic_score && analysis.ease() >= 95.0;
    Some(is_clear && (lesson.is_shown)(&best?, &classic?))
}

/// Gives the puzzle its best line and goals, and tells how easy it is.
fn finish(puzzle: &mut Puzzle) -> Result<f64, Failure> {
    let mut solver = Solver::new(Budget::Work(WORK));
    solver.threads = 1;
    let best = solver.improve(&puzzle.board, &puzzle.best, |_| {});
    let analysis =
        Analysis::with_best(&puzzle.board, best.clone(), &Cancel::default()).ok_or("cancelled")?;
    let proof = if best.is_optimal() { "proved" } else { "found" };
    eprintln!(
        "{}: Classic {}, {proof} {}, ease {:.0}",
        puzzle.title,
        best.classic_score,
        best.score,
        analysis.ease()
    );
    (puzzle.goals, puzzle.best) = (analysis.goals(), best.moves);
    Ok(analysis.ease())
}

fn load(path: &Path) -> Result<Puzzle, Failure> {
    Ok(read(&fs::read(path)?)?.entries.remove(0).puzzle)
}

fn files(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn make(plan: &Plan, old_files: &[PathBuf]) -> Result<(Puzzle, f64), Failure> {
    let name = format!("-{}.ron", slug(plan.title));
    let first_seed = plan.title.bytes().map(u64::from).sum::<u64>() * SEEDS_A_PLAN;
    let mut puzzle = match old_files.iter().find(|path| path.to_string_lossy().ends_with(&name)) {
        Some(path) => load(path)?,
        None => {
            let mut boards =
                (first_seed..first_seed + SEEDS_A_PLAN).map(|seed| plan.kind.board(seed));
            Puzzle::new(
                boards
                    .find(|board| fits(plan, board) == Some(true))
                    .ok_or_else(|| format!("no good board for {}", plan.title))?,
            )
        }
    };
    puzzle.title = plan.title.into();
    puzzle.notes = plan.lesson.as_ref().map_or("", |lesson| lesson.guidance).into();
    let ease = finish(&mut puzzle)?;
    Ok((puzzle, ease))
}

fn main() -> Result<(), Failure> {
    for (pack, plans) in plans::packs() {
        let folder = Path::new("assets/packs").join(pack);
        fs::create_dir_all(&folder)?;
        let old_files = files(&folder)?;
        let mut puzzles: Vec<_> = plans
            .par_iter()
            .with_max_len(1)
            .map(|plan| make(plan, &old_files))
            .collect::<Result<_, _>>()?;
        if pack != "lessons" {
            puzzles.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        old_files.iter().try_for_each(fs::remove_file)?;
        for ((puzzle, _), number) in puzzles.iter().zip(1..) {
            fs::write(
                folder.join(format!("{number:02}-{}.ron", slug(&puzzle.title))),
                to_ron(puzzle),
            )?;
        }
    }
    files(Path::new("saves"))?.par_iter().try_for_each(|path| {
        let mut puzzle = load(path)?;
        finish(&mut puzzle)?;
        Ok(fs::write(path, to_ron(&puzzle))?)
    })
}
