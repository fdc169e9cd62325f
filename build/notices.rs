//! The terms of all that is inside the programs: what `assets/notices.txt` names, and each crate
//! that is linked for the target.

use serde_json::{Value, json};
use spdx::{Expression, ParseMode};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// A paragraph for each part. Its first line is the name, a colon and the terms.
const OWN: &str = "assets/notices.txt";
const FILE_NAMES: [&str; 6] = ["licence", "license", "unlicense", "copying", "copyright", "notice"];
const NOT_LINKED: [&str; 3] = ["benches", "examples", "tests"];
/// A shorter file only points to a licence, and then the usual wording is added.
const SHORTEST_LICENCE: usize = 500;

struct Part {
    name: String,
    terms: String,
    credit: String,
    texts: Vec<usize>,
}

#[derive(Default)]
pub struct Notices {
    parts: Vec<Part>,
    /// Each stands once, however many parts have it.
    texts: Vec<String>,
    /// The same without their spaces, in which copies differ.
    letters: Vec<String>,
}

impl Notices {
    pub fn gather() -> io::Result<Self> {
        println!("cargo::rerun-if-changed={OWN}\ncargo::rerun-if-changed=Cargo.lock");
        let mut notices = Self::default();
        for paragraph in tidy(&fs::read_to_string(OWN)?).split("\n\n") {
            let (heading, credit) = paragraph.split_once('\n').expect("a part has a credit");
            let (name, terms) = heading.split_once(": ").expect("a part has terms");
            notices.add(name, terms, credit, standard_texts(terms));
        }
        let metadata = cargo("metadata --format-version 1 --filter-platform")?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let tree = cargo("tree --edges normal,no-proc-macro --prefix none --target")?;
        let linked: BTreeSet<_> =
            tree.lines().skip(1).map(|it| it.trim_end_matches(" (*)")).collect();
        for package in metadata["packages"].as_array().into_iter().flatten() {
            let field = |name| package[name].as_str().unwrap_or_default();
            let name = format!("{} v{}", field("name"), field("version"));
            if linked.contains(name.as_str()) {
                let folder = Path::new(field("manifest_path")).with_file_name("");
                let mut texts = crate_texts(&folder)?;
                let mut credit = format!("It is used unchanged.\nSource: {}", source(package));
                if texts.iter().all(|text| text.len() < SHORTEST_LICENCE) {
                    texts.extend(standard_texts(field("license")));
                    credit = format!("Copyright {}. {credit}", authors(package));
                }
                assert!(!texts.is_empty(), "{name} states no terms");
                notices.add(&name, field("license"), &credit, texts);
            }
        }
        Ok(notices)
    }

    fn add(&mut self, name: &str, terms: &str, credit: &str, texts: Vec<String>) {
        let mut places = Vec::new();
        for text in texts {
            let letters: String = text.split_whitespace().collect();
            let place = self.letters.iter().position(|it| *it == letters).unwrap_or_else(|| {
                self.letters.push(letters);
                self.texts.push(tidy(&text));
                self.texts.len() - 1
            });
            places.extend((!places.contains(&place)).then_some(place));
        }
        let [name, terms, credit] = [name, terms, credit].map(String::from);
        self.parts.push(Part { name, terms, credit, texts: places });
    }

    /// For About.
    pub fn json(&self) -> String {
        let parts = self.parts.iter().map(|Part { name, terms, credit, texts }| {
            json!({ "name": name, "terms": terms, "credit": credit, "texts": texts })
        });
        json!({ "parts": parts.collect::<Vec<_>>(), "texts": self.texts }).to_string()
    }

    /// For the packages.
    pub fn text(&self) -> String {
        let parts = self.parts.iter().map(|Part { name, terms, credit, texts }| {
            let texts: String =
                texts.iter().map(|place| format!("\nSee text {}.", place + 1)).collect();
            format!("==== {name}: {terms}\n{credit}{texts}\n\n")
        });
        let texts = (1..)
            .zip(&self.texts)
            .map(|(number, text)| format!("==== Text {number}\n\n{text}\n\n"));
        let preface = "Black and White World holds these parts. The texts of their terms follow the list.\n\n";
        [preface.into()].into_iter().chain(parts).chain(texts).collect()
    }
}

/// Runs the Cargo that is building. The last of `arguments` takes the target.
fn cargo(arguments: &str) -> io::Result<String> {
    let variable = |name| env::var_os(name).expect("cargo sets it");
    let mut command = Command::new(variable("CARGO"));
    command.args(arguments.split(' ')).arg(variable("TARGET")).args(["--locked", "--color=never"]);
    let output = command.output()?;
    match output.status.success() {
        true => String::from_utf8(output.stdout).map_err(io::Error::other),
        false => Err(io::Error::other(String::from_utf8_lossy(&output.stderr))),
    }
}

fn authors(package: &Value) -> String {
    let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let names: Vec<_> = authors.map(|author| author.split(" <").next().unwrap_or(author)).collect();
    if names.is_empty() { "its contributors".into() } else { names.join(", ") }
}

fn source(package: &Value) -> &str {
    package["repository"].as_str().unwrap_or("the crate of this name")
}

fn crate_texts(folder: &Path) -> io::Result<Vec<String>> {
    let read = |path| Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned());
    licence_files(folder)?.into_iter().map(read).collect()
}

/// Code that a crate has taken from others has its files deeper down.
fn licence_files(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.file_type()?.is_dir() {
            if !NOT_LINKED.contains(&name.as_str()) {
                files.extend(licence_files(&entry.path())?);
            }
        } else if FILE_NAMES.iter().any(|start| name.starts_with(start)) && !name.ends_with(".rs") {
            files.insert(entry.path());
        }
    }
    Ok(files)
}

fn standard_texts(terms: &str) -> Vec<String> {
    let expression = Expression::parse_mode(terms, ParseMode::LAX);
    let licences = expression.iter().flat_map(|it| it.requirements());
    // The credit takes the place of the line that is left to fill in.
    let blank = "Copyright (c) <year> <copyright holders>";
    licences.filter_map(|it| Some(it.req.license.id()?.text().replace(blank, ""))).collect()
}

fn tidy(text: &str) -> String {
    text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim_matches('\n').into()
}
