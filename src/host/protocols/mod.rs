//! What our engines answer to other programs' commands. The console brings them the lines.

mod allowance;
pub mod gomocup;
pub mod nboard;
