//! The shape of the source: its layers, and where its words are.

mod host;
mod layers;
mod source;
mod words;
