use super::*;
use crate::store::settings::{Screen, Theme};

fn killed_with_an_edit() -> Computer {
    let computer = Computer::new();
    computer.design("../..").keys("Enter");
    computer
}

#[test]
fn the_next_start_reopens_unsaved_work_tied_to_its_file() {
    let computer = killed_with_an_edit();
    assert_eq!(computer.read("puzzle.ron").board.to_string(), "../..");
    drop(computer.start());
    let mut window = computer.start();
    assert!(
        window.rows() == "1./.."
            && window.app().title == "puzzle.ron*"
            && window.shows("Recovered")
    );
    window.keys("Ctrl+S");
    assert!(computer.read("puzzle.ron").board.to_string() == "1./.." && !window.shows("Recovered"));
    drop(window);
    assert!(!computer.start().is_modified());
}

#[test]
fn discarding_recovered_work_goes_back_to_the_file() {
    let computer = killed_with_an_edit();
    let mut window = computer.start();
    window.click("Discard");
    assert_eq!((window.rows(), window.is_modified()), ("../..".into(), false));
    drop(window);
    assert!(!computer.start().shows("Recovered"));
}

#[test]
fn a_start_with_another_file_offers_the_work_and_keeps_it() {
    let computer = killed_with_an_edit();
    let other = computer.puzzle_file("other.ron", SAMPLE);
    computer.start_with(other.clone()).click("Later");
    let mut window = computer.start_with(other);
    assert_eq!(window.rows(), SAMPLE);
    window.click("Open");
    assert_eq!((window.rows(), window.is_modified()), ("1./..".into(), true));
}

#[test]
fn work_that_was_discarded_on_quitting_stays_discarded() {
    let computer = Computer::new();
    let mut window = computer.design("../..");
    window.keys("Enter Ctrl+Q");
    window.click("Discard");
    drop(window);
    assert_eq!(computer.start().rows(), "../..");
}

#[test]
fn a_second_copy_leaves_the_first_ones_work_alone() {
    let computer = killed_with_an_edit();
    let first = computer.start();
    assert!(first.is_modified() && !computer.start().is_modified());
}

#[test]
fn a_damaged_progress_file_is_reported() {
    let computer = Computer::new();
    computer.write("data/progress.ron", "(version: 1, puzzles: {");
    assert!(computer.start().shows("progress.ron.kept-1"));
}

#[test]
fn the_files_of_version_1_open_whole() {
    let computer = Computer::new();
    computer.write("data/progress.ron", include_str!("../../../tests/data/version-1/progress.ron"));
    computer.write("data/settings.ron", include_str!("../../../tests/data/version-1/settings.ron"));
    let window = computer.start();
    let profile = &window.app().services.profile;
    assert_eq!(
        (profile.best("bigger-is-better"), profile.settings.theme, profile.settings.motion),
        (Some(160), Theme::Light, false)
    );
    assert!(window.app().title == "The turn" && window.score() == 25 && window.shows("Assisted"));
    drop(window);

    computer
        .write("data/recovery/1-1.ron", include_str!("../../../tests/data/version-1/recovery.ron"));
    let window = computer.start();
    assert_eq!(
        (&window.document().title[..], window.rows(), window.app().screen),
        ("Reef", "12/*#".into(), Screen::Design)
    );
    assert_eq!(window.app().title, "reef.ron*");
}
