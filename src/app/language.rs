//! Translations. The language belongs to the window's thread, so any widget can ask for a text.

use std::borrow::Cow;
use std::cell::Cell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

pub const ENGLISH: &str = include_str!("../../assets/languages/en.ftl");
pub const KOREAN: &str = include_str!("../../assets/languages/ko.ftl");
pub const ENGLISH_CHECK: &str = include_str!("../../assets/languages/en-check.ftl");
pub const KOREAN_CHECK: &str = include_str!("../../assets/languages/ko-check.ftl");
/// In English, a bundled puzzle's title and notes are those of its file.
pub const KOREAN_PUZZLES: &str = include_str!("../../assets/languages/ko-puzzles.ftl");

thread_local! {
    static IS_KOREAN: Cell<bool> = const { Cell::new(false) };
    static BUNDLES: [FluentBundle<FluentResource>; 2] = [
        bundle("en", &[ENGLISH, ENGLISH_CHECK]),
        bundle("ko", &[KOREAN, KOREAN_CHECK, KOREAN_PUZZLES]),
    ];
}

fn bundle(locale: &str, sources: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(locale.parse().into_iter().collect());
    // The isolation marks are for right-to-left text, and fonts draw them as boxes.
    bundle.set_use_isolating(false);
    for &source in sources {
        bundle.add_resource_overriding(
            FluentResource::try_new(source.into()).unwrap_or_else(|(partial, _)| partial),
        );
    }
    bundle
}

pub fn use_korean(korean: bool) {
    IS_KOREAN.set(korean);
}

fn find(key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    BUNDLES.with(|bundles| {
        let bundle = &bundles[usize::from(IS_KOREAN.get())];
        Some(
            bundle
                .format_pattern(bundle.get_message(key)?.value()?, arguments, &mut Vec::new())
                .into_owned(),
        )
    })
}

pub fn translate(key: &str, arguments: Option<&FluentArgs>) -> String {
    let text = find(key, arguments);
    debug_assert!(text.is_some(), "no translation for {key}");
    text.unwrap_or_else(|| key.into())
}

/// The text for a key, with named arguments.
macro_rules! tr {
    ($key:expr) => {
        $crate::app::language::translate($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::app::language::translate($key, Some(&arguments))
    }};
}
pub(super) use tr;

/// A bundled puzzle's or pack's words in the window's language. Its file has the English.
pub fn bundled_text(key: &str, english: &str) -> String {
    find(key, None).unwrap_or_else(|| english.into())
}

/// Someone's own text, for a place that has room for one line.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "")
}

pub fn has_korean_font(ctx: &egui::Context) -> bool {
    ctx.fonts_mut(|fonts| fonts.has_glyph(&egui::FontId::default(), '한'))
}

fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | 'ㄱ'..='ㆎ' | '\u{1100}'..='\u{11ff}')
}

pub fn lacks_font(ctx: &egui::Context, text: &str) -> bool {
    text.contains(is_hangul) && !has_korean_font(ctx)
}

/// Someone's own text, with Korean that no font can draw replaced by a note that says so.
pub fn drawable<'a>(ctx: &egui::Context, text: &'a str) -> Cow<'a, str> {
    if !lacks_font(ctx, text) {
        return text.into();
    }
    let rest = text.split(is_hangul).map(str::trim).filter(|part| !part.is_empty());
    rest.chain([tr!("no-font-for-text").as_str()]).collect::<Vec<_>>().join(" ").into()
}
