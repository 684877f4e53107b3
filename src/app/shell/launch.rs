//! Reads the program's arguments and opens the window.

use std::any::Any;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use super::placement::{Placement, USUAL_SIZE};
use super::{App, Startup};
use crate::art::icon::icon;
use crate::engine::Kernel;
use crate::platform::dialogs::Dialogs;
use crate::platform::sound::Speaker;
use crate::platform::{desktop, input_method};
use crate::state::library::Library;

/// This environment variable names another folder for progress, settings and recovery files.
const DATA_VARIABLE: &str = "SHARK_SCHOOL_DATA";

/// Design, play and auto-solve Shark School puzzles.
///
/// For work without a window, see shark-school-cli.
#[derive(Parser)]
#[command(name = "shark-school", version)]
struct Arguments {
    /// A puzzle, a pack, a text of boards, a folder, or a code that starts with `shark:`
    file: Option<PathBuf>,
}

/// The definition of the arguments, for making a manual page and shell completions.
pub fn definition() -> clap::Command {
    Arguments::command()
}

fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os(DATA_VARIABLE).filter(|folder| !folder.is_empty());
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(directories::ProjectDirs::from("", "", "shark-school")?.data_dir().into()))
}

/// Opens the window, and returns when it has closed.
pub fn run() -> ExitCode {
    let file = match Arguments::try_parse() {
        Ok(Arguments { file }) => file,
        Err(error) if error.use_stderr() => {
            desktop::report_failure(error.to_string().trim_end());
            return ExitCode::from(2);
        }
        Err(help) => {
            desktop::show_help(help.to_string().trim_end());
            return ExitCode::SUCCESS;
        }
    };
    if let Err(error) = Kernel::from_environment() {
        desktop::report_failure(&format!("error: {error}"));
        return ExitCode::from(2);
    }
    // The bundled packs are read while the system makes the window.
    let reading = std::thread::Builder::new().spawn(Library::new);
    let startup =
        Startup { file, data_folder: data_folder(), today: None, locale: sys_locale::get_locale() };
    let mut viewport = egui::ViewportBuilder::default()
        .with_title("Shark School")
        .with_app_id("shark-school")
        .with_inner_size(USUAL_SIZE.map(|points| points as f32));
    if let Some(icon) = icon(128) {
        viewport = viewport.with_icon(egui::IconData {
            width: 128,
            height: 128,
            rgba: icon.take_demultiplied(),
        });
    }
    let mut options =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    desktop::adapt(&mut options);

    // The windowing libraries panic, rather than fail, when a system library is missing.
    let started = std::cell::Cell::new(false);
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        let create = |context: &eframe::CreationContext| {
            started.set(true);
            let ctx = context.egui_ctx.clone();
            let library =
                reading.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(Library::new);
            let mut app = App::with_library(&ctx, startup, library);
            app.dialogs = Dialogs::Native(
                Box::new(rfd::AsyncFileDialog::new().set_parent(context)),
                Default::default(),
            );
            if let Some(window) = context.winit_window() {
                app.placement = Placement::restore(window, app.state.settings().window);
            }
            app.speaker = Speaker::new();
            app.backlog.input_method = input_method::of(context);
            desktop::watch_color_scheme(move |is_dark| {
                ctx.options_mut(|options| {
                    options.fallback_theme = egui::Theme::from_dark_mode(is_dark)
                });
                ctx.request_repaint();
            });
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        eframe::run_native("Shark School", options, Box::new(create))
    }));
    let reason = match outcome {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Err(panic) if started.get() => {
            desktop::report_failure(&format!("Shark School has crashed: {}", words_of(&*panic)));
            return ExitCode::FAILURE;
        }
        Err(panic) => format!("a system library is missing ({})", words_of(&*panic)),
        Ok(Err(error @ (eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)))) => {
            if cfg!(target_os = "linux") {
                "there is no display; DISPLAY or WAYLAND_DISPLAY must name a running one".into()
            } else {
                format!("the system refused ({error})")
            }
        }
        Ok(Err(error)) => format!(
            "it needs OpenGL 2.0 or later, which a graphics driver or Mesa provides ({error})"
        ),
    };
    let message = format!(
        "Shark School cannot open its window: {reason}.\nshark-school-cli solves, converts and draws puzzles without one."
    );
    desktop::report_failure(&message);
    ExitCode::FAILURE
}

fn words_of(panic: &dyn Any) -> &str {
    match panic.downcast_ref::<String>() {
        Some(words) => words,
        None => panic.downcast_ref::<&str>().copied().unwrap_or("no reason was given"),
    }
}
