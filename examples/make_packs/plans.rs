//! What each bundled puzzle is made from.

use shark_school::puzzle::{Game, Recipe, Symmetry};
use shark_school::rules::{Board, Cell, Color};

#[derive(Clone, Copy)]
pub enum Kind {
    /// A side, a number of colors and a symmetry.
    Random(usize, u8, Symmetry),
    /// Compact rows, and the cells that a `?` in them may become.
    Picture(&'static str, &'static str),
}

pub struct Plan {
    pub title: &'static str,
    pub kind: Kind,
    pub lesson: Option<Lesson>,
}

pub struct Lesson {
    pub guidance: &'static str,
    /// Whether the best game shows the lesson's point, given Classic's game too.
    pub is_shown: fn(&Game, &Game) -> bool,
}

impl Kind {
    pub fn board(self, seed: u64) -> Board {
        match self {
            Self::Random(side, colors, symmetry) => {
                let mut recipe = Recipe::new(side);
                (recipe.colors, recipe.symmetry, recipe.black) = (colors, symmetry, 8);
                recipe.board(seed)
            }
            Self::Picture(rows, fillers) => {
                let mut dice = Recipe::new(rows.split('/').count());
                (dice.colors, dice.black, dice.rainbow) = (fillers.len() as u8, 0, 0);
                let roll = |(symbol, roll): (char, char)| match (symbol, roll.to_digit(10)) {
                    ('?', Some(number)) => fillers.as_bytes()[number as usize - 1].into(),
                    _ => symbol,
                };
                let filled: String =
                    rows.chars().zip(dice.board(seed).to_string().chars()).map(roll).collect();
                filled.parse().expect("a picture is square")
            }
        }
    }
}

/// The color of the first group that takes a rainbow.
fn rainbow_taker(game: &Game) -> Option<Color> {
    game.rounds()
        .iter()
        .map(|round| round.group())
        .find(|group| group.rainbows() > 0)
        .map(|group| group.color())
}

fn lessons() -> Vec<Plan> {
    let lesson = |title, rows, fillers, guidance, is_shown| Plan {
        title,
        kind: Kind::Picture(rows, fillers),
        lesson: Some(Lesson { guidance, is_shown }),
    };
    vec![
        lesson(
            "Bigger is better",
            "1111/2222/1111/1111",
            "1",
            "Click a group to score its size times itself. Take the blue row first, so that the orange blocks join.",
            |_, _| true,
        ),
        lesson(
            "The turn",
            "33233/33233/33233/33233/33233",
            "1",
            "After every move the board turns left and the blocks fall again. Point at the blue column to see what that does to the gap.",
            |_, _| true,
        ),
        lesson(
            "Black blocks",
            "????/##??/????/??#?",
            "24",
            "Black blocks never fall and never go, so others rest on them. Turn the board until one color slides off and gathers.",
            |best, _| best.rounds().len() <= 4,
        ),
        lesson(
            "Rainbows",
            "????/?*??/??*?/????",
            "123",
            "A rainbow counts as any color, and links the blocks on either side. Keep both for your largest group.",
            |best, _| {
                best.rounds().len() <= 4
                    && best.rounds()[1..].iter().any(|round| round.group().rainbows() == 2)
            },
        ),
        lesson(
            "One rainbow, two groups",
            "?????/?????/11*22/?????/??#??",
            "1223",
            "This rainbow is in several groups at once, and goes with the first that you take. The largest group now is not the one to give it to.",
            |best, classic| {
                let start = best.board_after(0);
                let rainbow =
                    start.cells().find(|&(_, cell)| cell == Cell::Rainbow).map(|(pos, _)| pos);
                let sharing = start
                    .groups()
                    .iter()
                    .filter(|group| rainbow.is_some_and(|pos| group.contains(pos)))
                    .count();
                sharing > 1
                    && classic.rounds()[0].group().rainbows() == 1
                    && rainbow_taker(best) != rainbow_taker(classic)
                    && best.rounds().len() <= 5
            },
        ),
        lesson(
            "Saving up",
            "?????/?????/??*??/?????/?????",
            "4413",
            "Leave the green blocks and the rainbow alone while you clear the rest. Your score stays low until one last move takes them all.",
            |best, _| {
                best.rounds()[3.min(best.rounds().len())..].iter().any(|round| {
                    round.group().color().number() == 4 && 4 * round.points() >= 3 * best.score()
                })
            },
        ),
    ]
}

pub fn packs() -> [(&'static str, Vec<Plan>); 5] {
    use Kind::{Picture, Random};
    use Symmetry::{FourWays, LeftRight, None, TopBottom};
    let plans = |list: &[(&'static str, Kind)]| {
        list.iter().map(|&(title, kind)| Plan { title, kind, lesson: Option::None }).collect()
    };
    let shallows = [
        ("Tide pool", Random(5, 3, None)),
        ("Sandbar", Random(5, 3, None)),
        ("Driftwood", Random(5, 3, None)),
        ("Pebbles", Random(5, 4, None)),
        ("Scallop", Random(5, 3, LeftRight)),
        ("Starfish", Picture("??1??/?111?/??1??/?1?1?/?????", "24")),
        ("Two crabs", Random(6, 3, LeftRight)),
        ("Ripples", Random(6, 3, TopBottom)),
        ("Sea glass", Random(6, 4, None)),
        ("Low tide", Random(6, 3, None)),
        ("Sunny day", Picture("??????/?#??#?/??????/3????3/?3333?/??????", "24")),
        ("Sailboat", Picture("??3???/??33??/??????/?1111?/??11??/??????", "24")),
    ];
    let reef = [
        ("Lagoon", Random(6, 4, None)),
        ("Sea urchin", Random(6, 3, None)),
        ("Butterflyfish", Random(6, 4, LeftRight)),
        ("Kelp forest", Random(7, 4, None)),
        ("Seahorse", Random(7, 3, None)),
        ("Sand dollar", Random(7, 4, FourWays)),
        ("Anchor", Picture("???#???/??###??/???#???/???#???/?#?#?#?/??###??/???????", "123")),
        ("Jellyfish", Picture("??555??/?55555?/?5*5*5?/???????/?5?5?5?/?5?5?5?/???????", "246")),
        (
            "Clownfish",
            Picture(
                "????????/????????/??131??1/?1131111/1#131??1/??131???/????????/????????",
                "246",
            ),
        ),
        ("Coral garden", Random(8, 4, None)),
        ("Manta", Random(8, 4, LeftRight)),
        ("Undertow", Random(8, 3, None)),
    ];
    let deep = [
        ("Drop-off", Random(8, 4, None)),
        ("Lanternfish", Random(8, 5, None)),
        ("Nautilus", Random(8, 4, FourWays)),
        ("Cold current", Random(9, 4, None)),
        ("Shipwreck", Random(9, 5, None)),
        ("Giant squid", Random(9, 4, LeftRight)),
        (
            "King crab",
            Picture(
                "?1?????1?/11?????11/?1?#?#?1?/??11111??/??11111??/?1?????1?/1???????1/?????????/???*?*???",
                "246",
            ),
        ),
        (
            "Lighthouse",
            Picture(
                "????*????/???333???/???111???/???333???/???111???/??33333??/??11111??/???###???/?????????",
                "246",
            ),
        ),
        ("Whale fall", Random(10, 4, None)),
        ("The trench", Random(10, 5, TopBottom)),
        ("Midnight zone", Random(10, 5, None)),
        (
            "The shark",
            Picture(
                "??????????/????6?????/???66????6/?666666?66/6#66666666/?11166???6/??666?????/????6?????/??????????/??*????*??",
                "345",
            ),
        ),
    ];
    let extras = [
        ("Gulf stream", Random(12, 4, None)),
        ("Maelstrom", Random(13, 4, FourWays)),
        ("Blue whale", Random(15, 5, None)),
    ];
    [
        ("lessons", lessons()),
        ("shallows", plans(&shallows)),
        ("reef", plans(&reef)),
        ("deep", plans(&deep)),
        ("extras", plans(&extras)),
    ]
}
