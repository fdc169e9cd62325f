//! `bww-cli serve` under load from this process, over loopback.
//!
//! Half of the games are Gomoku and half Reversi, all with clocks. A move is timed from just before
//! it is sent until the other player has the view with it, which includes the wait for the disk.

use crate::process::Process;
use crate::usage;
use anyhow::{Context, Result, bail, ensure};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::{Clock, Game, Player, Rules, Seat, Terms, Tree};
use black_and_white_world::room::{
    Call, Deed, Hello, Moment, PROTOCOL, Proposal, Server, Wish, Word,
};
use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use std::io::{BufRead, BufReader, Write, stdout};
use std::net::Ipv4Addr;
use std::process::{Command, Stdio};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const MOVES: usize = 56;
/// The games begin evenly over this time.
const RAMP: Duration = Duration::from_secs(5);
const SECOND: Duration = Duration::from_secs(1);

struct Caller(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Caller {
    /// Each has an address of its own, as a proxy would tell.
    async fn new(url: &str, number: u32, wish: Wish) -> Result<Self> {
        let (mut request, address) =
            (url.into_client_request()?, Ipv4Addr::from_bits(0x0a00_0000 + number));
        request.headers_mut().insert("x-forwarded-for", address.to_string().parse()?);
        let config = WebSocketConfig::default().read_buffer_size(2_048);
        let mut caller = Self(connect_async_with_config(request, Some(config), true).await?.0);
        caller.send(&Hello { version: PROTOCOL, name: format!("Player {number}"), wish }).await?;
        Ok(caller)
    }

    async fn send(&mut self, message: &impl Serialize) -> Result<()> {
        Ok(self.0.send(serde_json::to_string(message)?.into()).await?)
    }

    /// The next message with `mark` in it. Only those that are needed are parsed.
    async fn hear(&mut self, mark: &str) -> Result<impl AsRef<str> + use<>> {
        loop {
            let text = self.0.next().await.context("the server hung up")??.into_text()?;
            ensure!(!text.starts_with(r#"{"bye""#) && !text.starts_with(r#"{"denied""#), "{text}");
            if text.contains(mark) {
                return Ok(text);
            }
        }
    }

    async fn word(&mut self, mark: &str) -> Result<Word> {
        Ok(serde_json::from_str(self.hear(mark).await?.as_ref())?)
    }
}

/// A random game in which the players alternate to the end.
fn script<R: Rules>(rng: &mut fastrand::Rng) -> (Proposal, Vec<String>) {
    let terms = Terms { clock: Some(Clock::new(10, 5)), ..Terms::default() };
    let game = Game { terms, ..Game::new(Tree::new(R::default()), Seat::FRIENDS) };
    loop {
        let mut position = R::default();
        let moves = (0..MOVES).map(|_| {
            let mv = rng.choice(position.legal_moves()).filter(|&mv| R::place(mv).is_some())?;
            position.play(mv).ok().map(|()| mv.to_string())
        });
        if let Some(moves) = moves.collect() {
            return (Proposal::of(&game, Player::First), moves);
        }
    }
}

/// Gives how long each move took, and how late the last was made.
async fn play(
    url: String,
    number: u32,
    start: Instant,
    (proposal, moves): (Proposal, Vec<String>),
) -> Result<(Vec<Duration>, Duration)> {
    sleep_until(start).await;
    let mut host = Caller::new(&url, 2 * number, Wish::Open(proposal)).await?;
    let Word::Ticket { code, .. } = host.word("ticket").await? else { bail!("no ticket") };
    let guest = Caller::new(&url, 2 * number + 1, Wish::Enter { code, secret: None }).await?;
    let Word::View(view) = host.word(r#""knock":{"#).await? else { bail!("no knock") };
    host.send(&Call::Do(Deed::Admit { knock: view.knock.context("no knock")?.id, yes: true }))
        .await?;

    let (mut players, mut times, mut delay) = ([host, guest], Vec::new(), Duration::ZERO);
    for (plays, play) in moves.into_iter().enumerate() {
        let due = start + SECOND * (plays as u32 + 1);
        sleep_until(due).await;
        let (sent, mark) = (Instant::now(), format!(r#""plays":{}}}"#, plays + 1));
        delay = delay.max(sent - due);
        players[0].send(&Call::Do(Deed::Play { at: Moment { line: 0, plays }, play })).await?;
        players[1].hear(&mark).await?;
        times.push(sent.elapsed());
        players[0].hear(&mark).await?;
        players.reverse();
    }
    Ok((times, delay))
}

pub fn run(games: u32) -> Result<()> {
    let program = std::env::current_exe()?.with_file_name("../bww-cli");
    ensure!(program.exists(), "build bww-cli first: cargo build --release");
    // Beside the program, since the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(program.parent().context("no folder")?)?;
    let mut command = Command::new(program);
    command.args(["serve", "--listen", "127.0.0.1:0", "--games"]).arg(folder.path());
    let (mut server, mut url) = (Process::start(command.stdout(Stdio::piped())), String::new());
    BufReader::new(server.0.stdout.take().context("no output")?).read_line(&mut url)?;
    let url = Server::typed(&url).context("no address")?.socket();

    rlimit::increase_nofile_limit(3 * u64::from(games))?;
    let mut rng = fastrand::Rng::with_seed(1);
    let kinds = [script::<gomoku::rules::Position>, script::<reversi::rules::Position>];
    let scripts: Vec<_> = (0..games).map(|number| kinds[number as usize % 2](&mut rng)).collect();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let start = Instant::now();
    let results = runtime.block_on(async {
        let game =
            |(number, script)| play(url.clone(), number, start + RAMP * number / games, script);
        JoinSet::from_iter((0..).zip(scripts).map(game)).join_all().await
    });
    let (times, delays): (Vec<_>, Vec<_>) = results.into_iter().collect::<Result<_>>()?;
    let mut times = times.concat();
    let name = format!("a move, in {games} games");
    times.sort();
    let (worst, share) = (
        times[(times.len() - 1) * 99 / 100],
        server.processor_time().div_duration_f64(start.elapsed()),
    );
    crate::report("rooms", &name, times)?;
    let (delay, memory) = (
        delays.into_iter().max().unwrap_or_default(),
        usage::peak_memory_of(&server.0.id().to_string()),
    );
    Ok(writeln!(
        stdout(),
        "       99th percentile {worst:.1?}; no move was sent more than {delay:.1?} late; the server used {:.0}% of a core; {memory}",
        100.0 * share
    )?)
}
