use std::fs;

use serde_json::{Value, json};
use shark_school::format::{read, to_pack, to_ron};
use shark_school::puzzle::{Goals, Objective, Pack};

use super::puzzle;
use crate::support::{Folder, SAMPLE, output, run};

const LAYERS: &str = "1111/2222/1111/1111";

fn json_of(command: &str, text: &str) -> Value {
    serde_json::from_str(&output(&[command, "--json"], text)).unwrap()
}

fn fields<const N: usize>(value: &Value, names: [&str; N]) -> Value {
    names.iter().map(|name| value[name].clone()).collect()
}

#[test]
fn solve_gives_a_shortest_win_or_says_that_there_is_none() {
    let solve = |limit| json_of("solve", &to_ron(&puzzle(LAYERS, Some(Objective::Clear), limit)));
    assert_eq!(
        fields(&solve(0), ["solved", "optimal", "moves"]),
        json!([true, true, [[1, 0], [0, 1]]])
    );
    assert_eq!(fields(&solve(1), ["solved", "optimal", "shortfall"]), json!([false, true, 8]));
    assert!(
        output(&["solve"], &to_ron(&puzzle(LAYERS, Some(Objective::Clear), 1)))
            .contains("cannot be won")
    );
}

#[test]
fn with_an_objective_the_table_says_whether_classic_wins() {
    let table = output(&["solve"], &to_ron(&puzzle(LAYERS, Some(Objective::Clear), 2)));
    let row = table.lines().nth(1).unwrap();
    assert_eq!(row.split_whitespace().next(), Some("fails"));
    assert!(row.ends_with("won on move 2, and no sooner"), "{row}");
}

#[test]
fn solve_gives_several_lines_and_searches_after_moves() {
    let solve = |flags: &[&str]| -> Value {
        serde_json::from_str(&output(&[&["solve", "--json"], flags].concat(), SAMPLE)).unwrap()
    };
    let lines = solve(&["--lines", "3", "--forever"])["lines"].clone();
    let lines = lines.as_array().unwrap().iter().map(|it| fields(it, ["score", "optimal"]));
    assert_eq!(Value::from_iter(lines), json!([[128, true], [111, true], [106, true]]));
    let rest = solve(&["--moves", "1,1"]);
    assert_eq!(fields(&rest, ["score", "optimal"]), json!([106, true]));
    assert_eq!(rest["moves"][0], json!([1, 0]));
    let (code, _, error) = run(&["solve", "--moves", "0,2"], SAMPLE);
    assert!(code == 1 && error.contains("move 1"), "{error}");
}

#[test]
fn solve_scores_within_the_limit() {
    let answer = json_of("solve", &to_ron(&puzzle(LAYERS, None, 2)));
    assert_eq!(
        fields(&answer, ["score", "classic_score", "optimal", "solved"]),
        json!([160, 80, true, null])
    );
}

#[test]
fn analyze_counts_the_solutions() {
    let analyze =
        |limit| json_of("analyze", &to_ron(&puzzle(LAYERS, Some(Objective::Clear), limit)));
    let names = ["complete", "solutions", "fewest_moves", "winning_openings", "classic_wins"];
    assert_eq!(fields(&analyze(2), names), json!([true, 1, 2, [[1, 0]], false]));
    assert_eq!(fields(&analyze(1), names), json!([true, 0, null, [], false]));
    assert_eq!(analyze(1)["concerns"], json!(["cannot-be-met"]));
}

#[test]
fn analyze_prints_a_table_in_order_with_any_threads() {
    let text = [LAYERS, SAMPLE, "11/22"].join("\n");
    let table = output(&["analyze", "--threads", "3", "--memory", "16"], &text);
    let bests: Vec<_> = table.lines().map(|line| line.split_whitespace().nth(4).unwrap()).collect();
    assert_eq!(bests, ["best", "160", "128", "8"]);
    assert_eq!(output(&["analyze", "--threads", "1"], &text), table);
}

#[test]
fn write_stores_what_was_found_in_a_pack_and_only_once() {
    let puzzles = vec![
        puzzle(LAYERS, Some(Objective::Clear), 2),
        puzzle(SAMPLE, None, 0),
        puzzle(LAYERS, Some(Objective::Clear), 1),
    ];
    let text = format!("// Mine\n{}", to_pack(&Pack::new(puzzles)).unwrap());
    for (command, has_goals) in [("solve", false), ("analyze", true)] {
        let folder = Folder::new();
        let path = folder.with("pack.ron", &text);
        let written = || -> Vec<Value> {
            let lines = output(&[command, "--write", "--json", &path], "");
            lines
                .lines()
                .map(|line| serde_json::from_str::<Value>(line).unwrap()["written"].clone())
                .collect()
        };
        assert_eq!(written(), [true, true, false], "{command}");
        assert_eq!(written(), [false; 3], "{command}");
        let after = fs::read_to_string(&path).unwrap();
        let is_added =
            |line: &&str| ["best:", "goals:"].iter().any(|field| line.trim().starts_with(field));
        assert!(after.lines().filter(|line| !is_added(line)).eq(text.lines()), "{after}");
        let stored = read(after.as_bytes()).unwrap().into_pack().puzzles;
        assert_eq!(
            Vec::from_iter(stored.iter().map(|it| it.best_score())),
            [Some(160), Some(128), None]
        );
        assert_eq!(stored[1].goals.is_some(), has_goals);
    }
}

#[test]
fn analyze_replaces_goals_only_if_they_are_stale_or_it_is_forced() {
    let rows = r###"["1113", "3233", "12#3", "##11"]"###;
    let replaced = ([35, 42, 49], "the goals were 10/20/30, and are now 35/42/49");
    let kept = ([10, 20, 30], "the goals 10/20/30 are kept; --force makes them 35/42/49");
    for (is_stale, flags, (goals, warning)) in
        [(false, &[][..], kept), (false, &["--force"], replaced), (true, &[], replaced)]
    {
        let folder = Folder::new();
        let text =
            format!("(version: 1, rows: {rows}, goals: [10, 20, 30], stale_goals: {is_stale})");
        let path = folder.with("a.ron", &text);
        let (code, _, errors) = run(&[&["analyze", "--write", &path], flags].concat(), "");
        assert_eq!(code, 0);
        assert!(errors.contains(warning), "{errors}");
        let stored = read(&fs::read(path).unwrap()).unwrap().entries.remove(0).puzzle;
        assert_eq!((stored.goals, stored.best_score()), (Goals::new(goals), Some(49)));
    }
}

#[test]
fn analyze_cannot_write_to_a_text() {
    let (code, _, errors) = run(&["analyze", "--write"], LAYERS);
    assert_eq!(code, 1);
    assert!(errors.contains("--write stores lines only in RON files"), "{errors}");
}

#[test]
fn generate_makes_a_puzzle_with_an_objective() {
    let made = output(
        &["generate", "--size", "5", "--seed", "1", "--objective", "color", "--moves", "4"],
        "",
    );
    let names = ["solutions", "fewest_moves", "move_limit", "classic_wins"];
    assert_eq!(fields(&json_of("analyze", &made), names), json!([1, 4, 4, false]));
    assert!(made.contains("objective: ClearColor("));
}

#[test]
fn generate_makes_a_fair_puzzle_with_an_idea_and_a_large_board_to_clear() {
    let clear = ["generate", "--seed", "1", "--objective", "clear"];
    let made = output(&[&clear[..], &["--size", "5", "--fair", "--idea", "ledge"]].concat(), "");
    let analysis = json_of("analyze", &made);
    assert_eq!(analysis["fair"], true);
    assert!(analysis["ideas"].as_array().unwrap().contains(&json!("ledge")));
    let large = output(&[&clear[..], &["--size", "10", "--no-limit"]].concat(), "");
    assert!(large.contains("best: [") && !large.contains("move_limit"));
}

#[test]
fn generate_says_what_to_change() {
    let errors = |more: &[&str]| run(&[&["generate", "--seed", "1"], more].concat(), "").2;
    assert!(
        errors(&["--size", "5", "--objective", "group", "--moves", "1"])
            .contains("try more --moves")
    );
    assert!(
        errors(&["--size", "20", "--difficulty", "easy"])
            .contains("none of 2 boards has that difficulty; try a smaller --size")
    );
}

#[test]
fn analyze_agrees_with_generate_on_difficulty_and_goals() {
    for (size, colors, difficulty) in [("4", "3", "easy"), ("8", "2", "easy"), ("5", "4", "medium")]
    {
        let board = ["--size", size, "--colors", colors, "--black", "0", "--seed", "1"];
        let made = output(&[&["generate", "--difficulty", difficulty], &board[..]].concat(), "");
        let goals = read(made.as_bytes()).unwrap().entries[0].puzzle.goals.unwrap().scores();
        assert_eq!(
            fields(&json_of("analyze", &made), ["difficulty", "goals", "classic_wins"]),
            json!([difficulty, goals, false]),
            "{made}"
        );
    }
}
