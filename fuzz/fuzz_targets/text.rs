//! Any bytes give boards or an error, and boards that are read can be written and read again.
#![no_main]

use shark_school::format::{Contents, read, to_compact, to_judge};
use shark_school::rules::Board;

fn boards(contents: Contents) -> Vec<Board> {
    contents.entries.into_iter().map(|entry| entry.puzzle.board).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(found) = read(bytes).map(boards) {
        assert!(!found.is_empty());
        let judge: String = found.iter().map(to_judge).collect();
        // The title keeps the text off the fast path.
        for text in [format!("Title\n{judge}"), judge, to_compact(found.iter())] {
            assert_eq!(read(text.as_bytes()).map(boards).as_ref(), Ok(&found), "{text}");
        }
    }
});
