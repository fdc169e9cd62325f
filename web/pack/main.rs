//! `pack PROGRAM.wasm NOTICES FOLDER` writes the page and its few companions. `packaging/web` runs it.

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

/// Each comes after those that it imports.
const MODULES: [&str; 8] =
    ["screen", "storage", "workers", "sockets", "speaker", "files", "input", "page"];

fn source(name: &str) -> Result<String> {
    fs::read_to_string(Path::new("web").join(name)).with_context(|| format!("reading web/{name}"))
}

/// The modules as one script, since a page on a disk can import nothing.
fn script() -> Result<String> {
    let mut script = String::from("\"use strict\";\n");
    for module in MODULES {
        for line in source(&format!("{module}.js"))?.lines().filter(|it| !it.starts_with("import "))
        {
            script = script + line.strip_prefix("export ").unwrap_or(line) + "\n";
        }
    }
    Ok(script)
}

/// Seven bits to a character, which makes the page an eighth smaller than Base64 would. The three
/// that HTML would change or act on get an eighth bit. `web/page.js` reads them back.
fn septets(bytes: &[u8]) -> String {
    let eight = |seven: &[u8]| {
        let bits = seven.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
        (0..=seven.len()).map(move |place| (bits >> (7 * place)) as u8 & 0x7f)
    };
    let spell =
        |septet: u8| char::from(if b"\0\r<".contains(&septet) { septet | 0x80 } else { septet });
    bytes.chunks(7).flat_map(eight).map(spell).collect()
}

/// Puts each text where `template` has `{{its name}}`.
fn fill(template: String, texts: &[(&str, &str)]) -> Result<String> {
    texts.iter().try_fold(template, |filled, (name, text)| {
        let lower = text.to_lowercase();
        ensure!(
            !lower.contains("</script") && !lower.contains("<!--"),
            "{name} would end its element"
        );
        Ok(filled.replace(&format!("{{{{{name}}}}}"), text))
    })
}

fn main() -> Result<()> {
    let [program, notices, folder] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        bail!("give the program, the notices and a folder");
    };
    let (bound, folder) = (Path::new(program).with_file_name("bound"), Path::new(folder));
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).out_name("program").no_modules(true)?.typescript(true);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(&bound)?;
    let program =
        miniz_oxide::deflate::compress_to_vec_zlib(&fs::read(bound.join("program_bg.wasm"))?, 10);
    let icon = |size| fs::read(format!("assets/icons/bww-{size}.png"));

    let page = fill(
        source("index.html")?,
        &[
            ("icon", &BASE64_STANDARD.encode(icon(32)?)),
            ("bindings", &fs::read_to_string(bound.join("program.js"))?),
            ("worker", &source("worker.js")?),
            ("script", &script()?),
            ("notices", &fs::read_to_string(notices)?),
            ("program", &septets(&program)),
        ],
    )?;
    // A browser fetches the page anew only when the script that keeps it has changed.
    let mut edition = DefaultHasher::new();
    page.hash(&mut edition);
    let offline = fill(source("offline.js")?, &[("edition", &format!("{:x}", edition.finish()))])?;

    fs::create_dir_all(folder)?;
    fs::write(folder.join("index.html"), page)?;
    fs::write(folder.join("offline.js"), offline)?;
    fs::write(folder.join("manifest.json"), source("manifest.json")?)?;
    Ok(fs::write(folder.join("icon.png"), icon(256)?)?)
}
