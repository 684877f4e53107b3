use std::path::Path;

use super::*;
use crate::puzzle::attempt::{Mover, PlayedMove};
use crate::puzzle::{Aim, Objective, Solution};
use crate::rules::Pos;
use crate::store::versioned::{Mirror, ProfileError};

const FILE: &str = Progress::NAME;

impl Progress {
    fn load(folder: &Path) -> Result<Self, ProfileError> {
        let mut mirror = Mirror::default();
        mirror.read(folder).map(|_| mirror.content)
    }

    fn store(&self, folder: &Path) -> Result<bool, ProfileError> {
        Mirror::default().write(self, folder)
    }
}

fn scored(key: u64, score: u32) -> Progress {
    let mut attempt = Attempt::default();
    attempt.submit(Solution::unproved(vec![Pos::new(31, 0)], score, None));
    Progress { attempts: [(PuzzleKey(key), attempt)].into_iter().collect(), ..Progress::default() }
}

fn solved_on(days: &[i64]) -> Progress {
    let mut progress = scored(1, 4);
    progress.attempts.entry(PuzzleKey(1)).or_default().first.note_win(1);
    Progress {
        days: days.iter().map(|&day| ((day, Daily::Hard), PuzzleKey(1))).collect(),
        ..progress
    }
}

#[test]
fn keys_never_change() {
    let mut puzzle = Puzzle::new("11/22".parse().unwrap());
    assert_eq!(PuzzleKey::of(&puzzle).0, Stamp::of(b"11/22").0);
    puzzle.aim = Aim::new(Some(Objective::Group(3)), 2);
    assert_eq!(PuzzleKey::of(&puzzle).0, Stamp::of(b"11/22 group 3 in 2").0);
}

#[test]
fn copies_that_write_at_once_keep_each_others_records() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let folder = folder.path();
            scope.spawn(move || {
                scored(copy.into(), 1).store(folder).unwrap();
                scored(9, 10 + copy).store(folder).unwrap();
            });
        }
    });
    let attempts = Progress::load(folder.path()).unwrap().attempts;
    assert_eq!(attempts.len(), 5);
    assert_eq!(attempts[&PuzzleKey(9)].record().unwrap().score, 13);
}

#[test]
fn everything_is_read_back_as_it_was_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut progress = solved_on(&[20_000]);
    let attempt = progress.attempts.get_mut(&PuzzleKey(1)).unwrap();
    for (col, by) in [(0, Mover::Player), (17, Mover::Rival), (31, Mover::Solver)] {
        attempt.play(PlayedMove { pos: Pos::new(10, col), by });
    }
    attempt.go_to(0, 1);
    attempt.play(PlayedMove { pos: Pos::new(1, 1), by: Mover::Player });
    attempt.marked = true;
    progress.endless = EndlessResults::default().next_result(PuzzleKey(1), 7, 30, true);
    progress.listed_paths.insert("/removed".into(), false);
    progress.first_tries.insert(
        PuzzleKey(1),
        FirstTry {
            order: 1,
            day: 20_000,
            idea: "bait".into(),
            again: Some((PuzzleKey(2), "shark:abc".into())),
        },
    );
    progress.listed_paths.insert("/a \"b\"/c.ron".into(), true);
    let unfiled = UnfiledPuzzle { order: 1, code: "shark:abc".into(), is_random: true };
    progress.unfiled.insert(unfiled.key(), unfiled);
    progress.store(folder.path()).unwrap();
    assert_eq!(Progress::load(folder.path()).unwrap(), progress);
}

#[test]
fn a_damaged_or_newer_file_is_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    for (text, expected) in [("(version: 1, puzz", false), ("(version: 99, stars: <>)", true)] {
        std::fs::write(folder.path().join(FILE), text).unwrap();
        let Err(ProfileError::SetAside { kept, newer }) = Progress::load(folder.path()) else {
            panic!("{text} was read")
        };
        assert_eq!((std::fs::read_to_string(kept).unwrap().as_str(), newer), (text, expected));
    }
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed_and_outlasts_a_clock_set_back() {
    let progress = solved_on(&[1, 3, 4, 5]);
    assert_eq!([5, 6, 7].map(|today| progress.streak(today)), [3, 3, 0]);
    assert_eq!(progress.streak(4), 3);
    assert_eq!(solved_on(&[3, 4, 5]).streak(-400), 3);
}

#[test]
fn random_puzzles_push_out_only_other_random_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let unfiled =
        |order| UnfiledPuzzle { order, code: format!("shark:{order}"), is_random: order > 0 };
    let unfiled = (0..300).map(unfiled).map(|unfiled| (unfiled.key(), unfiled)).collect();
    Progress { unfiled, ..Progress::default() }.store(folder.path()).unwrap();
    let kept = Progress::load(folder.path()).unwrap().unfiled;
    let mut orders: Vec<u64> = kept.values().map(|unfiled| unfiled.order).collect();
    orders.sort_unstable();
    assert_eq!(orders, [0].into_iter().chain(100..300).collect::<Vec<_>>());
}

#[test]
fn the_rating_rises_with_wins_falls_with_misses_and_stops_rising_on_easy_puzzles() {
    let first = EndlessRun::new(0);
    let won = first.after(true, first.points()).after(true, first.points());
    let missed = won.after(false, won.points());
    assert!(first.rating < won.rating && missed.rating < won.rating);
    assert!(first.points() < won.points());
    assert_eq!([won.run, missed.run, missed.best_run], [2, 0, 2]);
    let master = EndlessRun { rating: 2000, ..first };
    assert_eq!(master.after(true, 10).rating, 2000);
}

#[test]
fn pasted_puzzles_stay_however_much_room_they_take() {
    let folder = tempfile::tempdir().unwrap();
    let pasted = |order| {
        let code = format!("shark:{order}{}", "0".repeat(1 << 20));
        UnfiledPuzzle { order, code, is_random: false }
    };
    let unfiled = (0..66).map(pasted).map(|unfiled| (unfiled.key(), unfiled)).collect();
    Progress { unfiled, ..Progress::default() }.store(folder.path()).unwrap();
    assert_eq!(Progress::load(folder.path()).unwrap().unfiled.len(), 66);
}
