//! A pack as one web page that plays it.
//!
//! The player's markup, style and script are in the folder `web`. This module joins them with the
//! puzzles, and with the program's own art and texts.

mod poster;
#[cfg(test)]
mod tests;
mod texts;

use serde_json::{Value, json};

use crate::art::shark::Mood;
use crate::art::{blocks, sea, shark};
use crate::format::{Cause, MAX_PACK_PUZZLES, WEB_PAGE_START, code_digits};
use crate::language::one_line;
use crate::puzzle::{Objective, Pack, Puzzle};
use crate::rules::{Cell, Color};
use crate::store::packs::{bundled, slug};

const BODY: &str = include_str!("../../web/body.html");
const STYLE: &str = concat!(
    include_str!("../../web/style/base.css"),
    include_str!("../../web/style/play.css"),
    include_str!("../../web/style/dialogs.css"),
    include_str!("../../web/style/screens.css"),
);
/// Each module comes after those that it imports.
const MODULES: [&str; 13] = [
    include_str!("../../web/script/page.js"),
    include_str!("../../web/script/rules.js"),
    include_str!("../../web/script/game.js"),
    include_str!("../../web/script/search.js"),
    include_str!("../../web/script/wording.js"),
    include_str!("../../web/script/hint.js"),
    include_str!("../../web/script/code.js"),
    include_str!("../../web/script/progress.js"),
    include_str!("../../web/script/picture.js"),
    include_str!("../../web/script/board.js"),
    include_str!("../../web/script/panels.js"),
    include_str!("../../web/script/dialogs.js"),
    include_str!("../../web/script/main.js"),
];
/// With this policy, the browser itself refuses any request that the page might make.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const SEA_DEPTH: f32 = 0.12;

/// The page that plays `pack`. It holds nothing that would give a puzzle away.
pub(crate) fn page(pack: &Pack) -> Result<String, Cause> {
    if pack.puzzles.len() > MAX_PACK_PUZZLES {
        return Err(Cause::TooManyPuzzles);
    }
    let title = title(pack);
    let poster = pack.puzzles.first().map(|first| poster::markup(&title, first));
    let (title, poster) = (html_escape::encode_text(&title), poster.unwrap_or_default());
    // Without `<`, no text of an author's can end the element that holds the data.
    let data = data(pack).to_string().replace('<', "\\u003c");
    let (pictures, script) = (pictures(), script());
    Ok(format!(
        r#"{WEB_PAGE_START}
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
{poster}{BODY}<div id="art" aria-hidden="true">
{pictures}</div>
<script type="application/json" id="data">{data}</script>
<script type="module">
{script}</script>
</body>
</html>
"#
    ))
}

fn title(pack: &Pack) -> String {
    let own = match &pack.puzzles[..] {
        [only] if pack.title.is_empty() => one_line(&only.title),
        _ => one_line(&pack.title),
    };
    if own.is_empty() { "Shark School".into() } else { own }
}

/// Joins the modules into one. Their imports, which come before any other code, are then needless,
/// and so are the comments that give the types.
fn script() -> String {
    let without_imports = |module: &'static str| {
        let imports = module.rsplit_once(".js\";");
        imports.map_or(module, |(_, code)| code)
    };
    let is_code = |line: &&str| !["/**", "*"].iter().any(|it| line.trim_start().starts_with(it));
    let code = MODULES.map(without_imports).concat();
    String::from_iter(code.split_inclusive('\n').filter(is_code))
}

fn pictures() -> String {
    let cells = Color::ALL.map(Cell::Color).into_iter();
    let cells = cells.chain([Cell::Rainbow, Cell::Black, Cell::Empty]);
    let blocks = cells.map(|cell| (format!("block-{}", cell.symbol()), blocks::svg(cell)));
    let others = [
        ("shark-calm", shark::svg(Mood::Calm)),
        ("shark-happy", shark::svg(Mood::Happy)),
        ("shark-sad", shark::svg(Mood::Sad)),
        ("sea-dark", sea::svg(SEA_DEPTH, true)),
        ("sea-light", sea::svg(SEA_DEPTH, false)),
    ];
    let image = |(id, svg): (String, String)| {
        format!("<img id=\"{id}\" alt=\"\" src=\"{}\">\n", data_address(&svg))
    };
    blocks.chain(others.map(|(id, svg)| (id.into(), svg))).map(image).collect()
}

fn data_address(svg: &str) -> String {
    format!("data:image/svg+xml,{}", svg.replace('#', "%23"))
}

/// What the script reads. `web/script/page.js` describes its fields.
fn data(pack: &Pack) -> Value {
    // The words of a bundled pack or puzzle have a translation, as long as nobody has changed them.
    let originals = bundled();
    let korean = texts::korean_of_bundled_puzzles();
    let translation = |keys: [String; 2]| {
        let [title, notes] = keys.map(|key| korean.get(&key));
        json!({ "title": title, "notes": notes })
    };
    let puzzles = pack.puzzles.iter().map(|puzzle| {
        let mut originals = originals.iter().flat_map(|(_, pack)| &pack.puzzles);
        let mut data = puzzle_data(puzzle);
        if originals.any(|it| it.title == puzzle.title && it.notes == puzzle.notes) {
            let name = slug(&puzzle.title);
            data["korean"] = translation([format!("title-{name}"), format!("notes-{name}")]);
        }
        data
    });
    let original =
        originals.iter().find(|(_, it)| it.title == pack.title && it.notes == pack.notes);
    let keys = original.map(|(name, _)| [format!("pack-{name}"), format!("pack-{name}-about")]);
    json!({
        "title": one_line(&pack.title),
        "author": one_line(&pack.author),
        "notes": pack.notes,
        "korean": keys.map(translation),
        "puzzles": puzzles.collect::<Vec<_>>(),
        "texts": texts::for_page(),
    })
}

fn puzzle_data(puzzle: &Puzzle) -> Value {
    let objective = puzzle.aim.objective.map(|objective| match objective {
        Objective::Clear => json!({ "kind": "clear" }),
        Objective::ClearColor(color) => {
            json!({ "kind": "color", "color": Cell::Color(color).symbol() })
        }
        Objective::Group(size) => json!({ "kind": "group", "size": size }),
    });
    json!({
        "title": one_line(&puzzle.title),
        "author": one_line(&puzzle.author),
        "notes": puzzle.notes,
        "cells": puzzle.board.compact_rows().concat(),
        "objective": objective,
        "limit": puzzle.aim.move_limit,
        "goals": puzzle.goals.map(|goals| goals.scores()),
        "digits": code_digits(&puzzle.for_sharing()),
    })
}
