//! The licences, which the bare program carries.

use crate::BWW;
use crate::desk::Desk;
use crate::mirror::Mirror;
use black_and_white_world::ui::Key;

#[test]
#[ignore = "needs Xvfb"]
fn about_leads_to_the_terms_of_each_part_and_back() {
    let desk = Desk::new(1280, 720);
    let mut game = Mirror::open(&desk, &mut desk.command(BWW));
    ["Help", "About...", "Licences"].into_iter().for_each(|text| game.click_on(text));
    game.twin.shoot("licences");
    game.click_on("BoutiqueBitmap9x9");
    game.click_on("Read");
    game.see("SIL OPEN FONT LICENSE");
    game.twin.shoot("licence");
    (0..2).for_each(|_| game.key("Escape", Key::Escape));
    game.check();
    assert_eq!(game.twin.app.top().name(), "about");
}
