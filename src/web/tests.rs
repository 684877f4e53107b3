use std::path::Path;
use std::process::Command;

use super::texts::{ENGLISH_WEB, KOREAN_WEB, for_page, messages, used_keys};
use super::*;
use crate::format::to_code;
use crate::language::use_korean;
use crate::puzzle::{Aim, Game, Goals, Outcome, Solution};
use crate::random::Random;
use crate::reasons::first_loss;
use crate::reasons::wording::{self, Form};
use crate::rules::{Board, MAX_SIDE, Pos};
use crate::solver::classic_under;
use crate::store::packs::is_chapter;

fn bundled_puzzles() -> Vec<Puzzle> {
    bundled().into_iter().flat_map(|(_, pack)| pack.puzzles).collect()
}

#[test]
fn the_page_has_every_text_that_it_names_and_names_all_of_its_own() {
    let (texts, used) = (for_page(), used_keys());
    for language in ["en", "ko"] {
        for key in &used {
            assert!(texts[language].get(key).is_some(), "{key} is missing in {language}");
        }
    }
    for key in messages(ENGLISH_WEB).keys().chain(messages(KOREAN_WEB).keys()) {
        assert!(used.contains(key.as_str()), "{key} is not used");
    }
}

#[test]
fn a_page_of_twenty_puzzles_takes_under_200_kb() {
    for (name, mut pack) in bundled() {
        pack.puzzles.truncate(20);
        let size = page(&pack).unwrap().len();
        assert!(size < 200_000, "{name} takes {size} bytes");
    }
}

#[test]
fn a_page_depends_only_on_what_a_player_may_see() {
    let mut puzzles = bundled_puzzles();
    for puzzle in &mut puzzles {
        puzzle.game = puzzle.aim.replay(puzzle.board.clone(), &puzzle.best).saved();
    }
    let visible = |Puzzle { board, aim, goals, title, author, notes, .. }| Puzzle {
        aim,
        goals,
        title,
        author,
        notes,
        ..Puzzle::new(board)
    };
    let bare = Pack::new(puzzles.iter().cloned().map(visible).collect());
    assert!(page(&Pack::new(puzzles)) == page(&bare));
}

#[test]
fn no_words_of_an_author_become_markup() {
    let words = || String::from("</title></script><!--<b>&amp;");
    let plain = Puzzle::new(Board::empty(2));
    let puzzle = Puzzle { title: words(), author: words(), notes: words(), ..plain.clone() };
    let pack = Pack { title: words(), author: words(), notes: words(), puzzles: vec![puzzle] };
    let tags = |pack: &Pack| page(pack).unwrap().matches('<').count();
    assert_eq!(tags(&pack), tags(&Pack::new(vec![plain])));
}

#[test]
fn a_page_holds_no_more_puzzles_than_a_pack() {
    let pack = Pack::new(vec![Puzzle::new(Board::empty(1)); MAX_PACK_PUZZLES + 1]);
    assert_eq!(page(&pack), Err(Cause::TooManyPuzzles));
}

#[test]
fn bundled_words_are_translated_until_someone_changes_them() {
    let (_, mut pack) = bundled().remove(0);
    pack.puzzles[1].notes = "My own notes.".into();
    let data = data(&pack);
    assert!(data["korean"]["title"].is_array());
    assert!(data["puzzles"][0]["korean"]["title"].is_array());
    assert!(data["puzzles"][1]["korean"].is_null());
}

/// A puzzle with any aim, whose `best` line is a random game that is played to its end.
fn random_puzzle(seed: u64) -> Puzzle {
    let mut random = Random::new(seed, 0);
    let side = if seed == 0 { MAX_SIDE } else { 1 + random.below(7) };
    let symbols = b"1111222233344567**##.";
    let mix: Vec<_> =
        (0..3 + random.below(8)).map(|_| symbols[random.below(symbols.len())]).collect();
    let cell = |_| Cell::from_symbol(mix[random.below(mix.len())].into()).unwrap();
    let board = Board::from_fn(side, cell).unwrap();
    let objective = match seed % 4 {
        0 => None,
        1 => Some(Objective::Clear),
        2 => Some(Objective::ClearColor(Color::ALL[random.below(3)])),
        _ => Some(Objective::Group(2 + random.below(side * side))),
    };
    let aim = Aim::new(objective, if seed == 0 { 20 } else { random.below(7) });
    let mut game = Game::new(board.clone());
    while aim.outcome(&game) == Outcome::Open {
        let groups = game.board().groups();
        game.play(groups[random.below(groups.len())].reference()).unwrap();
    }
    let goals = Goals::new([10, 40, 120]).filter(|_| seed.is_multiple_of(8));
    Puzzle { aim, goals, best: game.played_moves(), ..Puzzle::new(board) }
}

/// The number of the first move after which no win was left, found by trying every game.
fn losing_move(game: &Game, aim: Aim) -> usize {
    fn can_win(game: &Game, aim: Aim) -> bool {
        if aim.outcome(game) != Outcome::Open {
            return aim.outcome(game) == Outcome::Won;
        }
        game.board().groups().iter().any(|group| {
            let mut next = game.clone();
            next.play(group.reference()).unwrap();
            can_win(&next, aim)
        })
    }
    let moves = game.played_moves();
    let after = |played| aim.replay(game.board_after(0).clone(), &moves[..played]);
    (0..=moves.len()).find(|&played| !can_win(&after(played), aim)).unwrap()
}

/// What the page must show after each move of the puzzle's best line, or else of Classic's.
fn expected_game(puzzle: &Puzzle) -> Value {
    let Puzzle { board, aim, best, .. } = puzzle;
    let moves = if best.is_empty() { classic_under(board, *aim).moves } else { best.clone() };
    let mut game = Game::new(board.clone());
    let play = |&pos: &Pos| {
        game.play(pos).unwrap();
        let reason = first_loss(&game, *aim).map(|(_, reason)| {
            let [ko, en] = [true, false].map(|korean| {
                use_korean(korean);
                wording::reason(reason, Form::Sentence)
            });
            json!({ "name": reason.name(), "en": en, "ko": ko })
        });
        let losing_move = (reason.is_some() && board.side() <= 4).then(|| losing_move(&game, *aim));
        json!({
            "losingMove": losing_move,
            "move": [pos.row, pos.col],
            "cells": game.board().compact_rows().concat(),
            "score": game.score(),
            "isWon": aim.outcome(&game) == Outcome::Won,
            "reason": reason,
        })
    };
    let steps: Vec<_> = moves.iter().map(play).collect();
    let result = Solution::of(&game, *aim);
    let is_over = game.played() > 0 && aim.outcome(&game) != Outcome::Open;
    let is_result = is_over && !result.is_miss();
    let challenge = to_code(&Puzzle { game: game.saved(), ..puzzle.for_sharing() });
    json!({
        "steps": steps,
        "stars": puzzle.star_goals().filter(|_| is_result).map_or(0, |goals| goals.stars(result.score)),
        "code": is_result.then_some(challenge),
    })
}

/// Writes the pages that `web/tests` plays, with what they must show.
fn write_pages(folder: &Path) {
    std::fs::create_dir_all(folder).unwrap();
    let write_page = |name: &str, pack: Pack| {
        std::fs::write(folder.join(format!("{name}.html")), page(&pack).unwrap()).unwrap();
    };
    let bundled_puzzles = bundled_puzzles();
    let puzzles = [bundled_puzzles.clone(), (0..400).map(random_puzzle).collect()].concat();
    let games = Value::from_iter(puzzles.iter().map(expected_game));
    std::fs::write(folder.join("games.json"), games.to_string()).unwrap();
    write_page("games", Pack::new(puzzles));

    let sample = crate::format::read(include_bytes!("../../web/tests/sample.ron")).unwrap();
    write_page("sample", sample.into_pack());
    let chapters = bundled().into_iter().filter(|(name, _)| is_chapter(name));
    let school =
        chapters.flat_map(|(_, pack)| pack.puzzles).filter(|it| it.aim.objective.is_some());
    write_page("school", Pack::new(school.collect()));

    let titled = |title| bundled_puzzles.iter().find(|it| it.title == title).unwrap().clone();
    write_page("first-lesson", Pack::new(vec![titled("Bigger is better")]));
    write_page("open-sea", Pack::new(vec![titled("Open sea")]));
    write_page("night-rescue", Pack::new(vec![titled("Night rescue")]));
    let notes = bundled_puzzles.iter().map(|it| it.notes.clone()).max_by_key(String::len).unwrap();
    write_page("wordy", Pack::new(vec![Puzzle { notes, ..titled("Night rescue") }]));
}

/// The script is a second copy of the rules, so `web/tests` also plays it against this program's.
#[test]
#[ignore = "needs three browsers with their drivers, Node.js, and `npm ci` in the folder web"]
fn the_page_plays_in_every_browser_as_the_program_does() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    write_pages(&root.join("target/web-tests"));
    for (engine, tests) in
        [("chromium", "rules"), ("chromium", "page"), ("firefox", "page"), ("webkit", "page")]
    {
        let mut node = Command::new("node");
        node.arg(format!("tests/{tests}.test.js"))
            .env("ENGINE", engine)
            .current_dir(root.join("web"));
        assert!(node.status().expect("Node.js is not installed").success(), "{tests} in {engine}");
    }
}

#[test]
fn no_bundled_note_speaks_of_a_mouse_or_of_what_only_the_window_has() {
    for Puzzle { title, notes, .. } in bundled_puzzles() {
        let notes = notes.to_lowercase();
        for words in
            ["click", "point at the", "point at a", "let best", "analysis", "small board turn"]
        {
            assert!(!notes.contains(words), "{title}: {words}");
        }
    }
}
