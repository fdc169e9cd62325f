//! How fast the engines search in Chromium, beside this program on the same requests.

use crate::chromium::{Chromium, Tab, built_page};
use crate::usage::processor_seconds;
use anyhow::{Result, ensure};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::{Due, Handler, Level, Request, Rules, Worker};
use black_and_white_world::teaching::{Analyse, Choose};
use serde_json::{Value, json};
use std::io::{Write, stdout};

const OPENINGS: &str = include_str!("../../tests/gomoku/data/openings.txt");
/// The first request is not timed, since the browser optimises the code as it runs.
const REQUESTS: usize = 11;
const EMPTIES: u32 = 22;

/// Of the tab's own thread, so other work on the machine does not count.
fn thread_seconds(tab: &Tab) -> f64 {
    let metrics = tab.call("Performance.getMetrics", json!({}));
    let mut metrics = metrics["metrics"].as_array().into_iter().flatten();
    metrics.find(|it| it["name"] == "ThreadTime").and_then(|it| it["value"].as_f64()).unwrap_or(0.0)
}

/// Both serve each request in turn, and the part of their answers at the JSON `pointer` must agree.
fn race<Q: Request>(
    tab: &Tab,
    name: &str,
    requests: impl Iterator<Item = Q>,
    pointer: &str,
) -> Result<()> {
    let (handler, worker) = (Handler::of::<Q>(), Worker::default());
    let (mut own, mut page) = (0.0, 0.0);
    for (number, request) in requests.take(REQUESTS).enumerate() {
        let request = serde_json::to_string(&request)?;
        let starts = (processor_seconds(), thread_seconds(tab));
        let ours: Value = serde_json::from_str(&(handler.serve)(&request, &worker, &|_| {})?)?;
        let (name, request) = (json!((handler.name)()), json!(request));
        let theirs = tab.run(&format!("JSON.parse(wasm_bindgen.serve({name}, {request}))"));
        ensure!(
            ours.pointer(pointer).is_some_and(|it| theirs.pointer(pointer) == Some(it)),
            "{ours} is not {theirs}"
        );
        if number > 0 {
            own += processor_seconds() - starts.0;
            page += thread_seconds(tab) - starts.1;
        }
    }
    let ratio = own / page;
    Ok(writeln!(
        stdout(),
        "page   {name:30}{page:.2} s, and here {own:.2} s: {ratio:.2} of the speed"
    )?)
}

fn gomoku_move(opening: &str) -> Option<Choose<gomoku::rules::Position>> {
    let play = |it: gomoku::rules::Position, name: &str| it.after(name.parse().ok()?).ok();
    let position = opening.split_whitespace().try_fold(Default::default(), play)?;
    Some(Choose { position, ask: Due::Move.into(), level: Level::LADDER[13], clock: None, seed: 1 })
}

fn reversi_ending(seed: u64) -> Option<Analyse<reversi::rules::Position>> {
    let (mut position, mut random) =
        (reversi::rules::Position::default(), fastrand::Rng::with_seed(seed));
    while position.empties() > EMPTIES {
        position.play(random.choice(position.legal_moves())?).ok()?;
    }
    Some(Analyse { cores: Some(1), ..Analyse::lines(position, 1, None) })
}

pub fn run() -> Result<()> {
    let profile = tempfile::tempdir()?;
    let browser = Chromium::headless(profile.path());
    let tab = browser.tab();
    tab.open(&format!("file://{}", built_page().display()));
    tab.call("Performance.enable", json!({ "timeDomain": "threadTicks" }));
    race(&tab, "Gomoku, rung 14", OPENINGS.lines().filter_map(gomoku_move), "/Done/0")?;
    race(&tab, "Reversi's solver", (0..).filter_map(reversi_ending), "/lines/0/moves")
}
