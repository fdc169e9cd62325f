//! The page's own files, which are all that a server serves. They are read once, by name, so no
//! path that a visitor sends ever reaches the disk.

use crate::hash::fnv;
use hyper::body::Bytes;
use std::path::Path;
use std::{env, fs, io};

const GAME: &str = "index.html";
const FILES: [(&str, &str); 4] = [
    (GAME, "text/html;charset=utf-8"),
    ("offline.js", "text/javascript"),
    ("manifest.json", "application/manifest+json"),
    ("icon.png", "image/png"),
];
/// From the program's folder: in the archives, the macOS bundle, the `.deb`, and a build.
const PLACES: [&str; 4] =
    ["web", "../Resources/web", "../share/black-and-white-world/web", "../packages/web"];

pub struct PageFile {
    name: &'static str,
    pub kind: &'static str,
    pub content: Bytes,
    /// Its HTTP entity tag.
    pub tag: String,
}

#[derive(Default)]
pub struct Pages(Vec<PageFile>);

impl Pages {
    /// Only the game itself must be there.
    pub fn read(folder: &Path) -> io::Result<Self> {
        let read = |(name, kind)| {
            let content = Bytes::from(fs::read(folder.join(name))?);
            let tag = format!("\"{:016x}\"", fnv(content.iter().copied()));
            io::Result::Ok(PageFile { name, kind, content, tag })
        };
        let [game, others @ ..] = FILES.map(read);
        Ok(Self([game?].into_iter().chain(others.into_iter().flatten()).collect()))
    }

    pub fn installed() -> Self {
        let program = env::current_exe().and_then(|it| it.canonicalize()).unwrap_or_default();
        let read = |place| Self::read(&program.parent()?.join(place)).ok();
        PLACES.into_iter().find_map(read).unwrap_or_default()
    }

    pub fn has_game(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&PageFile> {
        self.0.iter().find(|file| file.name == if name.is_empty() { GAME } else { name })
    }
}
