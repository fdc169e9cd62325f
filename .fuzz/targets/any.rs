//! Runs the target that `BWW_TARGET` names. One program for all spares thirteen links.

#![no_main]

#[allow(dead_code, reason = "the seeds are for the tests")]
#[path = "../../tests/fuzzed/targets.rs"]
mod targets;

use std::sync::LazyLock;
use targets::Target;

static TARGET: LazyLock<&Target> =
    LazyLock::new(|| Target::named(&std::env::var("BWW_TARGET").expect("BWW_TARGET is set")));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    TARGET.run(bytes);
});
