//! The Puzzles screen: packs, a random puzzle, recent files and folders.

mod batch;
mod folder;
mod random;
mod table;

use std::path::PathBuf;

use egui::{Panel, Ui};

use self::folder::Folder;
use self::random::RandomPage;
use super::Services;
use super::command::{Command, Commands, FileCommand};
use super::language::{drawable, tr};
use super::messages::{self, file_name};
use super::play::Source;
use super::profile::Profile;
use super::theme::metrics;
use super::widgets::card::{self, Card};
use super::widgets::icons::Award;
use super::widgets::layout::{center, page_heading, side_panel};
use super::widgets::list::{self, Row};
use crate::puzzle::Puzzle;
use crate::store::packs::{Level, Pack, packs};

/// What the person chose.
pub enum Pick {
    Play(Source),
    /// A copy of this, in Design.
    Design(Puzzle),
    File(PathBuf),
    /// One of the boards in this text.
    Board(Puzzle, PathBuf),
    /// To be exported as CSV.
    Table(std::io::Result<Vec<u8>>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum Page {
    Pack(usize),
    Random,
    Recent,
    Folder,
}

pub struct Puzzles {
    page: Page,
    random: RandomPage,
    /// Read again each time its page is opened.
    recent: Option<Folder>,
    folder: Option<Folder>,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self { page: Page::Pack(0), random: RandomPage::default(), recent: None, folder: None }
    }
}

fn award(level: &Level, profile: &Profile) -> Option<Award> {
    Award::of(profile.best(level.id), level.puzzle.goals, Some(level.best_score))
}

impl Puzzles {
    pub fn open_folder(&mut self, path: PathBuf, services: &Services) {
        (self.folder, self.page) = (Some(Folder::open(path, &services.jobs)), Page::Folder);
    }

    /// Turns to the pack of the puzzle that was being played.
    pub fn enter(&mut self, playing: &Source) {
        self.recent = None;
        if let (Source::Level(level), Page::Pack(_)) = (playing, self.page) {
            self.page = Page::Pack(
                packs().iter().position(|pack| pack.levels.contains(level)).unwrap_or(0),
            );
        }
    }

    /// A batch goes on while another screen is shown.
    pub fn poll(&mut self, services: &mut Services) {
        self.folder
            .iter_mut()
            .chain(&mut self.recent)
            .for_each(|folder| folder.poll(&mut services.notices));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        commands: &mut Commands,
        services: &mut Services,
    ) -> Option<Pick> {
        side_panel(
            ui,
            Panel::left("pages"),
            metrics(ui).left_panel + 10.0,
            &mut (),
            |_, ()| {},
            |ui, ()| self.navigation(ui, commands, &services.profile),
        );
        let page = |ui: &mut Ui| match self.page {
            Page::Pack(index) => show_pack(ui, &packs()[index], &services.profile),
            Page::Random => self.random.show(ui, &services.jobs),
            Page::Recent => self
                .recent
                .get_or_insert_with(|| {
                    Folder::recent(services.profile.settings.recent.clone(), &services.jobs)
                })
                .show(ui, services),
            Page::Folder => self.folder.as_mut()?.show(ui, services),
        };
        center(ui, page)
    }

    fn navigation(&mut self, ui: &mut Ui, commands: &mut Commands, profile: &Profile) {
        let mut link = |ui: &mut Ui, page: Page, text: String, value: String| {
            if list::row(ui, || Row { block: None, text, value, selected: self.page == page })
                .clicked()
            {
                (self.page, self.recent) = (page, None);
                ui.ctx().request_repaint();
            }
        };
        for (index, pack) in packs().iter().enumerate() {
            let awards: Vec<Award> =
                pack.levels.iter().filter_map(|level| award(level, profile)).collect();
            let stars = format!(
                "{}/{}",
                awards.iter().map(|award| award.stars).sum::<usize>(),
                3 * awards.len()
            );
            link(ui, Page::Pack(index), tr!(&format!("pack-{}", pack.name)), stars);
        }
        ui.add_space(16.0);
        link(ui, Page::Random, tr!("random-puzzle"), String::new());
        ui.add_space(16.0);
        link(ui, Page::Recent, tr!("recent-files"), String::new());
        if let Some(path) = self.folder.as_ref().and_then(Folder::path) {
            link(ui, Page::Folder, drawable(ui.ctx(), &file_name(path)).into(), String::new());
        }
        let open = Command::File(FileCommand::OpenFolder);
        commands.bind(
            open,
            list::row(ui, || Row {
                block: None,
                text: open.label(),
                value: String::new(),
                selected: false,
            }),
        );
    }
}

fn show_pack(ui: &mut Ui, pack: &'static Pack, profile: &Profile) -> Option<Pick> {
    page_heading(
        ui,
        &tr!(&format!("pack-{}", pack.name)),
        &tr!(&format!("pack-{}-about", pack.name)),
    );
    let card = |index: usize| {
        let level = &pack.levels[index];
        let size = messages::size(level.puzzle.board.side());
        let detail = match (
            profile.record(level.id).filter(|record| record.game.played > 0),
            profile.best(level.id),
        ) {
            (_, Some(best)) => tr!("card-best", size = size, score = best),
            (Some(_), None) => tr!("card-started", size = size),
            (None, None) => size,
        };
        Card {
            picture: Ok(&level.puzzle.board),
            title: level.title(),
            detail,
            detail_color: None,
            award: award(level, profile),
        }
    };
    let mut pick = None;
    ui.push_id(pack.name, |ui| {
        card::grid(ui, pack.levels.len(), card, |index, response| {
            let level = &pack.levels[index];
            if response.clicked() {
                pick = Some(Pick::Play(Source::Level(level)));
            }
            response.context_menu(|ui| {
                if ui.button(Command::DesignCopy.label()).clicked() {
                    pick = Some(Pick::Design(level.puzzle.clone()));
                }
            });
        });
    });
    pick
}
