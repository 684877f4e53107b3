//! Which blocks the board points out: those that are followed, and those that a text speaks of.

use super::Play;
use super::hints::Rung;
use crate::puzzle::Game;
use crate::reasons::Why;
use crate::rules::Pos;
use crate::solver::Obstacle;
use crate::state::cursor::Cursor;
use crate::store::settings::Settings;

/// One letter for each block that can be followed at a time.
const LETTERS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

/// Blocks that keep a letter wherever they go. Each is known by its place at the start of the game,
/// so it is the same block on every line.
#[derive(Default)]
pub struct Followed(Vec<(Option<char>, Pos)>);

impl Followed {
    /// Blocks that are only ringed, as they matter together and not one by one.
    pub fn without_letters(starts: &[Pos]) -> Self {
        Self(starts.iter().map(|&start| (None, start)).collect())
    }

    /// Starts or stops following the block at `pos` on the game's board. When the letters run out,
    /// the block that was chosen first gives up its own.
    pub fn toggle(&mut self, game: &Game, pos: Pos) {
        let Some(start) = game.start_of(pos, game.played()) else { return };
        if self.0.extract_if(.., |&mut (_, other)| other == start).count() == 0 {
            let free = LETTERS
                .into_iter()
                .find(|&letter| self.0.iter().all(|&(used, _)| used != Some(letter)));
            let letter = free.or_else(|| self.0.remove(0).0);
            self.0.push((letter, start));
        }
    }

    /// Where they are after this many of the game's moves, without those that are gone by then.
    pub fn after(&self, game: &Game, moves: usize) -> Vec<(Option<char>, Pos)> {
        let place =
            |&(letter, start): &(Option<char>, Pos)| Some((letter, game.follow(start, moves)?));
        self.0.iter().filter_map(place).collect()
    }
}

impl Play {
    /// The player's own marks, or those of the idea that is being replayed.
    pub fn followed(&self) -> &Followed {
        let idea = self.watch.as_ref().and_then(|watch| watch.idea.as_ref());
        idea.map_or(&self.followed, |(_, key_blocks)| key_blocks)
    }

    /// The move that a hint has marked on the board.
    pub fn marked_move(&self) -> Option<Pos> {
        self.hints.marked_move(self.replayed.game().played())
    }

    /// Why there is no win from here. It is told only to a player who has asked a hint or Analysis.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        let has_asked = self.analyst.is_on || self.hints.shown().is_some();
        if has_asked { self.replayed.obstacle() } else { None }
    }

    /// The blocks of the player's board that the text beside it speaks of, in reading order.
    pub fn blocks_spoken_of(&self) -> Vec<Pos> {
        let (game, objective) = (self.replayed.game(), self.replayed.aim().objective);
        // A reason holds on the board after a move, and its blocks are marked before the move.
        let behind = |pos: Pos, why: &Why| {
            let (Why::AtAGlance(reason), Ok(round)) = (why, game.board().play(pos)) else {
                return None;
            };
            let blocks = reason.blocks(round.after(), objective?);
            let is_meant =
                |&pos: &Pos| round.follow(pos).is_some_and(|later| blocks.contains(&later));
            Some(game.board().positions().filter(is_meant).collect())
        };
        let of_loss = || {
            let (after, reason) = self.replayed.loss()?;
            let since = &game.rounds()[after..game.played()];
            let follow = |pos| since.iter().try_fold(pos, |pos, round| round.follow(pos));
            Some(
                reason
                    .blocks(game.board_after(after), objective?)
                    .into_iter()
                    .filter_map(follow)
                    .collect(),
            )
        };
        let own_move = self.replayed.line_to_compare().get(game.played());
        let blocks: Option<Vec<Pos>> =
            match (self.hints.shown(), own_move.zip(self.analyst.view.why())) {
                (Some((hint, Rung::Idea)), _) if hint.line.is_some() => {
                    let mut spoken_of = hint.clues.iter().rev().map(|(_, blocks)| blocks);
                    spoken_of.find(|blocks| !blocks.is_empty()).cloned()
                }
                (Some((hint, Rung::WhatFails)), _) if hint.line.is_some() => {
                    let wrong = hint.wrong_moves.get(self.hints.chosen);
                    wrong.and_then(|wrong| behind(wrong.group.reference(), &wrong.why))
                }
                (_, Some((&pos, why))) if self.analyst.is_on => behind(pos, why),
                _ => of_loss(),
            };
        let of_obstacle = self.obstacle().map(|obstacle| obstacle.blocks().to_vec());
        let mut blocks = of_obstacle.or(blocks).unwrap_or_default();
        blocks.sort_unstable();
        blocks
    }

    /// Whether the board is drawn without its turns. Rows and columns are then not the judge's, so
    /// the views that show those always turn.
    pub fn keeps_board_still(&self, settings: &Settings) -> bool {
        let is_still = settings.keeps_still.unwrap_or(self.replayed.aim().objective.is_some());
        is_still && !self.steps.is_open && !self.steps.shows_numbers
    }

    /// How many quarter turns the picture leaves out, once the board is at rest. It is `None`
    /// where the picture turns.
    pub fn hidden_turns(&self, settings: &Settings) -> Option<usize> {
        self.keeps_board_still(settings).then(|| self.game_shown().played())
    }

    /// The arrow keys move the cursor over the picture. This is where that is on the game's board.
    pub fn cursor_on_board(&self, settings: &Settings) -> Cursor {
        self.cursor.turned(self.hidden_turns(settings).unwrap_or(0), self.replayed.start().side())
    }

    /// The same on the board of the held move, whose picture leaves out one more turn.
    pub fn cursor_on_held(&self, settings: &Settings) -> Cursor {
        self.cursor_on_board(settings).turned(1, self.replayed.start().side())
    }

    /// Holds the preview of the group at `pos`, or lets it go if that is held or no group is there.
    pub(super) fn hold(&mut self, pos: Pos) {
        let group = self.replayed.group_under(pos).filter(|_| self.watch.is_none());
        let round = group.and_then(|it| self.replayed.game().board().play(it.reference()).ok());
        self.held = if round == self.held { None } else { round };
    }

    pub(super) fn follow_block(&mut self, pos: Pos) {
        let game = self.watch.as_ref().map_or(self.replayed.game(), |watch| &watch.game);
        if self.steps.board().is_none() {
            self.followed.toggle(game, pos);
        }
    }
}
