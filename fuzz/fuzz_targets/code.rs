//! Any digits give a puzzle or an error, and a puzzle that is read survives its code.
#![no_main]

use shark_school::format::{read, to_code};

const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let digit = |value: usize| char::from(DIGITS[value % 32]);
    // Without the right checksum, no input would get as far as the fields.
    let body: String = "z1".chars().chain(bytes.iter().map(|&byte| digit(byte.into()))).collect();
    let sum = crc32fast::hash(body.as_bytes()) as usize;
    let checksum: String = (0..7).map(|place: usize| digit(sum >> (5 * place))).collect();
    if let Ok(contents) = read(format!("shark:{body}{checksum}").as_bytes()) {
        let puzzle = &contents.entries[0].puzzle;
        let again = read(to_code(puzzle).as_bytes()).expect("a written code opens");
        assert_eq!((&again.entries[0].puzzle, again.warnings), (puzzle, vec![]));
    }
});
