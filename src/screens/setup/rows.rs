//! The rows of choices below the original's dialog: the usual ones, and those behind More.

use super::preferences::{Opening, Preferences};
use crate::model::{Clock, Level, OpeningRule, Side};
use crate::screens::board::Look;
use crate::words::{Phrase, phrase, verbatim};
use std::ops::RangeInclusive;

const CLOCKS: [Clock; 5] =
    [Clock::new(1, 0), Clock::new(5, 0), Clock::new(15, 0), Clock::new(3, 2), Clock::new(10, 5)];
const MOST_HANDICAP: u8 = 4;

const LEVEL_TIPS: [Phrase; 5] = [
    phrase!(novice_tip),
    phrase!(classic_level_tip),
    phrase!(club_tip),
    phrase!(expert_tip),
    phrase!(master_tip),
];

/// Which rows are on show.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Usual,
    More,
    /// These two lie behind More.
    Rules,
    Time,
}

/// What a button of a row chooses.
#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    /// `None` is whichever is suggested.
    Level(Option<Level>),
    Side(Side),
    /// Not remembered, so that 1P vs CPU never surprises anyone by playing itself.
    Watch,
    Variant {
        choice: usize,
        option: usize,
    },
    Clock(Option<Clock>),
    Opening(Opening),
    Handicap(u8),
    HelpsOpponent(bool),
    First(Side),
    Page(Page),
}

pub struct Row {
    pub label: Phrase,
    /// Each button's choice, label and tip.
    pub picks: Vec<(Pick, Phrase, Phrase)>,
    pub chosen: Pick,
    pub is_enabled: bool,
}

fn row(
    label: Phrase,
    chosen: Pick,
    picks: impl IntoIterator<Item = (Pick, Phrase, Phrase)>,
) -> Row {
    Row { label, picks: picks.into_iter().collect(), chosen, is_enabled: true }
}

impl Pick {
    pub fn apply<R: Look>(self, chosen: &mut Preferences<R>) {
        match self {
            Self::Level(level) => chosen.level = level,
            Self::Side(side) => chosen.side = side,
            Self::Watch | Self::Page(_) => {}
            Self::Variant { choice, option } => {
                let choice = &R::CHOICES[choice];
                chosen.choices.insert(choice.key.into(), choice.options[option].key.into());
            }
            Self::Clock(clock) => chosen.clock = clock,
            Self::Opening(opening) => {
                if let Opening::Ruled(rule) = opening {
                    chosen.choices.extend(
                        rule.needs.iter().map(|&(choice, option)| (choice.into(), option.into())),
                    );
                }
                chosen.opening = opening;
            }
            Self::Handicap(stones) => chosen.handicap = stones,
            Self::HelpsOpponent(helps) => chosen.helps_opponent = helps,
            Self::First(side) => chosen.first = side,
        }
    }
}

/// The level and the colour, and unless the board is given, the game's own choices.
pub fn usual<R: Look>(
    chosen: &Preferences<R>,
    level: Level,
    is_watching: bool,
    is_fresh: bool,
) -> Vec<Row> {
    let levels = Level::NAMED.into_iter().zip(LEVEL_TIPS);
    let levels = levels.map(|(level, tip)| (Pick::Level(Some(level)), level.into(), tip));
    let sides = Side::BOTH.map(|side| {
        match (
            is_fresh && matches!(chosen.opening(), Opening::Ruled(rule) if rule.has_swap()),
            side,
        ) {
            (true, Side::Black) => (Pick::Side(side), phrase!(opener), phrase!(opener_tip)),
            (true, Side::White) => (Pick::Side(side), phrase!(chooser), phrase!(chooser_tip)),
            (false, _) => (Pick::Side(side), side.into(), phrase!(side_tip)),
        }
    });
    let sides = sides.into_iter().chain([(Pick::Watch, phrase!(watch), phrase!(watch_tip))]);
    let side = if is_watching { Pick::Watch } else { Pick::Side(chosen.side) };
    let mut rows = vec![
        row(phrase!(level_choice), Pick::Level(Some(level)), levels),
        row(phrase!(side_choice), side, sides),
    ];
    for (choice, (it, option)) in
        R::CHOICES.iter().zip(chosen.options()).enumerate().filter(|_| is_fresh)
    {
        let picks = it.options.iter().enumerate().map(|(option, it)| {
            (Pick::Variant { choice, option }, it.label.clone(), it.tip.clone())
        });
        rows.push(row(it.label.clone(), Pick::Variant { choice, option }, picks));
    }
    rows
}

/// The clock, and unless the board is given, how the game begins.
pub fn more<R: Look>(chosen: &Preferences<R>, is_fresh: bool) -> Vec<Row> {
    let clocks =
        CLOCKS.map(|clock| (Pick::Clock(Some(clock)), clock_name(clock), clock_tip(clock)));
    let none = (Pick::Clock(None), phrase!(none), phrase!(no_clock_tip));
    let clock =
        row(phrase!(clock_choice), Pick::Clock(chosen.clock), [none].into_iter().chain(clocks));
    if !is_fresh {
        return vec![clock];
    }
    let openings =
        [(Opening::Usual, phrase!(usual_opening_tip)), (Opening::Balanced, phrase!(balanced_tip))];
    let openings = openings.map(|(it, tip)| (Pick::Opening(it), opening_name(it), tip));
    let others = (R::OPENING_RULES.len() > 1).then_some((
        Pick::Page(Page::Rules),
        phrase!(other_rules),
        phrase!(other_rules_tip),
    ));
    let openings =
        openings.into_iter().chain(R::OPENING_RULES.first().map(rule_pick)).chain(others);
    let opening = match chosen.opening() {
        Opening::Ruled(rule) if R::OPENING_RULES.first() != Some(&rule) => Pick::Page(Page::Rules),
        opening => Pick::Opening(opening),
    };
    let handicaps = (0..=MOST_HANDICAP).map(|stones| match stones {
        0 => (Pick::Handicap(0), phrase!(none), phrase!(no_handicap_tip)),
        _ => (Pick::Handicap(stones), verbatim(stones), R::HANDICAP_TIP),
    });
    let helped = [(false, phrase!(you)), (true, phrase!(opponent))]
        .map(|(helps, label)| (Pick::HelpsOpponent(helps), label, phrase!(helped_tip)));
    let firsts = Side::BOTH.map(|side| (Pick::First(side), side.into(), phrase!(first_tip, side)));
    let is_enabled = chosen.opening() == Opening::Usual;
    vec![
        clock,
        row(phrase!(opening_choice), opening, openings),
        Row {
            is_enabled,
            ..row(phrase!(handicap_choice), Pick::Handicap(chosen.handicap), handicaps)
        },
        Row {
            is_enabled: is_enabled && chosen.handicap > 0,
            ..row(phrase!(helped_choice), Pick::HelpsOpponent(chosen.helps_opponent), helped)
        },
        Row { is_enabled, ..row(phrase!(first_choice), Pick::First(chosen.first), firsts) },
    ]
}

fn rule_pick(&rule: &&'static OpeningRule) -> (Pick, Phrase, Phrase) {
    (Pick::Opening(Opening::Ruled(rule)), rule.name.clone(), rule.tip.clone())
}

/// Those that go with any rule of the game, and then renju's, whose names are longer.
pub fn rules<R: Look>(chosen: &Preferences<R>) -> Vec<Row> {
    let (any, renju): (Vec<_>, Vec<_>) =
        R::OPENING_RULES.iter().copied().partition(|it| it.needs.is_empty());
    let labels = [R::TITLE, phrase!(renju)].into_iter().chain(std::iter::repeat(Phrase::EMPTY));
    let rows = labels.zip([&any[..]].into_iter().chain(renju.chunks(2)));
    rows.map(|(label, rules)| {
        row(label, Pick::Opening(chosen.opening()), rules.iter().map(rule_pick))
    })
    .collect()
}

/// Any number of minutes, and of seconds a move. The middle button of a row shows its number.
pub fn time<R: Look>(chosen: &Preferences<R>) -> Vec<Row> {
    let clock = chosen.clock.unwrap_or(CLOCKS[1]);
    let [minutes, seconds] = minutes_and_increment(clock).map(i64::from);
    let steps = |label, value: i64, range: RangeInclusive<i64>, clock: &dyn Fn(u64) -> Clock| {
        let pick = |step: i64| {
            let changed = clock((value + step).clamp(*range.start(), *range.end()) as u64);
            let text = if step == 0 { verbatim(value) } else { verbatim(format_args!("{step:+}")) };
            (Pick::Clock(Some(changed)), text, clock_tip(changed))
        };
        row(label, Pick::Clock(chosen.clock), [-10, -1, 0, 1, 10].map(pick))
    };
    vec![
        steps(phrase!(minutes_choice), minutes, 1..=Clock::MOST_MINUTES as i64, &|minutes| {
            Clock::new(minutes, seconds as u64)
        }),
        steps(phrase!(increment_choice), seconds, 0..=Clock::MOST_INCREMENT as i64, &|seconds| {
            Clock::new(minutes as u64, seconds)
        }),
    ]
}

/// Whatever is unusual behind More, so that no remembered choice comes as a surprise.
pub fn reminder<R: Look>(chosen: &Preferences<R>, is_fresh: bool) -> Option<Phrase> {
    let (opening, stones) = (chosen.opening(), chosen.handicap);
    let is_usual = is_fresh && opening == Opening::Usual;
    let items = [
        chosen.clock.map(|clock| phrase!(clock_reminder, clock = clock_name(clock))),
        (is_fresh && !is_usual).then(|| opening_name(opening)),
        (is_usual && stones > 0).then(|| phrase!(handicap_reminder, stones)),
        (is_usual && chosen.first == Side::White).then_some(phrase!(white_first_reminder)),
    ];
    items.into_iter().flatten().reduce(|first, second| phrase!(two_items, first, second))
}

fn opening_name(opening: Opening) -> Phrase {
    match opening {
        Opening::Usual => phrase!(usual_opening),
        Opening::Balanced => phrase!(balanced),
        Opening::Ruled(rule) => rule.name.clone(),
    }
}

fn minutes_and_increment(clock: Clock) -> [u32; 2] {
    [clock.left.as_secs() / 60, clock.increment.as_secs()].map(|number| number as u32)
}

fn clock_name(clock: Clock) -> Phrase {
    match minutes_and_increment(clock) {
        [minutes, 0] => phrase!(minutes, minutes),
        [minutes, seconds] => verbatim(format_args!("{minutes}+{seconds}")),
    }
}

fn clock_tip(clock: Clock) -> Phrase {
    match minutes_and_increment(clock) {
        [minutes, 0] => phrase!(sudden_death_tip, minutes),
        [minutes, seconds] => phrase!(increment_tip, minutes, seconds),
    }
}
