//! The first frame, shown without OpenGL.
//!
//! miniquad makes its window well before anything can be drawn in it: a context has to be made,
//! and shaders compiled. A thread makes the first picture the window's background meanwhile.

use crate::gfx::{Canvas, Colour, Pos};
use crate::platform::geometry::{Size, Viewport, WINDOW_CLASS};
use anyhow::{Result, ensure};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux as Attributes, ConnectionExt, CreateGCAux, EventMask,
    ImageFormat, ImageOrder, Pixmap, Screen, Window,
};
use x11rb::rust_connection::RustConnection;

/// Dropping it takes the background away again.
pub struct Preview {
    _alive: Sender<()>,
}

impl Preview {
    pub fn start(canvas: Canvas, size: Size) -> Self {
        let (_alive, dropped) = channel();
        // Should anything fail, the first frame only comes a little later.
        let _ = std::thread::Builder::new().spawn(move || show(&canvas, size, &dropped));
        Self { _alive }
    }
}

fn show(canvas: &Canvas, size: Size, dropped: &Receiver<()>) -> Result<()> {
    let (x, screen) = RustConnection::connect(None)?;
    let screen = &x.setup().roots[screen];
    ensure!(screen.root_depth == 24 && x.setup().image_byte_order == ImageOrder::LSB_FIRST);
    let watch =
        |window, mask| x.change_window_attributes(window, &Attributes::new().event_mask(mask));
    watch(screen.root, EventMask::SUBSTRUCTURE_NOTIFY)?;
    let picture = upload(&x, screen, canvas, size)?;
    let window = loop {
        x.flush()?;
        let window = match x.wait_for_event()? {
            Event::CreateNotify(news) => {
                watch(news.window, EventMask::PROPERTY_CHANGE).map(|_| news.window)?
            }
            Event::PropertyNotify(news) => news.window,
            _ => x11rb::NONE,
        };
        ensure!(dropped.try_recv() == Err(TryRecvError::Empty));
        if window != x11rb::NONE && is_ready(&x, window) {
            break window;
        }
    };
    x.change_window_attributes(window, &Attributes::new().background_pixmap(picture))?;
    // If the window is already drawn, this has it drawn again.
    x.clear_area(true, window, 0, 0, 0, 0)?;
    x.map_window(window)?;
    x.flush()?;
    let _ = dropped.recv();
    Ok(x.change_window_attributes(window, &Attributes::new().background_pixmap(x11rb::NONE))?
        .check()?)
}

/// Whether this is the game's window, and has its title, which miniquad sets last.
fn is_ready(x: &RustConnection, window: Window) -> bool {
    let text = |name: AtomEnum| {
        let reply = x.get_property(false, window, name, AtomEnum::ANY, 0, 16).ok()?.reply().ok()?;
        reply.value.split(|&byte| byte == 0).next().map(Vec::from).filter(|text| !text.is_empty())
    };
    text(AtomEnum::WM_CLASS).is_some_and(|class| class == WINDOW_CLASS.as_bytes())
        && text(AtomEnum::WM_NAME).is_some()
}

fn upload(x: &RustConnection, screen: &Screen, canvas: &Canvas, size: Size) -> Result<Pixmap> {
    let (picture, pen) = (x.generate_id()?, x.generate_id()?);
    let [width, height] = size.map(|length| length as u16);
    x.create_pixmap(screen.root_depth, picture, screen.root, width, height)?;
    x.create_gc(pen, picture, &CreateGCAux::new())?;
    let palette = Colour::ALL.map(Colour::rgb).map(|[red, green, blue]| [blue, green, red, 0]);
    let viewport = Viewport::new(size);
    let columns: Vec<i32> = (0..width).map(|x| viewport.to_canvas(x.into(), 0.0).x).collect();
    for y in 0..height {
        let start = viewport.to_canvas(0.0, y.into());
        let colours = columns.iter().map(|&x| canvas.get(Pos { x, ..start }));
        let row: Vec<_> =
            colours.map(|colour| palette[colour.unwrap_or(Colour::Black) as usize]).collect();
        x.put_image(
            ImageFormat::Z_PIXMAP,
            picture,
            pen,
            width,
            1,
            0,
            y as i16,
            0,
            screen.root_depth,
            row.as_flattened(),
        )?;
    }
    Ok(picture)
}
