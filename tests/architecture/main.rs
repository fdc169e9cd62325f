//! The shape of the source: its layers, and where its words are.

mod layers;
mod source;
mod words;
