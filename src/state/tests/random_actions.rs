//! Everything that a person can do, in any order, with jobs that end in any order and with kills.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::*;
use crate::puzzle::attempt::{Attempt, MOST_LINES, moves_of};
use crate::random::Random;
use crate::state::command::Direction::{Down, Left, Right, Up};
use crate::state::files::Flow;
use crate::state::files::dialog::Request;
use crate::state::files::questions::Question;
use crate::state::files::recovered::Recovery;
use crate::state::library::supply::PuzzleRequest;
use crate::store::places::PuzzleSource;
use crate::store::progress::PuzzleKey;

const FILES: [&str; 3] = ["a.ron", "pack.ron", "two.txt"];

/// The puzzles of a document or a file, without the games that Save adds to them.
type Designs = Vec<Puzzle>;

fn designs<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Designs {
    let without_lines =
        |puzzle: &Puzzle| Puzzle { game: Default::default(), best: Vec::new(), ..puzzle.clone() };
    puzzles.into_iter().map(without_lines).collect()
}

fn document_of(host: &Host) -> Designs {
    designs(host.state.document().draft().puzzles().iter().map(|puzzle| &**puzzle))
}

fn file_at(path: &Path) -> Designs {
    designs(&format::read(&std::fs::read(path).unwrap()).unwrap().into_pack().puzzles)
}

/// The document's edits, if they are in no file and have not been given up.
fn unsaved_edits(host: &Host) -> Option<Designs> {
    let is_given_up = host.state.is_closing() || host.state.files().is_quitting();
    (host.state.document().is_modified() && !is_given_up).then(|| document_of(host))
}

/// A person who acts at random, and remembers what must still be there later.
struct Person {
    random: Random,
    computer: Computer,
    attempts: BTreeMap<PuzzleKey, Attempt>,
    /// Each file with all that it may hold: its first content, and what its document has held.
    files: BTreeMap<PathBuf, Vec<Designs>>,
    /// They have answered the last question by giving up their edits.
    has_discarded: bool,
    kills_with_edits: usize,
}

impl Person {
    fn new(seed: u64) -> Self {
        let computer = Computer::new();
        let paths = [
            computer.puzzle_file(FILES[0], SMALL),
            computer.pack_file(FILES[1], vec![trick(1), trick(2)]),
            computer.write(FILES[2], "11/22\n121/121/333\n"),
        ];
        Self {
            random: Random::new(seed, 0),
            computer,
            attempts: BTreeMap::new(),
            files: paths.map(|path| (path.clone(), vec![file_at(&path)])).into(),
            has_discarded: false,
            kills_with_edits: 0,
        }
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.random.below(options.len())].clone()
    }

    fn some_file(&mut self) -> PathBuf {
        let name = self.pick(&FILES);
        self.computer.path(name)
    }

    fn some_action(&mut self, host: &Host) -> Action {
        let (state, screen) = (&host.state, self.pick(&[Screen::Play, Screen::Design]));
        let groups = state.play().game_shown().board().groups();
        match self.random.below(40) {
            0..14 if state.screen() == Screen::Play && !groups.is_empty() => {
                PlayAction::Click(self.pick(&groups).reference()).into()
            }
            0..8 => Command::Board(BoardCommand::Activate).into(),
            8..14 => {
                Command::Board(BoardCommand::Cursor(self.pick(&[Up, Down, Left, Right]))).into()
            }
            14 => Action::Open(self.some_file(), screen),
            15 => {
                let code = format::to_code(&trick(1));
                Action::Paste(self.pick(&[SMALL, "1", "11/22\n33/33", "12", &code]).into())
            }
            16 => Action::Start(state.library().bundled()[0].active(self.random.below(3)).unwrap()),
            17 => Command::File(self.pick(&[FileCommand::Save, FileCommand::SaveAs])).into(),
            18 => Command::Play(PlayCommand::Restart).into(),
            19 => Command::Show(screen).into(),
            20 => FilesAction::Recovery(self.pick(&[Recovery::OpenOffered, Recovery::KeepOpen]))
                .into(),
            _ => {
                // Making puzzles would take longer than all the rest.
                let is_quick = |&command: &Command| command != Command::Design(DesignCommand::Make);
                self.pick(&enum_iterator::all().filter(is_quick).collect::<Vec<_>>()).into()
            }
        }
    }

    fn answer_dialog(&mut self, host: &mut Host, request: &Request) {
        let path = match request {
            Request::Save { .. } => {
                self.computer.path(&format!("new-{}", self.random.below(1 << 30)))
            }
            Request::Open | Request::Folder | Request::Program => self.some_file(),
        };
        host.answer_dialog(Some(path).filter(|_| self.random.below(4) > 0));
    }

    fn take_a_step(&mut self, host: &mut Host) {
        self.has_discarded = false;
        match (self.random.below(12), &host.dialog) {
            (0..4, _) if host.has_jobs() => host.advance_job(|count| self.random.below(count)),
            (4, _) => drop(host.write()),
            (5, _) => host.pass(Duration::from_millis(self.random.below(500) as u64)),
            (6..9, Some(dialog)) => {
                let request = dialog.request.clone();
                self.answer_dialog(host, &request);
            }
            _ if host.state.files().is_asking() => {
                let reply = self.pick(&[Reply::Save, Reply::GoAhead, Reply::Cancel]);
                let flow = &host.state.files().flow;
                self.has_discarded =
                    reply == Reply::GoAhead && matches!(flow, Flow::Asking(Question::Unsaved(_)));
                if host.dialog.is_none() {
                    host.send(FilesAction::Reply(reply));
                }
            }
            _ if host.state.is_asking() => host.send(PlayAction::Agree(self.random.below(3) > 0)),
            _ => {
                let action = self.some_action(host);
                host.send(action);
            }
        }
    }

    fn kill_and_start_again(&mut self, host: Host) -> Host {
        let (edits, key) = (unsaved_edits(&host), host.state.play().key());
        let game = host.state.profile().attempt(key).saved_game();
        drop(host);
        for (path, contents) in &self.files {
            assert!(contents.contains(&file_at(path)), "{} holds something else", path.display());
        }
        let host = Host::launch(&self.computer, None);
        assert_eq!(host.state.profile().attempt(key).saved_game(), game, "the place is lost");
        if let Some(edits) = edits {
            assert_eq!(document_of(&host), edits, "the edits are not recovered");
            self.kills_with_edits += 1;
        }
        host
    }

    /// Edits that have left the screen must be one undo or redo away, saved, or given up.
    fn check_edits(&self, edits: &Designs, host: &Host) {
        let history = &host.state.document().history;
        let is_at_hand = document_of(host) == *edits || history.can_undo() || history.can_redo();
        let is_saved = || {
            let files = std::fs::read_dir(self.computer.path("")).unwrap();
            let mut paths = files.map(|file| file.unwrap().path());
            paths.any(|path| path.extension() == Some("ron".as_ref()) && file_at(&path) == *edits)
        };
        assert!(is_at_hand || self.has_discarded || is_saved(), "these edits are gone: {edits:?}");
    }

    fn check_attempts(&mut self, host: &Host) {
        self.attempts.entry(host.state.play().key()).or_default();
        for (&key, old) in &mut self.attempts {
            let new = host.state.profile().attempt(key);
            if let Some(record) = old.record() {
                assert!(
                    !record.beats(new.record().expect("a record is gone")),
                    "a record is worse"
                );
            }
            // Only the cap on lines may forget one.
            if new.lines().len() < MOST_LINES {
                let is_kept = |line: &Vec<_>| new.has_tried(&moves_of(line));
                assert!(old.lines().iter().all(is_kept), "a line is gone");
            }
            old.clone_from(new);
        }
    }

    fn note_document(&mut self, host: &Host) {
        if let Some(link) = host.state.document().link() {
            let first = || vec![file_at(&link.path)];
            let contents = self.files.entry(link.path.clone()).or_insert_with(first);
            contents.extend(Some(document_of(host)).filter(|now| !contents.contains(now)));
        }
    }
}

#[test]
fn no_record_line_or_unsaved_edit_is_ever_lost() {
    for seed in 0..4 {
        println!("seed {seed}");
        let mut person = Person::new(seed);
        let mut host = Host::launch(&person.computer, None);
        for _ in 0..1500 {
            if host.state.is_closing() || person.random.below(150) == 0 {
                host = person.kill_and_start_again(host);
            } else {
                let edits = unsaved_edits(&host);
                person.take_a_step(&mut host);
                if let Some(edits) = edits {
                    person.check_edits(&edits, &host);
                }
            }
            person.note_document(&host);
            person.check_attempts(&host);
        }
        // A run that reached none of these would prove nothing.
        assert!(person.attempts.values().any(|attempt| attempt.record().is_some()));
        assert!(person.files.len() > FILES.len() && person.kills_with_edits > 0);
    }
}

/// Two copies play Endless and the lessons on one folder, whose progress file cannot always be read.
#[test]
fn two_copies_and_failing_reads_lose_no_result_or_line() {
    for seed in 0..3 {
        println!("seed {seed}");
        let mut person = Person::new(seed);
        let computer = person.computer.clone();
        let (file, away) = (computer.path("data/progress.ron"), computer.path("away"));
        let mut copies = [(); 2].map(|()| Host::start(&computer, None));
        let mut seen: Vec<(PuzzleKey, Attempt)> = Vec::new();
        let mut endless_keys = BTreeSet::new();
        let mend = || {
            std::fs::remove_dir(&file).unwrap();
            if away.exists() {
                std::fs::rename(&away, &file).unwrap();
            }
        };
        for _ in 0..250 {
            let host = &mut copies[person.random.below(2)];
            let groups = host.state.play().replayed.groups().to_vec();
            match person.random.below(24) {
                0 if file.is_dir() => mend(),
                0 => {
                    std::fs::rename(&file, &away).ok();
                    std::fs::create_dir(&file).unwrap();
                }
                // A copy that ends while it cannot write has warned that it loses its latest games.
                1 if !file.is_dir() => {
                    host.finish();
                    *host = Host::start(&computer, None);
                }
                2 => drop(host.visit_a_lesson()),
                3..7 => {
                    host.press(&[Command::Show(Screen::Puzzles)]);
                    let run = host.state.profile().progress().endless.run().unwrap();
                    host.act(Action::StartWhenMade(PuzzleRequest::Endless(run)));
                }
                7..10 if host.played() == 0 => host.play_moves(&host.puzzle().best),
                10 => host.press(&[RESTART]),
                _ if !groups.is_empty() => host.play_moves(&[person.pick(&groups).reference()]),
                _ => {}
            }
            let (key, attempt) = (host.state.play().key(), host.attempt().clone());
            let is_endless = matches!(host.state.play().active().source, PuzzleSource::Endless(_));
            if is_endless && !attempt.first.is_first_try_open() {
                endless_keys.insert(key);
            }
            seen.push((key, attempt));
        }
        if file.is_dir() {
            mend();
        }
        drop(copies);
        let host = Host::start(&computer, None);
        for (key, old) in seen {
            let new = host.state.profile().attempt(key);
            assert!(
                old.lines().iter().all(|line| new.has_tried(&moves_of(line))),
                "a line is gone"
            );
            assert!(old.record().is_none() || new.record().is_some(), "a record is gone");
        }
        let results = text_of(&file).matches("points:").count();
        assert!(results == endless_keys.len() && results > 3, "{results} of {endless_keys:?}");
    }
}
