//! The folder that lets a run go on where it was stopped.

use crate::files::replace;
use crate::model::Model;
use crate::selfplay::Sample;
use anyhow::{Context, Result, ensure};
use black_and_white_world::games::reversi::rules::board::Board;
use std::fs;
use std::path::PathBuf;

const SIGNATURE: &[u8] = b"BWW reversi checkpoint 1\n";
const SAMPLE_BYTES: usize = 18;

pub struct Folder(PathBuf);

impl Folder {
    pub fn open(path: PathBuf) -> Result<Self> {
        fs::create_dir_all(&path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(Self(path))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        if !path.exists() {
            return Ok(None);
        }
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let body = bytes.strip_prefix(SIGNATURE);
        Ok(Some(body.with_context(|| format!("{} is not a checkpoint", path.display()))?.to_vec()))
    }

    fn write(&self, name: &str, body: impl Iterator<Item = u8>) -> Result<()> {
        replace(&self.0.join(name), &SIGNATURE.iter().copied().chain(body).collect::<Vec<_>>())
    }

    pub fn samples(&self, generation: u32) -> Result<Option<Vec<Sample>>> {
        let sample = |bytes: &[u8; SAMPLE_BYTES]| {
            let [discs @ .., low, high] = *bytes;
            let discs = u128::from_le_bytes(discs);
            let board = Board { own: discs as u64, other: (discs >> 64) as u64 };
            Sample { board, label: i16::from_le_bytes([low, high]) }
        };
        let bytes = self.read(&format!("samples-{generation}"))?;
        Ok(bytes.map(|bytes| bytes.as_chunks().0.iter().map(sample).collect()))
    }

    pub fn save_samples(&self, generation: u32, samples: &[Sample]) -> Result<()> {
        let bytes = samples.iter().flat_map(|Sample { board, label }| {
            let discs = u128::from(board.other) << 64 | u128::from(board.own);
            discs.to_le_bytes().into_iter().chain(label.to_le_bytes())
        });
        self.write(&format!("samples-{generation}"), bytes)
    }

    /// Loads the model as it was after `generation`, if it got that far.
    pub fn restore(&self, generation: u32, model: &mut Model) -> Result<bool> {
        let Some(bytes) = self.read(&format!("model-{generation}"))? else { return Ok(false) };
        ensure!(
            bytes.len() == 4 * model.numbers().count(),
            "model-{generation} has the wrong size"
        );
        for (number, bytes) in model.numbers().zip(bytes.as_chunks().0) {
            *number = f32::from_le_bytes(*bytes);
        }
        Ok(true)
    }

    pub fn save_model(&self, generation: u32, model: &mut Model) -> Result<()> {
        self.write(&format!("model-{generation}"), model.numbers().flat_map(|n| n.to_le_bytes()))
    }
}
