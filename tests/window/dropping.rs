//! Files that are dragged to the window, from a stand-in for a file manager.

use crate::BWW;
use crate::desk::Desk;
use crate::mirror::Mirror;
use crate::process::wait_for;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

/// Drags `text` in one `format` to the window, by XDND. Returns whether it was taken.
fn drag(game: &Mirror, format: &str, text: &str) -> bool {
    let (desk, x) = (game.desk, &game.desk.x);
    let (source, format) = (x.generate_id().unwrap(), desk.atom(format));
    let class = WindowClass::INPUT_ONLY;
    x.create_window(0, source, desk.root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, desk.atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
    let send = |kind, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, game.window, desk.atom(kind), data);
        x.send_event(false, game.window, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    };
    let is_accepted = |kind| {
        wait_for(kind, || match x.poll_for_event().unwrap()? {
            Event::ClientMessage(answer) if answer.type_ == desk.atom(kind) => {
                Some(answer.data.as_data32()[1] & 1 == 1)
            }
            Event::SelectionRequest(asked) => {
                let (requestor, property) = (asked.requestor, asked.property);
                x.change_property8(PropMode::REPLACE, requestor, property, format, text.as_bytes())
                    .unwrap();
                let news = SelectionNotifyEvent {
                    response_type: SELECTION_NOTIFY_EVENT,
                    sequence: 0,
                    time: asked.time,
                    requestor,
                    selection: asked.selection,
                    target: asked.target,
                    property,
                };
                x.send_event(false, requestor, EventMask::NO_EVENT, news).unwrap().check().unwrap();
                None
            }
            _ => None,
        })
    };
    send("XdndEnter", [source, 5 << 24, format, 0, 0]);
    send("XdndPosition", [source, 0, 0, 0, desk.atom("XdndActionCopy")]);
    let is_wanted = is_accepted("XdndStatus");
    send("XdndDrop", [source, 0, 0, 0, 0]);
    assert_eq!(is_accepted("XdndFinished"), is_wanted);
    is_wanted
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_record_opens_and_text_or_a_folder_does_no_harm() {
    let desk = Desk::new(1280, 720);
    let (home, file) = (desk.home.path().display(), desk.home.path().join("棋 1.sgf"));
    std::fs::write(&file, "(;GM[4]SZ[15];B[hh];W[ig];B[jf])").unwrap();
    let mut game = Mirror::open(&desk, &mut desk.command(BWW));
    assert!(!drag(&game, "UTF8_STRING", "h8"));

    let list = format!("file://{home}/ready\r\nfile://{home}/%E6%A3%8B%201.sgf\r\n");
    assert!(drag(&game, "text/uri-list", &list));
    game.twin.app.open_file(file);
    game.check();
    assert_eq!(game.twin.app.top().name(), "gomoku");

    assert!(drag(&game, "text/uri-list", &format!("file://{home}\r\n")));
    game.twin.app.open_file(desk.home.path().into());
    game.check();
    assert_eq!(game.twin.app.top().name(), "message");
}
