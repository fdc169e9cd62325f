//! A whole game between the real window and the page in Chromium, over loopback. Both are read from
//! their pixels alone.

use crate::browser;
use crate::chromium::{Chromium, Tab, built_page};
use crate::desk::Desk;
use crate::mirror::{LAPTOP, Mirror, canvas_of, find_anywhere};
use crate::process::{Process, wait_for, wait_until};
use black_and_white_world::ui::{Canvas, Colour, Pos, SCREEN};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

trait Player {
    fn canvas(&self) -> Canvas;

    fn press(&self, button: &str, at: Pos);

    #[track_caller]
    fn find(&self, text: &str) -> Pos {
        wait_for(text, || find_anywhere(&self.canvas(), text))
    }

    #[track_caller]
    fn click_on(&self, text: &str) {
        self.press("left", self.find(text));
    }

    /// Waits for the turn, places a stone of Gomoku, and waits for `friend` to list it.
    #[track_caller]
    fn play(&self, name: &str, friend: &dyn Player) {
        let (column, row) =
            (i32::from(name.as_bytes()[0] - b'A'), name[1..].parse::<i32>().unwrap());
        self.find("Your move");
        self.press("left", Pos::new(145 + 25 * column, 453 - 25 * row));
        friend.find(name);
    }
}

struct Window<'a> {
    desk: &'a Desk,
    id: u32,
    _process: Process,
}

impl<'a> Window<'a> {
    fn open(desk: &'a Desk, program: &Path) -> Self {
        wait_until("the last window to go", || desk.window().is_none());
        let mut command = desk.command(program);
        command
            .env("BWW_LISTEN", "127.0.0.1")
            .env("SSL_CERT_FILE", desk.home.path().join("trusted.pem"));
        let process = Process::start(command.args(["--scale", "1"]));
        let id = wait_for("the window", || desk.window());
        wait_until("the focus", || desk.has_focus(id));
        Self { desk, id, _process: process }
    }

    fn enter(&self, text: &str) {
        self.desk.run(&format!("xdotool type {text}"));
        self.find(text);
        self.desk.run("xdotool key Return");
    }

    fn invite_on(&self, server: &str) {
        ["Gomoku", "Invite", "Further away"].into_iter().for_each(|button| self.click_on(button));
        self.find("Server");
        self.enter(server);
    }

    fn copy_link(&self) -> String {
        self.click_on("Copy link");
        self.find("on the clipboard");
        self.desk.run("xclip -out -selection clipboard")
    }
}

impl Player for Window<'_> {
    fn canvas(&self) -> Canvas {
        let (pixels, mut canvas) =
            (self.desk.pixels(self.desk.place(self.id)).unwrap(), Canvas::screen());
        for (at, rgb) in SCREEN.positions().zip(pixels) {
            canvas.set(
                at,
                Colour::ALL.into_iter().find(|it| it.rgb() == rgb).unwrap_or(Colour::Black),
            );
        }
        canvas
    }

    fn press(&self, button: &str, Pos { x, y }: Pos) {
        let (number, id) = (if button == "left" { 1 } else { 3 }, self.id);
        // The pointer leaves again, so that no tip hides the status line.
        self.desk.run(&format!(
            "xdotool mousemove -w {id} {x} {y} click {number} mousemove -w {id} 300 10"
        ));
    }
}

impl Player for Tab<'_> {
    fn canvas(&self) -> Canvas {
        self.call("Page.bringToFront", serde_json::json!({}));
        canvas_of(self)
    }

    fn press(&self, button: &str, at: Pos) {
        self.mouse(button, [at.x, at.y].map(|it| f64::from(it) + 0.5));
        self.mouse("middle", [300.0, 10.0]);
    }
}

fn open<'a>(browser: &'a Chromium, link: &str) -> Tab<'a> {
    let tab = Mirror::blank(browser, LAPTOP).tab;
    tab.open(link);
    tab
}

/// With the address that it listens on.
fn serve(desk: &Desk, address: &str) -> (Process, String) {
    let mut command = desk.command(env!("CARGO_BIN_EXE_bww-cli"));
    command.args(["serve", "--listen", address, "--pages"]).arg(built_page().parent().unwrap());
    let mut server = Process::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut url = String::new();
    BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut url).unwrap();
    (server, url.trim().trim_start_matches("http://").trim_end_matches('/').to_owned())
}

fn knock(tab: &Tab) {
    tab.find("You are invited");
    ["B", "o", "Enter"].into_iter().for_each(|key| tab.key(key));
}

#[test]
#[ignore = "needs Xvfb and Chromium"]
fn the_window_hosts_a_browser_through_a_kill_a_reload_and_a_take_back() {
    let (desk, (_profile, browser)) = (Desk::new(800, 600), browser());
    // As in the archives: the page lies in `web`, beside the program.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("bww");
    std::fs::hard_link(env!("CARGO_BIN_EXE_bww"), &program).unwrap();
    std::os::unix::fs::symlink(built_page().parent().unwrap(), folder.path().join("web")).unwrap();

    let host = Window::open(&desk, &program);
    host.click_on("Gomoku");
    host.click_on("Invite");
    host.find("Your name");
    host.enter("Ann");
    let link = host.copy_link();
    assert!(link.starts_with("http://127.0.0.1:"), "{link}");
    let guest = open(&browser, &link);
    knock(&guest);
    host.find("Bo would like to play.");
    host.click_on("Let in");
    host.play("H8", &guest);
    guest.play("A1", &host);
    host.play("I8", &guest);

    drop(host);
    guest.find("No connection");
    let host = Window::open(&desk, &program);
    guest.play("B3", &host);
    guest.press("right", SCREEN.centre());
    host.find("Bo asks to take a move back.");
    host.click_on("Yes");
    guest.play("A2", &host);

    guest.open("data:text/html,<script>performance.mark('first frame')</script>");
    host.find("Bo is away");
    guest.open(&link);
    host.play("J8", &guest);
    guest.reload();
    guest.play("A3", &host);
    host.play("K8", &guest);
    guest.play("A4", &host);
    host.play("L8", &guest);
    host.find("You win!");
    guest.find("Ann wins");

    host.click_on("Quit");
    guest.find("Ann has left the room.");
    let address = link["http://".len()..].split('/').next().unwrap();
    wait_until("the port to close", || std::net::TcpStream::connect(address).is_err());
    for (player, result) in [(&host as &dyn Player, "You won"), (&guest, "You lost")] {
        player.press("left", Pos::new(28, 32));
        player.click_on("My games");
        player.find("Ann - Bo");
        player.find(result);
    }
    assert_eq!(browser.events("Runtime.exceptionThrown"), Vec::<serde_json::Value>::new());
}

#[test]
#[ignore = "needs Xvfb and Chromium"]
fn a_window_a_browser_and_a_watcher_meet_on_a_server_that_is_killed() {
    let (desk, (_profile, browser)) = (Desk::new(800, 600), browser());
    let (server, address) = serve(&desk, "127.0.0.1:0");
    let host = Window::open(&desk, env!("CARGO_BIN_EXE_bww").as_ref());
    host.invite_on(&address);
    let guest = open(&browser, &host.copy_link());
    knock(&guest);
    host.click_on("Let in");
    host.play("H8", &guest);
    host.click_on("LINK");
    let watcher = open(&browser, &host.copy_link());
    host.click_on("Close");
    watcher.find("H8");

    drop(server);
    host.find("No connection");
    let _server = serve(&desk, &address);
    guest.play("G7", &watcher);
    guest.click_on("Nice move!");
    host.find("Bo: Nice move!");
    host.find("1 watching");
}

#[test]
#[ignore = "needs Xvfb, OpenSSL and socat"]
fn the_window_reaches_a_server_behind_https_only_with_a_certificate_that_it_trusts() {
    let desk = Desk::new(800, 600);
    let (home, (_server, address)) = (desk.home.path().display(), serve(&desk, "127.0.0.1:0"));
    for name in ["trusted", "proxy"] {
        desk.run(&format!(
            "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={name} -out {home}/{name}.pem -keyout {home}/{name}.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
        ));
    }
    let listen = format!(
        "openssl-listen:0,bind=127.0.0.1,fork,verify=0,cert={home}/proxy.pem,key={home}/proxy.key"
    );
    let mut command = desk.command("socat");
    let mut proxy = Process::start(
        command.args(["-d", "-d", &listen, &format!("tcp:{address}")]).stderr(Stdio::piped()),
    );
    let mut log = BufReader::new(proxy.0.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
    let line = log.find(|line| line.contains("listening on")).unwrap();
    let server = format!("https://{}", line.rsplit(' ').next().unwrap());

    let host = Window::open(&desk, env!("CARGO_BIN_EXE_bww").as_ref());
    host.invite_on(&server);
    host.find("its certificate is not trusted");
    std::fs::copy(format!("{home}/proxy.pem"), format!("{home}/trusted.pem")).unwrap();
    assert!(host.copy_link().starts_with(&format!("{server}/#room=")));
}
