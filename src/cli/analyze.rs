//! `analyze` counts and rates each puzzle as the editor does, with one thread on each puzzle.

use std::io::{self, Write};

use indicatif::ProgressBar;
use serde::Serialize;

use super::arguments::Analyze;
use super::batch::{self, Batch, BatchCommand, Row, RowJson, pairs, spelled};
use super::console::{Console, Stop};
use super::input::read_all;
use crate::puzzle::{Aim, Goals, Puzzle};
use crate::reasons::Effort;
use crate::rules::Pos;
use crate::solver::{Budget, Cancel, Census, Opening, Parallelism, Solver, TopScore};
use crate::study::{Concern, Study, assess, standard_solver};

/// The least memory that is worth a thread.
const LEAST_MEMORY: usize = 4 << 20;

pub(super) fn run(options: &Analyze, console: &mut Console) -> Result<(), Stop> {
    let sources = read_all(&options.files, console);
    let puzzles = sources.iter().map(|source| source.entries.len()).sum();
    let (solver, threads) = share_out(options, puzzles);
    let titles = ["aim", "solutions", "fewest", "classic", "best", "difficulty", "goals"];
    let batch = Batch {
        sources: &sources,
        header: (!options.json).then(|| table_line(titles.map(String::from), "board")),
        write: options.write,
        parallelism: Parallelism::AtOnce(threads),
        cancel: &solver.cancel,
    };
    Ok(batch.run(&Analyzing { solver: &solver, options }, console)?)
}

/// The solver for one puzzle, and how many puzzles are worked on at once.
fn share_out(options: &Analyze, puzzles: usize) -> (Solver, usize) {
    let mut solver = standard_solver(&Cancel::default());
    let budget = options.work.map(Budget::Work).or(options.time.map(Budget::Time));
    solver.budget = budget.unwrap_or(solver.budget);
    let mut threads = options.threads.map_or_else(rayon::current_num_threads, usize::from);
    threads = threads.min(puzzles).max(1);
    if let Some(memory) = options.memory.map(batch::search_memory) {
        threads = threads.min(memory / LEAST_MEMORY);
        solver.memory = memory / threads;
    }
    (solver, threads)
}

struct Analyzing<'a> {
    solver: &'a Solver,
    options: &'a Analyze,
}

impl BatchCommand for Analyzing<'_> {
    type Found = Study;

    fn search(&self, puzzle: &Puzzle, _: &ProgressBar) -> Option<Study> {
        assess(puzzle, self.solver)
    }

    fn to_store<'a>(&self, puzzle: &Puzzle, study: &'a Study) -> (&'a [Pos], Option<Goals>) {
        let goals = study.goals.filter(|_| !keeps_goals(puzzle, self.options));
        (&study.census.best.moves, goals.map(|fair| fair.goals))
    }

    fn print(&self, row: &Row, study: &Study, console: &mut Console) -> io::Result<()> {
        let Row { puzzle, name, .. } = row;
        if let Some(is_written) = row.json.written
            && let Some((old, new)) = puzzle.goals.zip(study.goals)
            && old.scores() != new.goals.scores()
        {
            let [old, new] = [old, new.goals].map(spelled_goals);
            if keeps_goals(puzzle, self.options) {
                console.warn(format!("{name}: the goals {old} are kept; --force makes them {new}"));
            } else if is_written {
                console.warn(format!("{name}: the goals were {old}, and are now {new}"));
            }
        }
        if self.options.json {
            return console.json(&StudyJson::new(puzzle.aim, study, &row.json));
        }
        writeln!(console.out, "{}", table_line(cells(puzzle.aim, study), &row.last_column()))?;
        if row.is_only {
            write_details(study, &mut console.out)?;
        }
        Ok(())
    }
}

/// Goals that are not stale may have been set by hand, so only `--force` replaces them.
fn keeps_goals(puzzle: &Puzzle, options: &Analyze) -> bool {
    !options.force && puzzle.goals.is_some_and(|goals| !goals.is_stale())
}

fn table_line(
    [aim, solutions, fewest, classic, best, difficulty, goals]: [String; 7],
    name: &str,
) -> String {
    format!(
        "{aim:<18} {solutions:>9} {fewest:>6} {classic:>7} {best:>7}  {difficulty:<10} {goals:<14}  {name}"
    )
}

/// A `+` marks a figure that could be higher.
fn cells(aim: Aim, study: &Study) -> [String; 7] {
    let Census { solutions, complete, fewest_moves, classic_wins, ref best, .. } = study.census;
    let figure = |figure: u64, proved: bool| format!("{figure}{}", if proved { "" } else { "+" });
    let or_none = |text: Option<String>| text.unwrap_or_else(|| "-".into());
    let objective = aim.objective.map_or_else(|| "Score".into(), |it| it.to_string());
    let is_scored = aim.objective.is_none();
    let classic = batch::wins_or_fails(classic_wins);
    [
        aim.move_limit.map_or_else(|| objective.clone(), |limit| format!("{objective} in {limit}")),
        figure(solutions, complete),
        or_none(fewest_moves.map(|moves| moves.to_string())),
        if is_scored { best.classic_score.to_string() } else { classic.into() },
        or_none(is_scored.then(|| figure(best.score.into(), best.is_optimal()))),
        or_none(study.rating.map(|rating| format!("{} {}", rating.band.name(), rating.points))),
        or_none(study.goals.map(|fair| spelled_goals(fair.goals))),
    ]
}

fn spelled_goals(goals: Goals) -> String {
    goals.scores().map(|goal| goal.to_string()).join("/")
}

fn write_details(study: &Study, out: &mut impl Write) -> io::Result<()> {
    for line in study.census.examples.iter().filter(|line| !line.is_empty()) {
        writeln!(out, "solution: {}", spelled(line))?;
    }
    if let Some(effort) = study.effort.as_ref().filter(|effort| !effort.steps.is_empty()) {
        let steps: Vec<String> = effort.steps.iter().map(u64::to_string).collect();
        let label = match (effort.is_fair(), effort.is_guesswork()) {
            (true, _) => " (fair)",
            (_, true) => " (guesswork)",
            _ => "",
        };
        writeln!(out, "effort: {}{label}", steps.join(", "))?;
    }
    if !study.ideas.is_empty() {
        let names: Vec<&str> = study.ideas.iter().map(|idea| idea.name()).collect();
        writeln!(out, "ideas: {}", names.join(", "))?;
    }
    if study.goals.is_some_and(|fair| fair.tiers < 3) {
        writeln!(out, "note: too few scores beat Classic's to make three different goals")?;
    }
    for concern in &study.concerns {
        writeln!(out, "note: {}", describe(concern).1)?;
        if let Concern::CannotBeMet(Some(obstacle)) = concern {
            writeln!(out, "why: {}", batch::obstacle_text(obstacle))?;
        }
    }
    Ok(())
}

/// A concern's name in JSON, and its text.
fn describe(concern: &Concern) -> (&'static str, &'static str) {
    match concern {
        Concern::NoMove => ("no-move", "the board has no group"),
        Concern::MetAtStart => ("met-at-start", "the objective is met at the start"),
        Concern::CannotBeMet(_) => ("cannot-be-met", "the objective cannot be met"),
        Concern::Floating(_) => ("floating", "some blocks float until the first move"),
        Concern::Stuck(_) => ("stuck", "some blocks can never be in a group"),
        Concern::LargeSide => ("large-side", "the board is larger than the problem allows"),
        Concern::ManyColors => ("many-colors", "the board has more colors than the problem allows"),
        Concern::EmptyCells => ("empty-cells", "the problem allows no empty cells"),
    }
}

#[derive(Serialize)]
struct StudyJson<'a> {
    complete: bool,
    solutions: u64,
    fewest_moves: Option<usize>,
    winning_openings: Vec<[usize; 2]>,
    objective: Option<String>,
    move_limit: Option<usize>,
    classic_wins: bool,
    classic_score: u32,
    score: u32,
    optimal: bool,
    moves: Vec<[usize; 2]>,
    chance: Option<f64>,
    difficulty: Option<&'static str>,
    difficulty_points: Option<u8>,
    effort: Option<Vec<u64>>,
    fair: bool,
    guesswork: bool,
    ideas: Vec<&'static str>,
    goals: Option<[u32; 3]>,
    openings: Vec<OpeningJson>,
    top_scores: Vec<ScoreJson>,
    concerns: Vec<&'static str>,
    #[serde(flatten)]
    board: &'a RowJson<'a>,
}

#[derive(Serialize)]
struct OpeningJson {
    reference: [usize; 2],
    solutions: u64,
    best_total: Option<u32>,
    proved: bool,
}

#[derive(Serialize)]
struct ScoreJson {
    score: u32,
    games: u64,
    proved: bool,
}

impl<'a> StudyJson<'a> {
    fn new(aim: Aim, study: &Study, board: &'a RowJson<'a>) -> Self {
        let census = &study.census;
        let winning = census.openings.iter().filter(|opening| opening.wins > 0);
        let mut winning: Vec<_> = winning.map(|opening| opening.reference).collect();
        winning.sort_unstable();
        let opening =
            |&Opening { reference, wins, best_total, proved, .. }: &Opening| OpeningJson {
                reference: [reference.row, reference.col],
                solutions: wins,
                best_total,
                proved,
            };
        let top =
            |&TopScore { score, games, proved, .. }: &TopScore| ScoreJson { score, games, proved };
        Self {
            complete: census.complete,
            solutions: census.solutions,
            fewest_moves: census.fewest_moves,
            winning_openings: pairs(&winning),
            objective: aim.objective.map(|objective| objective.to_string()),
            move_limit: aim.moves_left(0),
            classic_wins: census.classic_wins,
            classic_score: census.best.classic_score,
            score: census.best.score,
            optimal: census.best.is_optimal(),
            moves: pairs(&census.best.moves),
            chance: census.chance,
            difficulty: study.rating.map(|rating| rating.band.name()),
            difficulty_points: study.rating.map(|rating| rating.points),
            effort: study.effort.as_ref().map(|effort| effort.steps.clone()),
            fair: study.effort.as_ref().is_some_and(Effort::is_fair),
            guesswork: study.effort.as_ref().is_some_and(Effort::is_guesswork),
            ideas: study.ideas.iter().map(|idea| idea.name()).collect(),
            goals: study.goals.map(|fair| fair.goals.scores()),
            openings: census.openings.iter().map(opening).collect(),
            top_scores: census.top_scores.iter().map(top).collect(),
            concerns: study.concerns.iter().map(|concern| describe(concern).0).collect(),
            board,
        }
    }
}
