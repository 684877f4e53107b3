//! Jobs that fail, and answers that come late.

use super::*;
use crate::state::job::{Job, JobMessage};

#[test]
fn a_job_that_panics_is_reported_and_the_game_goes_on() {
    let mut host = Host::playing(&Computer::new(), SAMPLE);
    let mut job = Job::<()>::start(&mut host.state.context.effects, |_| panic!("out of cheese"));
    host.act(Command::Play(PlayCommand::Step));
    host.assert_notice("out of cheese");
    assert!(job.poll().is_empty() && !job.is_running());
    assert_eq!(host.score(), 64);
}

#[test]
fn a_solver_that_fails_is_not_started_again() {
    let mut host = Host::playing(&Computer::new(), SAMPLE);
    host.send(Command::Play(PlayCommand::UseBest));
    host.send(Command::Play(PlayCommand::Run));
    host.tasks.clear();
    host.send(Action::Job(JobMessage::Failed("out of cheese".into())));
    let play = host.state.play();
    assert!(!host.has_jobs() && !play.analyst.is_thinking() && !play.auto.is_running());
}

#[test]
fn the_late_answer_of_a_dialog_that_was_given_up_on_is_ignored() {
    let computer = Computer::new();
    let mut host = Host::playing(&computer, SAMPLE);
    host.send(Command::File(FileCommand::Open));
    let abandoned = host.dialog.take().unwrap().number;
    host.send(FilesAction::Reply(Reply::Cancel));
    host.send(Command::File(FileCommand::SaveAs));
    let other = computer.puzzle_file("other.ron", SMALL);
    host.act(FilesAction::DialogClosed(abandoned, Reply::Path(other)));
    assert_eq!(computer.read("other.ron").board.to_string(), SMALL);
    assert!(host.state.files().is_choosing());
}

#[test]
fn a_second_copy_leaves_work_that_the_first_has_just_written_alone() {
    let computer = Computer::new();
    let mut first = Host::playing(&computer, "../..");
    first.act(Command::Show(Screen::Design));
    first.act(Command::Board(BoardCommand::Activate));
    assert!(!Host::start(&computer, None).is_modified());
    drop(first);
    assert!(Host::start(&computer, None).is_modified());
}

#[test]
fn an_edit_made_before_the_last_file_is_back_is_not_replaced_by_it() {
    let computer = Computer::new();
    drop(Host::playing(&computer, SMALL));
    let mut host = Host::launch(&computer, None);
    host.send(Command::Show(Screen::Design));
    host.act(pack(PackCommand::Duplicate));
    assert_eq!(host.state.document().draft().puzzles().len(), 2);
}
