//! From bytes to text, and back in the same encoding.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::Cause;

/// The text that `bytes` hold in UTF-8, UTF-16 or CP949.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    Charset::of(bytes).decode(bytes)
}

/// How a file's text is stored.
#[derive(Clone, Copy)]
pub(super) struct Charset<'a> {
    encoding: &'static Encoding,
    byte_order_mark: &'a [u8],
}

impl<'a> Charset<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        // The Encoding Standard's EUC-KR is CP949.
        let narrow =
            || if Encoding::utf8_valid_up_to(bytes) == bytes.len() { UTF_8 } else { EUC_KR };
        let (encoding, length) = Encoding::for_bom(bytes)
            .unwrap_or_else(|| (unmarked_utf16(bytes).unwrap_or_else(narrow), 0));
        Self { encoding, byte_order_mark: &bytes[..length] }
    }

    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
        let body = &bytes[self.byte_order_mark.len()..];
        let text = self.encoding.decode_without_bom_handling_and_without_replacement(body);
        text.filter(|text| !text.contains('\0')).ok_or(Cause::NotText)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.to_vec();
        // The Encoding Standard has no encoder for UTF-16.
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend_from_slice(&self.encoding.encode(text).0);
        }
        bytes
    }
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
