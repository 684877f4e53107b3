use super::*;

#[test]
fn a_notice_leaves_the_side_panels_buttons_free_in_a_small_window() {
    let computer = killed_with_an_edit();
    let mut window = computer.start();
    window.resize(egui::vec2(800.0, 600.0));
    window.reads("Recovered");
    window.click_at(window.widget("Share").rect().left_center() + egui::vec2(4.0, 0.0));
    window.click("Copy a code");
    assert!(window.clipboard().contains("shark:"));
}

#[test]
fn discarding_recovered_work_goes_back_to_the_file() {
    let computer = killed_with_an_edit();
    let mut window = computer.start();
    window.clicks(&["Discard", "Cancel"]);
    assert_eq!(window.rows(), "1./..");
    window.clicks(&["Discard", "Discard for good"]);
    window.wait();
    assert_eq!((window.rows(), window.is_modified()), ("../..".into(), false));
    drop(window);
    assert!(!computer.start().shows("Recovered"));
}

#[test]
fn a_start_with_another_file_offers_the_work_and_keeps_it() {
    let computer = killed_with_an_edit();
    let other = computer.puzzle_file("other.ron", SAMPLE);
    computer.start_with(other.clone()).clicks(&["Discard", "Cancel", "Later"]);
    let mut window = computer.start_with(other);
    assert_eq!(window.rows(), SAMPLE);
    window.click("Open");
    assert_eq!((window.rows(), window.is_modified()), ("1./..".into(), true));
}
