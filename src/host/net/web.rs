//! One connection to a room server: a request for one of the page's files, or a WebSocket.

use super::pages::Pages;
use super::switchboard::Switchboard;
use crate::mutex::locked;
use crate::room::{LONGEST_MESSAGE, MOST_CONNECTIONS_FROM_ONE, SILENCE, SOCKET_PATH, Source};
use crate::words::{Language, phrase};
use futures_util::{SinkExt, StreamExt};
use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

/// Enough for the page at a quarter of a megabit a second.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(300);
/// Each socket has a buffer of this size, and there may be many thousands.
const READ_BUFFER: usize = 512;

type Answer = Response<Full<Bytes>>;

pub struct Site {
    pub switchboard: Arc<Switchboard>,
    pages: Pages,
    proxies: Vec<IpAddr>,
    /// How many requests each source has under way. A hall counts its sockets itself.
    requests: Mutex<HashMap<Source, usize>>,
}

impl Site {
    pub fn new(switchboard: Arc<Switchboard>, pages: Pages, proxies: Vec<IpAddr>) -> Self {
        Self { switchboard, pages, proxies, requests: Mutex::default() }
    }

    pub async fn receive(&self, stream: TcpStream, peer: IpAddr) {
        let (peer, source) = (peer.to_canonical(), Source::of(peer));
        let is_proxy = peer.is_loopback() || self.proxies.contains(&peer);
        let count = *locked(&self.requests).entry(source).and_modify(|it| *it += 1).or_insert(1);
        // Boxed, so that a socket does not keep the memory that HTTP needed.
        let upgrade = match is_proxy || count <= MOST_CONNECTIONS_FROM_ONE {
            true => Box::pin(self.converse(stream, source, is_proxy)).await,
            false => None,
        };
        if *locked(&self.requests).entry(source).and_modify(|it| *it -= 1).or_default() == 0 {
            locked(&self.requests).remove(&source);
        }
        if let Some((stream, source)) = upgrade {
            self.attend(stream, source).await;
        }
    }

    /// Speaks HTTP, and gives the stream back if it has become a WebSocket.
    async fn converse(
        &self,
        stream: TcpStream,
        source: Source,
        is_proxy: bool,
    ) -> Option<(TcpStream, Source)> {
        stream.set_nodelay(true).ok()?;
        let upgrade: Mutex<Option<(OnUpgrade, Source)>> = Mutex::default();
        let service = service_fn(|mut request: Request<Incoming>| {
            let answer = self.answer(&request);
            if answer.status() == StatusCode::SWITCHING_PROTOCOLS {
                let source = forwarded(&request).filter(|_| is_proxy).unwrap_or(source);
                *locked(&upgrade) = Some((hyper::upgrade::on(&mut request), source));
            }
            async { Ok::<_, std::convert::Infallible>(answer) }
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(SILENCE).max_buf_size(LONGEST_MESSAGE);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        timeout(LONGEST_DOWNLOAD, connection).await.ok()?.ok()?;
        let (upgraded, source) = locked(&upgrade).take()?;
        // A client must wait for our answer before it speaks, so nothing has been read ahead.
        let parts = upgraded.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        Some((parts.io.into_inner(), source))
    }

    fn answer(&self, request: &Request<Incoming>) -> Answer {
        let name = request.uri().path().strip_prefix('/').unwrap_or_default();
        let mut answer = match self.pages.get(name) {
            _ if ![Method::GET, Method::HEAD].contains(request.method()) => {
                bare(StatusCode::METHOD_NOT_ALLOWED)
            }
            _ if name == SOCKET_PATH => match create_response_with_body(request, Full::default) {
                Ok(switching) => return switching,
                Err(_) => bare(StatusCode::UPGRADE_REQUIRED),
            },
            Some(file) => {
                let known = request.headers().get(header::IF_NONE_MATCH);
                // A proxy that compresses puts a mark of weakness before the tag.
                let mut answer =
                    match known.is_some_and(|it| it.as_bytes().ends_with(file.tag.as_bytes())) {
                        true => bare(StatusCode::NOT_MODIFIED),
                        false => with_content(file.kind, file.content.clone()),
                    };
                answer.headers_mut().extend(file.tag.parse().map(|tag| (header::ETAG, tag)));
                answer
            }
            None if name.is_empty() => {
                let words =
                    Language::ALL.map(|it| it.written_in(|| phrase!(no_page_here).to_string()));
                with_content("text/plain;charset=utf-8", words.join("\n\n").into())
            }
            None => bare(StatusCode::NOT_FOUND),
        };
        let always = [
            (header::CONNECTION, "close"),
            (header::CACHE_CONTROL, "no-cache"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        answer.headers_mut().extend(always.map(|(name, it)| (name, HeaderValue::from_static(it))));
        answer
    }

    async fn attend(&self, stream: TcpStream, source: Source) {
        let most = Some(LONGEST_MESSAGE);
        let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
        let config =
            config.read_buffer_size(READ_BUFFER).max_write_buffer_size(16 * LONGEST_MESSAGE);
        let mut socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        let (caller, mut inbox) = self.switchboard.arrive(source);
        loop {
            tokio::select! {
                text = inbox.recv() => {
                    let Some(text) = text else { break };
                    // One who does not read is dropped, before much has piled up for them.
                    let Ok(Ok(())) = timeout(SILENCE, socket.send(text.into())).await else { break };
                }
                message = socket.next() => match message {
                    Some(Ok(Message::Text(text))) => self.switchboard.hear(caller, &text),
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                    _ => break,
                },
            }
        }
        self.switchboard.lose(caller);
        // To close with something unread would reset the connection, and lose our last word.
        let farewell = async {
            _ = socket.close(None).await;
            while let Some(Ok(_)) = socket.next().await {}
        };
        _ = timeout(Duration::from_secs(1), farewell).await;
    }
}

/// The last address is the one that our own proxy added. Any before it are the visitor's word.
fn forwarded(request: &Request<Incoming>) -> Option<Source> {
    let list = request.headers().get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok().map(Source::of)
}

fn bare(status: StatusCode) -> Answer {
    let mut answer = Answer::default();
    *answer.status_mut() = status;
    answer
}

fn with_content(kind: &'static str, content: Bytes) -> Answer {
    let mut answer = Answer::new(content.into());
    answer.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    answer
}
