//! A hall's limits, and what it keeps from whom.

use black_and_white_world::room::{
    Caller, Effect, GUESSES, Hall, INVITATION_LIFE, LONGEST_MESSAGE, MESSAGES,
    MOST_CONNECTIONS_FROM_ONE, MOST_KNOCKS, MOST_ROOMS, MOST_ROOMS_FROM_ONE, MOST_WATCHERS,
    PROTOCOL, ROOM_LIFE, SILENCE, Setting, Source,
};
use serde_json::{Value, json};
use std::net::Ipv4Addr;
use std::time::Duration;

struct Bench {
    hall: Hall,
    now: Duration,
    log: Vec<Effect>,
}

pub fn hello(name: &str, wish: Value) -> Value {
    json!({ "version": PROTOCOL, "name": name, "wish": wish })
}

pub fn opening() -> Value {
    let proposal = json!({ "game": "gomoku", "start": "freestyle 15 black", "moves": "", "terms": {}, "host": "First" });
    hello("Ann", json!({ "open": proposal }))
}

pub fn entering(code: &Value, secret: &Value) -> Value {
    hello("Bo", json!({ "enter": { "code": code, "secret": secret } }))
}

pub fn playing(plays: usize, play: &str) -> Value {
    json!({ "do": { "play": { "at": { "line": 0, "plays": plays }, "play": play } } })
}

fn from(number: usize) -> Source {
    Source::of(Ipv4Addr::from_bits(0x0a00_0000 + number as u32).into())
}

impl Bench {
    fn new(setting: Setting) -> Self {
        let mut rng = fastrand::Rng::with_seed(1);
        let hall = Hall::new(setting, false, move || rng.u128(..));
        Self { hall, now: Duration::from_secs(1_800_000_000), log: Vec::new() }
    }

    fn say(&mut self, caller: Caller, message: &Value) {
        self.hall.hear(caller, &message.to_string(), self.now);
        self.log.extend(self.hall.effects(self.now));
    }

    fn call(&mut self, source: Source, hello: &Value) -> Caller {
        let caller = self.hall.arrive(source, self.now);
        self.say(caller, hello);
        caller
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.hall.tick(self.now);
        self.log.extend(self.hall.effects(self.now));
    }

    fn told(&self, caller: Caller) -> impl DoubleEndedIterator<Item = &str> {
        self.log.iter().filter_map(move |effect| match effect {
            Effect::Tell(to, text) if *to == caller => Some(text.as_str()),
            _ => None,
        })
    }

    /// The last word of this kind, or null.
    fn last(&self, caller: Caller, kind: &str) -> Value {
        let mut words =
            self.told(caller).rev().map(|text| serde_json::from_str::<Value>(text).unwrap());
        words.find_map(|word| word.get(kind).cloned()).unwrap_or_default()
    }

    fn refusal(&mut self, source: Source, hello: &Value) -> Value {
        self.log.clear();
        let caller = self.call(source, hello);
        self.last(caller, "bye")
    }

    /// The two callers, and their tickets.
    fn seat_two(&mut self) -> ([Caller; 2], [Value; 2]) {
        let host = self.call(from(1), &opening());
        let guest = self.call(from(2), &entering(&self.last(host, "ticket")["code"], &Value::Null));
        self.say(host, &json!({ "do": { "admit": { "knock": guest.0, "yes": true } } }));
        ([host, guest], [host, guest].map(|it| self.last(it, "ticket")))
    }
}

#[test]
fn a_watcher_never_sees_a_secret_or_the_code_and_moves_nothing() {
    let mut bench = Bench::new(Setting::Server);
    let ([host, guest], tickets) = bench.seat_two();
    let watch_code = bench.last(host, "view")["watch_code"].clone();
    let watcher = bench.call(from(3), &hello("", json!({ "watch": watch_code })));
    bench.say(watcher, &playing(0, "c3"));
    bench.say(guest, &playing(0, "d4"));
    bench.say(host, &playing(0, "h8"));
    bench.hall.lose(guest, bench.now);
    let stranger =
        bench.call(from(4), &hello("Stranger", json!({ "enter": { "code": tickets[0]["code"] } })));
    for caller in [watcher, stranger] {
        bench.say(caller, &json!({ "do": { "admit": { "knock": stranger.0, "yes": true } } }));
        bench.say(caller, &json!({ "do": "resign" }));
    }
    let game = &bench.last(watcher, "view")["game"];
    assert_eq!((&game["moves"], &game["result"]), (&json!("h8"), &Value::Null));
    assert_eq!(bench.last(stranger, "view"), Value::Null);

    let hears =
        |caller, word: &Value| bench.told(caller).any(|it| it.contains(word.as_str().unwrap()));
    let [code, hosts, guests] = [&tickets[0]["code"], &tickets[0]["secret"], &tickets[1]["secret"]];
    assert!(
        [code, hosts, guests, &json!("Stranger")].into_iter().all(|word| !hears(watcher, word))
    );
    assert!(!hears(guest, hosts) && !hears(host, guests) && hosts.as_str().unwrap().len() == 32);
    assert_eq!(bench.refusal(from(3), &entering(&watch_code, &Value::Null)), "no-room");
}

#[test]
fn a_move_is_stored_before_anyone_hears_of_it_and_counts_once() {
    let mut bench = Bench::new(Setting::Server);
    let ([host, guest], _) = bench.seat_two();
    bench.log.clear();
    bench.say(host, &playing(0, "h8"));
    assert!(
        matches!(&bench.log[..], [Effect::Keep(_, Some(room)), Effect::Tell(..), Effect::Tell(..)] if room.contains("h8"))
    );
    bench.say(guest, &playing(1, "h9"));
    bench.say(host, &playing(0, "a1"));
    assert_eq!(
        (bench.last(host, "denied"), &bench.last(host, "view")["game"]["moves"]),
        (json!("not-now"), &json!("h8 h9"))
    );
}

#[test]
fn guesses_are_limited_but_never_keep_a_player_from_their_seat() {
    let mut bench = Bench::new(Setting::Server);
    let ([_, guest], [_, ticket]) = bench.seat_two();
    let (right, wrong) = (
        entering(&ticket["code"], &json!("0".repeat(32))),
        entering(&json!("AAAAAA"), &Value::Null),
    );
    (0..GUESSES.burst).for_each(|_| assert_eq!(bench.refusal(from(2), &wrong), "no-room"));
    assert_eq!([bench.refusal(from(2), &wrong), bench.refusal(from(2), &right)], ["guessing"; 2]);
    assert_eq!(bench.refusal(from(9), &right), "full");
    assert_eq!(bench.refusal(from(2), &entering(&ticket["code"], &ticket["secret"])), Value::Null);
    assert_eq!(bench.last(guest, "bye"), "elsewhere");
    bench.wait(GUESSES.pause);
    assert_eq!(
        [bench.refusal(from(2), &wrong), bench.refusal(from(2), &wrong)],
        ["no-room", "guessing"]
    );

    let [one, other] = ["fd00::1", "fd00::ffff:2"].map(|it| Source::of(it.parse().unwrap()));
    assert_eq!((one, Source::of("::ffff:10.0.0.2".parse().unwrap())), (other, from(2)));
}

#[test]
fn what_makes_no_sense_or_is_of_another_version_is_refused_with_its_cause() {
    let mut bench = Bench::new(Setting::Server);
    let with = |key: &str, value: Value| {
        let mut hello = opening();
        hello["wish"]["open"][key] = value;
        hello
    };
    for (hello, reason) in [
        (json!({ "version": 2, "anything": [] }), json!({ "version": PROTOCOL })),
        (json!("beat"), json!("garbled")),
        (with("moves", json!(" ".repeat(LONGEST_MESSAGE))), json!("garbled")),
        (hello(&"龙".repeat(21), opening()["wish"].clone()), json!("bad-name")),
        (hello("A\nB", opening()["wish"].clone()), json!("bad-name")),
        (hello("A\u{202e}B", opening()["wish"].clone()), json!("bad-name")),
        (with("game", json!("snake")), json!("bad-terms")),
        (with("moves", json!("h8")), json!("bad-terms")),
        (with("start", json!("freestyle 15 black black:h8")), json!("bad-terms")),
        (with("terms", json!({ "beginning": "soosorv-8" })), json!("bad-terms")),
        (with("terms", json!({ "clock": "0+5" })), json!("bad-terms")),
        (with("terms", json!({ "clock": "999999999+0" })), json!("bad-terms")),
        (hello("<b>\"\\t{ $x }", opening()["wish"].clone()), Value::Null),
    ] {
        assert_eq!(bench.refusal(from(1), &hello), reason, "{hello:.200}");
    }
    let Some(Effect::Keep(_, Some(room))) = bench.log.first() else { panic!("nothing was kept") };
    assert!(!room.contains(['\t', '\n']) && Bench::new(Setting::Server).hall.restore(room));
}

#[test]
fn each_limit_is_met_at_once_and_frees_up_again() {
    let mut bench = Bench::new(Setting::Server);
    let host = bench.call(from(1), &opening());
    let knock = entering(&bench.last(host, "ticket")["code"], &Value::Null);
    let watch = hello("", json!({ "watch": bench.last(host, "view")["watch_code"] }));
    for (hello, most) in
        [(&knock, MOST_KNOCKS), (&watch, MOST_WATCHERS), (&opening(), MOST_ROOMS_FROM_ONE)]
    {
        (0..most).for_each(|_| assert_eq!(bench.refusal(from(2), hello), Value::Null));
        assert_eq!(bench.refusal(from(2), hello), "busy");
    }
    (0..MOST_CONNECTIONS_FROM_ONE).for_each(|_| _ = bench.hall.arrive(from(3), bench.now));
    assert_eq!(bench.refusal(from(3), &opening()), "busy");
    bench.wait(SILENCE);
    assert_eq!(bench.refusal(from(3), &opening()), Value::Null, "the silent have been dropped");

    let chatty = bench.call(from(4), &opening());
    (1..MESSAGES.burst).for_each(|_| bench.say(chatty, &json!("beat")));
    assert_eq!(bench.last(chatty, "bye"), Value::Null);
    bench.say(chatty, &json!("beat"));
    assert_eq!(bench.last(chatty, "bye"), "garbled");

    let opened =
        (10..10 + MOST_ROOMS).take_while(|&it| bench.refusal(from(it), &opening()).is_null());
    assert_eq!(opened.count(), MOST_ROOMS - MOST_ROOMS_FROM_ONE - 3);
}

#[test]
fn an_empty_room_goes_after_a_day_and_a_game_after_a_week() {
    let mut bench = Bench::new(Setting::Server);
    bench.call(from(5), &opening());
    bench.seat_two();
    let hour = Duration::from_secs(3_600);
    let closed =
        |bench: &Bench| bench.log.iter().filter(|it| matches!(it, Effect::Keep(_, None))).count();
    let start = bench.now;
    for (count, life) in [INVITATION_LIFE, ROOM_LIFE].into_iter().enumerate() {
        while bench.now < start + life {
            assert_eq!(closed(&bench), count);
            bench.wait(hour);
        }
        bench.wait(hour);
        assert_eq!(closed(&bench), count + 1);
    }
}

#[test]
fn only_its_own_player_opens_a_room_at_home() {
    let mut bench = Bench::new(Setting::Home);
    assert_eq!(bench.refusal(Source::of(Ipv4Addr::LOCALHOST.into()), &opening()), "private");
    assert_eq!(bench.refusal(Source::Own, &opening()), Value::Null);
}
