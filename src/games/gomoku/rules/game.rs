//! Gomoku as the rest of the program plays, sets up and stores it.

use super::{DIRECTIONS, Illegal, Point, Position, Rule, Size};
use crate::model::{Choice, ChoiceOption, OPENING_RULES, OpeningRule, Outcome, Place, Rules, Side};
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

impl Rules for Position {
    type Move = Point;
    type Illegal = Illegal;

    const NAME: &str = "gomoku";
    const STUDY: &str = "gomoku-study";
    const TITLE: Phrase = phrase!(gomoku);
    const CHOICES: &[Choice] = &[
        Choice { key: "rule", label: phrase!(rule_choice), options: &RULES },
        Choice { key: "board", label: phrase!(board_choice), options: &BOARDS },
    ];
    const OPENING_RULES: &[&OpeningRule] = &OPENING_RULES;

    fn turn(&self) -> Side {
        self.turn
    }

    fn play(&mut self, point: Point) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        let side = self.turn;
        self.check(point, side)?;
        let wins = self.wins_at(point, side);
        self.grid.put(point, side);
        (self.stones, self.passes) = (self.stones + 1, 0);
        self.turn = side.other();
        self.outcome = if wins { Some(Outcome::Win(side)) } else { self.draw_if_full() };
        Ok(())
    }

    fn forfeit(&self, point: Point) -> Option<Self> {
        let Err(Illegal::Foul(_)) = self.after(point) else { return None };
        let mut next = Self { turn: Side::White, stones: self.stones + 1, ..self.clone() };
        next.grid.put(point, Side::Black);
        Some(Self { outcome: Some(Outcome::Win(Side::White)), ..next })
    }

    fn forced_pass(&self) -> Option<Point> {
        None
    }

    fn settled(self) -> Self {
        if self.may_pass() && !self.has_move() { self.passed().unwrap_or(self) } else { self }
    }

    /// By RIF's rules only a double three or a double four lapses. An overline can still be claimed.
    fn unclaimed(&self) -> Option<Self> {
        (self.is_lost_by_foul() && black_overline(self).is_none())
            .then(|| Self { outcome: self.draw_if_full(), ..self.clone() })
    }

    fn passed(&self) -> Option<Self> {
        (self.rule() == Rule::Renju && self.outcome.is_none()).then(|| {
            let next = Self { turn: self.turn.other(), passes: self.passes + 1, ..self.clone() };
            Self { outcome: next.is_drawn_by_passes().then_some(Outcome::Draw), ..next }
        })
    }

    fn legal_moves(&self) -> Vec<Point> {
        if self.outcome.is_some() { Vec::new() } else { self.playable().collect() }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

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

    fn may_pass(&self) -> bool {
        self.rule() == Rule::Renju
    }

    fn variant(&self) -> Phrase {
        RULES[self.rule() as usize].label.clone()
    }

    fn ending(&self) -> Phrase {
        match self.winning_line().as_deref() {
            Some(line @ [first, .., last]) => {
                let [first, last] = [first, last].map(coordinates);
                match line.len() {
                    count @ 6.. => phrase!(overline_won, count, first, last),
                    _ => phrase!(five_won, first, last),
                }
            }
            _ if self.is_lost_by_foul() => phrase!(foul_played),
            _ if self.is_drawn_by_passes() => phrase!(both_passed),
            _ => phrase!(board_full),
        }
    }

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

    fn lines(&self) -> u8 {
        self.size().get()
    }

    fn place(point: Point) -> Option<Place> {
        Some(Place(point.column(), point.row()))
    }

    fn move_to(Place(column, row): Place) -> Option<Point> {
        Point::new(column, row)
    }

    fn stone(&self, place: Place) -> Option<Side> {
        self.at(Self::move_to(place)?)
    }

    fn arranged(&self, stones: &[(Place, Side)], turn: Side) -> Result<Self, Phrase> {
        let stones = stones.iter().filter_map(|&(place, side)| Some((Self::move_to(place)?, side)));
        Ok(Self::from_stones(self.size(), self.rule(), &stones.collect::<Vec<_>>(), turn)?)
    }

    fn impossibility(&self) -> Option<Phrase> {
        if self.outcome() == Some(Outcome::Win(self.turn())) {
            return Some(phrase!(winner_to_move, side = self.turn()));
        }
        Some(phrase!(overline_on_board, point = coordinates(black_overline(self)?)))
    }
}

/// Where six black stones in a row begin, under renju.
fn black_overline(position: &Position) -> Option<Point> {
    let is_black = |point: Option<Point>| point.and_then(|it| position.at(it)) == Some(Side::Black);
    let begins_six = |point: &Point| {
        DIRECTIONS.iter().any(|(dx, dy)| (0..6).all(|n| is_black(point.offset(n * dx, n * dy))))
    };
    position.points().filter(|_| position.rule() == Rule::Renju).find(begins_six)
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
