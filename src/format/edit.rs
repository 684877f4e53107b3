//! Changing some fields in a puzzle file or a pack, and no other byte.

use std::ops::Range;

use super::decode::Charset;
use super::pack_file::places;
use super::ron_layout::moves;
use super::ron_outline::{Field, fields};
use super::ron_source::Source;
use super::{Cause, ReadError};
use crate::puzzle::Goals;
use crate::rules::Pos;

/// The order of a written file, which a field that is added keeps to.
const ORDER: [&str; 6] = ["rows", "objective", "move_limit", "goals", "stale_goals", "best"];

/// New values for one puzzle. `None` leaves a field as it is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Edit<'a> {
    pub best: Option<&'a [Pos]>,
    pub goals: Option<Goals>,
}

/// Bytes of the text, and what takes their place.
type Splice = (Range<usize>, String);

/// The file that was read from `bytes`, with one edit for each of its puzzles.
pub(crate) fn edited(bytes: &[u8], edits: &[Edit]) -> Result<Vec<u8>, ReadError> {
    let charset = Charset::of(bytes);
    let text = charset.decode(bytes)?;
    let source = Source::find(&text).ok_or(Cause::NoBoard)?;
    let puzzles = match source.is_pack {
        true => places(&source.text).into_iter().map(|place| place.bytes).collect(),
        false => Vec::from_iter(Some(0..source.text.len())),
    };
    let newline = ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending));
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (range, edit) in puzzles.into_iter().zip(edits) {
        let start = range.start;
        let layout = Layout::of(&source.text[range.clone()], &text[range], newline);
        for (replaced, new) in layout.splices(edit) {
            result.extend([&text[copied..start + replaced.start], &new]);
            copied = start + replaced.end;
        }
    }
    let bytes = charset.encode(&(result + &text[copied..]));
    source.check_size(bytes.len())?;
    Ok(bytes)
}

/// How one puzzle is laid out.
struct Layout<'a> {
    text: &'a str,
    fields: Vec<Field<'a>>,
    /// A line ending and the indentation, where the fields stand on lines of their own.
    new_line: Option<String>,
}

impl<'a> Layout<'a> {
    /// `text` is `original` as it was mended for the parser.
    fn of(text: &'a str, original: &str, newline: Option<&str>) -> Self {
        let mut layout = Self { text, fields: fields(text), new_line: None };
        let indent = layout.field("rows").and_then(|rows| layout.indent(rows));
        layout.new_line =
            newline.zip(indent).map(|(end, indent)| [end, &original[indent]].concat());
        layout
    }

    fn field(&self, name: &str) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The spaces before a field that starts its line.
    fn indent(&self, field: &Field) -> Option<Range<usize>> {
        let before = self.text[..field.start].trim_end_matches([' ', '\t']);
        before.ends_with('\n').then_some(before.len()..field.start)
    }

    /// Where the line ends, if only a comment follows the field's comma.
    fn line_end(&self, field: &Field) -> Option<usize> {
        let after = field.after_comma?;
        let rest = self.text[after..].split_once('\n')?.0.trim_end_matches('\r');
        (rest.trim().is_empty() || rest.trim().starts_with("//")).then_some(after + rest.len())
    }

    /// In the order of the text.
    fn splices(mut self, edit: &Edit) -> Vec<Splice> {
        let mut splices = Vec::new();
        if let Some(goals) = edit.goals {
            splices.extend(self.set("goals", &format!("{:?}", goals.scores())));
            splices.extend(match goals.is_stale() {
                true => self.set("stale_goals", "true"),
                false => self.remove("stale_goals"),
            });
        }
        splices.extend(edit.best.and_then(|best| self.set("best", &moves(best))));
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        splices
    }

    fn set(&self, name: &str, value: &str) -> Option<Splice> {
        let value = match &self.new_line {
            Some(new_line) => value.replace('\n', new_line),
            None => value.replace(",\n]", "]").replace(",\n    ", ", ").replace("\n    ", ""),
        };
        if let Some(field) = self.field(name) {
            return Some((field.value.clone(), value));
        }
        let earlier = ORDER.iter().take_while(|&&other| other != name);
        let previous = earlier.filter_map(|other| self.field(other)).last()?;
        Some(match self.new_line.as_ref().zip(self.line_end(previous)) {
            Some((new_line, end)) => (end..end, format!("{new_line}{name}: {value},")),
            None => {
                let (end, gap) = (previous.value.end, self.new_line.as_deref().unwrap_or(" "));
                (end..end, format!(",{gap}{name}: {value}"))
            }
        })
    }

    /// A line that the field had to itself goes with it.
    fn remove(&mut self, name: &str) -> Option<Splice> {
        let field = self.fields.remove(self.fields.iter().position(|field| field.name == name)?);
        let end = field.after_comma.unwrap_or(field.value.end);
        let rest = self.text[end..].trim_start_matches([' ', '\t', '\r']).strip_prefix('\n');
        let range = match self.indent(&field).zip(rest) {
            Some((indent, rest)) => indent.start..self.text.len() - rest.len(),
            None => field.start..end,
        };
        Some((range, String::new()))
    }
}
