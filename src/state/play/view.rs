//! What Analysis shows at the position on the screen. It is made again from the book after each change.

use std::sync::Arc;

use super::analyst::LINES;
use super::replayed::ReplayedAttempt;
use crate::language::tr;
use crate::puzzle::attempt::shared_start;
use crate::puzzle::{Game, Solution};
use crate::reasons::Why;
use crate::rules::Pos;
use crate::solver::{Book, Cost, finished_by_classic};
use crate::state::effect::Effects;
use crate::state::job::Job;
use crate::state::lines::{LineChoice, ShownLine};

#[derive(Default)]
pub struct AnalysisView {
    /// The best game known after each move that has been searched, the best first.
    pub by_move: Vec<Solution>,
    /// The first few of those. Where the game is over, it is the best line from the start instead.
    pub lines: Vec<ShownLine>,
    pub choice: LineChoice,
    /// How Classic would go on from here. It is `None` with an objective.
    pub classic: Option<ShownLine>,
    /// The line that stands beside Best's, and what each of its moves cost.
    pub own: Option<Arc<Game>>,
    pub costs: Vec<Option<Cost>>,
    /// Whether all of those moves have been looked at.
    pub is_reviewed: bool,
    /// The best game known from the start, and after all of those moves.
    best_and_own: Option<(Solution, Solution)>,
    /// Why the player's move from here was a mistake, and the two lines that this compares.
    why: Option<Why>,
    why_job: Job<Option<Why>>,
    compared: (Vec<Pos>, Vec<Pos>),
}

impl AnalysisView {
    pub fn chosen_line(&self) -> Option<&ShownLine> {
        self.lines.get(self.choice.line).or(self.lines.first())
    }

    pub fn why(&self) -> Option<&Why> {
        self.why.as_ref()
    }

    /// The index of the player's move that cost the most. A cost that is a small part of all that
    /// was lost does not count, since on a large board greater ones hide in the search's luck.
    fn costliest(&self) -> Option<usize> {
        let (best, own) = self.best_and_own.as_ref()?;
        let costs = self.costs.iter().enumerate().rev();
        let (index, cost) = costs.max_by_key(|&(_, cost)| cost)?;
        match (*cost)? {
            Cost::Points { points, .. }
                if !best.is_optimal() && 4 * points < best.score - own.score =>
            {
                None
            }
            _ => Some(index),
        }
    }

    /// The number of moves after which the player should look: before the costliest, or else where
    /// their line left Best's. A puzzle with no win was lost at the start.
    pub fn place_to_review(&self) -> Option<usize> {
        let (best, own) = self.best_and_own.as_ref()?;
        if best.is_miss() {
            return best.is_optimal().then_some(0);
        }
        self.costliest().or(best.beats(own).then(|| shared_start(&best.moves, &own.moves)))
    }

    pub fn review_text(&self) -> String {
        let reviewed = self.best_and_own.as_ref().filter(|_| self.is_reviewed);
        match (self.costliest(), reviewed) {
            (Some(index), _) => tr!("review-costliest", number = index + 1),
            (None, None) => tr!("reviewing"),
            (None, Some((best, _))) if best.is_miss() && best.is_optimal() => tr!("review-no-win"),
            (None, Some((best, own))) if !best.beats(own) => tr!("review-flawless"),
            (None, Some((best, own))) if best.shortfall.is_none() => {
                tr!("review-spread", points = best.score - own.score)
            }
            (None, Some(_)) => tr!("review-nothing-plain"),
        }
    }

    pub(super) fn poll(&mut self) {
        if let Some(why) = self.why_job.poll().pop() {
            self.why = why;
        }
    }

    pub(super) fn refresh(
        &mut self,
        book: &Book,
        replayed: &ReplayedAttempt,
        effects: &mut Effects,
    ) {
        let (start, aim, played) = (replayed.start(), replayed.aim(), replayed.played_moves());
        // A long game takes milliseconds to replay, and most lines are the same as before.
        let shown = self.lines.iter().chain(&self.classic).map(|line| &line.game);
        let at_hand = Vec::from_iter(shown.chain(&self.own).cloned());
        let game_of = |moves: &[Pos]| match at_hand.iter().find(|game| game.played_moves() == moves)
        {
            Some(game) => game.clone(),
            None => Arc::new(aim.replay(start.clone(), moves)),
        };
        let show = |line: Solution| {
            let game = game_of(&line.moves);
            let from = if replayed.is_over() { game.played() } else { played.len() };
            ShownLine::new(line, game, from)
        };
        self.by_move = book.lines_after(&played);
        let best_few = self.by_move.iter().take(LINES).cloned();
        self.lines = if replayed.is_over() {
            book.best_after(&[]).into_iter().map(show).collect()
        } else {
            best_few.map(show).collect()
        };
        let is_classic_current = |line: &ShownLine| {
            line.from == played.len() && line.solution.moves.starts_with(&played)
        };
        if aim.objective.is_some() || replayed.is_over() {
            self.classic = None;
        } else if !self.classic.as_ref().is_some_and(is_classic_current) {
            self.classic = Some(show(finished_by_classic(start, aim, &played)));
        }
        let own = replayed.line_to_compare();
        let game = game_of(own);
        let mut banked = 0;
        self.costs.clear();
        for (index, round) in game.rounds().iter().enumerate() {
            self.costs.push(book.cost(&own[..=index], banked));
            banked += round.points();
        }
        self.is_reviewed = (0..=own.len()).all(|count| book.is_reviewed(&own[..count]));
        self.own = Some(game);
        self.best_and_own = book.best_after(&[]).zip(book.best_after(own));
        self.explain_own_move(replayed, effects);
    }

    fn explain_own_move(&mut self, replayed: &ReplayedAttempt, effects: &mut Effects) {
        let (game, own) = (replayed.game(), replayed.line_to_compare());
        let played = game.played();
        let is_mistake = self.costs.get(played).is_some_and(Option::is_some);
        let compared = match self.by_move.first() {
            Some(best) if is_mistake => (own[..=played].to_vec(), best.moves.clone()),
            _ => Default::default(),
        };
        if compared == self.compared {
            return;
        }
        (self.why, self.why_job, self.compared) = (None, Job::default(), compared.clone());
        let (own, better) = compared;
        let Some(round) = own.last().and_then(|&pos| game.board().play(pos).ok()) else { return };
        let (board, aim, banked) =
            (game.board().clone(), replayed.aim().after(played), game.score());
        self.why_job = Job::start(effects, move |job| {
            let better = aim.replay(board, &better[played..]);
            job.send(Why::worse_than(&better, aim, banked, &round, &job.cancel));
        });
    }
}
