//! Both ends of a room's talk: a hall that hears anything, and a player's screen that does.

use black_and_white_world::disk::Disk;
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::host::{DISK, LocalRunner};
use black_and_white_world::model::Budget;
use black_and_white_world::room::{
    Effect, Hall, Heard, House, Invitation, Link, Network, Server, Setting, Source, Visit, Word,
};
use black_and_white_world::screens::shell::App;
use black_and_white_world::screens::{Desktop, Host, Place};
use black_and_white_world::store::Store;
use black_and_white_world::ui::{Canvas, Event, Key, Mouse, Pos};
use black_and_white_world::words::{Language, Phrase};
use std::sync::Arc;
use std::time::Duration;

const LINES: usize = 60;

pub const CALLS: &[&[u8]] = &[
    br#"0{"version":1,"name":"Ann","wish":{"open":{"game":"gomoku","start":"renju 15 black","moves":"","terms":{"beginning":"soosorv-8","clock":"60+2"},"host":"First"}}}
1{"version":1,"name":"Bo","wish":{"enter":{"code":"$C","secret":null}}}
0{"do":{"admit":{"knock":2,"yes":true}}}
2{"version":1,"name":"","wish":{"watch":"$W"}}
0$Ph8
0$Ph9
0$Pi9
1$Ptake-white
1$Pg7
1$Pdeclare-2
0$Ptake-black
0$Poffer-g8
0$Poffer-j9
1$Pg8
1$Ppass
0{"do":{"ask":"take-back"}}
1{"do":{"answer":{"favour":"take-back","yes":true}}}
1x
1{"version":1,"name":"Bo","wish":{"enter":{"code":"$C","secret":"$S"}}}
1{"do":{"say":"oops"}}
0t
0"leave""#,
    br#"0{"version":1,"name":"","wish":{"open":{"game":"reversi","start":"standard","moves":"f5 (d6) (f6)","terms":{"beginning":"continued"},"host":"Second"}}}
1{"version":1,"name":"B","wish":{"enter":{"code":"$C"}}}
0{"do":{"admit":{"knock":2,"yes":true}}}
1$Pc3
0{"do":{"ask":"draw"}}
1{"do":"resign"}
0{"do":{"ask":"rematch"}}
1{"do":{"ask":"rematch"}}
0r
2"beat""#,
];

/// Each line is a caller's number, and what it says. Or it hangs up (`x`), lets time pass (`t`), or
/// the server restarts (`r`). `$C`, `$W` and `$S` are the last code, watchers' code and secret, and
/// `$P` begins a play at the last moment. Whatever is told or kept must be readable.
pub fn hall(bytes: &[u8]) -> bool {
    let new_hall = |mut count: u128| {
        Hall::new(Setting::Server, true, move || {
            count += 0x9e37_79b9_7f4a_7c15_f39c_c060;
            count
        })
    };
    let (mut hall, mut now) = (new_hall(0), Duration::from_secs(1 << 30));
    let (mut callers, mut kept) = ([None; 4], String::new());
    let [mut code, mut watch_code, mut secret, mut moment] = [const { String::new() }; 4];
    let mut has_played = false;
    for line in String::from_utf8_lossy(bytes).lines().take(LINES) {
        let Some((number, text)) = line.split_at_checked(1) else { continue };
        let slot = &mut callers[usize::from(number.as_bytes()[0]) % 4];
        let caller = *slot.get_or_insert_with(|| hall.arrive(Source::Own, now));
        match (text, text.strip_prefix("$P")) {
            ("x", _) => slot.take().into_iter().for_each(|caller| hall.lose(caller, now)),
            ("t", _) => {
                now += Duration::from_secs(40);
                hall.tick(now);
            }
            ("r", _) => {
                (hall, callers) = (new_hall(1), [None; 4]);
                assert!(kept.is_empty() || hall.restore(&kept), "{kept}");
            }
            (_, Some(play)) => {
                let call = format!(r#"{{"do":{{"play":{{"at":{moment},"play":{play:?}}}}}}}"#);
                hall.hear(caller, &call, now);
            }
            _ => {
                let text = text.replace("$C", &code).replace("$W", &watch_code);
                hall.hear(caller, &text.replace("$S", &secret), now);
            }
        }
        for effect in hall.effects(now) {
            match effect {
                Effect::Keep(_, room) => {
                    kept = room.unwrap_or_default();
                    assert!(kept.is_empty() || new_hall(0).restore(&kept), "{kept}");
                }
                Effect::HangUp(caller) => {
                    callers.iter_mut().for_each(|it| _ = it.take_if(|it| *it == caller))
                }
                Effect::Tell(_, text) => match serde_json::from_str(&text).unwrap() {
                    Word::Ticket { code: new, secret: its } => {
                        (code, secret) = (new.to_string(), its.bytes().map(char::from).collect());
                    }
                    Word::View(view) => {
                        let game = &view.game;
                        assert!(
                            game.open::<gomoku::rules::Position>().is_ok()
                                || game.open::<reversi::rules::Position>().is_ok()
                        );
                        assert!(secret.is_empty() || !text.contains(&secret));
                        (watch_code, moment) = (
                            view.watch_code.to_string(),
                            serde_json::to_string(&view.moment).unwrap(),
                        );
                        has_played |= view.moment.plays > 0;
                    }
                    _ => {}
                },
            }
        }
    }
    has_played
}

pub const WORDS: &[&[u8]] = &[
    br#"{"view":{"game":{"game":"gomoku","date":"","start":"renju 15 black","moves":"h8 h9 i9 take-white g7 declare-2 take-black offer-g8","shown":8,"end":8,"length":4,"seats":["person","person"],"record":false,"hints":false,"undo":false,"terms":{"beginning":"soosorv-8","clock":"60+2"},"times":"60 60 9","spent":"1.5"},"moment":{"line":0,"plays":8},"you":"First","seats":[{"name":"A","presence":"here"},{"name":"","presence":"away"}],"asked":["Second","draw"],"is_held":false,"knock":null,"watchers":1,"watch_code":"AB","has_page":true}}
{"said":["First","oops"]}
{"declined":"draw"}
{"bye":{"version":2}}"#,
    br#"{"ticket":{"code":"ABCDEF","secret":"0"}}
{"view":{"game":{"game":"reversi","date":"","start":"standard","moves":"f5 d6","shown":2,"end":2,"length":2,"seats":["person","person"],"record":false,"hints":false,"undo":false,"result":{"outcome":{"win":"black"},"cause":"time"},"details":{"imposed":1}},"moment":{"line":1,"plays":2},"you":"Second","seats":[null,{"name":"B","presence":"here"}],"is_held":true,"knock":{"id":1,"name":"C"},"watchers":0,"watch_code":"AB","has_page":true}}
{"denied":"not-now"}"#,
];

/// A server that says these lines, one for each tick, and a desktop with nothing on it.
#[derive(Clone)]
struct Script(Vec<String>, bool);

impl Link for Script {
    fn send(&mut self, _: String) {}

    fn poll(&mut self) -> Option<Heard> {
        self.1 = !self.1;
        self.1.then(|| self.0.pop().map(Heard::Text))?
    }
}

impl Network for Script {
    fn connect(&self, _: &Server) -> Box<dyn Link> {
        Box::new(self.clone())
    }

    fn can_host(&self) -> bool {
        false
    }

    fn open_house(&self, _: &str, _: Option<u16>) -> Result<Box<dyn House>, Phrase> {
        Err(Phrase::EMPTY)
    }

    fn clear_house(&self, _: &str) {}

    fn origin(&self) -> Option<Server> {
        None
    }

    fn poll_pause(&self) -> Option<Duration> {
        None
    }
}

impl Desktop for Script {
    fn copy(&self, _: &str) -> Result<(), Phrase> {
        Ok(())
    }

    fn paste(&self) -> Result<String, Phrase> {
        Err(Phrase::EMPTY)
    }

    fn disk(&self) -> &dyn Disk {
        DISK
    }

    fn places(&self) -> Vec<Place> {
        Vec::new()
    }
}

/// Each line is a server's word. After each, the player clicks, and the screen is drawn.
pub fn guest(bytes: &[u8]) -> bool {
    let mut lines: Vec<_> =
        String::from_utf8_lossy(bytes).lines().take(6).map(String::from).collect();
    lines.reverse();
    let (count, script, mut store) = (lines.len(), Script(lines, false), Store::in_memory());
    store.keep(&Visit::invited("A".into(), Invitation::in_text("club.test#room=ABCDEF").unwrap()));
    let mut app = App::new(Host {
        store,
        seed: 1,
        wall: Default::default(),
        system_language: Language::English,
        runner: Box::new(LocalRunner::at_once(Budget::Quick)),
        desktop: Arc::new(script.clone()),
        network: Box::new(script),
    });
    let (mut canvas, mut has_board) = (Canvas::screen(), false);
    for second in 0..count as u64 {
        app.set_time(Duration::from_secs(second), Default::default());
        let at = Pos::new(345, 228);
        for event in [
            Event::Tick,
            Event::Press(Mouse::Left, at),
            Event::Key(Key::Home),
            Event::Key(Key::End),
        ] {
            app.handle(event);
            app.draw(&mut canvas);
            has_board |= app.top().topic() != "room";
        }
    }
    has_board
}
