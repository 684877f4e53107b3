//! Turns bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

/// Returns the text if `bytes` are valid UTF-8, or valid UTF-16 after a byte-order mark.
pub(super) fn decode_unicode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, has_errors) = UTF_8.decode(bytes);
    (!has_errors).then_some(text)
}

/// Returns the text in any encoding. A code page is a guess, so never store the text over its file.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = decode_unicode(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // The problem is Korean, so the detector is told to expect Korean text.
        detector.guess(Some(b"kr"), Utf8Detection::Deny).decode(bytes).0
    });
    text.into_owned()
}
