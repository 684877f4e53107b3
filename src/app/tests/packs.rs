//! Making, sharing and playing packs and codes.

use super::*;
use crate::puzzle::{Aim, Objective};

fn titles(window: &Window) -> Vec<String> {
    window.state().document().draft().puzzles().iter().map(|puzzle| puzzle.title.clone()).collect()
}

fn editing(computer: &Computer, puzzles: Vec<Puzzle>) -> Window {
    let mut window = computer.start_with(computer.pack_file("pack.ron", puzzles));
    window.click("Edit in Design");
    window.wait();
    window
}

fn named(titles: &str) -> Vec<Puzzle> {
    titles.split(' ').map(|title| Puzzle { title: title.into(), ..plain("11/22") }).collect()
}

#[test]
fn one_person_makes_a_pack_and_another_plays_it_and_sends_a_challenge_back() {
    let (maker, player, puzzles) = (Computer::new(), Computer::new(), [trick(1), trick(2)]);
    let mut designer = maker.design_puzzle(&puzzles[0]);
    designer.clicks(&["About", "Add a puzzle"]);
    designer.paste(&format::to_ron(&puzzles[1]));
    designer.click("Pack");
    designer.type_into(Role::TextInput, "TITLE", "First dives");
    designer.clicks(&["Share…", "File…"]);
    designer.give_path(&player.path("dives"));
    assert_eq!(player.read_pack("dives.ron").puzzles, puzzles.each_ref().map(Puzzle::for_sharing));

    let mut window = player.start_with(player.path("dives.ron"));
    window.click("Trick 1");
    window.play_moves(&puzzles[0].best);
    window.click("Next");
    window.sees("Trick 2 · First dives · 2 of 2");
    window.play_moves(&puzzles[1].best);
    window.sees("You have finished “First dives”: 2 of 2!");
    let mut window = player.restart(window);
    window.clicks(&["Share…", "Copy a challenge"]);
    let message = window.clipboard();
    window.keys("Ctrl+1");
    window.wait();
    window.sees("First dives, 2/2");

    designer.paste(&format!("Look! {message} Good luck."));
    assert_eq!(designer.state().screen(), Screen::Play);
    designer.sees("Challenge: 3 moves");
    assert_eq!(designer.played(), 0);
    designer.click("Watch the challenge");
    designer.wait();
    assert_eq!(designer.played(), 3);
    assert_eq!(designer.attempt().record(), None);
    designer.click("Back to my game");
    designer.play_moves(&puzzles[1].best);
    designer.sees("You matched the challenge: 3 moves.");
}

#[test]
fn puzzles_are_duplicated_moved_and_removed_by_keys_with_undo() {
    let computer = Computer::new();
    let mut window = editing(&computer, named("a b c"));
    window.keys("PageDown D Shift+PageDown");
    assert_eq!(titles(&window), ["a", "b", "c", "b"]);
    window.keys("PageUp PageUp PageUp Shift+D Ctrl+S");
    window.wait();
    let saved = computer.read_pack("pack.ron").puzzles.into_iter();
    assert_eq!(Vec::from_iter(saved.map(|it| Puzzle { best: Vec::new(), ..it })), named("b c b"));
    window.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!(titles(&window), ["a", "b", "c"]);
}

#[test]
fn a_puzzle_is_dragged_to_another_place() {
    let mut window = editing(&Computer::new(), named("a b c"));
    let (from, to) = (
        window.widget("Puzzle 1 a").rect().center(),
        window.widget("Puzzle 3 c").rect().right_center(),
    );
    window.harness.hover_at(from);
    window.harness.drag_at(from);
    window.harness.hover_at(from.lerp(to, 0.5));
    window.harness.hover_at(to);
    let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
    window.frames();
    let release = Event::PointerButton { pos: to, button, pressed: false, modifiers };
    window.harness.input_mut().events.extend([release, Event::PointerMoved(from)]);
    window.frames();
    assert_eq!(titles(&window), ["b", "c", "a"]);
}

#[test]
fn one_list_shows_what_is_wrong_and_goals_are_set_for_all_at_once() {
    let hopeless = Puzzle { aim: Aim::new(Some(Objective::Clear), 1), ..plain("11/22") };
    let scored = plain(SAMPLE);
    let mut window = editing(&Computer::new(), vec![hopeless, scored.clone(), scored]);
    window.keys("Ctrl+E");
    window.wait();
    for flaw in
        ["Puzzle 1 cannot be won", "Puzzle 2 has no star goals", "Puzzle 3 is the same as puzzle 2"]
    {
        window.sees(flaw);
    }
    window.click("Set all star goals");
    window.wait();
    let with_goals = |window: &Window| {
        window
            .state()
            .document()
            .draft()
            .puzzles()
            .iter()
            .filter(|puzzle| puzzle.goals.is_some())
            .count()
    };
    assert_eq!(with_goals(&window), 2);
    window.sees("BEFORE YOU SHARE");
    assert!(!window.shows("has no star goals"));
    window.keys("Escape Ctrl+Z");
    assert_eq!(with_goals(&window), 0);
}

#[test]
fn a_pack_stays_until_it_is_removed_and_says_when_it_has_moved() {
    let computer = Computer::new();
    let mut window = computer.start_with(computer.pack_file("pack.ron", named("a b")));
    window.keys("Escape");
    let window = computer.restart(window);
    window.sees("Dives, 2");
    window.quit();
    std::fs::rename(computer.path("pack.ron"), computer.path("moved.ron")).unwrap();
    let mut window = computer.start();
    window.clicks(&["pack.ron, Moved or deleted", "Remove from Puzzles"]);
    assert!(!computer.restart(window).shows("pack.ron"));
}

#[test]
fn a_folder_plays_like_a_pack() {
    let computer = Computer::new();
    for (name, seed) in [("set/2.ron", 1), ("set/10.ron", 2)] {
        computer.write(name, &format::to_ron(&trick(seed)));
    }
    let mut window = computer.start_with(computer.path("set"));
    window.click("Trick 1");
    window.play_moves(&trick(1).best);
    window.click("Next");
    assert_eq!(window.title(), "Trick 2");
    window.keys("Ctrl+1");
    window.reads("2 puzzles · 1 done");
    window.right_click("Trick 2", "Edit in Design");
    window.wait();
    assert_eq!((window.title(), window.state().screen()), ("10.ron", Screen::Design));
}

#[test]
fn a_notice_stays_above_the_strip() {
    let computer = Computer::new();
    let mut window = editing(&computer, named("a b c"));
    window.keys("D Ctrl+S");
    window.wait();
    assert!(window.widget("Saved").rect().bottom() < window.widget("Puzzle 1").rect().top());
}
