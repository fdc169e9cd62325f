//! A room server's two threads: one for all its sockets, and one that waits for the disk.

use super::journal::Journal;
use super::pages::Pages;
use super::switchboard::Switchboard;
use super::web::Site;
use crate::room::{Hall, MOST_CONNECTIONS, MOST_CONNECTIONS_AT_HOME, Setting};
use std::io;
use std::net::{IpAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

const TICK: Duration = Duration::from_millis(100);
/// How long the last words have to get out, once it stops.
const FAREWELL: Duration = Duration::from_millis(300);
/// Connections must leave so many of the files that may be open, or no game could be stored.
const SPARE_FILES: usize = 64;

pub struct ServerOptions {
    pub setting: Setting,
    /// Where the games are kept.
    pub folder: PathBuf,
    pub pages: Pages,
    /// Whose `X-Forwarded-For` is believed, besides loopback's.
    pub proxies: Vec<IpAddr>,
}

/// It has stopped listening by the time that it has been dropped.
pub struct RoomServer {
    pub(super) switchboard: Arc<Switchboard>,
    /// A copy of the journal as it was found, if some of that made no sense.
    pub damaged: Option<PathBuf>,
    threads: Vec<JoinHandle<io::Result<()>>>,
}

fn chance() -> u128 {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    u128::from_le_bytes(bytes)
}

/// Most systems allow only a few hundred open files until they are asked for more.
fn most_connections(setting: Setting) -> io::Result<usize> {
    let wanted = if setting == Setting::Home { MOST_CONNECTIONS_AT_HOME } else { MOST_CONNECTIONS };
    let files = rlimit::increase_nofile_limit((wanted + SPARE_FILES) as u64)?;
    Ok(wanted.min((files as usize).saturating_sub(SPARE_FILES)))
}

impl RoomServer {
    pub fn start(listener: TcpListener, options: ServerOptions) -> io::Result<Self> {
        let ServerOptions { setting, folder, pages, proxies } = options;
        let mut hall = Hall::new(setting, pages.has_game(), chance);
        let (journal, damaged) = Journal::open(&folder, |room| hall.restore(room))?;
        let (switchboard, courier) = Switchboard::new(hall);
        let switchboard = Arc::new(switchboard);
        let site = Site::new(Arc::clone(&switchboard), pages, proxies);

        let most = most_connections(setting)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        let (running, stopped) = oneshot::channel::<()>();
        let deliver = move || {
            let _running = running;
            courier.run(journal)
        };
        let listen = move || {
            runtime.block_on(serve(listener, Arc::new(site), most, stopped));
            Ok(())
        };
        let threads =
            vec![thread::Builder::new().spawn(listen)?, thread::Builder::new().spawn(deliver)?];
        Ok(Self { switchboard, damaged, threads })
    }

    /// Returns only if the games can no longer be stored.
    pub fn wait(mut self) -> io::Result<()> {
        self.threads
            .drain(..)
            .try_for_each(|it| it.join().unwrap_or(Err(io::ErrorKind::Other.into())))
    }
}

impl Drop for RoomServer {
    fn drop(&mut self) {
        self.switchboard.close();
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}

async fn serve(
    listener: tokio::net::TcpListener,
    site: Arc<Site>,
    most: usize,
    mut stopped: oneshot::Receiver<()>,
) {
    let (places, mut ticks) = (Arc::new(Semaphore::new(most)), interval(TICK));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            _ = &mut stopped => break,
            _ = ticks.tick() => site.switchboard.tick(),
            arrival = listener.accept() => match (arrival, Arc::clone(&places).try_acquire_owned()) {
                (Ok((stream, peer)), Ok(place)) => {
                    let site = Arc::clone(&site);
                    tokio::spawn(async move {
                        site.receive(stream, peer.ip()).await;
                        drop(place);
                    });
                }
                (Ok(_), Err(_)) => {}
                // The system has run out of something, which may take a while to come back.
                (Err(_), _) => sleep(TICK).await,
            },
        }
    }
    drop(listener);
    _ = timeout(FAREWELL, places.acquire_many(most as u32)).await;
}
