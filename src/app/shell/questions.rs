//! The questions that opening, saving, exporting and quitting ask.

use std::time::Duration;

use crate::app::widgets::commands::Commands;
use crate::app::widgets::controls::segments;
use crate::app::widgets::layout::{self, caption, note};
use crate::app::widgets::theme::{QUESTION_WIDTH, WIDE_QUESTION_WIDTH};
use crate::language::tr;
use crate::state::State;
use crate::state::command::Picture;
use crate::state::files::dialog::{Dialog, Request};
use crate::state::files::export::ShownPuzzle;
use crate::state::files::questions::{Question, Reply};
use crate::state::files::{AfterSaving, FilesAction, Flow};
use crate::state::messages::{self, file_name};
use crate::state::preferences::Setting;
use crate::store::saving::Loss;
use crate::store::settings::PictureStyle;

/// A quit that takes longer than this says what it is waiting for.
const QUIT_NOTICE_DELAY: Duration = Duration::from_millis(300);

const PICTURE_QUESTION_WIDTH: f32 = 420.0;

#[derive(Default)]
pub struct Questions {
    /// The path that is being typed.
    typed: Option<String>,
    /// Whether the person has turned to the window while the system's dialog is open.
    misses_dialog: bool,
}

impl Questions {
    pub fn show(&mut self, ctx: &egui::Context, state: &State, commands: &mut Commands) {
        let flow = &state.files().flow;
        self.typed.take_if(|_| !matches!(flow, Flow::Choosing(dialog, _) if dialog.is_typed));
        self.misses_dialog &= matches!(flow, Flow::Choosing(..));
        let reply = match flow {
            Flow::Idle | Flow::Saving(..) => None,
            Flow::Choosing(dialog, _) if dialog.is_typed => {
                ask_for_path(ctx, dialog, self.typed.get_or_insert_with(|| dialog.suggestion()))
            }
            Flow::Choosing(dialog, _) if dialog.is_quit_waiting => {
                let replies = [("quit-anyway", Reply::GoAhead)];
                ask_with_text(ctx, tr!("dialog-is-open"), tr!("dialog-before-quit"), &replies)
            }
            Flow::Choosing(..) if !self.misses_dialog => {
                self.misses_dialog = cover_window(ctx);
                None
            }
            // This is the way out of a dialog that never shows or never answers.
            Flow::Choosing(..) => {
                let replies = [("type-path", Reply::TypePath)];
                ask_with_text(ctx, tr!("dialog-is-open"), tr!("dialog-is-open-text"), &replies)
            }
            Flow::Asking(question) => ask(ctx, question, state, commands),
            Flow::Sharing(share) => super::share::show(ctx, share, commands),
            Flow::Quitting(..) if state.is_closing() => None,
            Flow::Quitting(since, _) if state.now() < *since + QUIT_NOTICE_DELAY => {
                ctx.request_repaint_after(QUIT_NOTICE_DELAY);
                None
            }
            Flow::Quitting(..) => {
                ask_with_text(ctx, tr!("quitting-title"), tr!("quitting-text"), &[])
            }
        };
        if let Some(reply) = reply {
            commands.ask(FilesAction::Reply(reply));
        }
    }
}

/// Keeps the pointer off the window, and returns whether it was clicked or got a key.
fn cover_window(ctx: &egui::Context) -> bool {
    let modal = egui::Modal::new(egui::Id::unique("dialog cover")).frame(egui::Frame::NONE);
    let is_clicked = modal.show(ctx, |_| {}).backdrop_response.clicked();
    let is_press = |event: &egui::Event| {
        matches!(event, egui::Event::Key { pressed: true, repeat: false, .. })
    };
    is_clicked || ctx.input(|input| input.events.iter().any(is_press))
}

fn ask_for_path(ctx: &egui::Context, dialog: &Dialog, typed: &mut String) -> Option<Reply> {
    let is_saving = matches!(dialog.request, Request::Save { .. });
    let accept = if is_saving { tr!("command-save") } else { tr!("open") };
    let answers = [(accept, true), (tr!("cancel"), false)];
    let mut entered = false;
    let reply =
        layout::question(ctx, &dialog.request.title(), WIDE_QUESTION_WIDTH, &answers, |ui| {
            note(ui, &tr!("prompt-text"));
            let field = ui
                .add(egui::TextEdit::singleline(typed).desired_width(f32::INFINITY).margin(8))
                .accessible_name(tr!("prompt-path"));
            entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if !entered && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
        });
    let accepts = reply.or(entered.then_some(true))?;
    Some(if accepts { Reply::Path(dialog.path_for(typed)) } else { Reply::Cancel })
}

fn ask(
    ctx: &egui::Context,
    question: &Question,
    state: &State,
    commands: &mut Commands,
) -> Option<Reply> {
    let document = state.document();
    match question {
        Question::Unsaved(intent) => {
            let fact = tr!("unsaved-text", name = document.name());
            let text = match intent {
                AfterSaving::Quit => fact,
                AfterSaving::ReplaceDocument(..) | AfterSaving::Recover => {
                    format!("{fact} {}", tr!("unsaved-reason"))
                }
            };
            let replies = [("command-save", Reply::Save), ("discard", Reply::GoAhead)];
            ask_with_text(ctx, tr!("unsaved-title"), text, &replies)
        }
        Question::ChangedOnDisk(_) => {
            let text =
                tr!("changed-text", file = document.file().map(file_name).unwrap_or_default());
            let replies = [
                ("command-save-as", Reply::SaveAs),
                ("reload", Reply::Reload),
                ("overwrite", Reply::GoAhead),
            ];
            ask_with_text(ctx, tr!("changed-title"), text, &replies)
        }
        Question::Replace(path, _) => {
            let text = tr!("replace-text", file = path.display().to_string());
            ask_with_text(ctx, tr!("replace-title"), text, &[("replace", Reply::GoAhead)])
        }
        Question::Loss(save, loss) => ask_about_loss(ctx, loss, file_name(&save.write.path)),
        Question::DiscardRecovered(_) => {
            let replies = [("keep-recovered", Reply::Cancel), ("discard-for-good", Reply::GoAhead)];
            ask_with_text(
                ctx,
                tr!("discard-recovered-title"),
                tr!("discard-recovered-text"),
                &replies,
            )
        }
        Question::ProgressNotSaved(error) => {
            let text = tr!("unwritten-text", error = messages::profile_error(error));
            let text = format!("{text}\n{}", messages::remedy(error));
            let replies = [("try-again", Reply::Retry), ("quit-anyway", Reply::GoAhead)];
            ask_with_text(ctx, tr!("unwritten-title"), text, &replies)
        }
        Question::Picture(picture, snapshot) => {
            let replies =
                [(tr!("export-picture"), &Reply::GoAhead), (tr!("cancel"), &Reply::Cancel)];
            let title =
                tr!(if *picture == Picture::Gif { "animation-title" } else { "picture-title" });
            layout::question(ctx, &title, PICTURE_QUESTION_WIDTH, &replies, |ui| {
                picture_options(ui, *picture, state.settings().picture, snapshot, commands)
            })
            .cloned()
        }
    }
}

/// Asks a question that has only a text. `replies` pairs the key of each label with its reply, and
/// Cancel is added after them.
fn ask_with_text(
    ctx: &egui::Context,
    title: String,
    text: String,
    replies: &[(&str, Reply)],
) -> Option<Reply> {
    let named = replies.iter().map(|(key, reply)| (tr!(key), reply));
    let replies: Vec<_> = named.chain([(tr!("cancel"), &Reply::Cancel)]).collect();
    let body = |ui: &mut egui::Ui| {
        note(ui, &text);
    };
    layout::question(ctx, &title, QUESTION_WIDTH, &replies, body).cloned()
}

fn ask_about_loss(ctx: &egui::Context, loss: &Loss, file: String) -> Option<Reply> {
    let elsewhere = ("command-save-as", Reply::SaveAs);
    match loss {
        Loss::Puzzles(count) => {
            let text = tr!("lose-puzzles-text", file = file, count = count);
            let replies = [elsewhere, ("lose-puzzles", Reply::GoAhead)];
            ask_with_text(ctx, tr!("lose-puzzles-title"), text, &replies)
        }
        Loss::SomeonesGame => {
            let replies = [("keep-their-game", Reply::Save), ("lose-game", Reply::GoAhead)];
            ask_with_text(ctx, tr!("lose-game-title"), tr!("lose-game-text", file = file), &replies)
        }
        Loss::GameOfOldPuzzle => {
            let replies = [elsewhere, ("lose-old-game", Reply::GoAhead)];
            ask_with_text(
                ctx,
                tr!("lose-old-game-title"),
                tr!("lose-old-game-text", file = file),
                &replies,
            )
        }
        Loss::Comments(comments) => {
            let text =
                format!("{}\n\n{}", tr!("lose-comments-text", file = file), comments.join("\n"));
            let replies = [elsewhere, ("lose-comments", Reply::GoAhead)];
            ask_with_text(ctx, tr!("lose-comments-title"), text, &replies)
        }
    }
}

fn picture_options(
    ui: &mut egui::Ui,
    picture: Picture,
    before: PictureStyle,
    snapshot: &ShownPuzzle,
    commands: &mut Commands,
) {
    let mut style = before;
    if picture == Picture::Gif {
        note(ui, &snapshot.gif_note());
    }
    caption(ui, &tr!("size"));
    let pixels = |width| tr!("pixels", count = width);
    style.width = segments(ui, style.width, &[320, 480, 720, 960], pixels).unwrap_or(style.width);
    if picture == Picture::Gif {
        caption(ui, &tr!("speed"));
        let times = |percent| format!("{}×", f64::from(percent) / 100.0);
        style.speed = segments(ui, style.speed, &[50, 100, 200, 400], times).unwrap_or(style.speed);
    }
    caption(ui, &tr!("picture-caption"));
    let label = |has_caption| if has_caption { tr!("caption-on") } else { tr!("caption-off") };
    style.caption = segments(ui, style.caption, &[true, false], label).unwrap_or(style.caption);
    if style != before {
        commands.ask(Setting::Picture(style));
    }
}
