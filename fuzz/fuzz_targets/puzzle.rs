//! Any fields give a puzzle or an error, and a puzzle that is read survives being saved.
#![no_main]

use shark_school::format::{read, to_ron};

libfuzzer_sys::fuzz_target!(|fields: &[u8]| {
    // Files that start as puzzle files do are left whole, so that those in `saves` are good seeds.
    let opening: &[u8] = if fields.starts_with(b"Puzzle(") { b"" } else { b"Puzzle(" };
    if let Ok(contents) = read(&[opening, fields].concat()) {
        let puzzle = &contents.entries[0].puzzle;
        let again = read(to_ron(puzzle).as_bytes()).expect("a saved puzzle opens");
        assert_eq!((&again.entries[0].puzzle, again.warnings), (puzzle, vec![]));
    }
});
