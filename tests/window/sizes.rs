//! The window's size, density and place on the desktop.

use crate::desk::Desk;
use crate::mirror::Mirror;
use crate::process::{Process, wait_for, wait_until};
use crate::{BWW, friends, points};
use black_and_white_world::ui::{Event, Key, Pos, Rect};
use x11rb::protocol::xproto::{AtomEnum, PropMode};
use x11rb::wrapper::ConnectionExt;

#[track_caller]
fn expect_size(game: &mut Mirror, size: [i32; 2]) {
    wait_until(&format!("a window of {size:?}"), || game.size() == size);
    game.check();
}

fn resize(game: &mut Mirror, [width, height]: [i32; 2]) {
    game.leave();
    game.desk.run(&format!("wmctrl -i -r {} -e 0,10,10,{width},{height}", game.window));
    expect_size(game, [width, height]);
}

/// Clicks the very last pixel that still belongs to each of two Gomoku points.
fn click_edges(game: &mut Mirror, names: &str) {
    let points = points(names);
    game.click(&[points[0].offset(12, 12), points[1].offset(-12, -12)]);
    game.check();
}

#[test]
#[ignore = "needs Xvfb"]
fn any_size_is_sharp_and_centred_with_true_clicks_and_is_remembered() {
    let desk = Desk::new(1600, 1200);
    let mut game = friends(&desk, "WuZiQi", &[]);
    for (size, names) in [([1500, 480], "a1 o15"), ([1440, 1100], "o1 a15"), ([960, 1000], "h8 c9")]
    {
        resize(&mut game, size);
        click_edges(&mut game, names);
    }
    let bar = Rect { y1: game.picture().y0 - 1, ..desk.place(game.window) };
    assert!(desk.pixels(bar).unwrap().iter().all(|&rgb| rgb == [0; 3]));

    let game = Mirror::open_beside(game.close(), &desk, desk.command(BWW).args(["--scale", "1"]));
    assert_eq!(game.size(), [640, 480]);
    let game = Mirror::open_beside(game.close(), &desk, &mut desk.command(BWW));
    assert_eq!(game.size(), [960, 1000]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dense_display_gets_a_larger_window_with_true_clicks() {
    for (dpi, size) in [(96, [1280, 960]), (144, [1920, 1440]), (192, [2560, 1920])] {
        let desk = Desk::new(2700, 2100);
        let (name, text) = (AtomEnum::RESOURCE_MANAGER, format!("Xft.dpi:\t{dpi}\n"));
        let set = desk.x.change_property8(
            PropMode::REPLACE,
            desk.root,
            name,
            AtomEnum::STRING,
            text.as_bytes(),
        );
        set.unwrap().check().unwrap();
        let mut game = friends(&desk, "WuZiQi", &[]);
        assert_eq!(game.size(), size);
        click_edges(&mut game, "o1 a15");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_comes_and_goes_and_is_not_remembered() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "WuZiQi", &[]);
    for (name, size, names) in [
        ("F11", [1280, 720], "a1 o15"),
        ("alt+Return", [640, 480], "o1 a15"),
        ("alt+Return", [1280, 720], "h8 c9"),
        ("F11", [640, 480], "e4 k7"),
        ("F11", [1280, 720], "m3 b6"),
    ] {
        game.leave();
        game.key(name, Key::F11);
        expect_size(&mut game, size);
        click_edges(&mut game, names);
    }
    let game = Mirror::open_beside(game.close(), &desk, &mut desk.command(BWW));
    assert_eq!(game.size(), [640, 480]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_its_title_and_icon_and_repaints_what_was_hidden() {
    let desk = Desk::new(1280, 720);
    let mut game = Mirror::open(&desk, &mut desk.command(BWW));
    let window = game.window;
    let said =
        desk.run(&format!("xprop -id {window} -notype 32c _NET_WM_ICON _NET_WM_NAME WM_CLASS"));
    for part in ["_NET_WM_ICON = 16, 16,", "\"Black and White World\"", "\"bww\""] {
        assert!(said.contains(part), "{part} is not in {said}");
    }
    desk.run(&format!(
        "xdotool windowmove --sync {window} 800 600 windowmove --sync {window} 50 50"
    ));
    game.check();
    desk.run(&format!("xdotool windowminimize --sync {window} windowactivate --sync {window}"));
    wait_until("the focus", || desk.has_focus(window));
    game.twin.send(Event::FocusLost);
    game.check();
    game.click(&[Pos::new(28, 32)]);
    game.check();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_just_short_of_a_whole_multiple_has_no_blended_pixel() {
    let desk = Desk::new(1600, 1200);
    let game = Mirror::open(&desk, &mut desk.command(BWW));
    desk.run(&format!("wmctrl -i -r {} -e 0,10,10,1279,960", game.window));
    wait_until("the new size", || game.size() == [1279, 960]);
    // Above the clock.
    let (top, wanted) = (Rect::new(0, 0, 1278, 900), game.twin.canvas());
    let doubled = top.positions().map(|at| wanted.get(Pos::new(at.x / 2, at.y / 2)).unwrap().rgb());
    let doubled = Some(doubled.collect::<Vec<_>>());
    wait_until("a sharp picture", || {
        let corner = desk.place(game.window).top_left();
        desk.pixels(top.offset(corner.x, corner.y)) == doubled
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_desktops_own_full_screen_is_left_by_one_key_and_is_not_remembered() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "WuZiQi", &[]);
    game.leave();
    desk.run(&format!("wmctrl -i -r {} -b add,fullscreen", game.window));
    expect_size(&mut game, [1280, 720]);
    game.key("F11", Key::F11);
    expect_size(&mut game, [640, 480]);
    desk.run(&format!("wmctrl -i -r {} -b add,fullscreen", game.window));
    expect_size(&mut game, [1280, 720]);
    let game = Mirror::open_beside(game.close(), &desk, &mut desk.command(BWW));
    assert_eq!(game.size(), [640, 480]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_oldest_opengl_of_each_system_draws_the_same() {
    // Mesa's other software renderer is painted whole, as a graphics card is.
    for (opengl, shaders, driver) in
        [("2.1", "120", "llvmpipe"), ("3.1", "140", "llvmpipe"), ("3.2COMPAT", "150", "softpipe")]
    {
        let desk = Desk::new(1280, 720);
        let mut command = desk.command(BWW);
        command.env("MESA_GL_VERSION_OVERRIDE", opengl).env("MESA_GLSL_VERSION_OVERRIDE", shaders);
        command.env("MESA_EXTENSION_OVERRIDE", "-GL_ARB_ES2_compatibility");
        Mirror::open(&desk, command.env("GALLIUM_DRIVER", driver));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn of_two_windows_each_commands_its_own() {
    let desk = Desk::new(1280, 720);
    let first = Mirror::open(&desk, &mut desk.command(BWW));
    let _second = Process::start(&mut desk.command(BWW));
    let second = wait_for("the second window", || desk.window().filter(|&it| it != first.window));
    wait_until("the focus", || desk.has_focus(second));
    desk.run("xdotool key F11");
    wait_until("the full screen", || desk.place(second).width() == 1280);
    assert_eq!(first.size(), [640, 480]);
}
