//! The desktop's WebSocket to a server, on a thread of its own.

use crate::room::{Heard, LONGEST_WORD, Link, Server};
use crate::words::{Phrase, phrase, verbatim};
use futures_util::{SinkExt, StreamExt};
use std::io;
use std::time::Duration;
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

/// How long the last messages of a link that was dropped have to get out.
const LINGER: Duration = Duration::from_secs(2);
/// A server that says more than this between two polls has to wait.
const MOST_UNREAD: usize = 256;

pub struct Socket {
    outbox: UnboundedSender<String>,
    inbox: mpsc::Receiver<Heard>,
    _held: oneshot::Sender<()>,
}

pub fn call(server: &Server) -> Socket {
    let ((outbox, to_send), (held, dropped)) = (unbounded_channel(), oneshot::channel());
    let ((heard, inbox), url) = (mpsc::channel(MOST_UNREAD), server.socket());
    let run = move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(async {
            let linger = async {
                _ = dropped.await;
                tokio::time::sleep(LINGER).await;
            };
            tokio::select! {
                Err(error) = talk(url, to_send, &heard) => {
                    _ = heard.send(Heard::Down(cause(error))).await;
                }
                () = linger => {}
            }
        });
        io::Result::Ok(())
    };
    // If no thread starts, the inbox closes, and the link is down like any other.
    _ = std::thread::Builder::new().spawn(run);
    Socket { outbox, inbox, _held: held }
}

async fn talk(
    url: String,
    mut to_send: UnboundedReceiver<String>,
    heard: &mpsc::Sender<Heard>,
) -> Result<(), Error> {
    let most = Some(LONGEST_WORD);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
    loop {
        tokio::select! {
            text = to_send.recv() => match text {
                Some(text) => socket.send(text.into()).await?,
                None => return socket.close(None).await,
            },
            message = socket.next() => {
                if let Message::Text(text) = message.ok_or(Error::ConnectionClosed)?? {
                    _ = heard.send(Heard::Text(text.as_str().into())).await;
                }
            }
        }
    }
}

fn cause(error: Error) -> Phrase {
    match error {
        Error::Http(answer) if answer.status().is_server_error() => phrase!(link_busy),
        Error::Http(_) | Error::HttpFormat(_) => phrase!(link_no_rooms),
        Error::Io(error) => match error.get_ref().and_then(|it| it.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(_)) => phrase!(link_untrusted),
            Some(other) => phrase!(link_insecure, why = verbatim(other)),
            None => phrase!(link_unanswered),
        },
        Error::Tls(why) => phrase!(link_insecure, why = verbatim(why)),
        _ => phrase!(link_unanswered),
    }
}

impl Link for Socket {
    fn send(&mut self, text: String) {
        _ = self.outbox.send(text);
    }

    fn poll(&mut self) -> Option<Heard> {
        match self.inbox.try_recv() {
            Err(TryRecvError::Disconnected) => Some(Heard::Down(phrase!(link_unanswered))),
            heard => heard.ok(),
        }
    }
}
