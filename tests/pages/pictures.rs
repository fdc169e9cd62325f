use black_and_white_world::ui::{Canvas, Colour, Pos, Rect, Stone};
use std::path::Path;

pub fn asset(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(name)).unwrap()
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap())
}

#[test]
fn the_bitmaps_are_uncompressed_four_bit_files_with_the_vga_palette() {
    let vga = [
        0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555,
        0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
    ];
    for (name, width, height) in
        [("cover.bmp", 627, 409), ("topics.bmp", 640, 480), ("about.bmp", 290, 249)]
    {
        let bytes = asset(name);
        assert_eq!(&bytes[..2], b"BM", "{name}");
        assert_eq!(word(&bytes, 2) as usize, bytes.len(), "{name}");
        assert_eq!((word(&bytes, 18), word(&bytes, 22)), (width, height), "{name}");
        assert_eq!((bytes[28], word(&bytes, 30)), (4, 0), "bits and compression of {name}");
        assert_eq!(std::array::from_fn(|index| word(&bytes, 54 + 4 * index)), vga, "{name}");
        assert_eq!(word(&bytes, 2) - word(&bytes, 10), width.div_ceil(8) * 4 * height, "{name}");
        let decoded = Canvas::from_bmp(&bytes).to_image();
        assert!(decoded == image::load_from_memory(&bytes).unwrap().into_rgb8(), "{name}");
    }
}

#[test]
fn the_windows_icon_holds_the_icon_at_every_size() {
    let ico = asset("icons/bww.ico");
    assert_eq!(ico[..6], [0, 0, 1, 0, 6, 0]);
    for (entry, size) in ico[6..].chunks(16).zip([16, 32, 48, 64, 128, 256]) {
        let png = asset(&format!("icons/bww-{size}.png"));
        let picture = image::load_from_memory(&png).unwrap();
        assert_eq!((picture.width(), picture.height(), entry[0]), (size, size, size as u8));
        assert!(ico[word(entry, 12) as usize..][..word(entry, 8) as usize] == png, "{size}");
    }
}

#[test]
fn a_stone_of_any_size_shows_its_colour_at_its_centre_and_keeps_to_its_place() {
    let centre = Pos::new(25, 25);
    for radius in 3..=20 {
        for (stone, colours) in [
            (Stone::Black, &[Colour::Black, Colour::DarkGrey][..]),
            (Stone::White, &[Colour::White]),
        ] {
            let mut canvas = Canvas::new(51, 51, Colour::Brown);
            canvas.stone(stone, centre, radius);
            assert!(colours.contains(&canvas.get(centre).unwrap()), "{stone:?} at {radius}");
            canvas.fill(Rect::around(centre, radius + 1), Colour::Brown);
            assert!(canvas.pixels().iter().all(|&colour| colour == Colour::Brown));
        }
    }
}
