//! Many games, kept as little more than their moves, and searched by position.
//!
//! A game reaches a position only if its first moves fill the same places, in some symmetry. That
//! rules out nearly every game within a few moves. The rest are replayed, once for each order.
//! A board that is nearly full rules out none, so a game's last positions have their stones counted.

pub use super::filter::Filter;
use super::record::discs;
use crate::model::{
    CanonicalHash, Details, Ending, Game, NodeId, Outcome, Place, Rules, Seat, Side, Symmetry, Tree,
};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

/// Each different value once, known by its number.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "T: Deserialize<'de>"))]
struct Pool<T> {
    values: Vec<T>,
    /// It only saves room as values are added.
    #[serde(skip, default = "HashMap::new")]
    numbers: HashMap<T, u32>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { values: Vec::new(), numbers: HashMap::new() }
    }
}

impl<T: Clone + Eq + Hash> Pool<T> {
    fn number(&mut self, value: &T) -> u32 {
        // Games in a row nearly always start alike, and comparing is quicker than hashing.
        if self.values.last() == Some(value) {
            return self.values.len() as u32 - 1;
        }
        self.numbers.get(value).copied().unwrap_or_else(|| {
            self.numbers.insert(value.clone(), self.values.len() as u32);
            self.values.push(value.clone());
            self.values.len() as u32 - 1
        })
    }

    /// The numbers here of all of `other`'s values.
    fn absorb(&mut self, other: &Self) -> Vec<u32> {
        other.values.iter().map(|value| self.number(value)).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct Row<S> {
    source: S,
    start: u32,
    moves: Range<u32>,
    /// Black's stones after the last move, after the one before, and so on.
    last_counts: [u8; 3],
    /// Black, White, the event and the date.
    texts: [u32; 4],
    outcome: Option<Outcome>,
    discs: Option<[u8; 2]>,
}

/// `S` says where a game came from.
#[derive(Serialize, Deserialize)]
#[serde(bound(serialize = "S: Serialize", deserialize = "S: Deserialize<'de>"))]
pub struct Index<R: Rules, S> {
    rows: Vec<Row<S>>,
    #[serde(serialize_with = "places::write::<R, _>", deserialize_with = "places::read::<R, _>")]
    moves: Vec<R::Move>,
    starts: Pool<R>,
    texts: Pool<String>,
}

/// A game as a list shows it.
pub struct Listed<'a, S> {
    pub source: &'a S,
    pub black: &'a str,
    pub white: &'a str,
    pub event: &'a str,
    pub date: &'a str,
    pub outcome: Option<Outcome>,
    pub discs: Option<[u8; 2]>,
}

/// All that an index knows of a game, by which the game can be known again.
#[derive(PartialEq)]
pub struct Outline<R: Rules> {
    start: R,
    moves: Vec<R::Move>,
    texts: [String; 4],
    outcome: Option<Outcome>,
}

/// The games that reach a position, and what was played there.
pub struct Reached<M> {
    /// Whose results are counted: the one player whom the filter names, or else the side to move.
    pub side: Side,
    /// The games that this side lost, drew and won.
    pub results: [u32; 3],
    /// Each game's number, and how many moves lead to the position.
    pub games: Vec<(u32, u16)>,
    /// The commonest first. Moves that mirror each other count as one.
    pub moves: Vec<Played<M>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played<M> {
    pub mv: M,
    pub games: u32,
    /// As [`Reached::results`].
    pub results: [u32; 3],
}

impl<M> Played<M> {
    pub fn score(&self) -> Option<f32> {
        score(self.results)
    }
}

/// The share of the points, if any of the games has a result.
pub fn score(results: [u32; 3]) -> Option<f32> {
    let [lost, drawn, won] = results.map(|count| count as f32);
    (lost + drawn + won > 0.0).then(|| (won + drawn / 2.0) / (lost + drawn + won))
}

/// Moves as two bytes each, since there are millions and their own form may be text.
mod places {
    use crate::model::{Place, Rules};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn write<R: Rules, S: Serializer>(moves: &[R::Move], to: S) -> Result<S::Ok, S::Error> {
        let places = moves.iter().filter_map(|&mv| R::place(mv));
        to.serialize_bytes(&places.flat_map(|Place(column, row)| [column, row]).collect::<Vec<_>>())
    }

    pub fn read<'de, R: Rules, D: Deserializer<'de>>(from: D) -> Result<Vec<R::Move>, D::Error> {
        let places = <&[u8]>::deserialize(from)?.as_chunks().0.iter();
        let moves = places.map(|&[column, row]| R::move_to(Place(column, row)));
        moves.collect::<Option<_>>().ok_or_else(|| D::Error::custom("place"))
    }
}

impl<R: Rules> Outline<R> {
    pub fn of(game: &Game<R>) -> Self {
        let mut index = Index::default();
        index.add(game, ());
        index.outline(0)
    }

    /// As much of the game as this holds.
    pub fn game(&self) -> Game<R> {
        let mut tree = Tree::new(self.start.clone());
        _ = self.moves.iter().try_fold(NodeId::ROOT, |node, &mv| tree.add_recorded(node, mv));
        let [black, white, event, date] = self.texts.clone();
        let details = Details { black, white, event, date, imposed: 0 };
        Game { details, ..Game::new(tree, Seat::FRIENDS) }
            .with_result(self.outcome.map(Ending::unstated))
    }
}

impl<R: Rules, S> Default for Index<R, S> {
    fn default() -> Self {
        Self {
            rows: Vec::new(),
            moves: Vec::new(),
            starts: Pool::default(),
            texts: Pool::default(),
        }
    }
}

impl<R: Rules, S> Index<R, S> {
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    /// Adds the main line, as far as any pass by choice.
    pub fn add(&mut self, game: &Game<R>, source: S) {
        let (tree, about, first) = (&game.tree, &game.details, self.moves.len() as u32);
        let line = tree.line(tree.main_end());
        let turns = line.into_iter().filter(|&node| tree.mover(node).is_some());
        let made = turns.map_while(|node| Some((node, tree.last_move(node)?)));
        let mut last = [NodeId::ROOT; 3];
        for (node, mv) in made {
            self.moves.push(mv);
            last = [node, last[0], last[1]];
        }
        self.rows.push(Row {
            source,
            start: self.starts.number(tree.start()),
            moves: first..self.moves.len() as u32,
            last_counts: last.map(|node| black_stones(tree.position(node))),
            texts: [&about.black, &about.white, &about.event, &about.date]
                .map(|it| self.texts.number(it)),
            outcome: game.ending().map(|ending| ending.outcome),
            discs: discs(game),
        });
    }

    /// Adds `other`'s games after these.
    pub fn append(&mut self, other: Self) {
        let (starts, texts) = (self.starts.absorb(&other.starts), self.texts.absorb(&other.texts));
        let shift = self.moves.len() as u32;
        self.moves.extend(other.moves);
        self.rows.extend(other.rows.into_iter().map(|row| Row {
            start: starts[row.start as usize],
            moves: row.moves.start + shift..row.moves.end + shift,
            texts: row.texts.map(|text| texts[text as usize]),
            ..row
        }));
    }

    pub fn listed(&self, game: u32) -> Listed<'_, S> {
        let Row { source, texts, outcome, discs, .. } = &self.rows[game as usize];
        let [black, white, event, date] = texts.map(|text| &*self.texts.values[text as usize]);
        Listed { source, black, white, event, date, outcome: *outcome, discs: *discs }
    }

    pub fn outline(&self, game: u32) -> Outline<R> {
        let Row { start, moves, texts, outcome, .. } = &self.rows[game as usize];
        Outline {
            start: self.starts.values[*start as usize].clone(),
            moves: self.moves[moves.start as usize..moves.end as usize].into(),
            texts: texts.map(|text| self.texts.values[text as usize].clone()),
            outcome: *outcome,
        }
    }

    pub fn search(&self, position: &R, filter: &Filter) -> Reached<R::Move> {
        let (target, verdicts) = (Target::new(position), filter.verdicts(&self.texts.values));
        let lengths: Vec<_> =
            self.starts.values.iter().map(|start| target.moves_from(start)).collect();
        let (mut games, mut orders, mut ends) = (Vec::new(), HashMap::new(), Ends::new(&target));
        let mut moves: Vec<_> =
            target.moves.iter().map(|&(_, mv)| Played { mv, games: 0, results: [0; 3] }).collect();
        let (side, mut results) = (filter.subject().unwrap_or(position.turn()), [0; 3]);
        for (number, row) in (0..).zip(&self.rows) {
            let played = &self.moves[row.moves.start as usize..row.moves.end as usize];
            let Some(length) = lengths[row.start as usize].filter(|&it| it <= played.len()) else {
                continue;
            };
            let passes = |verdicts: &Vec<u8>| {
                (0..).zip(row.texts).all(|(bit, text)| verdicts[text as usize] >> bit & 1 == 1)
            };
            let count = row.last_counts.get(played.len() - length);
            if count.is_some_and(|&it| it != target.black_stones)
                || !target.is_filled_by(&played[..length])
                || !verdicts.as_ref().is_none_or(passes)
            {
                continue;
            }
            let (start, order) = (&self.starts.values[row.start as usize], &played[..length]);
            let end = orders.entry((row.start, order)).or_insert_with(|| ends.reach(start, order));
            let Some(end) = *end else { continue };
            let next = played.get(length).and_then(|&mv| ends.next(end, mv));
            games.push((number, length as u16));
            let result = row.outcome.map(|outcome| half_points(outcome, side));
            result.inspect(|&result| results[result] += 1);
            if let Some(played) = next.map(|next| &mut moves[next]) {
                played.games += 1;
                result.inspect(|&result| played.results[result] += 1);
            }
        }
        moves.retain(|played| played.games > 0);
        moves.sort_by_key(|played| std::cmp::Reverse(played.games));
        Reached { side, results, games, moves }
    }
}

/// It only tells positions apart, so it may wrap round.
fn black_stones(position: &impl Rules) -> u8 {
    position.all_stones().iter().filter(|stone| stone.1 == Side::Black).count() as u8
}

fn half_points(outcome: Outcome, side: Side) -> usize {
    match outcome {
        Outcome::Win(winner) => 2 * usize::from(winner == side),
        Outcome::Draw => 1,
    }
}

/// The position that is sought.
struct Target<R: Rules> {
    canonical_hash: CanonicalHash,
    lines: u8,
    stones: usize,
    black_stones: u8,
    /// For each place, a bit for each way of turning the position that puts a stone there.
    ways: [u8; Place::COUNT],
    /// Where each move leads. Of moves that mirror each other, the last stands for all.
    moves: Vec<(CanonicalHash, R::Move)>,
}

impl<R: Rules> Target<R> {
    fn new(position: &R) -> Self {
        let (stones, lines, mut ways) =
            (position.all_stones(), position.lines(), [0; Place::COUNT]);
        for (&(place, _), way) in stones.iter().flat_map(|it| Symmetry::ALL.map(|way| (it, way))) {
            ways[place.turned(way, lines).index()] |= 1 << way.0;
        }
        let mut moves = position.legal_moves();
        moves.sort_by_key(|&mv| std::cmp::Reverse(R::place(mv)));
        let with_hash = |mv| Some((R::settled(position.after(mv).ok()?).canonical_hash(), mv));
        Self {
            canonical_hash: position.canonical_hash(),
            lines,
            stones: stones.len(),
            black_stones: black_stones(position),
            ways,
            moves: moves.into_iter().filter_map(with_hash).collect(),
        }
    }

    /// How many moves would bring `start` to as many stones.
    fn moves_from(&self, start: &R) -> Option<usize> {
        self.stones.checked_sub(start.all_stones().len()).filter(|_| start.lines() == self.lines)
    }

    fn is_filled_by(&self, moves: &[R::Move]) -> bool {
        let narrow =
            |ways: u8, &mv| Some(ways & self.ways[R::place(mv)?.index()]).filter(|&it| it != 0);
        moves.iter().try_fold(u8::MAX, narrow).is_some()
    }
}

/// The positions that games come to on the target's places. Many orders lead to each, so each is
/// compared with the target once, and so is each move from it.
struct Ends<'a, R: Rules> {
    target: &'a Target<R>,
    positions: Pool<R>,
    are_alike: Vec<bool>,
    nexts: HashMap<(u32, R::Move), Option<usize>>,
}

impl<'a, R: Rules> Ends<'a, R> {
    fn new(target: &'a Target<R>) -> Self {
        Self { target, positions: Pool::default(), are_alike: Vec::new(), nexts: HashMap::new() }
    }

    /// The number of the position after `moves`, if it is like the target.
    fn reach(&mut self, start: &R, moves: &[R::Move]) -> Option<u32> {
        let play = |position: R, &mv| position.after_recorded(mv).ok().map(R::settled);
        let position = moves.iter().try_fold(R::settled(start.clone()), play)?;
        let end = self.positions.number(&position);
        if end as usize == self.are_alike.len() {
            self.are_alike.push(position.canonical_hash() == self.target.canonical_hash);
        }
        self.are_alike[end as usize].then_some(end)
    }

    /// Which of the target's moves `mv` is, when it is played at `end`.
    fn next(&mut self, end: u32, mv: R::Move) -> Option<usize> {
        *self.nexts.entry((end, mv)).or_insert_with(|| {
            let next = self.positions.values[end as usize].after_recorded(mv).ok()?;
            let next = R::settled(next).canonical_hash();
            self.target.moves.iter().position(|&(canonical_hash, _)| canonical_hash == next)
        })
    }
}
