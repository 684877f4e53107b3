use super::Puzzle;

/// Puzzles in the order of play, with what their designer says about them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pack {
    /// May be empty, as may `author` and `notes`.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// Shown above its puzzles.
    pub notes: String,
    /// In the order of play.
    pub puzzles: Vec<Puzzle>,
}

impl Pack {
    /// A pack with no title.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles, ..Self::default() }
    }
}
