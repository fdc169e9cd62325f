//! Cuts the glyphs that the game uses out of large fonts, checks the message catalogue, packs the
//! pictures, and gives the Windows programs their icon and version.

mod glyphs;
mod words;

use std::path::Path;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        windows_resources();
    }
    let out = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let out = Path::new(&out);
    words::write(out)?;
    for picture in ["about", "cover", "topics"] {
        let path = format!("assets/{picture}.bmp");
        println!("cargo::rerun-if-changed={path}");
        let packed = miniz_oxide::deflate::compress_to_vec(&std::fs::read(path)?, 9);
        std::fs::write(out.join(picture), packed)?;
    }
    std::fs::write(out.join("tall.bin"), glyphs::tall())?;
    std::fs::write(out.join("small.bin"), glyphs::small())?;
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
