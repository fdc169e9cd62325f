//! No import goes upward, or in a circle.
//!
//! An import is any path that a file spells, followed through re-exports to the file that
//! defines the name.

use crate::source::{self, Module, inside, is};
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};

/// From the top down, as in docs/architecture.md. A module imports only from rows below its own.
const LAYERS: [&[&str]; 10] = [
    &["host"],
    &["screens"],
    &["room"],
    &["ui", "store"],
    &["records"],
    &["games"],
    &["teaching"],
    &["model"],
    &["words"],
    &["disk", "hash", "lots", "mutex", "packed"],
];

/// Modules, and what they must do without although it lies below them.
const BARRED: [(&str, &[&str]); 6] = [
    ("ui", &["records", "games", "teaching", "model", "disk"]),
    ("room", &["ui", "disk"]),
    ("store", &["records", "games"]),
    ("games", &["disk"]),
    ("teaching", &["disk"]),
    ("model", &["disk"]),
];

type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The paths that begin at `tokens[0]`, with braces spelt out, and how many tokens they take.
fn paths_at(tokens: &[TokenTree]) -> (Vec<Vec<String>>, usize) {
    match tokens {
        [TokenTree::Ident(word), a, b, rest @ ..] if is(a, ":") && is(b, ":") => {
            let (mut tails, length) = paths_at(rest);
            tails.iter_mut().for_each(|tail| tail.insert(0, word.to_string()));
            (tails, length + 3)
        }
        [TokenTree::Ident(word), ..] if word == "self" => (vec![Vec::new()], 1),
        [TokenTree::Ident(word), ..] => (vec![vec![word.to_string()]], 1),
        [group @ TokenTree::Group(_), ..] => {
            let list = inside(group);
            let items = list.split(|token| is(token, ",")).filter(|item| !item.is_empty());
            (items.flat_map(|item| paths_at(item).0).collect(), 1)
        }
        _ => (vec![Vec::new()], 0),
    }
}

#[derive(Default)]
struct Names {
    /// What each `use` brings in, by its last word.
    brought: BTreeMap<String, Vec<String>>,
    /// The paths that the file itself needs, which leaves out what it only passes on.
    needed: Vec<Vec<String>>,
}

impl Names {
    fn add(&mut self, tokens: &[TokenTree]) {
        let mut place = 0;
        while let Some(token) = tokens.get(place) {
            let is_use = is(token, "use");
            let is_passed_on =
                is_use && tokens[place.saturating_sub(2)..place].iter().any(|it| is(it, "pub"));
            place += usize::from(is_use);
            let (paths, length) = match token {
                TokenTree::Ident(_) => paths_at(&tokens[place..]),
                _ => (Vec::new(), 0),
            };
            self.add(&inside(token));
            place += length.max(1);
            let is_glob = tokens.get(place).is_some_and(|next| is_use && is(next, "*"));
            for path in paths {
                if let Some(last) = path.last().filter(|_| is_use && !is_glob) {
                    self.brought.insert(last.clone(), path.clone());
                }
                let is_brought = path.len() == 1 && self.brought.contains_key(&path[0]);
                if (path.len() > 1 && !is_passed_on) || is_brought || is_glob {
                    self.needed.push(path);
                }
            }
        }
    }
}

/// The file that defines `path`, as the file `from` spells it.
fn home(files: &BTreeMap<Module, Names>, from: &Module, path: &[String]) -> Module {
    let Some((word, rest)) = path.split_first() else { return from.clone() };
    let child = [from, &path[..1]].concat();
    match (word.as_str(), files[from].brought.get(word)) {
        ("crate", _) => home(files, &Vec::new(), rest),
        ("super", _) => home(files, &from[..from.len() - 1].to_vec(), rest),
        (_, brought) if files.contains_key(&child) && (brought.is_none() || !rest.is_empty()) => {
            home(files, &child, rest)
        }
        (_, Some(brought)) if brought[0] != *word => home(files, from, &[brought, rest].concat()),
        _ if files.contains_key(&child) => child,
        _ => from.clone(),
    }
}

fn imports(sources: &BTreeMap<Module, Vec<TokenTree>>) -> Imports {
    let mut files = BTreeMap::<Module, Names>::new();
    for (module, tokens) in sources {
        files.entry(module.clone()).or_default().add(tokens);
    }
    let of = |(module, names): (&Module, &Names)| {
        let homes = names.needed.iter().map(|path| home(&files, module, path));
        (module.clone(), homes.filter(|home| home != module && !home.is_empty()).collect())
    };
    files.iter().map(of).collect()
}

fn upward(imports: &Imports) -> Vec<String> {
    let row = |module: &Module| {
        let row = LAYERS.iter().position(|row| row.contains(&module[0].as_str()));
        row.unwrap_or_else(|| panic!("{} is in no layer", module[0]))
    };
    let is_barred = |from: &Module, to: &Module| {
        BARRED.iter().any(|(name, barred)| *name == from[0] && barred.contains(&to[0].as_str()))
    };
    let pairs = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let pairs = pairs.filter(|(from, to)| !from.is_empty() && from[0] != to[0]);
    let wrong = pairs.filter(|(from, to)| row(to) <= row(from) || is_barred(from, to));
    wrong.map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/"))).collect()
}

/// Each import from which others lead back to the file that makes it.
fn circular(imports: &Imports) -> Vec<String> {
    let leads = |from: &Module, to: &Module| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![from]);
        while let Some(module) = waiting.pop() {
            waiting.extend(imports[module].iter().filter(|&next| seen.insert(next)));
        }
        seen.contains(to)
    };
    let pairs = imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    let wrong = pairs.filter(|(from, to)| leads(to, from));
    wrong.map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/"))).collect()
}

#[test]
fn no_import_goes_upward() {
    let wrong = upward(&imports(&source::library()));
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let wrong = circular(&imports(&source::library()));
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn a_planted_fault_is_found_however_it_is_spelt() {
    let faults = |code: &str| {
        let files = [
            ("", ""),
            ("screens", "mod list; pub use list::List;"),
            ("screens/list", "use crate::model::{Tree, side::Side};"),
            ("model", "mod tree; pub mod side; pub use tree::Tree;"),
            ("model/side", ""),
            ("model/tree", code),
        ];
        let module = |name: &str| name.split_terminator('/').map(String::from).collect();
        let imports =
            imports(&files.map(|(name, code)| (module(name), source::tokens(code))).into());
        (upward(&imports), circular(&imports).len())
    };
    assert_eq!(
        faults("use super::side::Side; #[test] fn t() { crate::screens::List; }"),
        (vec![], 0)
    );
    for code in [
        "use crate::{screens::List};",
        "use crate::screens::{self}; type A = screens::List;",
        "fn f() { vec![super::super::screens::List::new()]; }",
    ] {
        let (upward, circular) = faults(code);
        assert!(upward.contains(&"model/tree -> screens/list".into()) && circular == 2, "{code}");
    }
}
