//! Aims, reasons and ideas in words, for the window and the command line alike.

use super::hint::Clue;
use super::{Idea, Reason, Why};
use crate::language::tr;
use crate::puzzle::{Aim, Objective};
use crate::rules::{Color, Group};
use crate::solver::Obstacle;

pub fn color(color: Color) -> String {
    tr!("color-name", number = color.number())
}

/// Names a color by its hue and its mark, like "yellow squares".
pub fn color_and_mark(color: Color) -> String {
    tr!("color-blocks", number = color.number())
}

pub fn objective(objective: Option<Objective>) -> String {
    match objective {
        None => tr!("aim-score"),
        Some(Objective::Clear) => tr!("aim-clear"),
        Some(Objective::ClearColor(own)) => tr!("aim-color", blocks = color_and_mark(own)),
        Some(Objective::Group(size)) => tr!("aim-group", size = size),
    }
}

pub fn aim(aim: Aim) -> String {
    match aim.move_limit {
        Some(limit) => tr!("aim-within", aim = objective(aim.objective), moves = limit.get()),
        None => objective(aim.objective),
    }
}

/// A group by its size and color, such as "3 blue".
pub fn group(group: &Group) -> String {
    let colored = group.size() - group.rainbows();
    tr!("group-name", count = colored, color = color(group.color()), rainbows = group.rainbows())
}

/// Which of two forms a text takes.
#[derive(Clone, Copy)]
pub enum Form {
    /// A whole sentence about a move, such as "This leaves one green block and no rainbow."
    Sentence,
    /// A few words for a list or the tree, such as "one green is alone".
    Brief,
}

impl Form {
    fn key(self, sentence: &'static str, brief: &'static str) -> &'static str {
        match self {
            Self::Sentence => sentence,
            Self::Brief => brief,
        }
    }
}

pub fn reason(reason: Reason, form: Form) -> String {
    match reason {
        Reason::NoMovesLeft => tr!(form.key("why-no-moves", "brief-no-moves")),
        Reason::NoGroup => tr!(form.key("why-no-group", "brief-no-group")),
        Reason::TooManyColors { colors, moves } => {
            tr!(form.key("why-colors", "brief-colors"), colors = colors, moves = moves)
        }
        Reason::LoneBlock { color: lone, colors: 1, .. } => {
            tr!(form.key("why-lone", "brief-lone"), color = color(lone))
        }
        Reason::LoneBlock { colors, rainbows, .. } => tr!(
            form.key("why-several-lone", "brief-several-lone"),
            colors = colors,
            rainbows = rainbows
        ),
        Reason::TooFewBlocks { color: Some(commonest), most, needed } => {
            tr!(
                form.key("why-too-few", "brief-too-few"),
                color = color(commonest),
                most = most,
                needed = needed
            )
        }
        Reason::TooFewBlocks { color: None, .. } => self::reason(Reason::NoGroup, form),
        Reason::NotJoined { color: own, joined, needed } => {
            tr!(
                form.key("why-not-joined", "brief-not-joined"),
                color = color(own),
                joined = joined,
                needed = needed
            )
        }
    }
}

/// A sentence about the obstacle's blocks, which the caller points out.
pub fn obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::NeverMeet(_) => tr!("obstacle-never-meet"),
        Obstacle::Stranded(_, own) => tr!("obstacle-stranded", color = color(*own)),
        Obstacle::Trapped(blocks) => tr!("obstacle-trapped", count = blocks.len()),
        Obstacle::TooFewMoves { needed } => tr!("obstacle-too-few-moves", count = *needed),
        Obstacle::TooFewTogether(blocks) => tr!("obstacle-too-few-together", count = blocks.len()),
    }
}

/// For [`Why::Replies`] this only says how many there are. The caller lists them.
pub fn why(why: &Why, form: Form) -> String {
    match *why {
        Why::AtAGlance(found) => reason(found, form),
        Why::Replies(ref replies) => match (&replies[..], form) {
            // A forced line is told by how it ends.
            ([only], Form::Brief) => {
                tr!("brief-forced", group = group(&only.group), why = self::why(&only.why, form))
            }
            _ => tr!(form.key("why-replies", "brief-replies"), count = replies.len()),
        },
        Why::Deep { positions } => tr!(form.key("why-deep", "brief-deep"), positions = positions),
        Why::Ceiling { ceiling, needed, stars } => {
            tr!("why-ceiling", ceiling = ceiling, needed = needed, stars = stars.unwrap_or(0))
        }
        Why::SpentRainbow { group } => tr!("why-spent-rainbow", size = group),
        Why::SpentColor { color: own, group } => {
            tr!("why-spent-color", color = color(own), size = group)
        }
        Why::MissedLarger { group } => tr!("why-larger", size = group),
    }
}

/// The name of an idea, such as "The ledge", and a sentence that says what it is.
pub fn idea(idea: Idea) -> (String, String) {
    let (name, about) = match idea {
        Idea::Hole => ("idea-hole", "idea-hole-about"),
        Idea::Door => ("idea-door", "idea-door-about"),
        Idea::TwoTanks => ("idea-two-tanks", "idea-two-tanks-about"),
        Idea::SpareRoom => ("idea-spare-room", "idea-spare-room-about"),
        Idea::Sacrifice => ("idea-sacrifice", "idea-sacrifice-about"),
        Idea::Rescue => ("idea-rescue", "idea-rescue-about"),
        Idea::Ledge => ("idea-ledge", "idea-ledge-about"),
        Idea::SavedRainbow => ("idea-saved-rainbow", "idea-saved-rainbow-about"),
        Idea::SharedRainbow => ("idea-shared-rainbow", "idea-shared-rainbow-about"),
        Idea::Bridge => ("idea-bridge", "idea-bridge-about"),
        Idea::WaitingMove => ("idea-waiting-move", "idea-waiting-move-about"),
        Idea::TwoBites => ("idea-two-bites", "idea-two-bites-about"),
        Idea::Separator => ("idea-separator", "idea-separator-about"),
        Idea::Straggler => ("idea-straggler", "idea-straggler-about"),
        Idea::Bait => ("idea-bait", "idea-bait-about"),
        Idea::Slide => ("idea-slide", "idea-slide-about"),
    };
    (tr!(name), tr!(about))
}

pub fn clue(clue: Clue) -> String {
    match clue {
        Clue::OnlyColor(only) => tr!("clue-only-color", color = color(only)),
        Clue::ColorsAndMoves { colors, moves } if moves > colors => {
            tr!("clue-spare-move", colors = colors, moves = moves)
        }
        Clue::ColorsAndMoves { colors, .. } => tr!("clue-no-spare-move", colors = colors),
        Clue::NeedsRainbow(lone) => tr!("clue-needs-rainbow", color = color(lone)),
        Clue::Idea(found) => {
            let (name, about) = idea(found);
            format!("{name}: {about}")
        }
        Clue::Gather(own, size) => tr!("clue-gather", color = color(own), size = size),
        Clue::Plan { size, after } => {
            tr!("clue-plan", size = size, moves = after, points = size * size)
        }
        Clue::Ready { size, after } => tr!("clue-ready", size = size, moves = after),
        Clue::WinsAtOnce => tr!("clue-wins-at-once"),
    }
}
