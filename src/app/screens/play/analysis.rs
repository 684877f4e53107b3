//! Analysis in the side panel and on the board.

use egui::{Align, Layout, RichText, Ui, vec2};

use super::stage::Stage;
use super::why;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::{Button, switch};
use crate::app::widgets::layout::{CAPTION_CONTROL_HEIGHT, colored_note, note};
use crate::app::widgets::lines::{self, Mark, MoveList, PointedMove};
use crate::app::widgets::theme::{self, ON_BLOCK_LIGHT, font_size, metrics, palette};
use crate::language::tr;
use crate::puzzle::Solution;
use crate::reasons::wording;
use crate::solver::{Cost, Verdict};
use crate::state::command::{Command, PlayCommand};
use crate::state::lines::ShownLine;
use crate::state::play::analyst::{LINES, Rest};
use crate::state::play::commands::PlayAction;

/// On smaller cells only the best few moves are marked.
const ROOMY_CELL: f32 = 44.0;

impl<'a> Stage<'a> {
    pub(super) fn show_analysis_switch(&self, ui: &mut Ui, commands: &mut Commands) {
        let (analyst, command) = (&self.play.analyst, Command::Play(PlayCommand::Analysis));
        let size = vec2(ui.available_width(), CAPTION_CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            commands.bind(command, switch(ui, &command.label(), analyst.is_on));
            let toggle = Command::Play(PlayCommand::StopOrGoOn);
            if commands.status(toggle).enabled {
                let text = if analyst.rest().is_some() { tr!("go-on") } else { tr!("stop") };
                commands.add(
                    ui,
                    toggle,
                    Button::new(text).width(72.0).height(CAPTION_CONTROL_HEIGHT),
                );
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.label(
                    RichText::new(tr!("heading-analysis")).font(theme::bold(font_size::SUBHEADING)),
                );
            });
        });
    }

    /// Returns the move that is pointed at in the list.
    pub(super) fn show_analysis(
        &self,
        ui: &mut Ui,
        commands: &mut Commands,
    ) -> Option<PointedMove<'a>> {
        let (view, played) = (&self.play.analyst.view, self.play.replayed.game().played());
        ui.add(
            egui::Label::new(
                RichText::new(self.analysis_status())
                    .font(theme::regular(font_size::DETAIL))
                    .color(palette(ui).muted),
            )
            .truncate(),
        );
        let rows = if self.play.replayed.is_over() {
            0
        } else {
            LINES.min(self.play.replayed.groups().len())
        };
        if rows > 0 {
            lines::show_row_headings(ui, self.play.replayed.aim(), &tr!("heading-total"));
            if let Some(choice) = lines::show_rows(ui, &view.lines, rows, view.choice) {
                commands.ask(PlayAction::ChooseLine(choice));
            }
        }
        let line = view.chosen_line()?;
        // The list keeps its place, however much there is to say above it.
        let height =
            (ui.available_height() * 0.45).min(if metrics(ui).is_short { 104.0 } else { 124.0 });
        let words = egui::ScrollArea::vertical()
            .id_salt("plan")
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(0.0);
        words.show(ui, |ui| self.show_explanation(ui, line));
        let lit = line.plan(view.choice.group).map(|plan| plan.index);
        let own = view.own.as_deref().map(|game| (game, &view.costs[..]));
        let pointed = MoveList { line, lit, played, own }.show(ui)?;
        if pointed.is_clicked {
            commands.ask(PlayAction::GoAlong(pointed.game.played_moves()[..pointed.index].into()));
        }
        Some(pointed)
    }

    fn analysis_status(&self) -> String {
        let (analyst, replayed) = (&self.play.analyst, &self.play.replayed);
        let Some(ShownLine { solution, from, .. }) = analyst.view.lines.first() else {
            return tr!("thinking");
        };
        let moves = solution.moves.len() - if replayed.is_over() { 0 } else { *from };
        let result = match solution.verdict() {
            Verdict::Scored { proved: true } => tr!("result-exactly", score = solution.score),
            Verdict::Scored { proved: false } => tr!("result-at-least", score = solution.score),
            Verdict::Won { shortest: true } => tr!("result-shortest", moves = moves),
            Verdict::Won { shortest: false } => tr!("result-win", moves = moves),
            Verdict::Missed { proved: true, .. } => tr!("result-no-win"),
            Verdict::Missed { proved: false, .. } => tr!("result-none-found"),
        };
        let doing = match analyst.rest() {
            _ if replayed.is_over() => tr!("from-the-start"),
            Some(Rest::Settled) if *from > 0 => tr!("proved-from-here"),
            Some(Rest::Settled) => tr!("proved"),
            Some(Rest::NoGain) => tr!("rests-no-gain"),
            Some(Rest::Stopped) => tr!("rests-stopped"),
            None => tr!("thinking-for", seconds = analyst.thought().as_secs()),
        };
        format!("{doing} · {result}")
    }

    fn show_explanation(&self, ui: &mut Ui, line: &ShownLine) {
        let (play, view) = (self.play, &self.play.analyst.view);
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some(obstacle) = play.obstacle() {
            colored_note(ui, &wording::obstacle(obstacle), palette(ui).text);
        }
        lines::show_plan(ui, line, view.choice.group);
        lines::show_miss(ui, &line.solution, play.replayed.aim());
        if play.replayed.is_over() || line.solution.is_miss() {
            note(ui, &view.review_text());
        } else if !self.show_own_mistake(ui)
            && let Some(text) = self.classic_text(line)
        {
            colored_note(ui, &text, palette(ui).classic);
        }
    }

    /// Says what the player's move from here cost, and returns whether it cost anything.
    fn show_own_mistake(&self, ui: &mut Ui) -> bool {
        let (view, played) = (&self.play.analyst.view, self.play.replayed.game().played());
        let round = view.own.as_ref().and_then(|game| game.rounds().get(played));
        let (Some(round), Some(&Some(cost))) = (round, view.costs.get(played)) else {
            return false;
        };
        let group = wording::group(round.group());
        let text = match cost {
            Cost::Points { points, is_exact: true } => {
                tr!("cost-points", group = group, points = points)
            }
            Cost::Points { points, is_exact: false } => {
                tr!("cost-about", group = group, points = points)
            }
            Cost::Moves(moves) => tr!("cost-longer", group = group, moves = moves),
            Cost::Win => tr!("cost-the-win", group = group),
        };
        colored_note(ui, &text, palette(ui).danger);
        if let Some(why) = view.why() {
            why::show(
                ui,
                "",
                why,
                round.after(),
                self.play.hidden_turns(self.state.settings()).unwrap_or(0) + 1,
            );
        }
        true
    }

    /// Compares Classic's move with the plan, if Classic ends lower.
    fn classic_text(&self, line: &ShownLine) -> Option<String> {
        let view = &self.play.analyst.view;
        let (classic, plan) = (view.classic.as_ref()?, line.plan(view.choice.group)?);
        let (group, score) = (classic.next_group()?, classic.solution.score);
        if score >= line.solution.score {
            return None;
        }
        let greatest = classic.plan(0)?.group.size();
        if line.next_group() == Some(group) {
            return Some(tr!("classic-agrees", greatest = greatest, score = score));
        }
        let spent =
            group.cells().iter().filter(|pos| plan.blocks.binary_search(pos).is_ok()).count();
        Some(tr!(
            "classic-differs",
            size = group.size(),
            spent = spent,
            greatest = greatest,
            score = score
        ))
    }

    pub(super) fn paint_analysis(&self, ui: &Ui, board: &BoardView) {
        let (view, played) = (&self.play.analyst.view, self.play.replayed.game().played());
        let (Some(line), Some(best)) = (view.chosen_line(), view.by_move.first()) else { return };
        lines::paint_plan(ui, board, line, view.choice.group);
        let own = view.own.as_ref().and_then(|game| Some(game.rounds().get(played)?.group()));
        let classic = view.classic.as_ref().and_then(ShownLine::next_group);
        let other = match (own, classic) {
            (Some(group), _) if view.costs[played].is_some() => {
                Some((group, tr!("played-move"), ON_BLOCK_LIGHT))
            }
            (_, Some(group)) => Some((group, tr!("command-classic"), theme::CLASSIC)),
            _ => None,
        };
        let count = if board.cell >= ROOMY_CELL { usize::MAX } else { LINES };
        let mark = |line: &Solution| Mark {
            pos: line.moves[played],
            text: lines::result_text(line, played),
            fill: (!line.is_miss() && !best.beats(line)).then_some(theme::HINT),
        };
        let mut marks = Vec::from_iter(view.by_move.iter().take(count).map(mark));
        if let Some((group, text, color)) = other
            && Some(group) != line.next_group()
        {
            board.outline(ui, group.cells(), color);
            let last = group.cells().iter().rfind(|&&pos| pos != group.reference());
            marks.push(Mark { pos: *last.unwrap_or(&group.reference()), text, fill: Some(color) });
        }
        lines::paint_marks(ui, board, &marks);
    }
}
