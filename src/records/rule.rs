//! The names that records give to Gomoku's rules.

use super::gomoku::Rule;

/// What a record says of its rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stated {
    Rule(Rule),
    /// By a title, or by where the record comes from. It gives way if the game does not fit it.
    Likely(Rule),
    /// Five that are blocked at both ends do not win.
    Caro,
}

/// SGF properties of our own: the name of the opening rule, and a character for each chance to swap.
/// As in RIF's database, that is `R` if the colours were swapped and `-` if not.
pub const OPENING_RULE: &str = "OR";
pub const SWAPS: &str = "SW";

const RENJU: [&str; 5] = ["renju", "rif", "连珠", "連珠", "有禁"];
/// Renju is also known by its opening rules. These are people's names too.
const OPENINGS: [&str; 11] = [
    "yamaguchi",
    "taraguchi",
    "tarannikov",
    "sakata",
    "jonsson",
    "soosõrv",
    "soosyrv",
    "soosorv",
    "yamasõrv",
    "yamasyrv",
    "yamasorv",
];
const NO_FOULS: [&str; 2] = ["无禁", "無禁"];
/// What may follow a rule's name in a title.
const RULE_WORDS: [&str; 3] = ["rule", "rules", "规则"];

/// The runs of letters in `text`, in lower case.
fn words(text: &str) -> Vec<String> {
    let runs = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    runs.map(str::to_lowercase).collect()
}

impl Stated {
    /// From a field that is meant to hold the rule: a name, or its number in the Gomocup protocol.
    pub fn named(field: &str) -> Option<Self> {
        let words = words(field);
        // Chinese has no spaces, but `rif` is also a part of `sheriff`.
        let holds = |word: &str, name: &str| match name.is_ascii() && name.len() <= 3 {
            true => word == name,
            false => word.contains(name),
        };
        let has = |names: &[&str]| names.iter().any(|name| words.iter().any(|it| holds(it, name)));
        let rule = match field.trim() {
            "8" | "9" => return Some(Self::Caro),
            "4" | "5" => Rule::Renju,
            "1" => Rule::Standard,
            "0" => Rule::Freestyle,
            _ if has(&["caro"]) => return Some(Self::Caro),
            _ if has(&NO_FOULS) => Rule::Freestyle,
            _ if has(&RENJU) || has(&OPENINGS) => Rule::Renju,
            _ if has(&["standard", "exact"]) => Rule::Standard,
            _ if has(&["free"]) => Rule::Freestyle,
            // Events that open with a swap play to exactly five, but programs offer it with any rule.
            _ => return has(&["swap"]).then_some(Self::Likely(Rule::Standard)),
        };
        Some(Self::Rule(rule))
    }

    /// From the end of a title, as in `Ann-Bob : RIF rule`. In `Ando - Sakata` there is none.
    pub fn ending(title: &str) -> Option<Self> {
        let (before, tail) = title.rsplit_once([':', '：']).unwrap_or(("", title));
        let mut words = words(tail);
        let says_rule = words.pop_if(|word| RULE_WORDS.contains(&word.as_str())).is_some();
        let name = words.last()?;
        let is_alone = words.len() == 1 && !before.is_empty();
        // As in `Taraguchi-10`.
        let is_numbered = tail.trim_end().rsplit_once('-').is_some_and(|(before, number)| {
            before.ends_with(char::is_alphabetic) && number.parse::<u8>().is_ok()
        });
        let sure_names = [&RENJU[..], &NO_FOULS, &["freestyle", "standard", "swap"]].concat();
        let is_sure = sure_names.iter().any(|it| name == it || !it.is_ascii() && name.contains(it));
        if !(says_rule || is_alone || is_sure || (is_numbered && OPENINGS.contains(&&**name))) {
            return None;
        }
        // A swap goes with any rule that is named before it.
        match Self::named(if name == "swap" { tail } else { name })? {
            Self::Rule(rule) | Self::Likely(rule) => Some(Self::Likely(rule)),
            Self::Caro => says_rule.then_some(Self::Caro),
        }
    }
}
