//! First tries, the daily puzzles, Endless, and the way through a pack.

use super::*;
use crate::generate::Daily;
use crate::puzzle::first_result::FirstWin;
use crate::reasons::Idea;
use crate::state::library::supply::PuzzleRequest;
use crate::store::places::PuzzleSource;
use crate::store::progress::EndlessRun;

fn win(host: &mut Host) {
    host.play_moves(&host.puzzle().best);
}

fn start_daily(host: &mut Host, which: Daily) {
    host.act(Action::StartWhenMade(PuzzleRequest::Daily(TODAY, which)));
}

fn endless(host: &Host) -> EndlessRun {
    host.state.profile().progress().endless.run().unwrap()
}

fn dive(computer: &Computer) -> Host {
    let mut host = Host::start(computer, None);
    host.press(&[Command::Show(Screen::Puzzles)]);
    host.act(Action::StartWhenMade(PuzzleRequest::Endless(endless(&host))));
    host
}

#[test]
fn a_first_try_outlasts_marks_and_a_restart_of_the_app_and_its_mark_is_kept() {
    let puzzle = trick(1);
    let mut host = Host::receiving(&Computer::new(), &puzzle);
    host.press(&[Command::Play(PlayCommand::Follow)]);
    host.play_moves(&puzzle.best[..1]);
    let mut host = host.restart();
    host.play_moves(&puzzle.best[1..]);
    host.press(&[RESTART]);
    assert_eq!(host.restart().attempt().first.win(), Some(FirstWin::FirstTry));
}

#[test]
fn an_undo_a_restart_a_loss_or_help_ends_the_first_try() {
    let puzzle = trick(1);
    let (first, lost) = (&puzzle.best[..1], losing_line(&puzzle));
    let ways: [(&[Pos], &[Command], FirstWin); 5] = [
        (first, &[UNDO], FirstWin::Tries(2)),
        (first, &[RESTART], FirstWin::Tries(2)),
        (&lost, &[], FirstWin::Tries(2)),
        (&[], &[Command::Play(PlayCommand::Hint)], FirstWin::Helped),
        (&[], &[STEP, STEP], FirstWin::Helped),
    ];
    for (moves, commands, result) in ways {
        let mut host = Host::receiving(&Computer::new(), &puzzle);
        host.play_moves(moves);
        host.press(commands);
        assert!(!host.attempt().first.is_first_try_open(), "{commands:?}");
        host.press(&[RESTART]);
        host.play_moves(&puzzle.best);
        assert_eq!((host.stars(), host.attempt().first.win()), (0, Some(result)), "{commands:?}");
    }
}

#[test]
fn any_daily_counts_for_the_streak_and_its_first_result_is_shared_without_a_move() {
    let mut host = Host::start(&Computer::new(), None);
    start_daily(&mut host, Daily::Medium);
    host.play_moves(&losing_line(&host.puzzle()));
    host.press(&[RESTART]);
    win(&mut host);
    host.press(&[RESTART]);
    win(&mut host);
    let mut host = host.restart();
    host.press(&[SHARE]);
    let lines: Vec<&str> = host.clipboard.lines().collect();
    let results = [
        "Shark School, Wednesday, December 23",
        "Easy: –",
        "Medium: ✓ 2 tries",
        "Hard: –",
        "1 day in a row.",
    ];
    assert_eq!(lines[..5], results);
    let shared = format::read_one(lines[5]).unwrap();
    assert_eq!(shared, Puzzle { title: shared.title.clone(), ..host.puzzle().for_sharing() });
    host.press(&[Command::Next]);
    assert_eq!(host.state.play().active().source, PuzzleSource::Daily(TODAY, Daily::Hard));
}

#[test]
fn the_day_changes_in_an_open_window() {
    let mut host = Host::start(&Computer::new(), None);
    host.press(&[Command::Show(Screen::Puzzles)]);
    host.act(Action::Tick { now: host.state.now(), today: TODAY + 1 });
    assert!(
        host.state.library().supply.get(PuzzleRequest::Daily(TODAY + 1, Daily::Easy)).is_some()
    );
}

#[test]
fn only_the_first_try_moves_the_rating_and_it_is_there_after_a_restart() {
    let computer = Computer::new();
    let mut host = dive(&computer);
    let start = endless(&host);
    win(&mut host);
    let won = endless(&host);
    assert!(won.rating > start.rating);
    host.press(&[RESTART]);
    win(&mut host);
    assert_eq!(endless(&host), won);
    host.press(&[Command::Next]);
    host.play_moves(&losing_line(&host.puzzle()));
    let lost = endless(&host);
    assert!(lost.rating < won.rating);
    assert_eq!((lost.run, lost.best_run), (0, 1));
    host.press(&[RESTART]);
    win(&mut host);
    host.press(&[Command::Next]);
    assert_eq!(endless(&host.restart()), lost);
}

#[test]
fn a_second_copy_that_only_dives_takes_no_rating_away() {
    let computer = Computer::new();
    let mut copies = [(); 2].map(|()| Host::start(&computer, None));
    // Neither has written yet, so each draws a first seed of its own.
    for copy in &mut copies {
        copy.send(Command::Show(Screen::Puzzles));
    }
    let [mut winner, mut other] = copies;
    winner.act(Action::StartWhenMade(PuzzleRequest::Endless(endless(&winner))));
    win(&mut winner);
    let won = endless(&winner);
    other.act(Action::StartWhenMade(PuzzleRequest::Endless(endless(&other))));
    for run in [endless(&other), endless(&Host::start(&computer, None))] {
        assert_eq!((run.rating, run.run), (won.rating, 1));
    }
}

#[test]
fn a_rating_that_could_not_be_read_at_the_start_is_added_to() {
    let computer = Computer::new();
    let file = computer.path("data/progress.ron");
    std::fs::create_dir_all(&file).unwrap();
    let mut host = dive(&computer);
    std::fs::remove_dir(&file).unwrap();
    let old = "(version: 3, dive: Some((seed: 1, rating: 1500, run: 2, best_run: 9)))";
    computer.write("data/progress.ron", old);
    win(&mut host);
    for run in [endless(&host), endless(&host.restart())] {
        assert!((1500..1510).contains(&run.rating) && (run.run, run.best_run) == (3, 9), "{run:?}");
    }
}

#[test]
fn a_skipped_puzzle_is_a_miss_and_is_offered_again_in_other_colors_until_it_is_won() {
    let mut host = dive(&Computer::new());
    let (skipped, rating) = (host.puzzle(), endless(&host).rating);
    host.press(&[Command::Next]);
    assert_eq!(endless(&host).rating, rating, "it asks first");
    host.act(PlayAction::Agree(true));
    assert_ne!(host.puzzle(), skipped);
    assert!(endless(&host).rating < rating);
    let mut host = host.restart();
    assert!(host.browse(Origin::Missed).items.is_empty(), "it waits for the next day");
    host.act(Action::Tick { now: host.state.now(), today: TODAY + 1 });
    let again = host.browse(Origin::Missed).active(0).unwrap();
    assert_ne!(again.puzzle.board, skipped.board);
    let rating = endless(&host).rating;
    host.act(Action::Start(again));
    host.play_moves(&skipped.best);
    assert_eq!(endless(&host).rating, rating);
    assert!(host.state.profile().progress().missed(TODAY + 1).is_empty());
}

#[test]
fn results_are_kept_by_idea() {
    let mut host = Host::start(&Computer::new(), None);
    let chapter = &host.state.library().bundled()[2];
    let [first, second] = [0, 1].map(|index| chapter.active(index).unwrap());
    host.act(Action::Start(first));
    win(&mut host);
    host.act(Action::Start(second));
    host.play_moves(&losing_line(&host.puzzle()));
    let host = host.restart();
    let results = Idea::ALL.map(|idea| host.state.profile().progress().first_tries_at(idea));
    assert_eq!(
        results.iter().fold((0, 0), |sum, (won, tried)| (sum.0 + won, sum.1 + tried)),
        (1, 2)
    );
}

#[test]
fn next_passes_over_solved_puzzles() {
    let computer = Computer::new();
    let puzzles = [1, 2, 3].map(trick);
    let path = computer.write("pack.ron", &format::to_pack(&Pack::new(puzzles.to_vec())).unwrap());
    let mut host = Host::open(&computer, path.clone());
    for (index, next) in [(1, 2), (0, 2)] {
        let active = host.browse(Origin::Path(path.clone())).active(index).unwrap();
        host.act(Action::Start(active));
        win(&mut host);
        host.press(&[Command::Next]);
        assert_eq!(host.puzzle(), puzzles[next]);
    }
    win(&mut host);
    assert!(!host.state.status(Command::Next).enabled);
}

#[test]
fn the_shark_keeps_to_the_clue_through_a_loss_and_a_win() {
    let puzzle = Puzzle { notes: "Look closely.".into(), ..trick(1) };
    let mut host = Host::receiving(&Computer::new(), &puzzle);
    for line in [losing_line(&puzzle), puzzle.best.clone()] {
        host.press(&[RESTART]);
        host.play_moves(&line);
        assert_eq!(host.state.play().speech(), "Look closely.");
    }
}

#[test]
fn endless_finds_a_strong_players_level_in_five_puzzles_and_then_has_walls() {
    let mut host = dive(&Computer::new());
    let mut with_walls = 0;
    for _ in 0..5 {
        win(&mut host);
        host.press(&[Command::Next]);
        with_walls += usize::from(crate::generate::walls::has_walls(&host.puzzle().board));
    }
    assert!(endless(&host).points() >= 60 && host.puzzle().best.len() >= 5);
    assert!(with_walls >= 1);
}

#[test]
fn every_idea_can_be_practiced() {
    for idea in Idea::ALL {
        let order = crate::store::places::RandomChoice::to_practice(idea).order(1);
        let puzzle = order.make(&Default::default(), |_| {}).unwrap();
        let mut reasoner =
            crate::reasons::Reasoner::new(&puzzle.board, puzzle.aim, &Default::default()).unwrap();
        assert!(reasoner.ideas().contains(&idea), "{idea:?}");
    }
}

#[test]
fn stars_that_are_lit_are_kept_on_leaving() {
    let puzzle = Puzzle { goals: crate::puzzle::Goals::new([60, 100, 128]), ..plain(SAMPLE) };
    let mut host = Host::receiving(&Computer::new(), &puzzle);
    host.play_moves(&[Pos::new(1, 0)]);
    host.press(&[RESTART]);
    assert_eq!(host.restart().stars(), 1);
}

#[test]
fn the_path_leads_through_every_chapter_to_an_ending() {
    let mut host = Host::start(&Computer::new(), None);
    let count: usize = host.state.library().chapters().map(|it| it.items.len()).sum();
    for _ in 1..count {
        assert!(host.state.navigation().graduation.is_none());
        host.play_moves(&host.puzzle().best);
        host.press(&[Command::Next]);
    }
    host.play_moves(&host.puzzle().best);
    let navigation = host.state.navigation();
    assert_eq!(navigation.graduation.map(|it| it.done), Some(count));
    assert!(navigation.next.is_none());
}

#[test]
fn a_solution_that_design_shows_is_help_whichever_command_brought_it_there() {
    for way in 0..4 {
        let mut host = dive(&Computer::new());
        let (rating, puzzle) = (endless(&host).rating, host.puzzle());
        match way {
            0 => host.press(&[Command::AddToPack]),
            1 => {
                let copy = crate::state::document::Document::copy_of(&puzzle);
                host.visit_a_lesson();
                host.act(FilesAction::ReplaceDocument(copy.into(), Screen::Design));
            }
            2 => host.press(&[Command::DesignCopy]),
            _ => {
                host.play_moves(&puzzle.best[..1]);
                host.press(&[Command::DesignFromPosition]);
            }
        }
        let first =
            host.state.profile().attempt(crate::store::progress::PuzzleKey::of(&puzzle)).first;
        assert!(!first.is_first_try_open() && endless(&host).rating < rating, "way {way}");
    }
}

#[test]
fn a_copy_that_design_never_shows_is_no_help() {
    let mut host = dive(&Computer::new());
    host.press(&[Command::Switch]);
    host.paint(1);
    host.act(Action::StartWhenMade(PuzzleRequest::Endless(endless(&host))));
    host.press(&[Command::DesignCopy]);
    host.reply(Reply::Cancel);
    assert!(host.attempt().first.is_first_try_open());
    assert_eq!(endless(&host).rating, 900);
}

#[test]
fn a_stray_key_of_the_solver_does_not_end_a_first_try() {
    let mut host = Host::receiving(&Computer::new(), &trick(1));
    host.press(&[STEP]);
    assert!(host.attempt().first.is_first_try_open() && host.state.play().shows_more);
    host.press(&[STEP]);
    assert_eq!(host.played(), 1);
}

#[test]
fn the_path_goes_on_in_the_last_chapter_after_other_puzzles() {
    let mut host = Host::start(&Computer::new(), None);
    let chapter = &host.state.library().bundled()[3];
    let (title, active) = (chapter.title(), chapter.active(0).unwrap());
    host.send(Action::Start(active));
    win(&mut host);
    host.paste(&format::to_code(&trick(1)));
    let state = &host.state;
    let next = state.library().next_chapter(state.play().active().origin(), state.profile());
    assert_eq!(next.unwrap().title(), title);
}
