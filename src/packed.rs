//! Assets that the build has deflated, to keep the programs small.

/// The deflated bytes of the asset of this name.
macro_rules! packed {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}
pub(crate) use packed;

pub fn bytes(packed: &[u8]) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec(packed).expect("the build has packed it")
}

pub fn text(packed: &[u8]) -> String {
    String::from_utf8(bytes(packed)).expect("the build has read it as text")
}
