//! Real sockets, all on loopback: `bww-cli serve`, and the server within the game.

use crate::guards::{entering, opening, playing};
use crate::process::{Process, poll};
use black_and_white_world::host::net::Sockets;
use black_and_white_world::room::{GUESSES, Heard, LONGEST_MESSAGE, Link, Network, Server};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddrV4, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest};

fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bww-cli"));
    command.args(["serve", "--listen", "127.0.0.1:0", "--games", "games", "--pages", "."]);
    command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn site() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("index.html"), "the page").unwrap();
    folder
}

/// With the URL that it prints.
fn serve(folder: &Path) -> (Process, String) {
    start(&mut command(folder))
}

fn address_of(url: &str) -> &str {
    url.trim_start_matches("http://").trim_end_matches('/')
}

fn start(command: &mut Command) -> (Process, String) {
    let (mut server, mut url) = (Process::start(command), String::new());
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
    (server, url.trim().into())
}

fn sockets(folder: Option<&Path>) -> Sockets {
    Sockets { folder: folder.map(Into::into), listen: Ipv4Addr::LOCALHOST }
}

fn call(url: &str, hello: &Value) -> Box<dyn Link> {
    let mut link = sockets(None).connect(&Server::typed(url).unwrap());
    link.send(hello.to_string());
    link
}

/// The next word of which `pick` makes something. A link that goes down gives `down`.
#[track_caller]
fn hear(link: &mut Box<dyn Link>, pick: impl Fn(&Value) -> Option<&Value>) -> Value {
    let next = || match link.poll()? {
        Heard::Text(text) => {
            pick(&serde_json::from_str(&text).unwrap()).filter(|it| !it.is_null()).cloned()
        }
        Heard::Down(why) => Some(json!({ "down": why.to_string() })),
    };
    poll(Duration::from_millis(1), next).expect("a word")
}

/// Gives the guest's link, and both tickets.
fn let_in(host: &mut Box<dyn Link>, url: &str) -> (Box<dyn Link>, [Value; 2]) {
    let hosts = hear(host, |it| it.get("ticket"));
    let mut guest = call(url, &entering(&hosts["code"], &Value::Null));
    let guests = hear(&mut guest, |it| it.get("ticket"));
    let knock = hear(host, |it| it.pointer("/view/knock/id"));
    host.send(json!({ "do": { "admit": { "knock": knock, "yes": true } } }).to_string());
    hear(&mut guest, |it| it.get("view"));
    (guest, [hosts, guests])
}

fn moves_of(url: &str, ticket: &Value) -> Value {
    hear(&mut call(url, &entering(&ticket["code"], &ticket["secret"])), |it| {
        it.pointer("/view/game/moves")
    })
}

fn request(url: &str, head: &str) -> String {
    let mut stream = TcpStream::connect(address_of(url)).unwrap();
    write!(stream, "{head}\r\nHost: x\r\n\r\n").unwrap();
    let mut answer = String::new();
    _ = stream.read_to_string(&mut answer);
    answer
}

#[test]
fn a_killed_server_has_every_move_that_it_acknowledged() {
    let folder = site();
    let (server, url) = serve(folder.path());
    assert!(url.starts_with("http://127.0.0.1:"));
    let mut host = call(&url, &opening());
    let (mut guest, tickets) = let_in(&mut host, &url);
    host.send(playing(0, "h8").to_string());
    hear(&mut guest, |it| it.pointer("/view/game/moves").filter(|it| *it == "h8"));
    drop(server);
    assert_eq!(hear(&mut guest, |_| None), json!({ "down": "nothing answers" }));

    // The kill has cut a line short, too.
    let journal = folder.path().join("games/rooms.log");
    let whole = fs::read_to_string(&journal).unwrap();
    fs::write(&journal, format!("{whole}{:.40}", whole.lines().last().unwrap())).unwrap();
    let (_server, url) = serve(folder.path());
    assert_eq!(tickets.map(|ticket| moves_of(&url, &ticket)), ["h8"; 2]);
    assert_eq!(
        fs::read_dir(folder.path().join("games")).unwrap().count(),
        2,
        "its lock and its journal"
    );
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&journal.metadata().unwrap()) & 0o077, 0);
}

#[test]
fn a_folder_that_is_in_use_damaged_or_newer_loses_nothing() {
    let folder = site();
    let (server, url) = serve(folder.path());
    let ticket = hear(&mut call(&url, &opening()), |it| it.get("ticket"));
    let complaint = || {
        let output = command(folder.path()).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(
        complaint().contains("cannot keep games in games: another server is using that folder")
    );
    drop(server);

    let journal = folder.path().join("games/rooms.log");
    let damaged = format!("\u{feff}{}BROKEN\t[{{\n", fs::read_to_string(&journal).unwrap())
        .replace('\n', "\r\n");
    fs::write(&journal, &damaged).unwrap();
    let (server, url) = serve(folder.path());
    assert_eq!(moves_of(&url, &ticket), "");
    drop(server);
    let files = fs::read_dir(folder.path().join("games")).unwrap();
    assert!(files.flatten().any(|file| fs::read_to_string(file.path()).unwrap() == damaged));

    fs::write(&journal, "version = 99\n").unwrap();
    assert!(complaint().contains("a newer version has stored them"));
    assert_eq!(fs::read_to_string(&journal).unwrap(), "version = 99\n");
}

#[test]
fn only_the_pages_own_files_are_served() {
    let folder = site();
    fs::write(folder.path().join("notes.txt"), "private").unwrap();
    let (_server, url) = serve(folder.path());
    let page = request(&url, "GET /?scale=1 HTTP/1.1");
    assert!(
        page.starts_with("HTTP/1.1 200")
            && page.contains("text/html")
            && page.ends_with("the page")
    );
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(
        request(&url, &format!("GET /index.html HTTP/1.1\r\nIf-None-Match: {tag}"))
            .starts_with("HTTP/1.1 304")
    );
    for path in [
        "/notes.txt",
        "/games/rooms.log",
        "/../index.html",
        "/%2e%2e/index.html",
        "//index.html",
        "/icon.png",
    ] {
        assert!(
            request(&url, &format!("GET {path} HTTP/1.1")).starts_with("HTTP/1.1 404"),
            "{path}"
        );
    }
    assert!(request(&url, "POST / HTTP/1.1").starts_with("HTTP/1.1 405"));
    assert!(request(&url, "GET /rooms HTTP/1.1").starts_with("HTTP/1.1 426"));
    assert_eq!(
        hear(&mut call(&format!("{url}elsewhere"), &opening()), |_| None)["down"],
        "that address has no rooms"
    );
    assert!(
        hear(&mut call(&url, &json!("x".repeat(LONGEST_MESSAGE))), |_| None)["down"].is_string()
    );
}

#[test]
fn behind_a_proxy_guesses_are_counted_by_the_address_that_it_adds() {
    let folder = site();
    let (_server, url) = serve(folder.path());
    let guess = |forwarded: &str| {
        let mut request = Server::typed(&url).unwrap().socket().into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", forwarded.parse().unwrap());
        let (mut socket, _) = tungstenite::connect(request).unwrap();
        socket.send(entering(&json!("AAAAAA"), &Value::Null).to_string().into()).unwrap();
        socket.read().unwrap().into_text().unwrap().contains("guessing")
    };
    // A slow machine is allowed a few more, as time passes.
    let allowed = (0..200).take_while(|claim| !guess(&format!("10.0.0.{claim}, 10.1.1.1"))).count();
    assert!((GUESSES.burst as usize..200).contains(&allowed) && !guess("10.1.1.2"));
}

#[test]
fn a_house_listens_only_while_it_is_open_and_comes_back_with_its_game() {
    let folder = tempfile::tempdir().unwrap();
    let network = sockets(Some(folder.path()));
    let house = network.open_house("a1", None).unwrap();
    let address = SocketAddrV4::new(house.addresses()[0], house.port());
    let url = Server::at(address).to_string();
    assert_eq!(hear(&mut call(&url, &opening()), |it| it.get("bye")), "private");
    let mut host = house.link();
    host.send(opening().to_string());
    let (mut guest, [_, ticket]) = let_in(&mut host, &url);
    host.send(playing(0, "h8").to_string());
    drop((host, house));
    assert!(TcpStream::connect(address).is_err());
    assert_eq!(
        hear(&mut guest, |it| it.pointer("/view/game/moves").filter(|it| *it == "h8")),
        "h8"
    );

    let house = network.open_house("a1", Some(address.port())).unwrap();
    assert_eq!(moves_of(&url, &ticket), "h8");
    let taken = network.open_house("b2", Some(address.port())).err().unwrap();
    assert_eq!(taken.to_string(), "another program has its port");
    drop(house);
    network.clear_house("a1");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn a_server_that_is_short_of_files_refuses_at_once_and_goes_on_storing() {
    let (folder, mut shell) = (site(), Command::new("sh"));
    let usual = command(folder.path());
    shell
        .args(["-c", r#"ulimit -n 80; exec "$@""#, "sh"])
        .arg(usual.get_program())
        .args(usual.get_args());
    let (_server, url) =
        start(shell.current_dir(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()));
    let mut host = call(&url, &opening());
    let (mut guest, _) = let_in(&mut host, &url);
    let _idle: Vec<_> = (0..100).map(|_| TcpStream::connect(address_of(&url)).unwrap()).collect();
    assert!(hear(&mut call(&url, &opening()), |it| it.get("ticket"))["down"].is_string());
    host.send(playing(0, "h8").to_string());
    assert_eq!(hear(&mut guest, |it| it.pointer("/view/game/moves")), "h8");
}
