//! What must hold for every page of every game.

use black_and_white_world::screens::help::{BANNER, Block, DIAGRAM_COLUMN, Page, chapters};
use black_and_white_world::ui::{Canvas, Colour, Font, Rect};
use black_and_white_world::words::Language;

fn pages() -> impl Iterator<Item = Page> {
    [Language::English, Language::Chinese].into_iter().flat_map(chapters).flatten()
}

fn spills(area: Rect, draw: impl Fn(&mut Canvas)) -> bool {
    let blank = Canvas::new(640, 520, Colour::Cyan);
    let mut canvas = blank.clone();
    draw(&mut canvas);
    canvas.fill(area, Colour::Cyan);
    canvas != blank
}

#[test]
fn every_page_fits() {
    let mut faults = Vec::new();
    for page in pages() {
        let has_wide_cell =
            |block: &Block| matches!(block, Block::Row(left, _) if Font::Tall.width(left) > 16 * 8);
        let checks = [
            ("title", Font::Tall.width(page.title) > BANNER.width() - 80),
            ("text", spills(page.text_area(), |canvas| page.draw_text(canvas))),
            ("table", page.blocks.iter().any(has_wide_cell)),
            ("diagrams", spills(DIAGRAM_COLUMN, |canvas| page.draw_diagrams(canvas))),
        ];
        faults.extend(checks.iter().filter(|check| check.1).map(|check| (page.title, check.0)));
    }
    assert_eq!(faults, []);
}

#[test]
fn every_character_has_a_glyph() {
    for page in pages() {
        let mut texts = vec![page.title];
        texts.extend(page.diagrams.iter().map(|diagram| diagram.caption));
        texts.extend(page.blocks.iter().flat_map(|block| match block {
            Block::Heading(text) | Block::Bullet(text) => [*text, ""],
            Block::Paragraph(text) => [text.as_str(), ""],
            Block::Row(left, right) => [*left, *right],
            Block::Gap => ["", ""],
        }));
        texts.retain(|text| !Font::Tall.spells(text));
        assert_eq!(texts, [""; 0], "on {}", page.title);
    }
}

#[test]
fn both_languages_have_the_same_pages() {
    let outline = |page: &Page| {
        let count = |is_kind: fn(&&Block) -> bool| page.blocks.iter().filter(is_kind).count();
        let diagrams: Vec<_> = page.diagrams.iter().map(|diagram| diagram.rows.clone()).collect();
        (
            count(|b| matches!(b, Block::Heading(_))),
            count(|b| matches!(b, Block::Row(..))),
            diagrams,
        )
    };
    for (english, chinese) in chapters(Language::English).iter().zip(chapters(Language::Chinese)) {
        assert_eq!(english.len(), chinese.len(), "{}", english[0].title);
        for (english, chinese) in english.iter().zip(&chinese) {
            assert_eq!(outline(english), outline(chinese), "{}", english.title);
            assert!(!english.blocks.is_empty() && !chinese.title.is_ascii(), "{}", english.title);
        }
    }
}
