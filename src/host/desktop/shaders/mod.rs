//! The shaders, in the dialect that a context is bound to speak.

/// The vertex and the fragment shader for a context of this version. miniquad asks for 2.1 on
/// Linux, 3.1 on Windows and 3.2 on macOS, and the last two may lack the older dialects.
pub fn sources(opengl: &str) -> [String; 2] {
    let dialect = match opengl.as_bytes() {
        [b'2', b'.', ..] | [b'3', b'.', b'0', ..] => 120,
        [b'3', b'.', b'1', ..] => 140,
        _ => 150,
    };
    [include_str!("vertex.glsl"), include_str!("fragment.glsl")]
        .map(|source| format!("#version {dialect}\n{source}"))
}
