//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Cause;

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    let (known, skip) = Encoding::for_bom(bytes)
        .map_or((unmarked_utf16(bytes), 0), |(found, skip)| (Some(found), skip));
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(&bytes[skip..])
    };
    // The Encoding Standard's EUC-KR is CP949.
    let text = known.map_or_else(|| strictly(UTF_8).or_else(|| strictly(EUC_KR)), strictly);
    text.filter(|text| !text.contains('\0')).ok_or(Cause::NotText)
}

/// Boards are mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(4096)].as_chunks::<2>().0;
    let mostly_zero =
        |half: usize| 2 * units.iter().filter(|unit| unit[half] == 0).count() > units.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}
