//! Short ways for a test to do what a person does, and to read what they would see.

use super::*;
use crate::puzzle::attempt::Attempt;
use crate::rules::{Cell, Color};
use crate::state::library::collection::Collection;

impl Host {
    /// Starts the app with a file, a folder or a code as its argument.
    pub fn open(computer: &Computer, argument: PathBuf) -> Self {
        Self::start(computer, Some(argument))
    }

    /// Starts in Play, on a new `puzzle.ron` with these rows.
    pub fn playing(computer: &Computer, rows: &str) -> Self {
        Self::open(computer, computer.puzzle_file("puzzle.ron", rows))
    }

    /// Starts in Design, on a new `puzzle.ron` with these rows.
    pub fn designing(computer: &Computer, rows: &str) -> Self {
        let mut host = Self::playing(computer, rows);
        host.press(&[Command::Switch]);
        host
    }

    /// Starts in Play, on a puzzle that came as a code.
    pub fn receiving(computer: &Computer, puzzle: &Puzzle) -> Self {
        Self::open(computer, format::to_code(&puzzle.for_sharing()).into())
    }

    #[track_caller]
    pub fn quit(mut self) {
        self.press(&[QUIT]);
        assert!(self.state.is_closing());
    }

    /// Quits, and starts again with no argument.
    #[track_caller]
    pub fn restart(self) -> Self {
        let computer = self.computer.clone();
        self.quit();
        Self::start(&computer, None)
    }

    /// Carries out each command to its end.
    pub fn press(&mut self, commands: &[Command]) {
        for &command in commands {
            self.act(command);
        }
    }

    pub fn reply(&mut self, reply: Reply) {
        self.act(FilesAction::Reply(reply));
    }

    /// Answers the open dialog by typing a path.
    #[track_caller]
    pub fn type_path(&mut self, path: PathBuf) {
        assert!(self.state.files().is_choosing());
        self.reply(Reply::TypePath);
        self.reply(Reply::Path(path));
    }

    pub fn paste(&mut self, text: &str) {
        self.act(Action::Paste(text.into()));
    }

    /// Paints the cell under the cursor with the color of this number, which counts from 1.
    pub fn paint(&mut self, color: usize) {
        let brush = DesignCommand::Brush(Cell::Color(Color::ALL[color - 1]));
        self.press(&[Command::Design(brush), ENTER]);
    }

    pub fn click_cell(&mut self, row: usize, col: usize) {
        self.play_moves(&[Pos::new(row, col)]);
    }

    pub fn play_moves(&mut self, moves: &[Pos]) {
        for &pos in moves {
            self.act(PlayAction::Click(pos));
        }
    }

    /// Plays by hand what Classic would.
    pub fn play_out(&mut self) {
        let rest = self.state.play().position();
        self.play_moves(&crate::solver::classic_under(&rest.board, rest.aim).moves);
    }

    /// Plays the lesson "Bigger is better", and returns its index among the lessons.
    pub fn visit_a_lesson(&mut self) -> usize {
        let lessons = &self.state.library().bundled()[0];
        let index = lessons.items.iter().position(|it| it.puzzle.title == "Bigger is better");
        let lesson = lessons.active(index.unwrap()).unwrap();
        self.act(Action::Start(lesson));
        index.unwrap()
    }

    /// Shows the page of a collection, and returns the collection.
    pub fn browse(&mut self, origin: Origin) -> &Collection {
        self.act(Action::Browse(origin.clone()));
        self.state.library().get(&origin).unwrap()
    }

    /// Returns the document's selected puzzle.
    pub fn document(&self) -> &Puzzle {
        self.state.document().puzzle()
    }

    pub fn rows(&self) -> String {
        self.document().board.to_string()
    }

    pub fn is_modified(&self) -> bool {
        self.state.document().is_modified()
    }

    /// Returns the document's name, with a star if it is modified.
    pub fn title(&self) -> String {
        self.state.document().window_title()
    }

    /// Returns the puzzle in Play.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::clone(&self.state.play().active().puzzle)
    }

    pub fn attempt(&self) -> &Attempt {
        self.state.profile().attempt(self.state.play().key())
    }

    pub fn record(&self) -> Option<u32> {
        self.attempt().record().map(|record| record.score)
    }

    pub fn stars(&self) -> usize {
        self.attempt().stars(&self.puzzle())
    }

    pub fn played(&self) -> usize {
        self.state.play().game_shown().played()
    }

    /// Returns the score of the game in Play, which must be the screen that is shown.
    #[track_caller]
    pub fn score(&self) -> u32 {
        assert_eq!(self.state.screen(), Screen::Play);
        self.state.play().game_shown().score()
    }

    #[track_caller]
    pub fn assert_notice(&self, phrase: &str) {
        let texts: Vec<_> = self.state.notices().list.iter().map(|notice| &notice.text).collect();
        assert!(texts.iter().any(|text| text.contains(phrase)), "no {phrase:?} in {texts:#?}");
    }
}
