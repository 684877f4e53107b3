use std::collections::BTreeSet;

use proptest::prelude::*;
use shark_school::format::read;
use shark_school::puzzle::{Aim, Goals, Knowledge, Objective, Puzzle, Recipe};
use shark_school::reasons::Effort;
use shark_school::rules::Color;
use shark_school::solver::Cancel;
use shark_school::study::{
    Concern, Difficulty, Flaw, PuzzleFlaw, Rating, Stage, Study, audit, standard_solver, study,
};

use super::{all_games, puzzle, small_puzzles, solver};
use crate::support::{SAMPLE, seeded};

fn assess(puzzle: &Puzzle) -> Study {
    shark_school::study::assess(puzzle, &standard_solver(&Cancel::default())).unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn goals_are_scores_that_games_end_on((board, mut aim) in small_puzzles()) {
        aim.objective = None;
        let games = all_games(&board, aim);
        let good: BTreeSet<u32> = games.iter().map(|game| game.score).filter(|&score| score > games[0].score).collect();
        let mut puzzle = Puzzle::new(board);
        puzzle.aim = aim;
        let Some(fair) = assess(&puzzle).goals else {
            prop_assert!(!puzzle.board.has_group());
            return Ok(());
        };
        let goals = BTreeSet::from(fair.goals.scores());
        prop_assert_eq!(fair.tiers, good.len().clamp(1, 3));
        prop_assert_eq!(goals.len(), fair.tiers);
        let allowed = if good.is_empty() { [games[0].score].into() } else { good };
        prop_assert!(goals.is_subset(&allowed));
    }
}

#[test]
fn a_board_with_one_good_score_has_one_tier() {
    let fair = assess(&puzzle("1121/1121/2221/1111", None, 0)).goals.unwrap();
    assert_eq!((fair.goals.scores(), fair.tiers), ([146; 3], 1));
}

#[test]
fn a_trick_is_rated_above_an_opener() {
    let rating = |rows| assess(&puzzle(rows, None, 0)).rating.unwrap();
    assert_eq!(rating("1111/2222/1111/1111").band, Difficulty::Easy);
    assert_eq!(rating("22213/23322/11*22/33233/22#21").band, Difficulty::Medium);
}

#[test]
fn points_rise_with_effort_beyond_what_is_fair_and_an_unfinished_effort_is_expert() {
    let efforts: [&[u64]; 6] = [&[], &[4], &[16], &[16, 16], &[121, 4], &[400, 100]];
    let rated = efforts
        .map(|steps| Rating::of_effort(Some(&Effort { steps: steps.into(), ..Effort::default() })));
    assert_eq!(rated.map(|rating| rating.points), [0, 14, 28, 56, 79, 91]);
    let [easy, medium, hard, expert] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];
    assert_eq!(rated.map(|rating| rating.band), [easy, easy, medium, hard, expert, expert]);
    assert_eq!(Rating::of_effort(None).band, expert);
}

#[test]
fn a_study_reports_its_stages_in_order() {
    let mut stages = Vec::new();
    let done = study(&puzzle(SAMPLE, None, 3), &standard_solver(&Cancel::default()), |early| {
        stages.push(early.stage)
    });
    stages.dedup();
    assert_eq!(stages, [Stage::Quick, Stage::Counted]);
    assert_eq!(done.unwrap().stage, Stage::Done);
}

#[test]
fn a_cancel_ends_the_study_of_the_largest_board() {
    for objective in [None, Some(Objective::Clear)] {
        let (mut puzzle, cancel) = (Puzzle::new(Recipe::new(32).board(1)), Cancel::default());
        puzzle.aim = Aim::new(objective, 0);
        assert_eq!(study(&puzzle, &standard_solver(&cancel), |_| cancel.cancel()), None);
    }
}

#[test]
fn a_board_too_large_to_count_has_lower_bounds_and_no_effort() {
    let mut puzzle = Puzzle::new(Recipe::new(12).board(1));
    puzzle.aim = Aim::new(Some(Objective::Group(20)), 0);
    let study = shark_school::study::assess(&puzzle, &solver(50_000)).unwrap();
    assert!(!study.census.complete);
    assert!(study.census.solutions > 0);
    assert_eq!((study.effort, study.rating.unwrap().band), (None, Difficulty::Expert));
}

#[test]
fn a_pointless_objective_is_a_concern() {
    let concerns =
        |objective, limit| assess(&puzzle("111/222/111", Some(objective), limit)).concerns;
    assert_eq!(concerns(Objective::Group(6), 2), []);
    assert_eq!(concerns(Objective::Group(3), 2), [Concern::MetAtStart]);
    assert_eq!(concerns(Objective::ClearColor(Color::ALL[2]), 0), [Concern::MetAtStart]);
    assert!(matches!(concerns(Objective::Group(7), 0)[..], [Concern::CannotBeMet(Some(_))]));
    assert_eq!(concerns(Objective::Group(6), 1), [Concern::CannotBeMet(None)]);
}

#[test]
fn an_audit_finds_each_flaw() {
    let with_goals = |rows, goals| {
        let mut puzzle = puzzle(rows, None, 0);
        puzzle.goals = Goals::new(goals);
        puzzle
    };
    let stale = br#"(version: 1, rows: ["11", "11"], goals: [16, 16, 16], stale_goals: true)"#;
    let puzzles = [
        puzzle("111/222/111", Some(Objective::Clear), 2),
        puzzle("12/21", None, 0),
        puzzle("111/222/111", Some(Objective::Clear), 1),
        puzzle("11/22", None, 0),
        with_goals(SAMPLE, [78, 100, 128]),
        with_goals(SAMPLE, [78, 100, 129]),
        read(stale).unwrap().entries.remove(0).puzzle,
        puzzle("11/22", Some(Objective::Clear), 2),
    ];
    let known = |index: usize| Knowledge::nothing(puzzles[index].aim);
    let findings = audit(&puzzles, known, &Cancel::default(), |_, _| {}).unwrap();
    let wanted = [
        (1, Flaw::NoMove),
        (2, Flaw::Unsolvable),
        (3, Flaw::MissingGoals),
        (5, Flaw::ImpossibleGoals { best: 128, proved: true }),
        (5, Flaw::Duplicate { of: 4 }),
        (6, Flaw::StaleGoals),
        (7, Flaw::SeveralSolutions { count: 2, is_exact: true }),
    ];
    assert_eq!(findings, wanted.map(|(index, flaw)| PuzzleFlaw { index, flaw }));
}
