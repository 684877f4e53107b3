//! Any fields give a pack or an error, and a pack that is read survives being saved.
#![no_main]

use shark_school::format::{read, to_pack};

libfuzzer_sys::fuzz_target!(|fields: &[u8]| {
    // Files that start as packs do are left whole, so that real ones are good seeds.
    let opening: &[u8] = if fields.starts_with(b"Pack(") { b"" } else { b"Pack(version: 2, " };
    if let Ok(contents) = read(&[opening, fields].concat()) {
        let pack = contents.into_pack();
        let text = to_pack(&pack).expect("a small pack is within the limits");
        let again = read(text.as_bytes()).expect("a saved pack opens");
        assert_eq!(again.warnings, []);
        assert_eq!(again.into_pack(), pack);
    }
});
