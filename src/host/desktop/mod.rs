//! The window, and everything else that depends on the system. Nothing else uses macroquad.

mod arrivals;
mod failure;
mod full_screen;
mod geometry;
mod input;
mod keyboard;
mod picture;
mod services;
mod shaders;
mod speaker;
mod system;
mod window;

use super::locale;
use super::runner::LocalRunner;
use crate::TITLE;
use crate::disk::Access;
use crate::screens::Host;
use crate::screens::shell::App;
use crate::store::Store;
use clap::Parser;
use macroquad::miniquad::conf::{Conf, Icon, LinuxX11Gl, Platform};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use system::System;

/// Black and White World: Gomoku, Reversi, Snake, Curling and One Stroke.
#[derive(Parser)]
#[command(name = "bww", version)]
struct Arguments {
    /// A game record or a puzzle to open
    file: Option<PathBuf>,
    /// Open the window at N times 640x480
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=8))]
    scale: Option<u32>,
    /// Fix every random choice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Runs `bww` with the arguments of this process.
pub fn run_window() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|help_or_error| {
        #[cfg(windows)]
        system::borrow_console();
        help_or_error.exit()
    });
    system::prepare();
    let store = Store::open(Access::Shared);
    failure::watch(&store);
    let system = match System::connect() {
        Ok(system) => system,
        Err(advice) => {
            failure::tell(&advice);
            return ExitCode::FAILURE;
        }
    };
    let mut app = new_app(store, arguments.seed.unwrap_or_else(|| fastrand::u64(..)));
    if let Some(file) = arguments.file {
        app.open_file(file);
    }
    let [width, height] = match arguments.scale {
        Some(scale) => geometry::scaled(scale as f32),
        None => system.monitor().window_size(app.context().settings().window),
    };
    let conf = Conf {
        window_title: TITLE.into(),
        window_width: width as i32,
        window_height: height as i32,
        high_dpi: true,
        // On macOS it would replace the bundle's finer one in the Dock.
        icon: if cfg!(target_os = "macos") { None } else { icon() },
        platform: Platform {
            // A GLX context names its connection, which miniquad does not.
            linux_x11_gl: LinuxX11Gl::GLXOnly,
            // A desktop matches the window with `bww.desktop` by this class.
            linux_wm_class: "bww",
            ..Platform::default()
        },
        ..Conf::default()
    };
    failure::while_opening();
    macroquad::miniquad::start(conf, move || Box::new(window::Window::new(app, system)));
    ExitCode::SUCCESS
}

fn new_app(store: Store, seed: u64) -> App {
    App::new(Host {
        store,
        seed,
        runner: Box::new(LocalRunner::on_threads()),
        wall: chrono::Local::now().naive_local(),
        system_language: locale::language(),
        desktop: Arc::new(services::RealDesktop::default()),
        network: Box::new(super::net::Sockets::usual()),
    })
}

fn icon() -> Option<Icon> {
    fn pixels<const BYTES: usize>(png: &[u8]) -> Option<[u8; BYTES]> {
        let image = image::load_from_memory_with_format(png, image::ImageFormat::Png).ok()?;
        image.into_rgba8().into_raw().try_into().ok()
    }
    Some(Icon {
        small: pixels(include_bytes!("../../../assets/icons/bww-16.png"))?,
        medium: pixels(include_bytes!("../../../assets/icons/bww-32.png"))?,
        big: pixels(include_bytes!("../../../assets/icons/bww-64.png"))?,
    })
}
