//! Opening, saving and exporting lose nothing.

use super::*;
use crate::state::command::Picture;
use crate::state::files::share::Way;
use crate::state::preferences::Setting;
use crate::store::settings::PictureStyle;

pub const COMMENTED: &str = r###"// Above the puzzle.
Puzzle(
    version: 1,
    title: "Mine", // Beside the title.
    rows: [
        "1113", // The trap is here.
        "3233",
        "12#3",
        "##11",
    ],
    game: (moves: [(1, 1), (0, 3), (2, 1), (2, 2)], played: 4),
)
"###;

pub fn text_of(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn save_and_save_as_keep_comments_beside_their_fields() {
    let computer = Computer::new();
    let path = computer.write("a.ron", COMMENTED);
    let mut host = Host::open(&computer, path.clone());
    host.press(&[SAVE]);
    assert_eq!(text_of(&path), COMMENTED);
    host.press(&[Command::Switch]);
    host.paint(7);
    host.press(&[SAVE]);
    // The edit costs the game in the file, so Save asks.
    host.reply(Reply::GoAhead);
    host.press(&[SAVE_AS]);
    host.type_path(computer.path("b"));
    for text in [text_of(&path), text_of(&computer.path("b.ron"))] {
        assert!(text.starts_with("// Above the puzzle.\n"), "{text}");
        assert!(text.contains(r#""Mine", // Beside the title."#), "{text}");
        assert!(text.contains(r#""7113", // The trap is here."#), "{text}");
    }
}

#[test]
fn save_as_writes_the_document_that_it_was_started_for() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, SAMPLE);
    host.press(&[SAVE_AS, NEW, Command::DesignFromPosition]);
    assert!(host.state.files().is_choosing());
    host.answer_dialog(Some(computer.path("b.ron")));
    host.finish();
    assert_eq!(computer.read("b.ron").board.to_string(), SAMPLE);
}

#[test]
fn a_board_pasted_outside_design_is_a_new_untitled_puzzle() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, SAMPLE);
    host.visit_a_lesson();
    host.paste("11/22");
    assert_eq!((host.title(), host.rows()), ("Untitled".into(), "11/22".into()));
    host.press(&[SAVE]);
    host.type_path(computer.path("pasted"));
    assert_eq!(computer.read("puzzle.ron").board.to_string(), SAMPLE);
}

#[test]
fn a_file_that_cannot_be_read_or_written_changes_nothing() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, SMALL);
    host.press(&[OPEN]);
    host.type_path(computer.write("bad.txt", "2 1\n1 1\n1 8\n"));
    host.assert_notice("bad.txt\nLine 3: Unknown cell “8”");
    assert_eq!(host.rows(), SMALL);
    host.press(&[Command::Switch]);
    host.paint(2);
    host.press(&[SAVE_AS]);
    host.type_path(computer.path("gone/a.ron"));
    host.assert_notice("a.ron\nCannot write it");
    assert_eq!(host.title(), "puzzle.ron*");
}

#[test]
fn a_file_in_another_format_is_never_overwritten_with_ron() {
    let computer = Computer::new();
    let path = computer.write("misnamed.ron", "1 1\n1\n");
    let mut host = Host::open(&computer, path.clone());
    host.press(&[SAVE]);
    host.type_path(path.clone());
    host.reply(Reply::GoAhead);
    host.assert_notice("is in another format");
    assert_eq!(text_of(&path), "1 1\n1\n");
}

#[test]
fn a_second_puzzle_never_turns_the_puzzle_file_into_a_pack() {
    let mut host = Host::designing(&Computer::new(), SMALL);
    host.press(&[pack(PackCommand::Duplicate), SAVE]);
    assert!(host.dialog.as_ref().unwrap().suggestion().ends_with("puzzle-pack.ron"));
    host.reply(Reply::Cancel);
    host.press(&[UNDO]);
    assert!(!host.is_modified() && !host.state.document().draft().is_pack());
}

#[test]
fn quit_waits_for_a_gif_that_is_being_written() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, "11/11");
    host.act(Setting::Picture(PictureStyle { width: 320, speed: 400, caption: true }));
    host.press(&[Command::File(FileCommand::Share)]);
    host.reply(Reply::Share(Way::Picture(Picture::Gif)));
    host.reply(Reply::GoAhead);
    host.answer_dialog(Some(computer.path("game.gif")));
    host.send(QUIT);
    host.write();
    assert!(!host.state.is_closing());
    host.finish();
    assert!(host.state.is_closing());
    assert!(std::fs::read(computer.path("game.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_quit_waits_for_the_open_dialog_and_its_save() {
    let computer = Computer::new();
    let mut host = Host::designing(&computer, "../..");
    host.paint(2);
    host.press(&[SAVE_AS, QUIT]);
    assert!(!host.state.is_closing());
    host.answer_dialog(Some(computer.path("late.ron")));
    host.finish();
    assert_eq!(computer.read("late.ron").board.to_string(), "2./..");
    assert!(host.state.is_closing());
}

#[test]
fn the_answer_of_a_dialog_that_was_left_is_used_or_else_reported() {
    let computer = Computer::new();
    let mut host = Host::designing(&computer, SMALL);
    for (reply, name) in [(Reply::TypePath, "used.ron"), (Reply::Cancel, "late.ron")] {
        host.press(&[SAVE_AS]);
        host.reply(reply);
        host.answer_dialog(Some(computer.path(name)));
        host.finish();
    }
    assert!(computer.path("used.ron").exists() && !computer.path("late.ron").exists());
    host.assert_notice("nothing was done with late.ron");
}

#[test]
fn a_typed_path_may_be_in_quotes() {
    let mut host = Host::designing(&Computer::new(), SMALL);
    host.press(&[OPEN]);
    let dialog = host.dialog.as_ref().unwrap();
    for typed in ["\"my boards/a.ron\"", " 'my boards/a.ron' ", "my boards/a.ron"] {
        assert_eq!(dialog.path_for(typed), dialog.folder.join("my boards/a.ron"));
    }
}

#[test]
fn the_advice_after_a_failed_write_fits_its_cause() {
    use std::io::ErrorKind;
    let remedy = |cause: ErrorKind| {
        let error = crate::store::FileErrorKind::Write(cause.into()).of(Path::new("data"));
        crate::state::messages::remedy(&error.into())
    };
    assert!(remedy(ErrorKind::StorageFull).contains("room"));
    assert!(remedy(ErrorKind::PermissionDenied).contains("Allow writing"));
}

#[test]
fn an_export_that_waits_for_goals_holds_the_pack_whatever_is_opened_meanwhile() {
    let computer = Computer::new();
    let mut host = Host::start(&computer, None);
    let path = computer.pack_file("pack.ron", vec![plain(SAMPLE), plain(SMALL)]);
    host.act(Action::Open(path, Screen::Design));
    host.press(&[Command::File(FileCommand::Share)]);
    host.send(FilesAction::Reply(Reply::SetGoals));
    host.visit_a_lesson();
    host.reply(Reply::Share(Way::File));
    host.type_path(computer.path("out.ron"));
    let exported = computer.read_pack("out.ron").puzzles;
    assert_eq!(Vec::from_iter(exported.iter().map(|it| it.board.to_string())), [SAMPLE, SMALL]);
    assert!(exported[0].goals.is_some());
}

/// Designs a file, which another program then fills with `text`.
fn changed_outside(computer: &Computer, is_edited: bool, text: &str) -> Host {
    let mut host = Host::designing(computer, "../..");
    if is_edited {
        host.press(&[ENTER]);
    }
    computer.write("puzzle.ron", text);
    host.act(FilesAction::Touched);
    host
}

fn conflict(host: &Host) -> Option<FileCommand> {
    host.state.files().outside.conflict.as_ref().map(|conflict| conflict.remedy)
}

#[test]
fn a_change_on_disk_is_reloaded_as_one_step_of_undo_and_ones_own_save_is_not() {
    let mut host = changed_outside(&Computer::new(), false, &format::to_ron(&plain("22/22")));
    assert_eq!((host.rows(), host.is_modified()), ("22/22".into(), false));
    host.act(Command::Board(BoardCommand::Undo));
    assert_eq!((host.rows(), host.is_modified()), ("../..".into(), true));
    host.press(&[Command::File(FileCommand::Save), ENTER]);
    host.act(FilesAction::Touched);
    assert_eq!((host.rows(), conflict(&host)), ("1./..".into(), None));
}

#[test]
fn with_unsaved_edits_a_change_on_disk_is_offered_and_neither_is_lost() {
    let computer = Computer::new();
    let mut host = changed_outside(&computer, true, &format::to_ron(&plain("22/22")));
    assert_eq!((host.rows(), conflict(&host)), ("1./..".into(), Some(FileCommand::Revert)));
    host.act(FilesAction::KeepMine);
    host.press(&[Command::File(FileCommand::Save)]);
    host.reply(Reply::Reload);
    assert_eq!((host.rows(), conflict(&host)), ("22/22".into(), None));
    host.act(Command::Board(BoardCommand::Undo));
    assert_eq!(host.rows(), "1./..");
    assert_eq!(computer.read("puzzle.ron").board.to_string(), "22/22");
}

#[test]
fn a_damaged_file_leaves_the_document_as_unsaved_work_until_it_is_mended() {
    let computer = Computer::new();
    let mut host = changed_outside(&computer, false, "Puzzle(rows: [");
    assert_eq!((host.rows(), conflict(&host)), ("../..".into(), Some(FileCommand::SaveAs)));
    assert!(host.is_modified());
    computer.puzzle_file("puzzle.ron", "33/33");
    host.act(FilesAction::Touched);
    assert_eq!((host.rows(), conflict(&host), host.is_modified()), ("33/33".into(), None, false));
}

#[test]
fn design_shows_the_own_puzzle_that_was_just_played_and_keeps_unsaved_edits() {
    let computer = Computer::new();
    computer.pack_file("set/pack.ron", vec![plain(SMALL), plain(SAMPLE)]);
    computer.puzzle_file("set/single.ron", "33/33");
    let mut host = Host::open(&computer, computer.path("set"));
    let design = |host: &mut Host, index| {
        let active = host.browse(Origin::Path(computer.path("set"))).active(index).unwrap();
        host.act(Action::Start(active));
        host.act(Command::Show(Screen::Design));
        (host.rows(), host.title())
    };
    assert_eq!(design(&mut host, 1), (SAMPLE.into(), "pack.ron".into()));
    assert_eq!(design(&mut host, 2), ("33/33".into(), "single.ron".into()));
    host.press(&[ENTER]);
    assert_eq!(design(&mut host, 0), ("13/33".into(), "single.ron*".into()));
    host.assert_notice("Design shows your unsaved edits");
}
