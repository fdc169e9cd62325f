//! The languages, and each one's catalogue.

use crate::packed::{self, packed};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[value(name = "en")]
    English,
    #[value(name = "zh")]
    Chinese,
}

/// What the game is played on. A message that names a key or a mouse button has other words for
/// these, in its attributes `.browser` and `.touch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Desktop,
    /// A mouse and a keyboard, whose shortcuts mostly belong to the browser.
    Browser,
    Touch,
}

impl Device {
    pub const ALL: [Self; 3] = [Self::Desktop, Self::Browser, Self::Touch];

    /// Runs `work` with phrases worded for this device.
    pub fn used_in<T>(self, work: impl FnOnce() -> T) -> T {
        Locale { device: self, ..LOCALE.get() }.scoped(work)
    }

    pub fn used() -> Self {
        LOCALE.get().device
    }

    /// The fittest first.
    fn attributes(self) -> &'static [&'static str] {
        match self {
            Self::Desktop => &[],
            Self::Browser => &["browser"],
            Self::Touch => &["touch", "browser"],
        }
    }
}

type Catalogue = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| catalogue("en", packed!("en.ftl")));
static CHINESE: LazyLock<Catalogue> = LazyLock::new(|| catalogue("zh", packed!("zh.ftl")));

thread_local! {
    /// How this thread spells phrases just now.
    static LOCALE: Cell<Locale> =
        const { Cell::new(Locale { language: Language::English, is_screen: false, device: Device::Desktop }) };
}

#[derive(Clone, Copy)]
struct Locale {
    language: Language,
    is_screen: bool,
    device: Device,
}

impl Locale {
    fn scoped<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = LOCALE.replace(self);
        let result = work();
        LOCALE.set(outer);
        result
    }
}

fn catalogue(code: &str, source: &[u8]) -> Catalogue {
    let mut bundle = Catalogue::new_concurrent(code.parse().into_iter().collect());
    // Our fonts have no glyphs for the marks that keep right-to-left text apart.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(packed::text(source)).expect("the build has parsed it");
    bundle.add_resource_overriding(resource);
    bundle
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Runs `work` with phrases spelt for a screen in this language. Anywhere else, as in the
    /// console and in files, they are English, and their squares are in small letters.
    pub fn spoken_in<T>(self, work: impl FnOnce() -> T) -> T {
        Locale { language: self, is_screen: true, ..LOCALE.get() }.scoped(work)
    }

    /// Runs `work` with phrases spelt for a file or the console in this language.
    pub fn written_in<T>(self, work: impl FnOnce() -> T) -> T {
        Locale { language: self, is_screen: false, ..LOCALE.get() }.scoped(work)
    }

    /// The language that phrases are spelt in here.
    pub fn spoken() -> Self {
        LOCALE.get().language
    }
}

pub fn is_on_screen() -> bool {
    LOCALE.get().is_screen
}

pub fn look_up(id: &str, variables: &FluentArgs) -> String {
    let catalogue: &Catalogue = match Language::spoken() {
        Language::English => &ENGLISH,
        Language::Chinese => &CHINESE,
    };
    let pattern = catalogue.get_message(id).and_then(|message| {
        let own = Device::used().attributes().iter().find_map(|name| message.get_attribute(name));
        own.map(|attribute| attribute.value()).or(message.value())
    });
    let Some(pattern) = pattern else { return id.into() };
    catalogue.format_pattern(pattern, Some(variables), &mut Vec::new()).into_owned()
}
