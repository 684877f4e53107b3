//! PNG and GIF, through `render`.

use shark_school::format::to_ron;
use shark_school::puzzle::{Aim, Puzzle, Recipe};
use tiny_skia::Pixmap;

use crate::support::{Folder, board, output, run};

const THIRD: &str = "1113/3233/12#3/##11";

fn render(name: &str, options: &[&str], puzzle: &str) -> Vec<u8> {
    let folder = Folder::new();
    output(&[&["render", "-o", &folder.path(name)], options].concat(), puzzle);
    std::fs::read(folder.path(name)).unwrap()
}

fn png(options: &[&str], puzzle: &str) -> Pixmap {
    Pixmap::decode_png(&render("a.png", options, puzzle)).unwrap()
}

/// Each frame's hundredths of a second, and the RGBA that a viewer then shows.
fn frames(gif: &[u8]) -> Vec<(u16, Vec<[u8; 4]>)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.check_frame_consistency(true);
    let decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut shown = vec![[0; 4]; width * usize::from(decoder.height())];
    let show = |frame: Result<gif::Frame, _>| {
        let frame = frame.unwrap();
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if pixel[3] > 0 {
                shown[(top + at / across) * width + left + at % across] = pixel;
            }
        }
        (frame.delay, shown.clone())
    };
    decoder.into_iter().map(show).collect()
}

fn pauses(gif: &[u8]) -> usize {
    frames(gif).iter().filter(|(delay, _)| *delay > 20).count()
}

fn titled(title: &str) -> String {
    let mut puzzle = Puzzle::new(board(THIRD));
    puzzle.title = title.into();
    to_ron(&puzzle)
}

#[test]
fn a_png_shows_each_cell_in_its_color() {
    let picture = png(&["--cell", "40"], "1#/.3");
    let at = |x: u32, y: u32| {
        picture.pixel(8 + x, 8 + y).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).unwrap()
    };
    assert_eq!(
        [at(6, 28), at(60, 20), at(6, 60), at(46, 68)],
        [[0xd5, 0x5e, 0], [7, 9, 13], [0x23, 0x41, 0x5f], [0xf0, 0xe4, 0x42]]
    );
}

#[test]
fn a_gif_pauses_at_the_start_and_after_every_round() {
    let gif = render("a.gif", &["--cell", "12"], THIRD);
    assert_eq!(pauses(&gif), 1 + board(THIRD).classic_rounds().count());
}

#[test]
fn a_gif_ends_where_the_aim_ends_the_game() {
    let mut puzzle = Puzzle::new(board(THIRD));
    puzzle.aim = Aim::new(None, 1);
    assert_eq!(pauses(&render("a.gif", &["--cell", "12"], &to_ron(&puzzle))), 2);
}

#[test]
fn motion_leaves_no_trace_on_the_board_at_rest() {
    let end = board(THIRD).classic_rounds().last().unwrap().after().to_string();
    let [game, still] = [(THIRD, &[][..]), (&end, &["--moves", ""])].map(|(rows, options)| {
        frames(&render("a.gif", &[&["--cell", "50"], options].concat(), rows)).pop().unwrap().1
    });
    assert!(game == still, "the last frame is not the last board");
}

#[test]
fn six_moves_at_422_pixels_take_under_400_kilobytes() {
    let mut puzzle = Puzzle::new(Recipe::new(6).board(1));
    puzzle.aim = Aim::new(None, 6);
    let gif = render("a.gif", &[], &to_ron(&puzzle));
    assert_eq!(frames(&gif)[0].1.len(), 422 * 422);
    assert_eq!(pauses(&gif), 7);
    assert!(gif.len() < 400_000, "{} bytes", gif.len());
}

#[test]
fn twice_the_speed_takes_half_the_time_before_the_last_pause() {
    let [usual, fast] = ["1", "2"].map(|speed| {
        let frames = frames(&render("a.gif", &["--cell", "8", "--speed", speed], THIRD));
        frames.iter().rev().skip(1).map(|(delay, _)| f32::from(*delay)).sum::<f32>()
    });
    assert!((1.8..2.3).contains(&(usual / fast)), "{usual} against {fast}");
}

#[test]
fn width_sets_the_size_of_the_whole_board() {
    assert!((795..=800).contains(&png(&["--width", "800"], THIRD).width()));
}

#[test]
fn a_speed_or_width_out_of_range_is_wrong_usage() {
    for [flag, value] in [["--speed", "0"], ["--speed", "NaN"], ["--width", "99999"]] {
        assert_eq!(run(&["render", "-o", "a.gif", flag, value], THIRD).0, 2, "{flag} {value}");
    }
}

#[test]
fn the_title_is_drawn_only_in_a_caption() {
    let differs = |options| png(options, &titled("One")) != png(options, &titled("Two"));
    assert!(differs(&["--cell", "20", "--caption"]));
    assert!(!differs(&["--cell", "20"]));
}

#[test]
fn a_captions_score_changes_with_every_move() {
    let gif = render("a.gif", &["--width", "280", "--caption"], THIRD);
    let mut footers: Vec<_> = frames(&gif)
        .into_iter()
        .map(|(_, shown)| shown[shown.len() - 30 * 280..].to_vec())
        .collect();
    footers.dedup();
    assert_eq!(footers.len(), pauses(&gif));
}

#[test]
fn any_title_stays_within_the_picture() {
    let usual = png(&["--cell", "4", "--caption"], &titled("A"));
    for title in ["W".repeat(200), "상어\n\u{1b}🦈\u{10ffff}".into()] {
        let picture = png(&["--cell", "4", "--caption"], &titled(&title));
        let right_edge = |picture: &Pixmap| {
            (0..picture.height()).map(|y| picture.pixel(picture.width() - 3, y)).collect::<Vec<_>>()
        };
        assert_eq!(right_edge(&picture), right_edge(&usual), "{title}");
    }
}
