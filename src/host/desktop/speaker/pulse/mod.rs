//! Sound on Linux, through PulseAudio's protocol, which PipeWire speaks too. It needs no library.

mod servers;

use crate::TITLE;
use crate::ui::{Sound, samples};
use anyhow::{Context, Result};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    MAX_VERSION, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
    read_reply_message, write_command_message, write_memblock,
};
use servers::Server;
use std::ffi::CString;
use std::io::{self, BufReader, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::os::unix::net::UnixStream;
use std::time::Duration;

const RATE: u32 = 48_000;
/// The latency in samples, which is 40 ms. By default a server buffers two seconds.
const LATENCY: usize = RATE as usize / 25;
const TIMEOUT: Duration = Duration::from_secs(2);

trait Socket: Read + Write {}
impl<T: Read + Write> Socket for T {}

fn connect(server: &Server) -> io::Result<Box<dyn Socket>> {
    match server {
        Server::Local(path) => {
            let socket = UnixStream::connect(path)?;
            socket.set_read_timeout(Some(TIMEOUT))?;
            socket.set_write_timeout(Some(TIMEOUT))?;
            Ok(Box::new(socket))
        }
        Server::Remote(host, port) => {
            let mut addresses = (host.as_str(), *port).to_socket_addrs()?;
            let socket = addresses.find_map(|to| TcpStream::connect_timeout(&to, TIMEOUT).ok());
            let socket = socket.ok_or(io::ErrorKind::NotConnected)?;
            socket.set_nodelay(true)?;
            socket.set_read_timeout(Some(TIMEOUT))?;
            socket.set_write_timeout(Some(TIMEOUT))?;
            Ok(Box::new(socket))
        }
    }
}

/// Dropping it ends the sound.
pub struct Connection {
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
}

impl Connection {
    fn open() -> Result<Self> {
        let servers = servers::named(std::env::var_os);
        let socket = servers.iter().find_map(|server| connect(server).ok()).context("server")?;
        let mut server = Self { socket: BufReader::new(socket), version: MAX_VERSION };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let reply: AuthReply = server.ask(Command::Auth(AuthParams {
            version: MAX_VERSION,
            supports_shm: false,
            supports_memfd: false,
            // With no cookie the server goes by the user, but still wants one of full length.
            cookie: cookie.unwrap_or(vec![0; 256]),
        }))?;
        server.version = reply.version.min(MAX_VERSION);
        server.ask::<SetClientNameReply>(Command::SetClientName(named(Prop::ApplicationName)?))?;
        Ok(server)
    }

    fn ask<T: CommandReply>(&mut self, command: Command) -> Result<T> {
        write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(read_reply_message(&mut self.socket, self.version)?.1)
    }
}

fn named(property: Prop) -> Result<Props> {
    let mut properties = Props::new();
    properties.set(property, CString::new(TITLE)?);
    Ok(properties)
}

/// Starts to play, and says for how long.
pub fn start(sounds: &[Sound]) -> Result<(Connection, Duration)> {
    let mut server = Connection::open()?;
    let target_length = (LATENCY * size_of::<f32>()) as u32;
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props: named(Prop::MediaName)?,
        ..PlaybackStreamParams::default()
    };
    let stream: CreatePlaybackStreamReply = server.ask(Command::CreatePlaybackStream(params))?;
    let mut wave = samples(sounds, RATE);
    let length = Duration::from_secs(wave.len() as u64) / RATE;
    // The server starts only once its buffer is full, which a short sound would not make it.
    wave.resize(wave.len() + stream.requested_bytes as usize / size_of::<f32>(), 0.0);
    for part in wave.chunks(LATENCY) {
        let bytes: Vec<u8> = part.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
    }
    Ok((server, length))
}
