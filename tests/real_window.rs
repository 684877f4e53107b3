//! The real program in a real window, with the real file dialog.
//!
//! It needs Xvfb, xdotool, zenity, Openbox and Weston: `cargo test --test real_window -- --ignored`.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use shark_school::format;
use shark_school::puzzle::{Game, Puzzle};

const PROGRAM: &str = env!("CARGO_BIN_EXE_shark-school");
/// For what shows no sign that could be waited for, like a dialog taking the focus.
const MOMENT: Duration = Duration::from_millis(1500);

/// Killed when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

fn eventually<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(Instant::now() < deadline, "timed out waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}

struct Desktop {
    display: String,
    home: tempfile::TempDir,
    _server: Process,
}

impl Desktop {
    fn new() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            _server: Process(server),
        }
    }

    /// With no session bus there is no portal, so the dialog is zenity, if `path` has it.
    fn command(&self, program: &str, path: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path())
            .env("PATH", path)
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .current_dir(self.home.path());
        command
    }

    fn start(&self, path: &str) -> Process {
        Process(self.command(PROGRAM, path).spawn().unwrap())
    }

    fn xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap().trim().into())
    }

    /// Waits for a window with this title, and gives it the focus.
    fn focus(&self, title: &str) -> String {
        self.focus_by("--name", title)
    }

    fn focus_dialog(&self) {
        self.focus_by("--class", "zenity");
    }

    fn focus_by(&self, property: &str, pattern: &str) -> String {
        let window = eventually(pattern, || {
            self.xdotool(&["search", "--onlyvisible", "--limit", "1", property, pattern])
        });
        eventually("the focus", || self.xdotool(&["windowfocus", "--sync", &window]));
        sleep(MOMENT);
        window
    }

    fn keys(&self, keys: &str) {
        self.xdotool(
            &[&["key", "--delay", "120"], &keys.split(' ').collect::<Vec<_>>()[..]].concat(),
        )
        .unwrap();
    }

    fn enter_path(&self, select: &str, name: &str) {
        self.keys(select);
        self.xdotool(&["type", self.home.path().join(name).to_str().unwrap()]).unwrap();
        sleep(MOMENT);
        self.keys("Return");
    }

    /// Waits for the file to hold a puzzle that passes `check`.
    fn puzzle(&self, name: &str, check: impl Fn(&Puzzle) -> bool) -> Puzzle {
        let read =
            |path: &Path| Some(format::read(&fs::read(path).ok()?).ok()?.entries.remove(0).puzzle);
        eventually(name, || read(&self.home.path().join(name)).filter(&check))
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and zenity"]
fn paint_save_kill_recover_open_and_auto_solve() {
    let (desktop, path) = (Desktop::new(), std::env::var("PATH").unwrap());
    let app = desktop.start(&path);
    desktop.focus("Shark School");
    desktop.keys("ctrl+n 3");
    let window = desktop.focus("^Untitled - Shark School");
    let drag = format!(
        "mousemove -w {window} 330 420 sleep 0.3 mousedown 1 sleep 0.3 mousemove -w {window} 850 420 sleep 0.3 mouseup 1"
    );
    desktop.xdotool(&drag.split(' ').collect::<Vec<_>>()).unwrap();
    desktop.focus(r"^Untitled\* - ");
    desktop.keys("ctrl+shift+s");
    desktop.focus_dialog();
    desktop.enter_path("ctrl+a", "mine");
    let painted = desktop.puzzle("mine.ron", |_| true).board.compact_rows();
    assert_eq!(painted.iter().filter(|row| *row != "......").collect::<Vec<_>>(), ["333333"]);

    desktop.focus(r"^mine\.ron - ");
    desktop.keys("b Return");
    // The promise is that work is safe two seconds after an edit.
    sleep(Duration::from_secs(2));
    drop(app);
    assert_eq!(desktop.puzzle("mine.ron", |_| true).board.compact_rows(), painted);
    let _app = desktop.start(&path);
    desktop.focus(r"^mine\.ron\* - ");
    desktop.keys("ctrl+s");
    desktop.puzzle("mine.ron", |puzzle| puzzle.board.to_string().starts_with("#....."));

    fs::write(desktop.home.path().join("sample.ron"), include_str!("../saves/sample-1.ron"))
        .unwrap();
    desktop.keys("t ctrl+o");
    desktop.focus_dialog();
    desktop.enter_path("ctrl+l", "sample.ron");
    desktop.focus(r"^sample\.ron - ");
    desktop.keys("Down Return f ctrl+s");
    let solved = desktop.puzzle("sample.ron", |puzzle| puzzle.game.played > 0);
    assert_eq!(Game::resume(solved.board, &solved.game).unwrap().score(), 77);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_dialog_service_the_path_is_typed_in_the_window() {
    let desktop = Desktop::new();
    let mut app = desktop.start("/nowhere");
    desktop.focus("Shark School");
    desktop.keys("ctrl+n Return ctrl+s");
    sleep(2 * MOMENT);
    desktop.enter_path("ctrl+a", "typed.ron");
    desktop.puzzle("typed.ron", |puzzle| puzzle.board.to_string().starts_with("1."));
    desktop.focus(r"^typed\.ron - ");
    desktop.keys("ctrl+q");
    assert!(eventually("the program to end", || app.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Xvfb, xdotool and Weston"]
fn under_wayland_a_click_plays_a_move() {
    let (desktop, path) = (Desktop::new(), std::env::var("PATH").unwrap());
    // Weston shows its screen as a window in Xvfb, and its kiosk shell fills that with the program.
    let options = "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --socket=test \
        --idle-time=0 --width=1280 --height=800";
    let weston = desktop.command("weston", &path).args(options.split_whitespace()).spawn();
    let _weston = Process(weston.expect("Weston is installed"));
    let screen = desktop.focus_by("--class", "weston");
    eventually("Weston's socket", || desktop.home.path().join("test").exists().then_some(()));

    let puzzle = format::to_ron(&Puzzle::new("111/111/111".parse().unwrap()));
    fs::write(desktop.home.path().join("one.ron"), puzzle).unwrap();
    let mut command = desktop.command(PROGRAM, &path);
    command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "test").arg("one.ron");
    let mut app = Process(command.spawn().unwrap());
    let data = desktop.home.path().join(".local/share/shark-school");
    let has_stored = |file: &str, text: &str| {
        fs::read_to_string(data.join(file)).is_ok_and(|stored| stored.contains(text)).then_some(())
    };
    eventually("the file to open", || has_stored("settings.ron", "one.ron"));
    eventually("the move", || {
        desktop.xdotool(&[
            "mousemove",
            "-w",
            &screen,
            "480",
            "400",
            "sleep",
            "0.5",
            "click",
            "1",
        ])?;
        sleep(MOMENT);
        has_stored("progress.ron", "score: 81")
    });
    desktop.keys("ctrl+s");
    desktop.puzzle("one.ron", |puzzle| puzzle.game.played == 1);
    desktop.keys("ctrl+q");
    assert!(eventually("the program to end", || app.0.try_wait().unwrap()).success());
}

#[test]
fn with_no_display_the_program_points_to_the_command_line() {
    let output = Command::new(PROGRAM)
        .env_clear()
        .env("PATH", "/nowhere")
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1)
            && message.contains("no display")
            && message.contains("shark-school-cli"),
        "{message}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and Openbox"]
fn the_window_fits_a_small_screen_and_keeps_its_place() {
    let (desktop, path) = (Desktop::new(), std::env::var("PATH").unwrap());
    let _manager = Process(desktop.command("openbox", &path).spawn().unwrap());
    sleep(MOMENT);
    let start = |scale: &str| {
        let mut command = desktop.command(PROGRAM, &path);
        (
            Process(command.env("WINIT_X11_SCALE_FACTOR", scale).spawn().unwrap()),
            desktop.focus("Shark School"),
        )
    };
    let quit = |mut app: Process| {
        desktop.keys("ctrl+q");
        eventually("the program to end", || app.0.try_wait().unwrap());
    };
    let geometry = |window: &str| {
        let report = desktop.xdotool(&["getwindowgeometry", window]).unwrap();
        report.split_once('\n').unwrap().1.to_owned()
    };

    let (app, window) = start("1");
    desktop.xdotool(&["windowsize", "--sync", &window, "900", "700"]).unwrap();
    desktop.xdotool(&["windowmove", "--sync", &window, "150", "60"]).unwrap();
    sleep(MOMENT);
    let chosen = geometry(&window);
    desktop.keys("F11");
    eventually("the full screen", || geometry(&window).contains("1280x900").then_some(()));
    quit(app);
    let (app, window) = start("1");
    assert_eq!(geometry(&window), chosen);
    quit(app);

    // At 200%, the screen is smaller than the smallest window of a usual one.
    let (_app, window) = start("2");
    let fitted = geometry(&window);
    assert!(fitted.contains("1280x8"), "{fitted}");
}

#[test]
fn a_wrong_argument_is_named() {
    let output = Command::new(PROGRAM)
        .env_clear()
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env("PATH", "/nowhere")
        .arg("--fast")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("'--fast'"));
}

#[test]
fn the_install_script_adds_the_menu_entries_and_removes_them() {
    let (home, packaging) = (
        tempfile::tempdir().unwrap(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("packaging/linux"),
    );
    let unpacked = home.path().join("내려받기 1");
    let (entries, icons) =
        (unpacked.join("share/applications"), unpacked.join("share/icons/hicolor/256x256/apps"));
    for folder in [&entries, &icons] {
        fs::create_dir_all(folder).unwrap();
    }
    fs::write(icons.join("shark-school.png"), "").unwrap();
    fs::copy(packaging.join("install"), unpacked.join("install")).unwrap();
    fs::copy(packaging.join("shark-school.desktop"), entries.join("shark-school.desktop")).unwrap();
    let run = |arguments: &[&str]| {
        let mut script = Command::new("/bin/sh");
        script.arg(unpacked.join("install")).args(arguments).env_clear().env("HOME", home.path());
        assert!(script.output().unwrap().status.success());
    };

    run(&[]);
    let (entry, link) =
        (".local/share/applications/shark-school.desktop", ".local/bin/shark-school");
    let [entry, link] = [entry, link].map(|name| home.path().join(name));
    assert_eq!(fs::read_link(&link).unwrap(), unpacked.join("shark-school"));
    assert!(
        fs::read_to_string(&entry).unwrap().contains(&format!("Exec=\"{}\" %f", link.display()))
    );
    run(&["--remove"]);
    assert!(!entry.exists() && !link.is_symlink());
}
