//! What the coach knows of Gomoku.

mod initiative;
mod merits;
mod placing;
mod shapes;
mod tactics;
pub mod themes;

use super::rules::{Illegal, Point, Position};
use crate::model::Rules;
use crate::model::engine::Line;
use crate::teaching::coach::{Explain, Idea, Merit, Nodes, Topic};
use crate::words::{Phrase, coordinates, phrase};
use initiative::{is_as_useful, is_no_sharper, is_no_slower};
use shapes::Shape;

const FINISHING: &Topic = &Topic { name: phrase!(finishing), habit: phrase!(finishing_habit) };
const BLOCKING: &Topic = &Topic { name: phrase!(blocking), habit: phrase!(blocking_habit) };
const ENDS: &Topic = &Topic { name: phrase!(block_ends), habit: phrase!(block_ends_habit) };
const ATTACK: &Topic = &Topic { name: phrase!(attacking), habit: phrase!(attacking_habit) };
const DEFENCE: &Topic = &Topic { name: phrase!(defending), habit: phrase!(defending_habit) };
const FOULS: &Topic = &Topic { name: phrase!(foul_points), habit: phrase!(foul_points_habit) };
const TWOS: &Topic = &Topic { name: phrase!(twos), habit: phrase!(twos_habit) };
const PLACING: &Topic = &Topic { name: phrase!(placing), habit: phrase!(placing_habit) };

impl Explain for Position {
    const IDEAS: &[Idea<Self>] = &[
        Idea::new("missed-five", FINISHING, tactics::missed_five),
        Idea::new("ignored-four", BLOCKING, tactics::ignored_four),
        Idea::new("ignored-three", BLOCKING, tactics::ignored_three),
        Idea::new("missed-open-four", FINISHING, tactics::missed_open_four),
        Idea::new("allows-foul", FOULS, tactics::allows_foul),
        Idea::new("missed-foul", FOULS, tactics::missed_foul),
        Idea::new("missed-double", ATTACK, tactics::missed_double),
        Idea::new("wrong-end", ENDS, tactics::wrong_end).answered_by(merits::right_end),
        Idea::new("allows-double", DEFENCE, tactics::allows_double).answered_by(merits::prevention),
        Idea::new("missed-fours", ATTACK, tactics::missed_fours),
        Idea::new("allows-fours", DEFENCE, tactics::allows_fours).answered_by(merits::prevention),
        Idea::new("missed-threats", ATTACK, tactics::missed_threats),
        Idea::new("allows-threats", DEFENCE, tactics::allows_threats)
            .answered_by(merits::prevention),
        Idea::new("missed-build-up", ATTACK, tactics::missed_build_up),
        Idea::new("allows-build-up", DEFENCE, tactics::allows_build_up)
            .answered_by(merits::prevention),
        Idea::new("far-from-fight", PLACING, placing::far_from_fight),
        Idea::new("allows-quiet-win", DEFENCE, tactics::allows_quiet_win)
            .answered_by(merits::prevention),
        Idea::new("missed-quiet-win", ATTACK, tactics::missed_quiet_win),
        Idea::new("idle-block", ENDS, placing::idle_block)
            .given(is_no_slower)
            .answered_by(merits::right_end),
        Idea::new("leaves-double", DEFENCE, initiative::leaves_double).given(is_no_sharper),
        Idea::new("gives-initiative", TWOS, initiative::gives_initiative),
        Idea::new("free-two", TWOS, initiative::free_two).answered_by(merits::prevention),
        Idea::new("missed-plan", ATTACK, initiative::missed_plan).given(is_as_useful),
        Idea::new("crossing-point", DEFENCE, placing::crossing_point)
            .answered_by(merits::prevention),
        Idea::new("key-point", PLACING, placing::key_point).answered_by(merits::prevention),
        Idea::new("only-defends", PLACING, placing::only_defends)
            .answered_by(merits::block_that_builds),
        Idea::new("fewer-twos", PLACING, placing::fewer_twos)
            .given(is_no_slower)
            .answered_by(placing::more_twos),
        Idea::new("allows-twos", TWOS, placing::allows_twos).given(is_as_useful),
        Idea::new("leaves-attacks", TWOS, initiative::leaves_attacks)
            .answered_by(initiative::fewer_attacks),
        Idea::new("fewer-lines", PLACING, placing::fewer_lines),
        Idea::new("builds-less", PLACING, placing::builds_less).given(is_no_slower),
        Idea::new("hands-over", TWOS, initiative::hands_over).given(is_no_sharper),
        Idea::new("slow-move", TWOS, initiative::slow_move)
            .given(is_no_slower)
            .answered_by(initiative::keeps_attacking),
    ];
    const NODES: Nodes = Nodes { look: 5_000, judge: 32_000, ponder: 160_000 };

    fn merit(&self, line: &Line<Point>) -> Option<Merit<Point>> {
        merits::merit(self, line)
    }

    fn foul(&self, mv: Point) -> Option<(&'static Topic, Phrase)> {
        let Err(Illegal::Foul(foul)) = self.after(mv) else { return None };
        Some((FOULS, phrase!(plays_foul, mv = coordinates(mv), foul)))
    }

    /// Making a five, or else blocking a four, or else blocking an open three.
    fn duties(&self) -> Vec<Point> {
        let own: Vec<_> = self.points_making(Shape::Five, self.turn()).collect();
        if !own.is_empty() {
            return own;
        }
        let other = self.turn().other();
        let threats = [Shape::Five, Shape::OpenFour]
            .into_iter()
            .map(|shape| (shape, self.points_making(shape, other).collect::<Vec<_>>()));
        let Some((shape, points)) = threats.into_iter().find(|it| !it.1.is_empty()) else {
            return Vec::new();
        };
        let stops_all = |next: Self| points.iter().all(|&it| next.shape(it, other) != Some(shape));
        self.points().filter(|&point| self.after(point).is_ok_and(stops_all)).collect()
    }

    /// A four of one's own is an answer to a three.
    fn is_oversight(&self, mv: Point) -> bool {
        let has_five = |side| self.points_making(Shape::Five, side).next().is_some();
        let buys_time = self.shape(mv, self.turn()).is_some_and(Shape::is_four)
            && !has_five(self.turn())
            && !has_five(self.turn().other());
        let duties = self.duties();
        !duties.is_empty() && !duties.contains(&mv) && !buys_time
    }
}
