use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::art::{MAX_CELL_PIXELS, SPEEDS, WIDTHS};
use crate::generate::Order;
use crate::puzzle::{AimKind, Symmetry};
use crate::reasons::Idea;
use crate::rules::{MAX_SIDE, Pos};
use crate::study::Difficulty;

/// Solve, replay, convert, generate and draw Shark School puzzles.
///
/// A FILE is a RON puzzle or pack, or any text with codes or with boards in the format of Baekjoon
/// 21609 or as compact rows. A code itself may stand for a FILE, and a folder stands for the puzzles
/// in it. With no FILE, or `-`, standard input is read.
#[derive(Parser)]
#[command(name = "shark-school-cli", version, max_term_width = 100)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print the score of Classic, the problem's own rule, one line for each board
    Auto(Auto),
    /// Search for the highest score, or for a shortest win
    Solve(Solve),
    /// Count the solutions of each puzzle, and rate it
    Analyze(Analyze),
    /// Say why each move wins or loses
    Explain(super::explain::Explain),
    /// Print the score of a saved game, a best line or given moves
    Replay(Replay),
    /// Write boards in another format
    Convert(Convert),
    /// Make random puzzles
    Generate(Generate),
    /// Fill in a puzzle around its locked cells, so that it has one solution
    Complete(super::complete::Complete),
    /// Draw a board as PNG, or a game as an animated GIF
    Render(Render),
    /// Test your own solution of the problem, and find a small board on which it fails
    Check(super::check::Check),
}

#[derive(Args)]
pub(super) struct Auto {
    /// Files or folders [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print every phase of every round
    #[arg(long)]
    pub trace: bool,
    /// Print one JSON object for each board
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Solve {
    /// Files or folders [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Time for each board
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub time: Duration,
    /// Positions for each board, instead of a time; such a run repeats exactly
    #[arg(long, value_name = "POSITIONS", conflicts_with = "time", value_parser = value_parser!(u64).range(1..))]
    pub work: Option<u64>,
    /// Search until Ctrl+C or a proof
    #[arg(long, conflicts_with_all = ["time", "work"])]
    pub forever: bool,
    /// Find the best line for each of the N best first moves
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub lines: Option<u16>,
    /// Search after these moves, such as "1,1 0,3"
    #[arg(long, value_name = "MOVES", value_parser = moves)]
    pub moves: Option<Moves>,
    /// Threads to search with [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Most memory to use
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = value_parser!(u32).range(16..))]
    pub memory: u32,
    /// Another seed explores other lines
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Store the line in the puzzle if it beats the stored one (puzzle files and packs only)
    #[arg(long)]
    pub write: bool,
    /// Print one JSON object for each board
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub(super) struct Analyze {
    /// Files or folders [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Positions for each puzzle [default: 1500000, as in the editor]
    #[arg(long, value_name = "POSITIONS", value_parser = value_parser!(u64).range(1..))]
    pub work: Option<u64>,
    /// Time to search each puzzle, instead of a number of positions
    #[arg(long, value_name = "SECONDS", conflicts_with = "work", value_parser = seconds)]
    pub time: Option<Duration>,
    /// Puzzles to work on at once [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Most memory to use [default: 128 for each thread, as in the editor]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(16..))]
    pub memory: Option<u32>,
    /// Store the best line, and goals where they are missing or stale (puzzle files and packs only)
    #[arg(long)]
    pub write: bool,
    /// With --write, also replace goals that are set and not stale
    #[arg(long, requires = "write")]
    pub force: bool,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    pub json: bool,
}

/// Which of a puzzle's lines to play.
#[derive(Args)]
#[group(multiple = false)]
pub(super) struct LineChoice {
    /// Play the file's best line
    #[arg(long)]
    pub best: bool,
    /// Play these moves: rows and columns from 0, as "1,1 0,3" or [[1,1],[0,3]]
    #[arg(long, value_parser = moves, num_args = 1)]
    pub moves: Option<Moves>,
}

#[derive(Clone)]
pub(super) struct Moves(pub Vec<Pos>);

#[derive(Args)]
pub(super) struct PuzzleChoice {
    /// A file or a code [default: standard input]
    pub file: Option<PathBuf>,
    /// Which of the file's puzzles to take, from 1
    #[arg(long, value_name = "NUMBER")]
    pub puzzle: Option<NonZero<usize>>,
}

#[derive(Args)]
pub(super) struct Replay {
    #[command(flatten)]
    pub input: PuzzleChoice,
    #[command(flatten)]
    pub line: LineChoice,
}

#[derive(Args)]
pub(super) struct Convert {
    /// Files or folders [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The format to write
    #[arg(long, value_name = "FORMAT")]
    pub to: Format,
    /// Write to this file; several boards as RON go into this folder
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Replace the output file even if it holds something else
    #[arg(long)]
    pub force: bool,
    /// The pack's title [default: that of the first pack read]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The pack's author [default: that of the first pack read]
    #[arg(long, value_name = "TEXT")]
    pub author: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// A puzzle file
    Ron,
    /// The problem's own format
    Judge,
    /// Compact rows joined by `/`
    Compact,
    /// One code a line, with everything that each puzzle holds
    Code,
    /// One pack of all the puzzles, in the order given
    Pack,
    /// One web page that plays all the puzzles, without their solutions
    Html,
}

#[derive(Args)]
pub(super) struct Generate {
    /// The board's side
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_SIDE as i64))]
    pub size: u8,
    /// The same seed and settings give the same puzzle
    #[arg(long, value_name = "S")]
    pub seed: u64,
    /// Make a puzzle with this kind of objective and exactly one solution
    #[arg(long, value_parser = objective())]
    pub objective: Option<AimKind>,
    /// The move limit; a solution takes all the moves [default: 3 with an objective, else none]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(1..=Order::MAX_MOVES as i64))]
    pub moves: Option<u8>,
    /// With `--objective clear`, set no move limit and store a win; this suits large boards
    #[arg(long, requires = "objective", conflicts_with_all = ["moves", "fair", "idea", "difficulty"])]
    pub no_limit: bool,
    /// Make a puzzle that can be reasoned out, with no step to guess
    #[arg(long, requires = "objective")]
    pub fair: bool,
    /// Make a fair puzzle whose black blocks form walls, at a --size from 5 to 7
    #[arg(long, requires = "objective", conflicts_with_all = ["no_limit", "black"])]
    pub walls: bool,
    /// Make a puzzle whose solution needs this idea
    #[arg(long, value_name = "NAME", requires = "objective", value_parser = one_of(Idea::ALL, Idea::name))]
    pub idea: Option<Idea>,
    /// Number of colors [default: 4, or as suits the objective]
    #[arg(long, value_parser = value_parser!(u8).range(1..=7))]
    pub colors: Option<u8>,
    /// Share of black blocks, as 10, 10% or 0.1
    #[arg(long, value_name = "PERCENT", default_value = "10", value_parser = percent)]
    pub black: u8,
    /// Share of rainbow blocks, as 10, 10% or 0.1
    #[arg(long, value_name = "PERCENT", default_value = "10", value_parser = percent)]
    pub rainbow: u8,
    /// Which cells mirror each other
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    pub symmetry: Symmetry,
    /// Search for a board of this difficulty, and give it goals and a best line
    #[arg(long, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    pub difficulty: Option<Difficulty>,
    /// Number of puzzles, from seeds S, S+1 and so on
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=100_000))]
    pub count: u32,
    /// Write to this file; several puzzles go into this folder
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Replace the output file even if it holds something else
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub(super) struct Render {
    #[command(flatten)]
    pub input: PuzzleChoice,
    /// A .png for the board, or a .gif for the saved game (Classic's if there is none)
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Replace the output file even if it holds something else
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub line: LineChoice,
    /// Width of a cell [default: to suit the board]
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u32).range(4..=i64::from(MAX_CELL_PIXELS)))]
    pub cell: Option<u32>,
    /// Width of the whole board, at most
    #[arg(long, value_name = "PIXELS", conflicts_with = "cell", value_parser = value_parser!(u32).range(i64::from(*WIDTHS.start())..=i64::from(*WIDTHS.end())))]
    pub width: Option<u32>,
    /// How fast a GIF plays, from 0.25 to 4
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = speed)]
    pub speed: f32,
    /// Add the title, the aim, each move's points and the score
    #[arg(long)]
    pub caption: bool,
}

/// Parses the name of one of `choices`. The library's types do not implement the parser's traits,
/// which would tie their interface to its version.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    let names = PossibleValuesParser::new(choices.iter().copied().map(name));
    names.try_map(move |text: String| {
        choices.iter().copied().find(|&choice| name(choice) == text).ok_or("unknown name")
    })
}

fn objective() -> impl TypedValueParser<Value = AimKind> {
    one_of(AimKind::ALL.into_iter().filter(|&kind| kind != AimKind::Score), AimKind::name)
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds above 0")
}

fn speed(text: &str) -> Result<f32, String> {
    let speed = text.parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| format!("expected a number from {} to {}", SPEEDS.start(), SPEEDS.end()))
}

fn percent(text: &str) -> Result<u8, &'static str> {
    let whole =
        text.strip_suffix('%').unwrap_or(text).parse().ok().filter(|&percent| percent <= 100);
    let fraction = || {
        text.parse()
            .ok()
            .filter(|share| (0.0..=1.0).contains(share))
            .map(|share: f64| (share * 100.0).round() as u8)
    };
    whole.or_else(fraction).ok_or("expected a whole percentage up to 100, or a fraction up to 1.0")
}

pub(super) fn moves(text: &str) -> Result<Moves, &'static str> {
    let words = text
        .split(|c: char| c.is_whitespace() || "[](),;".contains(c))
        .filter(|word| !word.is_empty());
    let numbers: Result<Vec<usize>, _> = words.map(str::parse).collect();
    match numbers.as_deref().map(<[usize]>::as_chunks) {
        Ok((pairs, [])) => Ok(Moves(pairs.iter().map(|&[row, col]| Pos::new(row, col)).collect())),
        _ => Err("expected pairs of a row and a column, like \"1,1 0,3\""),
    }
}
