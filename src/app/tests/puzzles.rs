use super::*;
use crate::puzzle::Game;
use crate::solver::{Cancel, classic};
use crate::store::packs::{levels, packs};
use crate::tasks::Analysis;

#[test]
fn every_bundled_puzzle_has_a_whole_best_line_and_the_goals_of_the_model_player() {
    assert_eq!(
        packs().iter().map(|pack| pack.levels.len()).collect::<Vec<_>>(),
        [6, 12, 12, 12, 3, 6]
    );
    assert_eq!(levels().map(|level| level.id).collect::<std::collections::HashSet<_>>().len(), 51);
    for (pack, sides) in packs().iter().zip([4..=5, 5..=6, 6..=8, 8..=10, 11..=32]) {
        let mut eases = Vec::new();
        for level in &pack.levels {
            let (Puzzle { board, best, goals, title, notes, .. }, mut solution) =
                (&level.puzzle, classic(&level.puzzle.board));
            let game = Game::replay(board.clone(), best).unwrap();
            assert!(
                !title.is_empty()
                    && sides.contains(&board.side())
                    && game.board().groups().is_empty(),
                "{}",
                level.id
            );
            solution.score = game.score();
            let analysis = Analysis::with_best(board, solution, &Cancel::default()).unwrap();
            let [one, two, three] = goals.unwrap().scores();
            assert_eq!(
                (*goals, one),
                (analysis.goals(), analysis.best.classic_score + 1),
                "{title}"
            );
            assert!(
                100 * two >= 108 * one && 100 * three >= 108 * two && three <= game.score(),
                "{title}"
            );
            assert!(
                if pack.name == "lessons" { !notes.is_empty() } else { analysis.is_good_puzzle() },
                "{title}"
            );
            eases.push(analysis.ease());
        }
        assert!(
            pack.name == "lessons" || eases.is_sorted_by(|a, b| a >= b),
            "{} is out of order",
            pack.name
        );
    }
}

#[test]
fn stars_and_games_in_progress_survive_a_visit_and_a_restart() {
    let computer = Computer::new();
    let mut window = computer.start();
    assert!(window.shows("Take the blue row first"));
    window.keys("Down Enter Right Enter");
    window.wait();
    assert!(window.shows("3 of 3 stars, and the crown"));
    window.click("Next");
    window.click_cell(0, 2);
    window.keys("Ctrl+1");
    window.click("Bigger is better, 4 × 4 · best 160, 3 of 3 stars");
    window.keys("Ctrl+1");
    window.click("The turn, 5 × 5 · started");
    assert_eq!(window.score(), 25);
    drop(window);
    let mut window = computer.start();
    assert_eq!((&window.app().title[..], window.score()), ("The turn", 25));
    window.keys("Ctrl+1");
    assert!(window.shows("First lessons 3/18"));
}

#[test]
fn help_asks_first_and_sets_no_record_until_a_restart() {
    let mut window = Computer::new().start();
    window.keys("F Escape");
    assert!(window.score() == 0 && !window.shows("Assisted"));
    window.keys("B Enter F");
    window.wait();
    assert!(window.score() == 160 && window.shows("Assisted"));
    window.keys("Ctrl+Z Right Enter R Ctrl+Y");
    assert_eq!((window.score(), window.app().services.profile.best("bigger-is-better")), (0, None));
    assert!(!window.shows("Assisted"));
}

#[test]
fn a_bundled_puzzle_leaves_the_document_waiting_and_opens_as_a_copy() {
    let mut window = Computer::new().design("../..");
    window.keys("Enter Ctrl+1");
    window.click("The turn");
    window.click_cell(0, 2);
    assert_eq!(
        (window.rows(), &window.app().title[..]),
        ("1./..".into(), "The turn (puzzle.ron*)")
    );
    ["Edit", "Open a copy in Design", "Discard"].into_iter().for_each(|name| window.click(name));
    assert_eq!((&window.document().title[..], window.document().game.played), ("The turn", 0));
}

#[test]
fn a_random_puzzle_has_goals_and_is_there_after_a_restart() {
    let computer = Computer::new();
    let mut window = computer.start();
    window.keys("Ctrl+1");
    window.click("Random puzzle");
    window.wait();
    window.click("Play this puzzle");
    window.keys("Space");
    let (puzzle, score) = (window.app().play.puzzle().clone(), window.score());
    drop(window);
    let window = computer.start();
    assert!(puzzle.goals.is_some() && score > 0);
    assert_eq!((window.app().play.puzzle(), window.score()), (&puzzle, score));
}

#[test]
fn a_folder_is_solved_sorted_stored_and_exported() {
    let computer = Computer::new();
    computer.puzzle_file("set/a.ron", SAMPLE);
    computer.write("set/b.txt", "1113/3233/12#3/##11");
    computer.write("set/c.ron", "Puzzle(version: 7)");
    let mut window = computer.start_with(computer.path("set"));
    window.wait();
    assert!(window.shows("c.ron, Cannot be read, Line 1: A newer release"));
    window.click("Solve all");
    assert!(window.shows("a.ron, , 5, 77, –, –"));
    for name in ["Run Best", "Store lines in files", "Sort by Best", "Export CSV…"] {
        window.click(name);
        window.wait();
    }
    window.give_path(&computer.path("table"));
    assert_eq!(computer.read("set/a.ron").best_score(), Some(128));
    assert!(
        std::fs::read_to_string(computer.path("table.csv"))
            .unwrap()
            .ends_with("\nb.txt,,4,33,49,49,true\na.ron,,5,77,128,128,true\n")
    );
    window.click("a.ron, , 5, 77, 128, proved");
    window.wait();
    window.keys("Ctrl+1");
    window.click("Recent files");
    window.wait();
    assert!(window.rows() == SAMPLE && window.shows("a.ron, 5 × 5 · Classic 77"));
}
