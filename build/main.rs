//! Cuts the glyphs that the game uses out of two large fonts, checks the message catalogue, and
//! gives the Windows programs their icon and version.

mod words;

use std::fmt::Write;
use std::path::Path;
use vector_text_core::Renderer;
use vector_text_hershey::{HersheyFont, HersheyRenderer};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        windows_resources();
    }
    let out = std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    let out = Path::new(&out);
    words::write(out)?;
    std::fs::write(out.join("tall.bin"), tall_glyphs())?;
    std::fs::write(out.join("triplex.rs"), triplex_glyphs())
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

/// Latin and GB 2312, which cover the help pages and players' names. Sorted records of
/// big-endian words: the code point, the width, then 16 rows with the left pixel in the top bit.
fn tall_glyphs() -> Vec<u8> {
    let pairs = (0xa1..=0xf7).flat_map(|high| (0xa1..=0xfe).flat_map(move |low| [high, low]));
    let pairs: Vec<u8> = pairs.collect();
    let (chinese, ..) = encoding_rs::GBK.decode(&pairs);
    let mut chars: Vec<char> = (' '..='~').chain('\u{a0}'..='\u{17f}').collect();
    chars.extend(chinese.chars());
    chars.sort_unstable();
    chars.dedup();

    let mut words = Vec::new();
    for c in chars {
        let (Ok(code), Some(glyph)) = (u16::try_from(c), unifont::get_glyph(c)) else { continue };
        words.extend([code, glyph.get_width() as u16]);
        match glyph {
            unifont::Glyph::Halfwidth(rows) => words.extend(rows.map(|row| u16::from(row) << 8)),
            unifont::Glyph::Fullwidth(rows) => words.extend(rows),
        }
    }
    words.into_iter().flat_map(u16::to_be_bytes).collect()
}

/// For each printable ASCII character, its advance and its `(x, y, pen down)` points.
fn triplex_glyphs() -> String {
    let render = |text: &str| HersheyRenderer::render_text(text, HersheyFont::Romant);
    let last_x = |text: &str| render(text).last().map_or(0, |point| point.x);
    let mut source = String::from("[");
    for c in ' '..='~' {
        // The renderer gives no advance, so measure how far the character pushes an I.
        let advance = last_x(&format!("{c}I")) - last_x("I");
        let points: Vec<_> = render(&c.to_string()).iter().map(|p| (p.x, p.y, p.pen)).collect();
        writeln!(source, "({advance}, &{points:?}),").expect("a string takes any text");
    }
    source + "]"
}
