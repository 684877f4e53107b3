//! The packs that are built into the game.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use shark_school::format::read;
use shark_school::generate::walls::has_walls;
use shark_school::puzzle::{Game, Knowledge, Objective, Pack, Puzzle};
use shark_school::reasons::{Idea, Reasoner};
use shark_school::rules::{Cell, Color, Group, Round};
use shark_school::solver::{Cancel, classic_under};
use shark_school::study::{Flaw, PuzzleFlaw, audit};

use super::{all_games, plan_of, solutions};
use crate::support::data;

/// Each chapter's file has the name of its idea.
const CHAPTERS: [Idea; 9] = [
    Idea::Slide,
    Idea::Separator,
    Idea::Straggler,
    Idea::TwoBites,
    Idea::Ledge,
    Idea::WaitingMove,
    Idea::SharedRainbow,
    Idea::SavedRainbow,
    Idea::Rescue,
];
const UPPER_SCHOOL: [&str; 5] = ["rooms", "doorstops", "visitors", "clockwork", "finals"];
const OTHER_STEMS: [&str; 8] =
    ["lessons", "big-fish", "practice", "trial-and-error", "shallows", "reef", "deep", "extras"];
const ORANGE: Color = Color::ALL[0];
const BLUE: Color = Color::ALL[1];
const YELLOW: Color = Color::ALL[2];
const GREEN: Color = Color::ALL[3];

fn asset(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(path)).unwrap()
}

fn pack(stem: &str) -> Pack {
    let contents = read(asset(&format!("packs/{stem}.ron")).as_bytes()).unwrap();
    assert_eq!(contents.warnings, [], "{stem}");
    contents.into_pack()
}

fn stems() -> impl Iterator<Item = &'static str> {
    CHAPTERS.map(Idea::name).into_iter().chain(UPPER_SCHOOL).chain(OTHER_STEMS)
}

fn reasoner(puzzle: &Puzzle) -> Reasoner {
    Reasoner::new(&puzzle.board, puzzle.aim, &Cancel::default()).unwrap()
}

fn puzzles() -> Vec<Puzzle> {
    stems().flat_map(|stem| pack(stem).puzzles).collect()
}

fn slug(title: &str) -> String {
    title.to_lowercase().replace(',', "").replace(' ', "-")
}

#[test]
fn no_pack_has_a_flaw_but_the_guesswork_of_trial_and_error() {
    let puzzles = puzzles();
    let known = |index: usize| Knowledge::nothing(puzzles[index].aim);
    let flaws = audit(&puzzles, known, &Cancel::default(), |_, _| {}).unwrap();
    let unfair =
        shark_school::format::read(include_bytes!("../../../assets/packs/trial-and-error.ron"))
            .unwrap()
            .into_pack();
    assert_eq!(flaws.len(), 30);
    for PuzzleFlaw { index, flaw } in flaws {
        assert!(
            flaw == Flaw::Guesswork && unfair.puzzles.contains(&puzzles[index]),
            "{flaw:?} in {index}"
        );
    }
}

#[test]
fn every_puzzle_with_an_objective_has_exactly_one_solution() {
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.aim.objective.is_some()) {
        let wins: Vec<_> =
            solutions(&puzzle.board, puzzle.aim).into_iter().map(|game| game.moves).collect();
        assert_eq!(wins, std::slice::from_ref(&puzzle.best), "{}", puzzle.title);
        assert!(!classic_under(&puzzle.board, puzzle.aim).is_win(), "{}", puzzle.title);
    }
}

#[test]
fn a_chapters_puzzles_are_fair_and_need_its_idea() {
    for idea in CHAPTERS {
        for puzzle in pack(idea.name()).puzzles {
            assert!(reasoner(&puzzle).effort().unwrap().is_fair(), "{}", puzzle.title);
            // The very first shows the fall, before the slide is added to it.
            let is_the_fall = puzzle.title == "Off the pier";
            assert_eq!(reasoner(&puzzle).ideas().contains(&idea), !is_the_fall, "{}", puzzle.title);
            assert!((1..=160).contains(&puzzle.notes.chars().count()), "{}", puzzle.title);
        }
    }
}

#[test]
fn a_chapter_starts_small_and_ends_with_an_earlier_idea_too() {
    for (index, idea) in CHAPTERS.into_iter().enumerate() {
        let puzzles = pack(idea.name()).puzzles;
        assert_eq!(puzzles[0].board.side(), 4, "{idea:?}");
        let ideas = reasoner(puzzles.last().unwrap()).ideas();
        assert!(index == 0 || CHAPTERS[..index].iter().any(|it| ideas.contains(it)), "{idea:?}");
    }
}

#[test]
fn the_chapters_and_their_practice_hold_80_puzzles_of_three_moves_or_more_and_20_of_five() {
    let stems = CHAPTERS.map(Idea::name).into_iter().chain(["practice"]);
    let puzzles = Vec::from_iter(stems.flat_map(|stem| pack(stem).puzzles));
    let at_least = |moves| puzzles.iter().filter(|puzzle| puzzle.best.len() >= moves).count();
    assert!(at_least(3) >= 80 && at_least(5) >= 20, "{} and {}", at_least(3), at_least(5));
}

#[test]
fn the_upper_school_has_forty_fair_puzzles_with_real_choices_on_varied_plans() {
    let puzzles = UPPER_SCHOOL.map(|stem| pack(stem).puzzles).concat();
    let mut named_ideas = Vec::new();
    for puzzle in &puzzles {
        let (effort, ideas) = (reasoner(puzzle).effort().unwrap(), reasoner(puzzle).ideas());
        assert!(
            has_walls(&puzzle.board) && effort.is_fair() && effort.choices >= 2,
            "{}",
            puzzle.title
        );
        assert!(ideas[0].is_about_walls(), "{}", puzzle.title);
        assert!((1..=160).contains(&puzzle.notes.chars().count()), "{}", puzzle.title);
        named_ideas.push(ideas[0]);
    }
    let plans = HashSet::<_>::from_iter(puzzles.iter().map(|puzzle| plan_of(&puzzle.board)));
    assert!(puzzles.len() >= 40 && plans.len() >= 25);
    assert!(named_ideas.chunk_by(Idea::eq).all(|run| run.len() <= 3), "{named_ideas:?}");
}

#[test]
fn big_grin_is_named_for_its_sealed_room() {
    let grin = puzzles().into_iter().find(|puzzle| puzzle.title == "Big grin").unwrap();
    assert_eq!(reasoner(&grin).ideas()[0], Idea::SpareRoom);
}

#[test]
fn trial_and_error_holds_no_fair_puzzle() {
    for puzzle in pack("trial-and-error").puzzles {
        assert!(!reasoner(&puzzle).effort().unwrap().is_fair(), "{}", puzzle.title);
    }
}

#[test]
fn released_puzzles_with_an_objective_keep_their_titles_boards_and_aims() {
    let describe = |Puzzle { title, board, aim, .. }: Puzzle| {
        Some(format!("{title}\t{board}\t{}\t{}", aim.objective?, aim.moves_left(0).unwrap_or(0)))
    };
    let now: HashSet<String> = puzzles().into_iter().filter_map(describe).collect();
    let lists = ["version-2/bundled.tsv", "version-3/bundled.tsv"];
    let released = lists.map(|list| fs::read_to_string(data(list)).unwrap()).concat();
    assert_eq!(released.lines().count(), 64 + 95);
    assert_eq!(Vec::from_iter(released.lines().filter(|&line| !now.contains(line))), [""; 0]);
}

/// Stars are stored by board, and those of the first release by title.
#[test]
fn released_puzzles_keep_their_titles_boards_and_goals() {
    let describe = |puzzle: &Puzzle| {
        format!(
            "{}\t{}\t{:?}",
            puzzle.title,
            puzzle.board,
            puzzle.goals.map_or([0; 3], |it| it.scores())
        )
    };
    let now: HashSet<String> =
        puzzles().iter().filter(|puzzle| puzzle.aim.is_plain()).map(describe).collect();
    let released = fs::read_to_string(data("version-1/bundled.tsv")).unwrap();
    assert_eq!(Vec::from_iter(released.lines().filter(|&line| !now.contains(line))), [""; 0]);
}

#[test]
fn every_title_and_note_has_a_korean_key_of_its_own() {
    let mut wanted: Vec<String> =
        stems().flat_map(|stem| [format!("pack-{stem}"), format!("pack-{stem}-about")]).collect();
    for puzzle in puzzles() {
        wanted.push(format!("title-{}", slug(&puzzle.title)));
        wanted.extend((!puzzle.notes.is_empty()).then(|| format!("notes-{}", slug(&puzzle.title))));
    }
    assert_eq!(HashSet::<_>::from_iter(&wanted).len(), wanted.len());
    let korean = asset("languages/ko-puzzles.ftl");
    wanted.retain(|key| !korean.contains(&format!("\n{key} = ")));
    assert_eq!(wanted, [""; 0]);
}

/// Some words of a lesson's advice, and whether a solution follows it.
type Advice = (&'static str, fn(&Game) -> bool);

/// In the order of the lessons.
const ADVICE: [Advice; 12] = [
    ("blue row", |game| moves(game) == [(BLUE, 4), (ORANGE, 12)]),
    ("the blue column", |game| moves(game) == [(BLUE, 5), (YELLOW, 20)]),
    ("Start with the yellow pair", |game| moves(game)[0] == (YELLOW, 2)),
    ("Take the green pair, and five blue", |game| moves(game)[..2] == [(GREEN, 2), (BLUE, 5)]),
    ("Keep both for your largest group", |game| largest(game).rainbows() == 2),
    ("Give it to yellow, and not to the largest group", |game| {
        let taker = groups(game).find(|group| group.rainbows() > 0).unwrap();
        let rival = &game.board_after(0).groups()[0];
        taker.color() == YELLOW && rival.rainbows() == 1 && rival.color() != YELLOW
    }),
    ("until all 14 touch. Spend the rainbow on orange", |game| {
        let greens = Vec::from_iter(moves(game).into_iter().filter(|&(color, _)| color == GREEN));
        let taker = groups(game).find(|group| group.rainbows() > 0).unwrap();
        greens == [(GREEN, 14)] && taker.color() == ORANGE
    }),
    ("starting with the middle pair", |game| {
        moves(game)[0] == (BLUE, 2) && groups(game).next().unwrap().reference().row == 2
    }),
    ("bring the lone orange block to the others first", |game| {
        moves(game) == [(BLUE, 7), (ORANGE, 9)]
    }),
    ("each color must go whole. Start in the middle", |game| {
        moves(game) == [(YELLOW, 5), (BLUE, 10), (ORANGE, 10)]
    }),
    ("Take what lies between the two yellow blocks", |game| {
        let leftover = game.board().cells().any(|(_, cell)| cell == Cell::Color(BLUE));
        moves(game) == [(ORANGE, 2), (YELLOW, 2)] && leftover
    }),
    ("Ten green blocks are here, so spend none early", |game| {
        moves(game) == [(ORANGE, 4), (GREEN, 10)]
    }),
];

fn groups(game: &Game) -> impl Iterator<Item = &Group> {
    game.rounds().iter().map(Round::group)
}

fn moves(game: &Game) -> Vec<(Color, usize)> {
    groups(game).map(|group| (group.color(), group.size())).collect()
}

fn largest(game: &Game) -> &Group {
    groups(game).max_by_key(|group| group.size()).unwrap()
}

#[test]
fn every_solution_of_a_lesson_follows_its_advice() {
    let lessons = pack("lessons").puzzles;
    assert_eq!(lessons.len(), ADVICE.len());
    for (lesson, (words, is_followed)) in lessons.iter().zip(ADVICE) {
        assert!(lesson.notes.contains(words), "{}", lesson.title);
        assert!(lesson.notes.chars().count() <= 200, "{}", lesson.title);
        for solution in solutions(&lesson.board, lesson.aim) {
            assert!(
                is_followed(&lesson.aim.replay(lesson.board.clone(), &solution.moves)),
                "{}",
                lesson.title
            );
        }
    }
}

/// In the order of the chapter on the score game.
const SCORE_ADVICE: [Advice; 8] = [
    ("one of 8 makes 64", |game| is_largest(game, ORANGE, 8, 0)),
    ("Count all the blocks", |game| is_largest(game, YELLOW, 11, 0)),
    ("yellow will be larger", |game| is_largest(game, YELLOW, 12, 2)),
    ("Give up two blue blocks", |game| {
        moves(game)[0] == (BLUE, 2) && is_largest(game, BLUE, 10, 0)
    }),
    ("the other joins the big group", |game| is_largest(game, BLUE, 14, 1)),
    ("one block short", |game| moves(game).ends_with(&[(BLUE, 13), (ORANGE, 10)])),
    ("can both go whole", |game| {
        [(ORANGE, 18), (YELLOW, 17)].iter().all(|it| moves(game).contains(it))
    }),
    ("keep the rainbows", |game| is_largest(game, GREEN, 29, 3)),
];

fn is_largest(game: &Game, color: Color, size: usize, rainbows: usize) -> bool {
    let group = largest(game);
    (group.color(), group.size(), group.rainbows()) == (color, size, rainbows)
}

#[test]
fn the_best_lines_of_the_score_chapter_follow_its_advice() {
    let puzzles = pack("big-fish").puzzles;
    assert_eq!((puzzles.len(), puzzles[7].board.side()), (SCORE_ADVICE.len(), 8));
    for (puzzle, (words, is_followed)) in puzzles.iter().zip(SCORE_ADVICE) {
        assert!(puzzle.notes.contains(words), "{}", puzzle.title);
        assert!(
            is_followed(&puzzle.aim.replay(puzzle.board.clone(), &puzzle.best)),
            "{}",
            puzzle.title
        );
    }
}

#[test]
fn the_lessons_tell_classics_score_and_cover_every_aim() {
    let lessons = pack("lessons").puzzles;
    let meeting = lessons.iter().find(|lesson| lesson.notes.contains("Classic")).unwrap();
    let score = all_games(&meeting.board, meeting.aim)[0].score;
    assert!(meeting.notes.contains(&format!("scores {score}")));
    let aims: Vec<_> =
        lessons[8..].iter().map(|it| (it.aim.objective.unwrap(), it.aim.moves_left(0))).collect();
    let (clear, color) = (Objective::Clear, Objective::ClearColor(YELLOW));
    assert_eq!(
        aims,
        [(clear, None), (clear, Some(3)), (color, Some(2)), (Objective::Group(10), Some(2))]
    );
}
