use crate::common::Player;
use crate::pictures::asset;
use black_and_white_world::ui::{Key, Pos};

fn reading_about() -> Player {
    let mut player = Player::default();
    player.click_on("Help");
    player.click_on("About...");
    player
}

#[test]
fn the_picture_stands_on_the_originals_corner() {
    let (screen, picture) = (
        reading_about().canvas().to_image(),
        image::load_from_memory(&asset("about.bmp")).unwrap().into_rgb8(),
    );
    let top = 321 - picture.height();
    let mut margin = picture.enumerate_pixels().filter(|&(x, ..)| x < 9);
    assert!(margin.all(|(x, y, pixel)| screen.get_pixel(175 + x, top + y) == pixel));
}

#[test]
fn it_gives_the_version_and_the_fonts_while_the_clock_runs() {
    let mut player = reading_about();
    player.wait(2000);
    player.shoot("about");
    let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
    for text in [version, "font8x8", "GNU Unifont", "Hershey", "12:00:02"] {
        assert!(player.sees(text), "{text}");
    }
}

#[test]
fn a_click_or_a_key_leaves() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.click(Pos::new(320, 440)),
        Player::right_click,
        |player| player.key(Key::Enter),
    ];
    for leave in ways {
        let mut player = reading_about();
        assert_eq!(player.app.top().name(), "about");
        leave(&mut player);
        assert_eq!(player.app.top().name(), "home");
    }
}
