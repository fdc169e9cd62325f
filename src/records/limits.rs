//! Where a reader gives up. Each is far above real use, and is met before much time or memory goes.

/// Some editors open a bracket for every move, and a game has at most 400.
pub const MAX_NESTING: usize = 1000;
/// No board has room for this many moves or stones, so a fault comes before them.
pub const MAX_STEPS: usize = 1000;
/// Of one file.
pub const MAX_GAMES: usize = 2_000_000;
/// The most text before the first game, between two lines of typed moves, in one such line, and
/// in one game of a format that has no comments.
pub const MAX_STRETCH: usize = 1 << 20;
/// The most moves of one game, with its variations.
pub const MAX_MOVES: usize = 20_000_000;
/// The most values of SGF properties that one line of a game carries along.
pub const MAX_MARKS: usize = 500_000;
