use super::*;

#[test]
fn a_painted_and_half_played_puzzle_is_saved_and_opened_again() {
    let computer = Computer::new();
    let mut window = computer.start();
    window.keys("Ctrl+N Enter Right Enter Down 2 Enter Right Enter T Space Space Ctrl+Z Ctrl+S");
    window.give_path(&computer.path("mine"));
    let saved = computer.read("mine.ron");
    assert_eq!((&saved, saved.game.moves.len(), saved.game.played), (window.document(), 2, 1));
    assert_eq!(window.app().title, "mine.ron");
    window.keys("Ctrl+N Ctrl+O");
    window.give_path(&computer.path("mine.ron"));
    assert_eq!((window.document(), window.score()), (&saved, 4));
    window.keys("Ctrl+Y Ctrl+S");
    assert_eq!(computer.read("mine.ron").game.played, 2);
}

#[test]
fn new_open_and_quit_ask_before_discarding_edits() {
    let computer = Computer::new();
    let mut window = computer.design("../..");
    window.keys("Enter");
    for keys in ["Ctrl+N", "Ctrl+O", "Ctrl+Q"] {
        window.keys(keys);
        assert!(window.shows("Save your changes?"), "{keys}");
        window.keys("Escape");
        assert!(window.rows() == "1./.." && !window.app().is_closing);
    }
    window.keys("Ctrl+O");
    window.click("Discard");
    window.click("Cancel");
    assert_eq!(window.rows(), "1./..", "nothing is discarded until another file is open");
    window.keys("Ctrl+Q Enter");
    assert!(computer.read("puzzle.ron").board.to_string() == "1./.." && window.app().is_closing);
}

#[test]
fn a_dropped_file_is_opened() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let computer = Computer::new();
    let mut window = computer.start();
    window
        .0
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped(computer.write("a.txt", SAMPLE))));
    window.wait();
    assert_eq!((window.rows(), &window.app().title[..]), (SAMPLE.into(), "a.txt"));
}

#[test]
fn a_file_that_cannot_be_read_or_written_changes_nothing() {
    let computer = Computer::new();
    let mut window = computer.play(SAMPLE);
    window.keys("Ctrl+O");
    window.give_path(&computer.write("bad.txt", "2 1\n1 1\n1 8\n"));
    assert!(window.shows("bad.txt\nLine 3: Unknown cell “8”") && window.rows() == SAMPLE);
    window.keys("T Enter Ctrl+Shift+S");
    window.give_path(&computer.path("gone/a.ron"));
    assert!(window.shows("a.ron\nCannot write it") && window.app().title == "puzzle.ron*");
}

#[test]
fn a_file_that_changed_on_disk_or_has_the_name_is_not_overwritten_unasked() {
    let computer = Computer::new();
    let mut window = computer.design("../..");
    computer.puzzle_file("puzzle.ron", "22/22");
    window.keys("Enter Ctrl+S");
    assert_eq!(computer.read("puzzle.ron").board.to_string(), "22/22");
    window.click("Overwrite");
    assert_eq!(computer.read("puzzle.ron").board.to_string(), "1./..");

    computer.puzzle_file("other.ron", "33/33");
    window.keys("Ctrl+Shift+S");
    window.give_path(&computer.path("other"));
    assert_eq!(computer.read("other.ron").board.to_string(), "33/33");
    window.click("Replace");
    assert_eq!(computer.read("other.ron").board.to_string(), "1./..");
}

#[test]
fn a_file_in_another_format_is_never_overwritten_with_ron() {
    let computer = Computer::new();
    let path = computer.write("misnamed.ron", "1 1\n1\n");
    let mut window = computer.start_with(path.clone());
    window.keys("Ctrl+S");
    window.give_path(&path);
    window.click("Replace");
    assert!(window.shows("is in another format"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "1 1\n1\n");
}

#[test]
fn an_export_for_sharing_keeps_the_goals_and_drops_the_lines() {
    let computer = Computer::new();
    let mut window = computer.start_with(
        computer.write("a.ron", include_str!("../../../tests/data/version-1/puzzle.ron")),
    );
    assert!(window.shows("by Shark School") && window.shows("Two\nlines"));
    window.keys("Ctrl+E");
    window.give_path(&computer.path("shared"));
    let shared = computer.read("shared.ron");
    assert!(shared.goals.is_some() && shared.best.is_empty() && shared.game.moves.is_empty());
    for (item, name, start) in [
        ("Board as PNG", "b.png", &b"\x89PNG"[..]),
        ("Game as animated GIF", "b.gif", b"GIF89a"),
        ("The problem's format", "b.txt", b"4 3\n"),
    ] {
        ["File", "Export", item].into_iter().for_each(|name| window.click(name));
        window.give_path(&computer.path(name));
        assert!(std::fs::read(computer.path(name)).unwrap().starts_with(start), "{name}");
    }
}
