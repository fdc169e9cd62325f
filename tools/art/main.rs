//! Draws the pictures and icons in `assets`, and the README's animation:
//! `cargo run --example art`.

mod about;
mod board;
#[path = "../../tests/common/mod.rs"]
mod common;
mod cover;
mod files;
mod film;
mod icon;
mod landscape;
mod letters;
mod logo;
mod paint;
mod portraits;
mod topics;
mod vector;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::{Path, PathBuf};

/// Draws the game's pictures and icons.
#[derive(Parser)]
struct Arguments {
    /// Where to write them
    #[arg(default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/assets"))]
    folder: PathBuf,
    /// Write only the animation, to this GIF file
    #[arg(long, value_name = "FILE")]
    film: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { folder, film } = Arguments::parse();
    if let Some(path) = film {
        return write(&path, &film::gif()?);
    }
    let mut outputs = vec![
        ("about.bmp".into(), files::bmp(&about::draw())),
        ("cover.bmp".into(), files::bmp(&cover::draw())),
        ("portraits.bmp".into(), files::bmp(&portraits::draw())),
        ("topics.bmp".into(), files::bmp(&topics::draw())),
    ];
    let mut icons = Vec::new();
    for size in icon::SIZES {
        let png = files::png(&icon::draw(size))?;
        outputs.push((format!("icons/bww-{size}.png"), png.clone()));
        icons.push((size, png));
    }
    outputs.push(("icons/bww.ico".into(), files::ico(&icons)));
    outputs.push((
        "icons/bww.icns".into(),
        files::icns(|size| files::png(&icon::draw_for_dock(size)))?,
    ));

    let icon_folder = folder.join("icons");
    std::fs::create_dir_all(&icon_folder)
        .with_context(|| format!("cannot make {}", icon_folder.display()))?;
    outputs.iter().try_for_each(|(name, bytes)| write(&folder.join(name), bytes))
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
