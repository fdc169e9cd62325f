//! Draws the pictures and icons in `assets`: `cargo run --example art`.

mod about;
mod board;
mod cover;
mod files;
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
use std::path::PathBuf;

/// Draws the game's pictures and icons.
#[derive(Parser)]
struct Arguments {
    /// Where to write them
    #[arg(default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/assets"))]
    folder: PathBuf,
}

fn main() -> Result<()> {
    let Arguments { folder } = Arguments::parse();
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

    let icon_folder = folder.join("icons");
    std::fs::create_dir_all(&icon_folder)
        .with_context(|| format!("cannot make {}", icon_folder.display()))?;
    for (name, bytes) in outputs {
        let path = folder.join(name);
        std::fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
