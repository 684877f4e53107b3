//! Every screen uses all that is known about a puzzle, and none of them loses any of it.

use super::*;
use crate::puzzle::{Aim, Knowledge, Objective, SavedGame, Solution};
use crate::solver::classic_under;
use crate::state::puzzles::PuzzlesAction;
use crate::store::data_folder::StoredProfile;
use crate::store::findings::Findings;
use crate::store::progress::{PuzzleKey, encode_moves};
use crate::store::versioned::Mirror;

/// The editor's search finds no win on this board, but its saved game is one.
pub const WON: &str = include_str!("../../../tests/data/won-20x20.ron");
/// Its best line is one move that does not win.
const LOSING_BEST: &str = include_str!("../../../tests/data/losing-best.ron");

fn stored_knowledge(computer: &Computer, puzzle: &Puzzle) -> Knowledge {
    let findings = StoredProfile::load(&computer.data_folder()).findings.content;
    findings.joined_with(PuzzleKey::of(puzzle), Knowledge::nothing(puzzle.aim))
}

/// Returns what the table knows about the first puzzle of a pack or a folder.
fn first_row(host: &mut Host, path: PathBuf) -> Knowledge {
    let first = host.browse(Origin::Path(path)).items[0].clone();
    first.knowledge(host.state.profile())
}

/// Opens a pack or a folder, and runs Best on each of its puzzles for this many tenths of a second.
fn solve_all(computer: &Computer, path: &Path, tenths: u32) -> Host {
    let mut host = Host::open(computer, path.into());
    let count = host.browse(Origin::Path(path.into())).items.len();
    host.act(PuzzlesAction::BatchTime(tenths));
    host.act(PuzzlesAction::Solve(Origin::Path(path.into()), (0..count).collect()));
    host
}

#[test]
fn a_short_run_keeps_the_proof_the_count_and_the_bound_of_a_long_one() {
    // This puzzle has far too many wins to count.
    let aim = Aim::new(Some(Objective::Group(9)), 0);
    let puzzle = Puzzle { aim, ..Puzzle::new(Recipe::new(12).board(1)) };
    let Solution { moves, score, .. } = classic_under(&puzzle.board, aim);
    let (computer, key) = (Computer::new(), ron::to_string(&PuzzleKey::of(&puzzle)).unwrap());
    let long_run = format!(
        "(version: 3, findings: {{{key}: (moves: {:?}, score: {score}, upper_bound: 2000, \
         solved: true, proved: true, solutions: 1000000000000000000, complete: false, \
         difficulty: Some(7), shortfall: Some(0))}})",
        encode_moves(&moves)
    );
    computer.write("data/findings.ron", &long_run);
    let before = stored_knowledge(&computer, &puzzle);
    let path = computer.pack_file("pack.ron", vec![puzzle.clone()]);
    let mut host = solve_all(&computer, &path, 1);
    assert_eq!(first_row(&mut host, path).difficulty(), Some(7));
    host.quit();
    let after = stored_knowledge(&computer, &puzzle);
    assert!(after.best.is_win() && after.best.is_optimal() && after.best.upper_bound <= 2000);
    assert_eq!(after.solutions(), before.solutions());
}

#[test]
fn points_from_the_old_scale_are_not_shown_and_solve_all_rates_the_puzzle_anew() {
    let (computer, puzzle) = (Computer::new(), trick(1));
    for (version, more) in [(1, ""), (2, "shortfall: Some(0)")] {
        let old = format!(
            "(version: {version}, findings: {{{}: (moves: {:?}, score: {}, upper_bound: 2000, \
         solved: true, proved: true, solutions: 1, complete: true, difficulty: Some(99), {more})}})",
            ron::to_string(&PuzzleKey::of(&puzzle)).unwrap(),
            encode_moves(&puzzle.best),
            puzzle.stored_best().score
        );
        computer.write("data/findings.ron", &old);
        let known = stored_knowledge(&computer, &puzzle);
        assert_eq!((known.is_complete(), known.difficulty()), (true, None));
    }
    let path = computer.pack_file("pack.ron", vec![puzzle]);
    let mut host = solve_all(&computer, &path, 10);
    assert!(first_row(&mut host, path).difficulty().is_some_and(|points| points < 99));
}

#[test]
fn two_running_copies_keep_each_others_findings() {
    let (computer, puzzle) = (Computer::new(), plain(SAMPLE));
    let mut first = Host::start(&computer, None);
    first.paste(SAMPLE);
    first.play_out();
    first.quit();
    let worse = Knowledge::counted(classic_under(&puzzle.board, puzzle.aim), 1, false, Some(40));
    let mut of_second_copy = Findings::default();
    of_second_copy.add(PuzzleKey::of(&puzzle), worse);
    Mirror::default().write(&of_second_copy, &computer.data_folder()).unwrap();
    let known = stored_knowledge(&computer, &puzzle);
    assert_eq!((known.best.score, known.best.is_optimal()), (128, true));
    assert_eq!(known.difficulty(), Some(40));
}

#[test]
fn a_batchs_results_outlast_a_quit() {
    let computer = Computer::new();
    computer.puzzle_file("set/a.ron", SAMPLE);
    let mut host = solve_all(&computer, &computer.path("set"), 10).restart();
    assert!(host.state.profile().listed_paths().any(|path| *path == computer.path("set")));
    assert_eq!(first_row(&mut host, computer.path("set")).best.score, 128);
}

#[test]
fn a_win_is_stored_over_a_losing_line() {
    let computer = Computer::new();
    computer.write("set/a.ron", LOSING_BEST);
    let mut host = solve_all(&computer, &computer.path("set"), 10);
    host.act(PuzzlesAction::StoreLines(Origin::Path(computer.path("set")), vec![0]));
    assert!(computer.read("set/a.ron").stored_best().is_win());
}

#[test]
fn lines_are_stored_into_a_pack() {
    let computer = Computer::new();
    let path = computer.pack_file("pack.ron", vec![trick(1).for_sharing(), plain(SAMPLE)]);
    solve_all(&computer, &path, 10).act(PuzzlesAction::StoreLines(Origin::Path(path), vec![0, 1]));
    let stored = computer.read_pack("pack.ron").puzzles;
    assert_eq!(stored[0].best, trick(1).best);
    assert_eq!(stored[1].best_score(), Some(128));
}

#[test]
fn the_exports_check_knows_the_players_own_win() {
    let puzzle = format::read_one(WON).unwrap();
    let mut host = Host::receiving(&Computer::new(), &puzzle);
    host.play_moves(&puzzle.game.moves);
    host.press(&[Command::DesignCopy, Command::File(FileCommand::Share)]);
    let crate::state::files::Flow::Sharing(share) = &host.state.files().flow else { panic!() };
    let flaws = share.findings.iter().flatten().map(|finding| finding.flaw);
    assert!(
        share.findings.is_some()
            && !flaws.into_iter().any(|it| it == crate::study::Flaw::NoWinFound)
    );
}

#[test]
fn what_design_finds_is_in_the_table_and_in_play() {
    let computer = Computer::new();
    Host::designing(&computer, SAMPLE).quit();
    computer.puzzle_file("set/a.ron", SAMPLE);
    let mut host = Host::open(&computer, computer.path("set"));
    assert_eq!(first_row(&mut host, computer.path("set")).best.score, 128);
    let first = host.browse(Origin::Path(computer.path("set"))).active(0).unwrap();
    host.send(Action::Start(first));
    assert_eq!(host.state.play().best_known(), Some((128, true)));
}

#[test]
fn a_game_that_is_not_finished_is_no_best_line() {
    let game = SavedGame { moves: vec![Pos::new(1, 0)], played: 1 };
    assert!(Knowledge::of(&Puzzle { game, ..plain(SAMPLE) }).is_empty());
}
