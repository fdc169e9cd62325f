//! The fuzzer's targets, on their seeds and on what it has found.

mod targets;

use std::{env, fs};
use targets::{TARGETS, Target};

/// With `BWW_CORPUS=.fuzz/corpus`, this also lays the seeds out for the fuzzer.
#[test]
fn every_target_reads_its_seeds_and_survives_each_cut_of_them() {
    for target in &TARGETS {
        for (number, seed) in target.seeds.iter().enumerate() {
            assert!(target.run(seed), "{} refuses seed {number}", target.name);
            (0..seed.len()).for_each(|length| _ = target.run(&seed[..length]));
            if let Some(folder) = env::var_os("BWW_CORPUS") {
                let folder = std::path::Path::new(&folder).join(target.name);
                fs::create_dir_all(&folder).unwrap();
                fs::write(folder.join(format!("seed-{number}")), seed).unwrap();
            }
        }
    }
}

#[test]
fn zeros_in_a_value_do_not_turn_the_written_file_into_utf16() {
    let (padding, zeros) = ("x".repeat(1000), "k\0".repeat(60));
    let games = format!("GN[{padding}])(;GM[4]C[{zeros}];B[hh])");
    assert!(Target::named("sgf").run(games.as_bytes()));
}

#[test]
fn a_board_of_one_colour_comes_back_from_every_format() {
    for property in ["AB", "AW", "AE"] {
        assert!(Target::named("sgf").run(format!("GM[2]{property}[aa:hh])").as_bytes()));
    }
}
