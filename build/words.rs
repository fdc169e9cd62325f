//! Turns the message catalogue into Rust, so that the compiler checks every use of it.
//!
//! Each English message becomes a struct with a field for each of its variables. A message that
//! is missing, or given the wrong variables, does not compile, and one that is unused is dead code.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::{fs, io};

const FOLDER: &str = "assets/words";
const TRANSLATIONS: [&str; 1] = ["zh"];
/// The attributes that word a message for another device.
const DEVICES: [&str; 2] = ["browser", "touch"];

/// Each message's variables, by its id.
type Messages = BTreeMap<String, BTreeSet<String>>;

/// Writes `messages.rs`, and returns each language's files joined into one.
pub fn write(out: &Path) -> io::Result<Vec<(&'static str, String)>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let (english, joined) = gather("en")?;
    let mut catalogues = vec![("en", joined)];
    for language in TRANSLATIONS {
        let (translated, joined) = gather(language)?;
        catalogues.push((language, joined));
        let missing: Vec<_> = english.keys().filter(|&id| !translated.contains_key(id)).collect();
        assert!(missing.is_empty(), "{language} lacks {missing:?}");
        for (id, variables) in translated {
            let is_known = english.get(&id).is_some_and(|known| variables.is_subset(known));
            assert!(is_known, "{language}: English has no message {id} with {variables:?}");
        }
    }
    let mut source = String::new();
    for (id, variables) in english.iter().filter(|(id, _)| !id.contains('.')) {
        let list = |spell: fn(&String) -> String| variables.iter().map(spell).collect::<String>();
        let fields = list(|name| format!("pub {name}: Phrase,"));
        let values = list(|name| format!("(Cow::Borrowed({name:?}), self.{name}),"));
        let constness = if variables.is_empty() { "const" } else { "" };
        writeln!(
            source,
            "pub struct {id} {{ {fields} }} impl {id} {{ pub {constness} fn phrase(self) -> Phrase \
             {{ Phrase::Message(Cow::Borrowed({id:?}), vec![{values}]) }} }}"
        )
        .expect("a string takes any text");
    }
    fs::write(out.join("messages.rs"), source).map(|()| catalogues)
}

fn gather(language: &str) -> io::Result<(Messages, String)> {
    let entries = fs::read_dir(Path::new(FOLDER).join(language))?;
    let paths: BTreeSet<_> = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    let (mut joined, mut messages) = (String::new(), Messages::new());
    for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
        let text = fs::read_to_string(path)?;
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut variables) = (message.id.name, BTreeSet::new());
            let value = message.value.as_ref().unwrap_or_else(|| panic!("{id} has no text"));
            add_variables(value, &mut variables);
            for attribute in &message.attributes {
                let (device, mut own) = (attribute.id.name, BTreeSet::new());
                add_variables(&attribute.value, &mut own);
                assert!(DEVICES.contains(&device) && own.is_subset(&variables), "{id}.{device}");
                // It is listed so that each language must have it.
                messages.insert(format!("{id}.{device}"), variables.clone());
            }
            let earlier = messages.insert(id.into(), variables);
            assert!(earlier.is_none(), "{}: {id} is defined twice", path.display());
        }
        joined = joined + &text + "\n";
    }
    Ok((messages, joined))
}

fn add_variables(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| add_variables(&variant.value, variables));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(variables.insert(id.name.into())),
            InlineExpression::StringLiteral { .. } => {}
            // What the build cannot check could fail on the screen.
            other => panic!("a message may hold only variables and text, not {other:?}"),
        }
    }
}
