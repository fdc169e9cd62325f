//! The store, and the record formats.

mod archive;
mod collections;
mod commands;
#[path = "../common/console.rs"]
mod console;
mod encodings;
mod foreign;
mod formats;
mod forms;
mod kept;
mod libraries;
mod limits;
mod properties;
#[path = "../common/libraries.rs"]
mod random_libraries;
#[path = "../common/trees.rs"]
mod random_trees;
mod reading;
mod store;
mod trees;
mod typed;
mod windows;
