//! Cuts the glyphs that the game uses out of large fonts, checks the message catalogue, packs the
//! assets and the licences, and gives the Windows programs their icon, version and stack.

mod glyphs;
mod notices;
mod words;

use std::path::Path;

const PACKED: [&str; 6] = [
    "assets/about.bmp",
    "assets/cover.bmp",
    "assets/portraits.bmp",
    "assets/topics.bmp",
    "assets/problems/gomoku.jsonl",
    "assets/problems/reversi.jsonl",
];

fn pack(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    std::fs::write(path, miniz_oxide::deflate::compress_to_vec(bytes, 9))
}

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        windows_resources();
        windows_stack();
    }
    let out = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let out = Path::new(&out);
    for (language, catalogue) in words::write(out)? {
        pack(&out.join(format!("{language}.ftl")), catalogue.as_bytes())?;
    }
    for asset in PACKED.map(Path::new) {
        println!("cargo::rerun-if-changed={}", asset.display());
        pack(&out.join(asset.file_name().unwrap_or_default()), &std::fs::read(asset)?)?;
    }
    let notices = notices::Notices::gather()?;
    pack(&out.join("notices.json"), notices.json().as_bytes())?;
    std::fs::write(out.join("notices.txt"), notices.text())?;
    pack(&out.join("tall.bin"), &glyphs::tall())?;
    pack(&out.join("small.bin"), &glyphs::small())?;
    std::fs::write(out.join("triplex.rs"), glyphs::triplex())
}

fn windows_resources() {
    const ICON: &str = "assets/icons/bww.ico";
    const TITLE: &str = "Black and White World";
    println!("cargo::rerun-if-changed={ICON}");
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", TITLE).set("FileDescription", TITLE);
    // The game plays as well without them, so a missing resource compiler is no reason to stop.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the programs will have no icon or version: {error}");
    }
}

/// Searches recurse deeply, and Microsoft's linker gives the main thread an eighth of what the
/// other systems do.
fn windows_stack() {
    let is_microsofts = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "msvc");
    let option = if is_microsofts { "/STACK:" } else { "-Wl,--stack," };
    println!("cargo::rustc-link-arg-bins={option}{}", 8 << 20);
}
