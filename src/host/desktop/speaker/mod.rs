//! Plays sounds. The device is open only while there is one to play, and with no device they
//! are dropped in silence.

#[cfg_attr(target_os = "linux", path = "pulse/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;

use crate::ui::Sound;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

/// The start of a stream is lost while the device wakes.
const LEAD_IN: Sound = Sound::Rest(Duration::from_millis(25));
/// How long the device is kept after a sound, which a wireless speaker plays late.
const GRACE: Duration = Duration::from_millis(800);
/// A device that hangs must not make sounds pile up.
const BACKLOG: usize = 16;

pub struct Speaker(SyncSender<Vec<Sound>>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, sounds) = sync_channel(BACKLOG);
        let _ = std::thread::Builder::new().name("speaker".into()).spawn(move || serve(&sounds));
        Self(sender)
    }

    /// Cuts short whatever is playing, as the PC speaker did.
    pub fn play(&self, sounds: Vec<Sound>) {
        if !sounds.is_empty() {
            let _ = self.0.try_send(sounds);
        }
    }
}

fn serve(sounds: &Receiver<Vec<Sound>>) {
    let mut next = None;
    while let Some(oldest) = next.take().or_else(|| sounds.recv().ok()) {
        let newest = sounds.try_iter().last().unwrap_or(oldest);
        if let Ok((_playing, length)) = device::start(&[vec![LEAD_IN], newest].concat()) {
            next = sounds.recv_timeout(length + GRACE).ok();
        }
    }
}
