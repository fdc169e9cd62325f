//! Gomoku at the table.

use crate::games::gomoku::engine::GomokuEngine;
use crate::games::gomoku::rules::{Point, Position, Rule, Size};
use crate::model::engine::HasEngine;
use crate::model::{Rules, Side};
use crate::screens::board::{Choice, ChoiceOption, Duel};
use crate::store::saves::Storable;
use crate::words::{Phrase, coordinates, phrase, verbatim};

const SIZES: [Size; 2] = [Size::STANDARD, Size::LARGE];

/// From the centre, in the order in which they are given. No two are in a line.
const HANDICAP_POINTS: [(i8, i8); 4] = [(1, 2), (-1, -2), (2, -1), (-2, 1)];

const RULES: [ChoiceOption; 3] = [
    ChoiceOption { key: "freestyle", label: phrase!(freestyle), tip: phrase!(freestyle_tip) },
    ChoiceOption { key: "standard", label: phrase!(standard), tip: phrase!(standard_tip) },
    ChoiceOption { key: "renju", label: phrase!(renju), tip: phrase!(renju_tip) },
];
const BOARDS: [ChoiceOption; 2] = [
    ChoiceOption { key: "15x15", label: phrase!(usual_board), tip: phrase!(usual_board_tip) },
    ChoiceOption { key: "20x20", label: phrase!(large_board), tip: phrase!(large_board_tip) },
];

impl HasEngine for Position {
    type Engine = GomokuEngine;

    /// Most games are decided within 20 moves a side, and any may go on for as long again.
    fn moves_ahead(&self) -> u32 {
        20
    }
}

impl Duel for Position {
    const TITLE: Phrase = phrase!(gomoku);
    const CHOICES: &[Choice] = &[
        Choice { key: "rule", label: phrase!(rule_choice), options: &RULES },
        Choice { key: "board", label: phrase!(board_choice), options: &BOARDS },
    ];
    const HANDICAP_TIP: Phrase = phrase!(extra_stones_tip);
    const SOLVE_TIP: Phrase = phrase!(solve_gomoku_tip);
    const HAS_SWAP2: bool = true;

    fn start(options: &[usize]) -> Self {
        Self::new(SIZES[options[1]], Rule::ALL[options[0]])
    }

    fn options(&self) -> Vec<usize> {
        vec![self.rule() as usize, usize::from(self.size() > Size::STANDARD)]
    }

    fn restart(&self) -> Self {
        Self::new(self.size(), self.rule())
    }

    fn under_rule(&self, option: usize) -> Self {
        Self::new(self.size(), Rule::ALL[option])
    }

    fn with_handicap(&self, side: Side, count: usize, first: Side) -> Self {
        let stone = |(dx, dy)| Some((self.size().centre().offset(dx, dy)?, side));
        let stones: Vec<_> = HANDICAP_POINTS.into_iter().take(count).filter_map(stone).collect();
        Self::from_stones(self.size(), self.rule(), &stones, first).unwrap_or(self.clone())
    }

    fn balanced_openings(&self) -> Vec<&'static str> {
        self.listed_in(include_str!("../../../assets/openings/gomoku.txt")).collect()
    }

    fn turned(&self, point: Point, way: u8) -> Point {
        point.turned(way, self.size())
    }

    fn may_pass(&self) -> bool {
        self.rule() == Rule::Renju
    }

    fn variant(&self) -> Phrase {
        RULES[self.rule() as usize].label.clone()
    }

    fn ending(&self) -> Phrase {
        match self.winning_line().as_deref() {
            Some(line @ [first, .., last]) if line.len() > 5 => {
                phrase!(
                    overline_won,
                    count = line.len(),
                    first = coordinates(first),
                    last = coordinates(last)
                )
            }
            Some([first, .., last]) => {
                phrase!(five_won, first = coordinates(first), last = coordinates(last))
            }
            _ if self.is_lost_by_foul() => phrase!(foul_played),
            _ if self.is_drawn_by_passes() => phrase!(both_passed),
            _ => phrase!(board_full),
        }
    }
}

impl Storable for Position {
    const NAME: &str = "gomoku";
    const STUDY: &str = "gomoku-study";

    /// The rule, the size and the side to move, then any stones: `renju 15 white black:h8`.
    fn to_text(&self) -> String {
        let stones =
            self.points().filter_map(|point| Some(format!(" {}:{point}", self.at(point)?)));
        let head = format!("{} {} {}", self.rule(), self.size().get(), self.turn());
        stones.fold(head, |text, stone| text + &stone).to_lowercase()
    }

    fn from_text(text: &str) -> Result<Self, Phrase> {
        parse_start(text)
            .ok_or_else(|| phrase!(bad_gomoku_start, start = verbatim(format_args!("{text:?}"))))
    }
}

fn parse_start(text: &str) -> Option<Position> {
    fn named<T: ToString>(all: impl IntoIterator<Item = T>, word: &str) -> Option<T> {
        all.into_iter().find(|item| item.to_string().eq_ignore_ascii_case(word))
    }
    let mut words = text.split_whitespace();
    let rule = named(Rule::ALL, words.next()?)?;
    let size = Size::new(words.next()?.parse().ok()?)?;
    let turn = named(Side::BOTH, words.next()?)?;
    let stones = words.map(|word| {
        let (side, point) = word.split_once(':')?;
        Some((point.parse().ok()?, named(Side::BOTH, side)?))
    });
    let stones: Vec<(Point, Side)> = stones.collect::<Option<_>>()?;
    Position::from_stones(size, rule, &stones, turn).ok()
}
