//! A teacher's sets of problems: collecting, editing and printing one, and solving it.

mod collecting;
mod filing;
mod list;
mod opening;
mod report;
mod sheet;
mod solving;
mod unpacked;
mod workbook;

pub use collecting::{collect, collect_as};
pub use list::SetList;
pub use opening::{is_set, offer, take_in};
pub use report::signature;
pub use solving::Solving;
pub use workbook::Workbook;
