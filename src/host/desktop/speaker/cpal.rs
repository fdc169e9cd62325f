//! Sound on Windows and macOS. On Linux, cpal would need ALSA's headers to build.

use crate::ui::{Sound, samples};
use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::time::Duration;

/// Starts to play, and says for how long. Dropping the stream ends the sound.
pub fn start(sounds: &[Sound]) -> Result<(cpal::Stream, Duration)> {
    let device = cpal::default_host().default_output_device().context("device")?;
    let config = device.default_output_config()?.config();
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let mut wave = samples(sounds, rate).into_iter();
    let length = Duration::from_secs(wave.len() as u64) / rate;
    let fill = move |buffer: &mut [f32], _: &_| {
        buffer.chunks_mut(channels).for_each(|frame| frame.fill(wave.next().unwrap_or(0.0)));
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None)?;
    stream.play()?;
    Ok((stream, length))
}
