//! The mistakes that have a name.

/// One way to misread the rules. [`Mistake::as_if`] says what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "`as_if` describes each")]
pub enum Mistake {
    RainbowsNotShared,
    RainbowOnlyGroups,
    SingleBlocks,
    PairsIgnored,
    TwoColoredNeeded,
    RainbowAsReference,
    ReferenceIsLast,
    ReferenceColumnFirst,
    ReferenceMixesBlocks,
    TiesIgnoreRainbows,
    TiesFewestRainbows,
    RainbowsBeforeSize,
    TiesTakeFirst,
    TiesSmallestRow,
    TiesSmallestColumn,
    TiesColumnFirst,
    GravityOneStep,
    GravityTopDown,
    TopRowStays,
    RainbowsStay,
    BlackFalls,
    FallsThroughBlack,
    Clockwise,
    Transposed,
    NoTurn,
    NoFirstGravity,
    NoSecondGravity,
    ScoreNotSquared,
}

use Mistake::*;

impl Mistake {
    /// Every mistake. Those of one row are versions of one rule, so a program has at most one.
    const BY_RULE: &[&[Self]] = &[
        &[RainbowsNotShared],
        &[RainbowOnlyGroups],
        &[SingleBlocks, PairsIgnored, TwoColoredNeeded],
        &[RainbowAsReference, ReferenceIsLast, ReferenceColumnFirst, ReferenceMixesBlocks],
        &[TiesIgnoreRainbows, TiesFewestRainbows, RainbowsBeforeSize],
        &[TiesTakeFirst, TiesSmallestRow, TiesSmallestColumn, TiesColumnFirst],
        &[GravityOneStep, GravityTopDown],
        &[TopRowStays],
        &[RainbowsStay],
        &[BlackFalls, FallsThroughBlack],
        &[Clockwise, Transposed, NoTurn],
        &[NoFirstGravity, NoSecondGravity],
        &[ScoreNotSquared],
    ];

    /// Every mistake.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::BY_RULE.iter().copied().flatten().copied()
    }

    pub(super) fn excludes(self, other: Self) -> bool {
        Self::BY_RULE.iter().any(|versions| versions.contains(&self) && versions.contains(&other))
    }

    /// The name in `check --json`, which never changes.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What follows "the program behaves as if".
    pub fn as_if(self) -> &'static str {
        self.words().1
    }

    #[rustfmt::skip]
    fn words(self) -> (&'static str, &'static str) {
        match self {
            RainbowsNotShared => ("rainbows-not-shared", "a rainbow stayed with the first group that reached it"),
            RainbowOnlyGroups => ("rainbow-only-groups", "rainbows alone made a group"),
            SingleBlocks => ("single-blocks", "one block made a group"),
            PairsIgnored => ("pairs-ignored", "a group needed three blocks"),
            TwoColoredNeeded => ("two-colored-needed", "a group needed two colored blocks"),
            RainbowAsReference => ("rainbow-as-reference", "a rainbow could be the reference block"),
            ReferenceIsLast => ("reference-is-last", "the reference block had the largest row, then column"),
            ReferenceColumnFirst => ("reference-column-first", "the reference block had the smallest column, then row"),
            ReferenceMixesBlocks => ("reference-mixes-blocks", "the reference's row and column could come from different blocks"),
            TiesIgnoreRainbows => ("ties-ignore-rainbows", "the count of rainbows did not break ties"),
            TiesFewestRainbows => ("ties-fewest-rainbows", "the fewest rainbows won a tie"),
            RainbowsBeforeSize => ("rainbows-before-size", "rainbows counted before size"),
            TiesTakeFirst => ("ties-take-first", "the smallest row and column won a tie"),
            TiesSmallestRow => ("ties-smallest-row", "the smallest row won a tie"),
            TiesSmallestColumn => ("ties-smallest-column", "the smallest column won a tie within a row"),
            TiesColumnFirst => ("ties-column-first", "the column broke ties before the row"),
            GravityOneStep => ("gravity-one-step", "a block fell one cell at most"),
            GravityTopDown => ("gravity-top-down", "upper blocks fell before those under them had moved"),
            TopRowStays => ("top-row-stays", "blocks in the top row did not fall"),
            RainbowsStay => ("rainbows-stay", "rainbows did not fall"),
            BlackFalls => ("black-falls", "black blocks fell"),
            FallsThroughBlack => ("falls-through-black", "blocks fell past black blocks"),
            Clockwise => ("clockwise", "the board turned clockwise"),
            Transposed => ("transposed", "rows and columns swapped in place of the turn"),
            NoTurn => ("no-turn", "the board did not turn"),
            NoFirstGravity => ("no-first-gravity", "nothing fell before the turn"),
            NoSecondGravity => ("no-second-gravity", "nothing fell after the turn"),
            ScoreNotSquared => ("score-not-squared", "a group scored its size, not the square"),
        }
    }
}
