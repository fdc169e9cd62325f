//! A desktop of its own: Xvfb, a window manager and an empty home folder.

#![allow(dead_code, reason = "the tests and the benchmark each use their own part")]

use crate::process::{Process, signal, wait_until};
use black_and_white_world::ui::{Pos, Rect};
use std::ffi::OsStr;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat, MapState, Window};
use x11rb::rust_connection::RustConnection;

/// Without mouse bindings. To offer them openbox freezes the pointer at each press, and the X
/// server then gives xdotool's next clicks the wrong places. Without animations too,
/// during which a restored window is not yet where it will be.
const OPENBOX_CONFIG: &str = "<openbox_config xmlns='http://openbox.org/3.4/rc'><mouse/>\
    <theme><animateIconify>no</animateIconify></theme></openbox_config>";

pub struct Desk {
    pub x: RustConnection,
    pub root: Window,
    pub home: TempDir,
    display: String,
    manager: Option<Process>,
    server: Process,
}

impl Desk {
    pub fn new(width: u32, height: u32) -> Self {
        Self::with_server_options(width, height, &[])
    }

    pub fn with_server_options(width: u32, height: u32, options: &[&str]) -> Self {
        let (server, display) = start_server(&format!("{width}x{height}x24"), options);
        let (x, screen) = RustConnection::connect(Some(&display)).unwrap();
        let root = x.setup().roots[screen].root;
        let home = tempfile::tempdir().unwrap();
        let mut desk = Self { x, root, home, display, manager: None, server };
        // openbox runs its start-up command once it is ready for windows.
        let ready = desk.home.path().join("ready");
        std::fs::write(desk.home.path().join("openbox.xml"), OPENBOX_CONFIG).unwrap();
        let mut manager = desk.command("openbox");
        manager.args(["--sm-disable", "--config-file", "openbox.xml", "--startup", "touch ready"]);
        manager.stdout(Stdio::null()).stderr(Stdio::null());
        desk.manager = Some(Process::start(manager.current_dir(desk.home.path())));
        wait_until("the window manager", || ready.exists());
        desk
    }

    /// A command that knows nothing of the desktop on which the tests were started.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("DISPLAY", &self.display).env("HOME", self.home.path()).env("LANG", "C.UTF-8");
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("NO_AT_BRIDGE", "1");
        command.stdin(Stdio::null());
        command
    }

    /// Runs a line of words, and returns what it prints.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split_whitespace();
        let output = self.command(words.next().unwrap()).args(words).output().expect(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into()
    }

    /// The newest window, once it is on the screen.
    pub fn window(&self) -> Option<Window> {
        let window = self.root_property("_NET_CLIENT_LIST")?;
        let attributes = self.x.get_window_attributes(window).ok()?.reply().ok()?;
        (attributes.map_state == MapState::VIEWABLE).then_some(window)
    }

    pub fn has_focus(&self, window: Window) -> bool {
        self.x.get_input_focus().unwrap().reply().unwrap().focus == window
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn root_property(&self, name: &str) -> Option<u32> {
        let name = self.atom(name);
        let property = self.x.get_property(false, self.root, name, AtomEnum::ANY, 0, 64).ok()?;
        property.reply().ok()?.value32()?.last()
    }

    /// Where `window` is on the screen.
    pub fn place(&self, window: Window) -> Rect {
        let size = self.x.get_geometry(window).unwrap().reply().unwrap();
        let at = self.x.translate_coordinates(window, self.root, 0, 0).unwrap().reply().unwrap();
        Rect::sized(
            Pos::new(at.dst_x.into(), at.dst_y.into()),
            size.width.into(),
            size.height.into(),
        )
    }

    /// The colours in `area`, row by row, if it is all on the screen.
    pub fn pixels(&self, area: Rect) -> Option<Vec<[u8; 3]>> {
        let (x, y) = (area.x0 as i16, area.y0 as i16);
        let (width, height) = (area.width() as u16, area.height() as u16);
        let image = self.x.get_image(ImageFormat::Z_PIXMAP, self.root, x, y, width, height, !0);
        let image = image.ok()?.reply().ok()?;
        Some(image.data.chunks_exact(4).map(|bgr| [bgr[2], bgr[1], bgr[0]]).collect())
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.manager = None;
        // Asked politely, the server clears its socket away.
        signal(self.server.0.id(), "TERM");
        let _ = self.server.0.wait();
    }
}

fn start_server(screen: &str, options: &[&str]) -> (Process, String) {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let is_free = |number: &u32| !Path::new(&format!("/tmp/.X11-unix/X{number}")).exists();
    let started = (80..180).filter(is_free).find_map(|number| {
        let display = format!(":{number}");
        let mut command = Command::new("Xvfb");
        command
            .args([&display, "-displayfd", "1", "-noreset", "-screen", "0", screen])
            .args(options);
        let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        // It prints its number when it is ready, or ends if another has taken that number.
        let mut said = String::new();
        server.0.stdout.take()?.read_to_string(&mut said).ok()?;
        (!said.is_empty()).then_some((server, display))
    });
    started.expect("Xvfb starts")
}
