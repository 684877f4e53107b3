//! What earlier releases stored opens whole.

use super::*;
use crate::puzzle::attempt::Mover;
use crate::puzzle::first_result::FirstWin;
use crate::state::library::standing::Award;
use crate::store::Stamp;
use crate::store::progress::PuzzleKey;
use crate::store::settings::Theme;

/// Copies files that a version stored from `tests/data` into the app's data folder.
pub fn install(computer: &Computer, version: u32, names: &[&str]) {
    let samples =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/version-{version}"));
    for &name in names {
        let target = if name == "recovery.ron" { "recovery/1-1.ron" } else { name };
        computer.write(&format!("data/{target}"), &text_of(&samples.join(name)));
    }
}

#[test]
fn version_1_progress_and_settings_open_whole_and_stay_so_once_rewritten() {
    let computer = Computer::new();
    install(&computer, 1, &["progress.ron", "settings.ron"]);
    let mut host = Host::start(&computer, None);
    host.press(&[UNDO, REDO]);
    let mut host = host.restart();
    let settings = &host.state.profile().settings;
    assert_eq!((settings.theme, settings.motion), (Theme::Light, false));
    assert_eq!((host.state.navigation().name, host.score()), ("The turn".into(), 25));
    assert_eq!(host.attempt().mover(), Mover::Solver);
    let index = host.visit_a_lesson();
    let award = host.state.library().bundled()[0].items[index].award(host.state.profile());
    assert_eq!((host.record(), award), (Some(160), Some(Award::Stars { stars: 3, crown: true })));
}

#[test]
fn every_bundled_record_of_version_1_keeps_its_puzzle() {
    let computer = Computer::new();
    let rows = include_str!("../../../tests/data/version-1/level-names.tsv").lines();
    let rows: Vec<Vec<&str>> = rows.map(|line| line.split('\t').collect()).collect();
    let entry = |row: &Vec<&str>| {
        format!("\"{}\": (best: Some(7), moves: [], played: 0, assisted: false),", row[0])
    };
    computer.write(
        "data/progress.ron",
        &format!("(version: 1, puzzles: {{{}}})", rows.iter().map(entry).collect::<String>()),
    );
    let host = Host::start(&computer, None);
    assert_eq!(rows.len(), 51);
    for row in rows {
        let key = PuzzleKey::of(&plain(row[1]));
        assert_eq!(
            host.state.profile().attempt(key).record().map(|record| record.score),
            Some(7),
            "{}",
            row[0]
        );
    }
}

#[test]
fn version_1_games_on_files_and_random_puzzles_come_back() {
    let computer = Computer::new();
    let path = computer.puzzle_file("a.ron", SAMPLE);
    let hash = |text: &str| Stamp::of(text.as_bytes()).0;
    let file = hash(&format!("{}\n{}", path.display(), hash(&text_of(&path))));
    computer.write(
        "data/progress.ron",
        &format!(
            r#"(version: 1, puzzles: {{
            "board/{:016x}": (best: Some(8), moves: [(0, 0)], played: 1, assisted: false),
            "file/{file:016x}": (best: None, moves: [(1, 0)], played: 1, assisted: false),
        }})"#,
            hash("11/22")
        ),
    );
    computer.write(
        "data/settings.ron",
        r##"(version: 1, playing: Some(Random(r#"(version: 1, rows: ["11", "22"])"#)))"##,
    );
    let start = |argument| {
        let mut host = Host::launch(&computer, argument);
        host.finish();
        host
    };
    let mut host = start(None);
    assert_eq!(host.score(), 4);
    assert_eq!(host.record(), Some(8));
    host.press(&[RESTART]);
    host.quit();
    assert_eq!(start(Some(path)).score(), 64);
}

#[test]
fn version_1_recovery_opens_whole() {
    let computer = Computer::new();
    install(&computer, 1, &["recovery.ron"]);
    let host = Host::start(&computer, None);
    assert_eq!((&host.document().title[..], host.rows()), ("Reef", "12/*#".into()));
    assert_eq!((host.title(), host.state.screen()), ("reef.ron*".into(), Screen::Design));
}

#[test]
fn version_2_progress_and_settings_open_whole() {
    let computer = Computer::new();
    install(&computer, 2, &["progress.ron", "settings.ron"]);
    let mut host = Host::start(&computer, None);
    assert_eq!(host.state.navigation().name, "Pairs");
    assert_eq!((host.played(), host.attempt().record().map(|it| it.is_win())), (1, Some(true)));
    assert_eq!(
        host.attempt().lines()[1].iter().map(|step| step.by).collect::<Vec<_>>(),
        [Mover::Rival, Mover::Solver]
    );
    assert_eq!(host.rows(), "12/*#");
    let profile = host.state.profile();
    assert_eq!(
        (&profile.settings.author[..], profile.settings.picture.width),
        ("Shark School", 720)
    );
    assert_eq!(profile.progress().old_games.len(), 1);
    assert_eq!(profile.progress().streak(TODAY), 1);
    assert_eq!(profile.progress().endless.run().unwrap().rating, 1100);
    let (&(day, _), &key) = profile.progress().days.first_key_value().unwrap();
    assert_eq!(profile.progress().dailies(day), [crate::generate::Daily::Single]);
    assert!(profile.attempt(key).first.win().is_some_and(|win| win != FirstWin::FirstTry));
    let pack = profile.listed_paths().find(|path| path.ends_with("dives.ron")).unwrap().clone();
    assert!(host.browse(Origin::Path(pack)).failure().is_some());
    host.browse(Origin::Unfiled);
    let totals = host.state.library().get(&Origin::Unfiled).unwrap().totals(host.state.profile());
    assert_eq!((totals.done, totals.count), (1, 1));
}

#[test]
fn version_2_recovery_opens_whole() {
    let computer = Computer::new();
    install(&computer, 2, &["recovery.ron"]);
    let host = Host::start(&computer, None);
    let pack = host.state.document().draft().to_pack();
    assert_eq!([&pack.title, &pack.author, &pack.notes], ["Dives", "Shark School", "Two puzzles"]);
    assert_eq!(
        (pack.puzzles[0].aim.move_limit.map(usize::from), pack.puzzles[0].best.len()),
        (Some(2), 2)
    );
    assert!(host.document().goals.unwrap().is_stale());
    assert_eq!((host.title(), host.document().game.played), ("dives.ron*".into(), 1));
}

#[test]
fn version_3_keeps_every_win_and_first_try_with_the_streak_and_the_rating() {
    let computer = Computer::new();
    install(&computer, 3, &["progress.ron", "settings.ron"]);
    let mut host = Host::start(&computer, None);
    host.press(&[UNDO, REDO]);
    let host = host.restart();
    let (profile, progress) = (host.state.profile(), host.state.profile().progress());
    let items = || host.state.library().bundled().iter().flat_map(|pack| &pack.items);
    let award = |title| items().find(|it| it.puzzle.title == title).unwrap().award(profile);
    assert_eq!(award("Castaway"), Some(Award::FirstTry));
    assert_eq!(award("Message in a bottle"), Some(Award::Solved));
    assert_eq!(progress.attempts.values().filter(|it| it.record().is_some()).count(), 4);
    assert_eq!((progress.first_tries.len(), progress.streak(20_820)), (4, 1));
    let run = progress.endless.run().unwrap();
    assert_eq!((run.rating, run.run, run.best_run), (922, 1, 1));
    assert_eq!(profile.settings.keeps_still, Some(true));
}
