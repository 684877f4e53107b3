//! Editing puzzles and packs, and going between Design and Play.

use super::*;
use crate::generate::{AimRule, FillRules};
use crate::puzzle::{Goals, Symmetry};
use crate::state::command::Direction::{Down, Right};
use crate::state::command::Tool;
use crate::state::design::DesignAction;
use crate::state::design::details::{Field, Part};
use crate::state::design::gallery::Wishes;

fn editing_pack(puzzles: Vec<Puzzle>) -> Host {
    let computer = Computer::new();
    let mut host = Host::start(&computer, None);
    host.act(Action::Open(computer.pack_file("pack.ron", puzzles), Screen::Design));
    host
}

fn editing(puzzle: &Puzzle) -> Host {
    let computer = Computer::new();
    let mut host = Host::start(&computer, None);
    host.act(Action::Open(computer.write("puzzle.ron", &format::to_ron(puzzle)), Screen::Design));
    host
}

#[test]
fn the_author_is_remembered_for_new_puzzles() {
    let mut host = Host::designing(&Computer::new(), "../..");
    let author = Field { part: Part::Author, is_of_pack: false };
    host.act(DesignAction::Type(author, "Shark School".into()));
    host.press(&[SAVE]);
    let mut host = host.restart();
    host.press(&[NEW]);
    assert_eq!((&host.document().author[..], host.is_modified()), ("Shark School", false));
}

#[test]
fn a_test_game_leaves_the_design_alone_and_starts_anew_once_it_is_finished() {
    let mut host = Host::designing(&Computer::new(), "11/1.");
    host.press(&[Down, Right].map(|direction| Command::Board(BoardCommand::Cursor(direction))));
    host.press(&[ENTER, Command::Switch, FINISH]);
    assert_eq!(host.score(), 16);
    host.press(&[Command::Switch]);
    assert_eq!(host.rows(), "11/11");
    host.press(&[Command::Switch]);
    assert_eq!(host.score(), 0);
    host.press(&[Command::Switch, UNDO]);
    assert_eq!(host.rows(), "11/1.");
}

#[test]
fn design_from_this_position_starts_a_new_puzzle() {
    let mut host = Host::playing(&Computer::new(), SAMPLE);
    host.press(&[STEP, Command::DesignFromPosition]);
    assert_eq!(host.rows(), "1#.../3.221/#.132/..212/.*2#2");
    assert_eq!(host.title(), "Untitled*");
}

#[test]
fn make_keeps_the_puzzles_own_aim_if_asked_and_its_gallery_stays_through_undo() {
    let puzzle = trick(7);
    let mut host = editing(&puzzle);
    let rules = FillRules { aim: AimRule::Own, ..FillRules::default() };
    host.act(DesignAction::Wish(Wishes { rules, seed: 1, from_nothing: true }));
    host.press(&[Command::Design(DesignCommand::Make)]);
    let cards = |host: &Host| {
        Vec::from_iter(host.state.design().gallery.cards().iter().map(|it| it.puzzle.clone()))
    };
    let before = cards(&host);
    host.act(DesignAction::TakeCard(1));
    assert_eq!((&host.document().board, host.document().aim), (&before[1].board, puzzle.aim));
    assert_eq!(host.document().title, puzzle.title);
    host.act(Command::Board(BoardCommand::Undo));
    assert_eq!(host.document().board, puzzle.board);
    assert_eq!(cards(&host), before);
}

#[test]
fn setting_goals_keeps_a_best_line_that_is_as_good_as_the_solvers() {
    for best in [[Pos::new(0, 1), Pos::new(1, 1)], [Pos::new(1, 1), Pos::new(1, 1)]] {
        let mut host = editing(&Puzzle { best: best.into(), ..plain("11/22") });
        let before = host.document().best.clone();
        assert_eq!(host.document().best_score(), Some(8));
        host.press(&[Command::Design(DesignCommand::SetGoals)]);
        assert_eq!(host.document().goals, Goals::new([8, 8, 8]));
        assert_eq!(host.document().best, before);
    }
}

#[test]
fn setting_all_goals_keeps_those_that_are_fresh_and_within_reach() {
    let with = |rows, goals| Puzzle { goals: Goals::new(goals), ..plain(rows) };
    let mut host = editing_pack(vec![with(SAMPLE, [11, 22, 33]), with("11/22", [1, 2, 99])]);
    host.press(&[pack(PackCommand::SetAllGoals)]);
    let puzzles = host.state.document().draft().puzzles();
    let third_stars = puzzles.iter().map(|puzzle| puzzle.goals.unwrap().scores()[2]);
    assert_eq!(third_stars.collect::<Vec<_>>(), [33, 8]);
}

#[test]
fn a_full_pack_takes_no_more() {
    let mut host = editing_pack(vec![plain("11/22"); format::MAX_PACK_PUZZLES]);
    host.press(&[pack(PackCommand::Add)]);
    host.assert_notice("A pack may have at most 5000 puzzles.");
    assert!(!host.is_modified());
}

#[test]
fn design_from_a_position_of_a_packs_puzzle_adds_to_the_pack() {
    let mut host = editing_pack(vec![plain(SAMPLE), plain(SMALL)]);
    host.press(&[Command::Switch, STEP, Command::DesignFromPosition]);
    let draft = host.state.document().draft();
    assert_eq!((draft.puzzles().len(), draft.selected()), (3, 1));
    assert_eq!(host.rows(), "1#.../3.221/#.132/..212/.*2#2");
    assert!(host.state.screen() == Screen::Design && !host.state.is_asking());
}

#[test]
fn locks_and_a_pinned_line_are_recovered_and_saved_and_keep_the_progress() {
    let puzzle = trick(1);
    let mut host = editing(&puzzle);
    host.press(&[Command::Switch]);
    host.play_moves(&puzzle.best[..2]);
    host.press(&[Command::PinLine, Command::Design(DesignCommand::Tool(Tool::Lock)), ENTER]);
    let computer = host.computer.clone();
    drop(host);
    let mut host = Host::start(&computer, None);
    host.press(&[SAVE]);
    let saved = computer.read("puzzle.ron");
    assert_eq!((saved.locked, &saved.intended[..]), ([Pos::new(0, 0)].into(), &puzzle.best[..2]));
    assert_eq!((saved.best, saved.game.played), (puzzle.best, 2));
}

#[test]
fn locks_are_mirrored_and_move_with_a_selection() {
    let mut host = editing(&plain(SMALL));
    let drag = |host: &mut Host, tool, from, to| {
        if host.state.design().canvas.tool != tool {
            host.press(&[Command::Design(DesignCommand::Tool(tool))]);
        }
        host.act(DesignAction::Press { pos: from, erases: false });
        host.act(DesignAction::DragTo(to));
        host.act(DesignAction::Release);
    };
    let (corner, middle) = (Pos::new(0, 0), Pos::new(1, 1));
    host.press(&[Command::Design(DesignCommand::Mirror(Symmetry::LeftRight))]);
    drag(&mut host, Tool::Lock, corner, corner);
    drag(&mut host, Tool::Select, corner, corner);
    drag(&mut host, Tool::Select, corner, middle);
    assert_eq!(host.document().locked, [Pos::new(0, 2), middle].into());
    drag(&mut host, Tool::Lock, middle, middle);
    assert_eq!(host.document().locked, [Pos::new(0, 2)].into());
}

#[test]
fn a_refusal_of_make_changes_nothing() {
    let mut host = editing(&plain("1./.#"));
    host.press(&[Command::Design(DesignCommand::Make)]);
    assert!(host.state.design().gallery.loosen().is_some());
    assert!(!host.is_modified() && host.document().locked.is_empty());
}
