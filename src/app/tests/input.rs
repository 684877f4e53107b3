//! Menus, the focus and keyboard layouts.

use super::*;
use crate::state::command::{Command, ViewCommand};

#[test]
fn an_open_menu_keeps_the_keys_and_escape_closes_it() {
    let mut window = Computer::new().play(SAMPLE);
    window.click("File");
    window.keys("F Ctrl+1");
    assert_eq!(window.score(), 0);
    window.keys("Escape");
    assert!(!window.shows("Save as"));
}

#[test]
fn the_click_that_closes_a_menu_neither_plays_nor_paints() {
    let mut window = Computer::new().play(SAMPLE);
    for _screen in [Screen::Play, Screen::Design] {
        window.click("File");
        window.click_cell(3, 4);
        assert!(!window.shows("Save as"));
        assert_eq!((window.played(), window.rows()), (0, SAMPLE.into()));
        window.keys("Escape T");
    }
}

#[test]
fn a_board_pasted_after_new_lands_on_the_board_and_not_in_the_notes() {
    let mut window = Computer::new().design(SAMPLE);
    window.click("About");
    window.harness.get_by_role_and_label(Role::MultilineTextInput, "NOTES").focus();
    window.frames();
    window.keys("Ctrl+N");
    window.paste("11/22");
    assert_eq!((window.rows(), &window.document().notes[..]), ("11/22".into(), ""));
}

#[test]
fn enter_on_the_result_card_goes_on() {
    let mut window = Computer::new().start();
    let first = window.puzzle();
    window.play_moves(&first.best);
    window.keys("Enter");
    assert_eq!(window.puzzle(), *window.state().library().bundled()[0].items[1].puzzle);
}

#[test]
fn arrows_and_enter_choose_a_puzzle() {
    let mut window = Computer::new().start();
    window.keys("Ctrl+1");
    assert_eq!(window.title(), "Puzzles");
    window.click("Where will it land?");
    window.keys("Down Right Enter");
    assert_eq!(window.puzzle(), *window.state().library().bundled()[1].items[1].puzzle);
}

#[test]
fn the_cards_scroll_with_the_arrows() {
    let mut window = Computer::new().start();
    window.resize(egui::vec2(800.0, 600.0));
    window.keys("Ctrl+1");
    window.click("Trial and error");
    for _row in 0..5 {
        window.keys("Down");
        window.wait();
    }
    let ctx = window.harness.ctx.clone();
    let focused = ctx.read_response(ctx.memory(|memory| memory.focused()).unwrap()).unwrap();
    assert!(ctx.content_rect().contains_rect(focused.rect), "{:?}", focused.rect);
    window.keys("Enter");
    let mut packs = window.state().library().bundled().iter();
    let pack = packs.find(|pack| pack.title() == "Trial and error").unwrap();
    assert_eq!(window.puzzle(), *pack.items[16].puzzle);
}

#[test]
fn a_title_of_many_lines_leaves_a_questions_buttons_on_the_screen() {
    let puzzle = Puzzle { title: "a\n".repeat(100), ..Puzzle::new("../..".parse().unwrap()) };
    let mut window = Computer::new().design_puzzle(&puzzle);
    window.resize(egui::vec2(800.0, 600.0));
    window.keys("Enter Ctrl+Q");
    assert!(window.harness.ctx.content_rect().contains_rect(window.widget("Discard").rect()));
}

#[test]
fn the_six_of_a_french_keyboard_is_a_brush() {
    let mut window = Computer::new().design("../..");
    let (key, physical_key) = (Key::Minus, Some(Key::Num6));
    window.harness.event(Event::Key {
        key,
        physical_key,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    });
    window.keys("Enter");
    assert_eq!(window.rows(), "6./..");
}

#[test]
fn with_num_lock_off_the_keypads_arrows_move_the_cursor() {
    let mut window = Computer::new().design("../..");
    window.keys("Enter");
    for (key, digit) in [(Key::ArrowRight, Key::Num6), (Key::ArrowDown, Key::Num2)] {
        let (physical_key, modifiers) = (Some(digit), Modifiers::NONE);
        window.harness.event(Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat: false,
            modifiers,
        });
        window.frames();
    }
    window.keys("Enter");
    assert_eq!(window.rows(), "1./.1");
}

#[test]
fn a_group_size_and_a_move_limit_are_typed_without_painting() {
    let mut window = Computer::new().design(SAMPLE);
    window.clicks(&["Aim: ", "Take a large group"]);
    for (name, digits) in [("Group size", "12"), ("Move limit", "3")] {
        window.harness.get_by_role_and_label(Role::SpinButton, name).click();
        window.frames();
        for digit in digits.split_inclusive(|_| true) {
            window.harness.key_press(Key::from_name(digit).unwrap());
            window.harness.event(Event::Text(digit.into()));
            window.frames();
        }
        window.keys("Enter");
    }
    let aim = crate::puzzle::Aim::new(Some(crate::puzzle::Objective::Group(12)), 3);
    assert_eq!((window.document().aim, window.rows()), (aim, SAMPLE.into()));
}

#[test]
fn a_look_at_a_blank_design_leaves_the_game_in_play() {
    let mut window = Computer::new().receive(&trick(1));
    window.keys("T T");
    assert_eq!(window.title(), "Trick 1");
}

#[test]
fn a_slip_on_the_space_bar_is_pointed_out_and_undone() {
    let mut window = Computer::new().start();
    window.keys("Space");
    window.reads("Classic made that move");
    window.keys("Ctrl+Z");
    window.play_moves(&window.puzzle().best);
    assert_eq!(window.stars(), 3);
}

#[test]
fn enter_tries_again_after_a_game_with_no_star() {
    let mut window = Computer::new().start();
    window.play_out();
    window.keys("Enter");
    assert_eq!((window.title(), window.played()), ("Bigger is better", 0));
}

fn double_click(window: &mut Window, point: egui::Pos2) {
    window.click_at(point);
    window.click_at(point);
    window.wait();
}

#[test]
fn a_double_click_on_cancel_does_not_paint_the_board_behind_it() {
    let mut window = Computer::new().design("../..");
    window.keys("Enter Ctrl+N");
    let (before, point) = (window.rows(), window.widget("Cancel").rect().center());
    double_click(&mut window, point);
    assert_eq!(window.rows(), before);
    window.harness.run_steps(25);
    window.click_at(point);
    assert_ne!(window.rows(), before, "a later click paints");
}

#[test]
fn a_double_click_on_a_card_opens_its_puzzle_and_plays_no_move() {
    let computer = Computer::new();
    let puzzles = vec![Puzzle::new("11/11".parse().unwrap()); 12];
    let mut window = computer.start_with(computer.pack_file("pack.ron", puzzles));
    let point = window.widget("Puzzle 9").rect().center();
    double_click(&mut window, point);
    assert_eq!((window.state().screen(), window.played()), (Screen::Play, 0));
    window.harness.run_steps(25);
    window.click_at(point);
    assert_eq!(window.played(), 1, "a later click plays");
}

#[test]
fn a_held_enter_makes_one_move_and_stays_on_its_result() {
    let computer = Computer::new();
    let puzzles = vec![plain("11/11"), plain("113/222/322")];
    let mut window = computer.start_with(computer.pack_file("pack.ron", puzzles.clone()));
    window.click("Puzzle 1");
    for _repeat in 0..40 {
        window.harness.key_down(Key::Enter);
        window.frames();
    }
    assert_eq!((window.puzzle(), window.played()), (puzzles[0].clone(), 1));
    assert!(window.state().play().shows_result());
}

#[test]
fn a_held_arrow_goes_on_moving_the_cursor() {
    let mut window = Computer::new().design(".../.../...");
    for _repeat in 0..2 {
        window.harness.key_down(Key::ArrowRight);
        window.frames();
    }
    window.keys("Enter");
    assert_eq!(window.rows(), "..1/.../...");
}

#[test]
fn a_double_click_on_a_group_makes_one_move_with_or_without_motion() {
    for has_motion in [true, false] {
        let mut window = Computer::new().play("111/222/333");
        if !has_motion {
            window.ask(Command::View(ViewCommand::Motion));
        }
        let point = window.cell(2, 2);
        double_click(&mut window, point);
        assert_eq!(window.played(), 1);
        window.click_at(point);
        assert_eq!(window.played(), 2, "a later click plays");
    }
}

#[test]
fn a_click_or_enter_on_a_board_in_motion_only_brings_it_to_rest() {
    let mut window = Computer::new().play("111/222/333");
    window.click_cell(0, 0);
    window.click_cell(2, 2);
    assert_eq!(window.played(), 1);
    window.keys("Ctrl+Z Down Down Right Right Enter Enter");
    assert_eq!(window.played(), 1);
    window.keys("Enter");
    assert_eq!(window.played(), 2);
}

#[test]
fn a_click_does_not_count_on_a_board_that_came_while_the_button_was_down() {
    let mut window = Computer::new().play("11/11");
    let point = window.cell(1, 1);
    window.harness.hover_at(point);
    window.harness.drag_at(point);
    window.frames();
    window.paste("22/22");
    window.harness.drop_at(point);
    window.frames();
    assert_eq!((window.rows(), window.played()), ("22/22".into(), 0));
}
