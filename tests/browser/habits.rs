//! What is expected of any page: files, the clipboard, input methods, and working offline.

use crate::chromium::built_page;
use crate::mirror::{FRIENDS, LAPTOP, Mirror, SEED};
use crate::process::{wait_for, wait_until};
use crate::{Gomoku, browser};
use black_and_white_world::ui::{Key, Pos};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

#[test]
#[ignore = "needs Chromium"]
fn files_are_downloaded_dropped_and_picked() {
    let ((_profile, browser), folder) = (browser(), tempfile::tempdir().unwrap());
    browser.call(
        "Browser.setDownloadBehavior",
        json!({ "behavior": "allow", "downloadPath": folder.path() }),
    );
    let mut page = Mirror::open(&browser, LAPTOP);
    page.choose("WuZiQi");
    page.click(FRIENDS);
    page.play::<Gomoku>("h8 i9 j10");
    page.tab.key("Ctrl+s");
    ["m", "e", "i", "Enter"].into_iter().for_each(|key| page.tab.key(key));
    let saved = wait_for("the download", || fs::read_to_string(folder.path().join("mei.sgf")).ok());
    assert!(saved.contains(";B[hh];W[ig];B[jf]"), "{saved}");

    let dropped = folder.path().join("对局.txt");
    fs::write(&dropped, "reversi f5 d6").unwrap();
    for kind in ["dragEnter", "dragOver", "drop"] {
        let data = json!({ "items": [], "files": [dropped], "dragOperationsMask": 1 });
        page.tab.call(
            "Input.dispatchDragEvent",
            json!({ "type": kind, "x": 300, "y": 200, "data": data }),
        );
    }
    page.twin.app.open_file(dropped);
    page.click(Pos::new(300, 30));
    page.check();

    page.tab.call("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
    page.choose("Open...");
    let chooser = wait_for("the chooser", || browser.events("Page.fileChooserOpened").pop());
    let files = [folder.path().join("mei.sgf")];
    page.tab.call(
        "DOM.setFileInputFiles",
        json!({ "files": files, "backendNodeId": chooser["backendNodeId"] }),
    );
    page.twin.app.open_files(&files);
    page.check();
    assert_eq!(page.game::<Gomoku>().number(), 3);
    page.check_quiet();
}

#[test]
#[ignore = "needs Chromium"]
fn the_clipboard_an_input_method_sound_and_full_screen_work() {
    let (_profile, browser) = browser();
    browser.call(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }),
    );
    let mut page = Mirror::blank(&browser, LAPTOP);
    page.tab.prepare(
        "var heard = [], kept = [];
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.duration); start.call(this); };
        for (const name of ['keydown', 'contextmenu'])
            addEventListener(name, (event) => setTimeout(() => event.defaultPrevented || kept.push(event.key)));",
    );
    page.tab.open(&crate::mirror::address());
    page.choose("WuZiQi");
    page.click(FRIENDS);
    page.play::<Gomoku>("h8 i9 j10");
    page.right_click(Pos::new(320, 250));
    assert_eq!(page.tab.run("Math.round(1000 * heard[0])"), 35);
    wait_until("the sound to run", || page.tab.run("audio.currentTime > 0") == true);

    page.key("Ctrl+c", Key::Ctrl('c'));
    wait_until("the moves", || page.tab.run("navigator.clipboard.readText()") == "h8i9");
    page.choose("Copy link");
    let link = format!("file://{}#gomoku+h8i9", built_page().display());
    wait_until("the link", || page.tab.run("navigator.clipboard.readText()") == link);
    page.tab.key("Ctrl+m");
    wait_until("the browser's own key", || page.tab.run("kept") == json!(["m"]));

    page.tab.run("navigator.clipboard.writeText('f5d6c3')");
    *page.twin.desktop.clipboard.lock().unwrap() = "f5d6c3".into();
    page.choose("Paste moves");
    page.twin.app.paste();
    page.check();

    page.choose("Players...");
    page.click_on("New player");
    for text in ["x", "xiao", "xiao m", "xiao ming"] {
        page.tab.call(
            "Input.imeSetComposition",
            json!({ "text": text, "selectionStart": 1, "selectionEnd": 1 }),
        );
    }
    page.tab.call("Input.insertText", json!({ "text": "小明" }));
    page.tab.run("navigator.clipboard.writeText('2')");
    page.tab.key("Ctrl+v");
    page.twin.type_text("小明2");
    page.check();
    page.key("Enter", Key::Enter);
    page.check();

    page.choose("Full screen");
    wait_until("full screen", || page.tab.run("!!document.fullscreenElement") == true);
    page.check_quiet();
}

/// Serves the built files on loopback until `is_down`, and notes each path that is asked for.
fn host(is_down: Arc<AtomicBool>, asked: Arc<Mutex<Vec<String>>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/game/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten().filter(|_| !is_down.load(Ordering::SeqCst))
        {
            let asked = Arc::clone(&asked);
            std::thread::spawn(move || {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let path = head.first()?.split([' ', '?']).nth(1)?;
                asked.lock().unwrap().push(path.into());
                let (name, kind) = match path.strip_prefix("/game/")? {
                    "" | "index.html" => ("index.html", "text/html"),
                    "offline.js" => ("offline.js", "text/javascript"),
                    "manifest.json" => ("manifest.json", "application/json"),
                    "icon.png" => ("icon.png", "image/png"),
                    _ => return None,
                };
                let body = fs::read(built_page().with_file_name(name)).unwrap();
                let head = format!(
                    "HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nCache-Control: no-store\r\n\r\n"
                );
                stream.write_all(&[head.as_bytes(), &body].concat()).ok()
            });
        }
    });
    address
}

#[test]
#[ignore = "needs Chromium"]
fn from_a_host_it_can_be_installed_asks_only_for_its_own_files_and_works_offline() {
    let (is_down, asked) = (Arc::<AtomicBool>::default(), Arc::<Mutex<Vec<String>>>::default());
    let ((_profile, browser), address) = (browser(), host(is_down.clone(), asked.clone()));
    let mut page = Mirror::blank(&browser, LAPTOP);
    page.tab.call("Network.enable", json!({}));
    page.tab.open(&format!("{address}?seed={SEED}"));
    page.tab.run("navigator.serviceWorker.ready.then(() => 0)");
    let errors =
        page.tab.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"].take();
    assert_eq!(errors, json!([]));

    is_down.store(true, Ordering::SeqCst);
    page.tab.reload();
    page.click_on("Gomoku");
    page.click(crate::mirror::COMPUTER);
    page.play::<Gomoku>("h8");
    page.check();
    assert_eq!(page.game::<Gomoku>().number(), 2);

    let own = ["", "index.html", "offline.js", "manifest.json", "icon.png"]
        .map(|it| format!("/game/{it}"));
    assert!(asked.lock().unwrap().iter().all(|path| own.contains(path)), "{asked:?}");
    let url = |event: &Value| event["request"]["url"].as_str().unwrap().to_owned();
    for url in browser.events("Network.requestWillBeSent").iter().map(url) {
        assert!([&address, "data:", "blob:"].iter().any(|own| url.starts_with(own)), "{url:.80}");
    }
    page.check_quiet();
}
