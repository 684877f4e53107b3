//! Asking for a path: through the system's dialog, or typed where there is none.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::app::Services;
use crate::app::job::Job;
use crate::app::language::tr;
use crate::app::notices::Tone;
use crate::app::widgets::layout::{note, question};

/// With neither a portal nor zenity, rfd answers as if cancelled. Its log is the only sign.
static SERVICE_IS_MISSING: AtomicBool = AtomicBool::new(false);

struct LogWatch;

impl log::Log for LogWatch {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd::")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            SERVICE_IS_MISSING.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn watch_for_missing_service() {
    if log::set_logger(&LogWatch).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

#[derive(Clone)]
pub enum Request {
    Open,
    Folder,
    Save { name: String, extension: &'static str },
}

impl Request {
    pub fn save(stem: &str, extension: &'static str) -> Self {
        let stem: String = stem
            .chars()
            .map(|c| if c.is_control() || r#"/\:*?"<>|"#.contains(c) { '-' } else { c })
            .take(60)
            .collect();
        Self::Save { name: format!("{}.{extension}", stem.trim_start_matches('.')), extension }
    }

    fn title(&self) -> String {
        match self {
            Self::Open => tr!("dialog-open"),
            Self::Folder => tr!("dialog-folder"),
            Self::Save { .. } => tr!("dialog-save"),
        }
    }
}

pub enum Answer<P> {
    Chosen(PathBuf, P),
    /// A file has this name, and nobody has asked yet whether to replace it.
    Taken(PathBuf, P),
    Cancelled,
}

struct Pending<P> {
    request: Request,
    purpose: P,
    folder: PathBuf,
    /// The path being typed, where the system has no dialog.
    typed: Option<String>,
}

/// One at a time. `P` says what the path is for.
pub struct Dialog<P> {
    is_native: bool,
    pending: Option<Pending<P>>,
    native: Job<Option<PathBuf>>,
}

impl<P> Pending<P> {
    fn start_typing(&mut self) {
        let name = if let Request::Save { name, .. } = &self.request { name } else { "" };
        self.typed = Some(self.folder.join(name).display().to_string());
    }

    fn answer(self, chosen: PathBuf) -> Answer<P> {
        let Request::Save { extension, .. } = self.request else {
            return Answer::Chosen(chosen, self.purpose);
        };
        let has_extension = chosen.extension().is_some_and(|own| {
            own.eq_ignore_ascii_case(extension) || extension == "txt" && own != "ron"
        });
        let path = if has_extension || chosen.is_dir() {
            chosen
        } else {
            chosen.with_added_extension(extension)
        };
        let was_confirmed = has_extension && self.typed.is_none();
        if path.is_file() && !was_confirmed {
            Answer::Taken(path, self.purpose)
        } else {
            Answer::Chosen(path, self.purpose)
        }
    }
}

impl<P> Dialog<P> {
    pub fn new(is_native: bool) -> Self {
        Self { is_native, pending: None, native: Job::default() }
    }

    pub fn is_prompting(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.typed.is_some())
    }

    pub fn ask(&mut self, request: Request, purpose: P, services: &mut Services) {
        if self.pending.is_some() {
            return services.notices.post(Tone::Info, tr!("dialog-is-open"));
        }
        let here = std::env::current_dir().unwrap_or_default();
        let folders =
            services.profile.settings.folder.clone().into_iter().chain([here.join("saves")]);
        let folder = folders.into_iter().find(|folder| folder.is_dir()).unwrap_or(here);
        let pending = self.pending.insert(Pending { request, purpose, folder, typed: None });
        if !self.is_native {
            return pending.start_typing();
        }
        // macOS wants the dialog made on this thread. Only the wait is on another.
        let dialog = rfd::AsyncFileDialog::new()
            .set_title(pending.request.title())
            .set_directory(&pending.folder);
        let choice: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match &pending.request {
            Request::Open => Box::pin(dialog.pick_file()),
            Request::Folder => Box::pin(dialog.pick_folder()),
            Request::Save { name, extension } => Box::pin(
                dialog
                    .set_file_name(name)
                    .add_filter(extension.to_uppercase(), &[extension])
                    .save_file(),
            ),
        };
        self.native = Job::start(&services.jobs, |job| {
            job.send(pollster::block_on(choice).map(PathBuf::from))
        });
    }

    pub fn poll(&mut self) -> Option<Answer<P>> {
        let chosen = self.native.poll().pop().flatten();
        if chosen.is_none() && self.native.is_running() || self.is_prompting() {
            return None;
        }
        if chosen.is_none() && SERVICE_IS_MISSING.swap(false, Relaxed) {
            self.pending.as_mut()?.start_typing();
            return None;
        }
        let pending = self.pending.take()?;
        Some(chosen.map_or(Answer::Cancelled, |path| pending.answer(path)))
    }

    /// Draws the prompt, if a path is being typed.
    pub fn show(&mut self, ctx: &egui::Context) -> Option<Answer<P>> {
        let Pending { request, typed: Some(typed), .. } = self.pending.as_mut()? else {
            return None;
        };
        let mut entered = false;
        let accept =
            if matches!(request, Request::Save { .. }) { tr!("command-save") } else { tr!("open") };
        let reply = question(
            ctx,
            &request.title(),
            560.0,
            &[(accept, true), (tr!("cancel"), false)],
            |ui| {
                note(ui, &tr!("prompt-text"));
                let field = ui
                    .add(egui::TextEdit::singleline(typed).desired_width(f32::INFINITY).margin(8))
                    .accessible_name(tr!("prompt-path"));
                entered =
                    field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
                if !entered && ui.memory(|memory| memory.focused().is_none()) {
                    field.request_focus();
                }
            },
        );
        let accepted = reply.or(entered.then_some(true))?;
        let pending = self.pending.take()?;
        let typed = Path::new(pending.typed.as_deref()?.trim());
        let at_home = typed
            .strip_prefix("~")
            .ok()
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        let path = at_home.unwrap_or_else(|| pending.folder.join(typed));
        Some(if accepted { pending.answer(path) } else { Answer::Cancelled })
    }
}
