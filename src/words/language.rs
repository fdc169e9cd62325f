//! The languages, and each one's catalogue.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    English,
    Chinese,
}

type Catalogue = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| catalogue("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
static CHINESE: LazyLock<Catalogue> =
    LazyLock::new(|| catalogue("zh", include_str!(concat!(env!("OUT_DIR"), "/zh.ftl"))));

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

fn catalogue(code: &str, source: &str) -> Catalogue {
    let mut bundle = Catalogue::new_concurrent(code.parse().into_iter().collect());
    // Our fonts have no glyphs for the marks that keep right-to-left text apart.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into()).expect("the build has parsed it");
    bundle.add_resource_overriding(resource);
    bundle
}

impl Language {
    /// Runs `work` with phrases spelt in this language. Anywhere else, as in the console and
    /// in files, they are English.
    pub fn spoken_in<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = SPOKEN.replace(self);
        let result = work();
        SPOKEN.set(outer);
        result
    }
}

/// The text of a message. One that is not translated is English.
pub fn look_up(id: &str, variables: &FluentArgs) -> String {
    let catalogue: &Catalogue = match SPOKEN.get() {
        Language::Chinese if CHINESE.has_message(id) => &CHINESE,
        _ => &ENGLISH,
    };
    let Some(pattern) = catalogue.get_message(id).and_then(|message| message.value()) else {
        return id.into();
    };
    catalogue.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned()
}
