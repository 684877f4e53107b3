//! The panel at the end of a game. It floats over the board and never takes the keys.

use egui::accesskit::Role;
use egui::{Align2, Area, Frame, Order, Rect, RichText, Sense, Ui, WidgetInfo, vec2};

use super::Source;
use super::advisor::Advisor;
use super::session::Session;
use crate::app::command::{Command, Commands, PlayCommand};
use crate::app::language::tr;
use crate::app::theme::{self, palette};
use crate::app::widgets::controls::{Button, figure};
use crate::app::widgets::icons::{self, Award};
use crate::app::widgets::layout::{colored_note, note};

/// Tells whether it was closed.
pub fn show(
    ui: &Ui,
    space: Rect,
    session: &Session,
    advisor: &Advisor,
    commands: &mut Commands,
) -> bool {
    let area = Area::new(egui::Id::unique("ending"))
        .order(Order::Middle)
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(space.center());
    let panel = |ui: &mut Ui| {
        ui.set_width(300.0);
        let corner =
            Rect::from_min_size(ui.cursor().right_top() - vec2(20.0, 8.0), vec2(28.0, 28.0));
        let closed = ui
            .new_child(egui::UiBuilder::new().max_rect(corner))
            .add(Button::new("×").name(tr!("close")).width(28.0).height(28.0))
            .clicked();
        if session.game().played() == 0 {
            ui.heading(tr!("no-moves-left"));
            note(ui, &tr!("no-opening"));
            commands.row(ui, &[Command::Show(crate::store::settings::Screen::Design)]);
        } else {
            results(ui, session, advisor, commands);
        }
        closed
    };
    area.show(ui.ctx(), |ui| Frame::window(ui.style()).show(ui, panel).inner).inner
}

fn results(ui: &mut Ui, session: &Session, advisor: &Advisor, commands: &mut Commands) {
    let (palette, score) = (palette(ui), session.game().score());
    let is_searching = advisor.thinking().is_some();
    let best = advisor.overall().map(|(line, proved)| (line.score().max(score), *proved));
    let is_record = !session.assisted && session.record.is_some_and(|old| score > old);
    ui.vertical_centered(|ui| {
        let award = session.award(best.filter(|_| !is_searching).map(|(best, _)| best));
        let title = if award.is_some_and(|award| award.stars > 0) {
            tr!("well-played")
        } else {
            tr!("game-over")
        };
        ui.label(RichText::new(title).font(theme::bold(15.0)).color(palette.muted));
        award.into_iter().for_each(|award| stars(ui, award));
        ui.label(RichText::new(score.to_string()).font(theme::bold(44.0)));
        if session.assisted {
            colored_note(ui, &tr!("ending-assisted"), palette.warning);
        } else if is_record {
            colored_note(ui, &tr!("ending-record"), palette.accent);
        }
    });
    ui.add_space(4.0);
    let personal = session.record.max((!session.assisted).then_some(score));
    figure(ui, &tr!("personal-best"), personal.map_or("–".into(), |score| score.to_string()));
    figure(ui, &tr!("command-classic"), session.classic_totals().last().copied().unwrap_or(0));
    let name =
        if best.is_some_and(|(_, proved)| proved) { tr!("best-proved") } else { tr!("best-known") };
    figure(
        ui,
        &name,
        best.filter(|_| !is_searching).map_or("…".into(), |(best, _)| best.to_string()),
    );
    ui.add_space(8.0);

    let onward = match session.source {
        Source::Level(level) if level.next().is_some() => Command::Play(PlayCommand::Next),
        Source::Document => Command::Show(crate::store::settings::Screen::Design),
        _ => Command::Show(crate::store::settings::Screen::Puzzles),
    };
    let width = Button::share(ui, 3);
    ui.horizontal(|ui| {
        commands.add(
            ui,
            Command::Play(PlayCommand::Restart),
            Button::new(tr!("retry")).width(width),
        );
        commands.add(
            ui,
            Command::Play(PlayCommand::Review),
            Button::new(tr!("command-review")).name(tr!("review-game")).width(width),
        );
        commands.add(ui, onward, Button::new(onward.label()).primary().width(width));
    });
}

fn stars(ui: &mut Ui, award: Award) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(200.0, if award.crown { 84.0 } else { 56.0 }), Sense::hover());
    let name =
        tr!(if award.crown { "stars-and-crown" } else { "stars-earned" }, stars = award.stars);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    for (star, (x, y, radius)) in
        [(-58.0, -22.0, 22.0), (0.0, -27.0, 28.0), (58.0, -22.0, 22.0)].into_iter().enumerate()
    {
        icons::star(ui, rect.center_bottom() + vec2(x, y), radius, star < award.stars);
    }
    if award.crown {
        icons::crown(ui, rect.center_top() + vec2(0.0, 14.0), 15.0);
    }
}
