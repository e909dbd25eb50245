//! `lamplighter picture`, on files of each format.
#![cfg(feature = "cli")]

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

use crate::cli::run;

const BOARD: [&str; 4] = ["0110", "1001", "0000", "0000"];

/// Cells of 50 pixels, from (40, 90).
fn screenshot(format: ImageFormat) -> Vec<u8> {
    in_colours(format, [250, 210, 40], [70, 70, 80])
}

fn in_colours(format: ImageFormat, lit: [u8; 3], unlit: [u8; 3]) -> Vec<u8> {
    file(format, |x, y| {
        let x = x.checked_sub(40)?;
        let y = y.checked_sub(90)?;
        let state = BOARD.get(y / 50)?.as_bytes().get(x / 50)?;
        let is_inside = (4..46).contains(&(x % 50)) && (4..46).contains(&(y % 50));
        is_inside.then_some(if *state == b'1' { lit } else { unlit })
    })
}

fn file(format: ImageFormat, colour: impl Fn(usize, usize) -> Option<[u8; 3]>) -> Vec<u8> {
    let image =
        RgbImage::from_fn(300, 340, |x, y| Rgb(colour(x as usize, y as usize).unwrap_or([20; 3])));
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn each_format_gives_the_board_and_it_pipes_into_lights() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP] {
        let printed = run("picture -", screenshot(format));
        assert_eq!(printed, (0, BOARD.join("\n") + "\n", String::new()), "{format:?}");
        let typed = run(&format!("lights --json --board {}", BOARD.join("/")), "");
        assert_eq!(run("lights --json", printed.1), typed);
    }
}

#[test]
fn lights_takes_a_picture_and_shows_what_it_read() {
    let (status, output, errors) = run("lights", screenshot(ImageFormat::Png));
    let typed = run("lights", BOARD.join("/"));
    assert_eq!((status, output), (typed.0, typed.1));
    assert!(errors.contains(&BOARD.join("\n")), "{errors}");
}

#[test]
fn a_failed_or_unsure_reading_never_ends_in_a_proof() {
    let greys = in_colours(ImageFormat::Png, [250; 3], [90; 3]);
    let piped = |arguments, input: &[u8]| run(arguments, input).1.into_bytes();
    for input in [piped("picture missing.png", b""), piped("picture -", &greys), greys.clone()] {
        let (status, output, _) = run("lights --size 4x4", input);
        assert_eq!((status, &*output), (2, ""));
    }
    assert!(run("lights", greys.clone()).2.contains("1,0"));
    for answered in [
        "lights --symbols 01",
        "lights --goal same",
        "lights --preset flip",
        "lights --preset mini",
    ] {
        assert!(run(answered, greys.clone()).0 < 2, "{answered}");
    }
}

#[test]
fn json_has_the_corners_with_or_without_hints() {
    let expected = json!({
        "board": BOARD.join("/"), "states": 2, "corners": [[40, 90], [240, 90], [240, 290], [40, 290]],
        "sure": true, "doubtful": [], "hexagons": false, "arrows": false,
    });
    for hints in ["", " --size 4x4 --states 2", " --preset mini"] {
        let (_, output, _) = run(&format!("picture - --json{hints}"), screenshot(ImageFormat::Png));
        assert_eq!(serde_json::from_str::<Value>(&output).unwrap(), expected);
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let png = screenshot(ImageFormat::Png);
    let jpeg = screenshot(ImageFormat::Jpeg);
    // A GIF's header says its size, here 65,535 pixels each way.
    let mut huge = screenshot(ImageFormat::Gif);
    huge[6..10].fill(0xff);
    for (arguments, input, cause) in [
        ("picture -", file(ImageFormat::Png, |_, _| None), "found no board"),
        ("picture - --size 9x9", png.clone(), "found no 9x9 board"),
        ("picture -", b"0110".to_vec(), "is not a PNG"),
        ("picture -", png[..png.len() / 2].to_vec(), "is damaged"),
        ("picture -", jpeg[..jpeg.len() * 3 / 4].to_vec(), "is damaged"),
        ("picture -", huge, "64 megapixels"),
        ("picture -", vec![0; (40 << 20) + 1], "40 MiB"),
        ("picture missing.png", Vec::new(), "cannot open missing.png"),
        ("picture - --size 21x5", png.clone(), "at most 20 rows"),
        ("picture - --states 9", png.clone(), "states"),
        ("picture - --preset nothing", png, "hammerwatch"),
    ] {
        let (status, output, errors) = run(arguments, input);
        assert!(
            status == 2 && !output.contains(char::is_numeric) && errors.contains(cause),
            "{arguments}: {errors}"
        );
    }
}
