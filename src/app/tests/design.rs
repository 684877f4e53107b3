use egui::PointerButton::{Primary, Secondary};

use super::*;

const BLANK: &str = "..../..../..../....";

#[test]
fn a_fast_drag_paints_without_gaps_and_undoes_as_one_step() {
    let mut window = Computer::new().design(BLANK);
    window.click("Color 2");
    window.drag(Primary, &[(0, 0), (0, 3), (3, 3)]);
    assert_eq!(window.rows(), "2222/...2/...2/...2");
    window.drag(Secondary, &[(0, 1), (0, 2)]);
    assert_eq!(window.rows(), "2..2/...2/...2/...2");
    window.keys("Minus Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!((window.rows(), window.is_modified()), (BLANK.into(), false));
    window.keys("Ctrl+Y Ctrl+Shift+Z Ctrl+Y");
    assert_eq!(window.rows(), "2../.../...");
}

#[test]
fn each_tool_paints_its_shape_with_the_mirror() {
    let mut window = Computer::new().design(BLANK);
    window.click("Line");
    window.click("Left-right");
    window.drag(Primary, &[(0, 0), (3, 0), (1, 1)]);
    assert_eq!(window.rows(), "1..1/.11./..../....");
    window.click("Off");
    window.click("Rectangle");
    window.click("Black");
    window.drag(Primary, &[(3, 1), (2, 0)]);
    window.click("Fill");
    window.click("Rainbow");
    window.click_cell(3, 3);
    assert_eq!(window.rows(), "1..1/.11*/##**/##**");
    window.click("Pick");
    window.click_cell(2, 0);
    window.click_cell(0, 1);
    assert_eq!(window.rows(), "1#.1/.11*/##**/##**");
}

#[test]
fn everything_works_from_the_keyboard() {
    let mut window = Computer::new().design(BLANK);
    window.keys("3 Enter Right B Enter Down L 0 Enter Right Right Enter");
    assert_eq!(window.rows(), "3#../.***/..../....");
    window.keys("S Enter Left Enter Enter Down Down Enter");
    assert_eq!(window.rows(), "3#../.*../..../..**");
    window.keys("Delete Shift+S Shift+H");
    assert_eq!(window.rows(), "..#./..../..../..*3");
    window.keys("Shift+R Shift+V");
    assert_eq!(window.rows(), "..../..../#..*/...3");
}

#[test]
fn a_selection_is_cut_and_placed_where_it_is_clicked() {
    let mut window = Computer::new().design("12../*#../..../....");
    window.click("Select");
    window.drag(Primary, &[(0, 0), (1, 1)]);
    let text = window.copied_by(Event::Cut);
    assert_eq!((&text[..], window.rows()), ("12\n*#", BLANK.into()));
    window.paste(&text);
    window.click_cell(3, 3);
    assert_eq!(window.rows(), "..../..../..12/..*#");
}

#[test]
fn two_colors_are_swapped_from_the_menu() {
    let mut window = Computer::new().design("12/23");
    window.clicks(&["Edit", "Swap the brush's color", "With color 2"]);
    assert_eq!(window.rows(), "21/13");
}

#[test]
fn typing_a_title_is_one_step_and_presses_no_shortcuts() {
    let mut window = Computer::new().design(BLANK);
    window.click("About");
    window.type_into(Role::TextInput, "TITLE", "Ree");
    window.keys("T");
    window.harness.event(Event::Text("f".into()));
    window.frames();
    assert_eq!((&window.document().title[..], window.title()), ("Reef", "puzzle.ron*"));
    window.keys("Ctrl+Z");
    assert_eq!((&window.document().title[..], window.is_modified()), ("", false));
}

#[test]
fn a_click_typing_and_escape_in_one_slow_frame_keep_their_order() {
    let mut window = Computer::new().design(BLANK);
    window.click("About");
    let (pos, modifiers) = (
        window.harness.get_by_role_and_label(Role::TextInput, "TITLE").rect().center(),
        Modifiers::NONE,
    );
    let button = |pressed| Event::PointerButton { pos, button: Primary, pressed, modifiers };
    let key = |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    let mut events = vec![
        Event::PointerMoved(pos),
        button(true),
        button(false),
        key(Key::B),
        Event::Text("b".into()),
        key(Key::Escape),
        key(Key::Enter),
    ];
    for _ in 0..5 {
        let ctx = window.harness.ctx.clone();
        window.app_mut().backlog.pace(&ctx, &mut events);
        window.harness.input_mut().events.append(&mut events);
        window.harness.step();
    }
    assert_eq!((&window.document().title[..], window.rows()), ("b", "1.../..../..../....".into()));
}

#[test]
fn make_starts_from_nothing_with_the_aim_that_is_asked_for() {
    let mut window = Computer::new().design(SAMPLE);
    window.keys("G");
    window.clicks(&[
        "From nothing",
        "Ask for…",
        "The aim to use",
        "Take a large group",
        "↔",
        "Show the puzzles",
    ]);
    window.wait();
    assert_eq!(window.rows(), SAMPLE);
    window.click("Puzzle 1: Take");
    window.wait();
    window.sees("1 solution");
    assert!(window.document().locked.is_empty());
    assert!(window.document().board.rows().all(|row| row.iter().eq(row.iter().rev())));
    let first = window.rows();
    window.keys("G");
    window.wait();
    window.click("Puzzle 1: Take");
    assert!(window.rows() != first && window.document().locked.is_empty());
    window.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(window.rows(), SAMPLE);
}

#[test]
fn a_typed_goal_moves_the_others_only_as_far_as_their_order_needs() {
    let mut window = Computer::new().design(SAMPLE);
    for (star, typed) in [(1, "80"), (3, "120")] {
        window.type_into(Role::SpinButton, &format!("Goal for star {star}"), typed);
        window.keys("Enter");
    }
    assert_eq!(window.document().goals.unwrap().scores(), [80, 80, 120]);
}

#[test]
fn a_pasted_board_is_an_edit_and_several_open_as_cards() {
    let mut window = Computer::new().design(BLANK);
    window.paste("// 2 1\n// 1 1\n// 0 -1\n// answer: 8");
    assert_eq!(window.rows(), "11/*#");
    window.reads("states 8, but Classic scores 9");
    window.paste("2 2\n2 2\n2\n");
    assert_eq!(window.rows(), "11/*#");
    window.reads("Line 3: This row has 1 cell,");
    window.keys("Ctrl+Z");
    assert_eq!(window.rows(), BLANK);
    window.paste("1 1\n1\n\n2 2\n2 2\n2 2\n16\n");
    window.click("Puzzle 2, Stated 16 · Classic 16");
    assert_eq!(window.puzzle().board.to_string(), "22/22");
    assert_eq!(window.rows(), BLANK);
}

#[test]
fn a_click_outside_a_field_waits_for_the_syllable_that_is_being_composed() {
    let mut window = Computer::new().design(SAMPLE);
    window.click("About");
    window.type_into(Role::TextInput, "TITLE", "a");
    window.app_mut().backlog.input_method = Some(Box::new(|| true));
    let (pos, modifiers) = (window.cell(0, 0), Modifiers::NONE);
    let button = |pressed| Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers,
    };
    let key = crate::platform::input_method::LAST_KEY;
    let answer = vec![
        Event::Ime(egui::ImeEvent::Commit("b".into())),
        Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers },
    ];
    let ctx = window.harness.ctx.clone();
    for mut events in [vec![button(true), button(false)], answer, vec![], vec![], vec![]] {
        window.app_mut().backlog.pace(&ctx, &mut events);
        window.harness.input_mut().events.extend(events);
        window.harness.step();
    }
    assert_eq!(window.document().title, "ab");
    assert!(window.rows().starts_with('1'), "the click has painted");
}
