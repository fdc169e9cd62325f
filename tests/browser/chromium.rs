//! Chromium, driven through its DevTools protocol over a pipe.

#![allow(dead_code, reason = "the tests and the benchmark each use their own part")]

use crate::process::{Process, wait_until};
use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbImage;
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

/// The protocol goes by descriptors 3 and 4. As root, Chromium will not start with its sandbox.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- --no-sandbox "$@"
    exec "${BWW_CHROMIUM:-chromium}" --remote-debugging-pipe --no-first-run --disable-quic \
    --disable-background-networking --disable-component-update --disable-sync \
    --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' "$@" 3<&0 4>&1 >/dev/null 2>&1"#;

/// What `packaging/web` wrote.
pub fn built_page() -> PathBuf {
    let target = std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join(target).join("packages/web/index.html");
    assert!(page.exists(), "build the page first, with packaging/web");
    page
}

pub struct Chromium {
    process: Process,
    commands: ChildStdin,
    answers: RefCell<BufReader<ChildStdout>>,
    sent: Cell<u64>,
    events: RefCell<Vec<Value>>,
}

impl Chromium {
    /// With no window. Its storage is in the folder `profile`.
    pub fn headless(profile: &Path) -> Self {
        Self::start(Command::new("sh"), profile, &["--headless", "--disable-gpu"])
    }

    pub fn start(mut shell: Command, profile: &Path, options: &[&str]) -> Self {
        shell.args(["-c", LAUNCH, "sh", &format!("--user-data-dir={}", profile.display())]);
        shell.args(options).env("TZ", "UTC").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process::start(&mut shell);
        let commands = process.0.stdin.take().unwrap();
        let answers = RefCell::new(BufReader::new(process.0.stdout.take().unwrap()));
        Self { process, commands, answers, sent: Cell::new(0), events: RefCell::default() }
    }

    fn exchange(&self, mut command: Value) -> Value {
        self.sent.set(self.sent.get() + 1);
        command["id"] = self.sent.get().into();
        (&self.commands).write_all(format!("{command}\0").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            self.answers.borrow_mut().read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium has gone, or is not installed");
            let message: Value = serde_json::from_slice(&bytes).unwrap();
            if message["id"] == command["id"] {
                return message;
            }
            self.events.borrow_mut().push(message);
        }
    }

    #[track_caller]
    pub fn call(&self, method: &str, params: Value) -> Value {
        result_of(self.exchange(json!({ "method": method, "params": params })))
    }

    /// The parameters of each event of this kind so far.
    pub fn events(&self, method: &str) -> Vec<Value> {
        self.call("Browser.getVersion", json!({}));
        let events = self.events.borrow();
        events.iter().filter(|it| it["method"] == method).map(|it| it["params"].clone()).collect()
    }

    /// An empty one.
    pub fn tab(&self) -> Tab<'_> {
        let target =
            self.call("Target.createTarget", json!({ "url": "about:blank" }))["targetId"].take();
        let mut attached =
            self.call("Target.attachToTarget", json!({ "targetId": target, "flatten": true }));
        let tab = Tab { browser: self, target, session: attached["sessionId"].take() };
        tab.call("Page.enable", json!({}));
        tab
    }

    /// As when the power fails.
    pub fn kill(mut self) {
        self.process.0.kill().unwrap();
        self.process.wait();
    }
}

impl Drop for Chromium {
    /// Its helpers must be gone before their folder is.
    fn drop(&mut self) {
        _ = self.commands.write_all(b"{\"id\":0,\"method\":\"Browser.close\"}\0");
        _ = std::io::copy(self.answers.get_mut(), &mut std::io::sink());
    }
}

#[track_caller]
fn result_of(mut answer: Value) -> Value {
    assert!(answer["error"].is_null(), "{answer}");
    answer["result"].take()
}

pub struct Tab<'a> {
    pub browser: &'a Chromium,
    target: Value,
    session: Value,
}

impl Tab<'_> {
    fn exchange(&self, method: &str, params: Value) -> Value {
        self.browser
            .exchange(json!({ "method": method, "params": params, "sessionId": self.session }))
    }

    #[track_caller]
    pub fn call(&self, method: &str, params: Value) -> Value {
        result_of(self.exchange(method, params))
    }

    /// The value of a script, once any promise is kept.
    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        let params = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        let mut outcome = self.call("Runtime.evaluate", params);
        assert!(outcome["exceptionDetails"].is_null(), "{outcome}");
        outcome["result"]["value"].take()
    }

    /// `script` runs before each page's own.
    pub fn prepare(&self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    pub fn open(&self, url: &str) {
        self.load("Page.navigate", json!({ "url": url }));
    }

    pub fn reload(&self) {
        self.load("Page.reload", json!({}));
    }

    fn load(&self, method: &str, params: Value) {
        self.run("performance.clearMarks()");
        self.call(method, params);
        let drawn = json!({ "expression": "performance.getEntriesByName('first frame').length" });
        // While one page gives way to the next, there is nothing to ask.
        wait_until("the first frame", || {
            self.exchange("Runtime.evaluate", drawn.clone())["result"]["result"]["value"] == 1
        });
    }

    pub fn close(self) {
        self.browser.call("Target.closeTarget", json!({ "targetId": self.target }));
    }

    pub fn mouse(&self, button: &str, [x, y]: [f64; 2]) {
        for (kind, button) in
            [("mouseMoved", "none"), ("mousePressed", button), ("mouseReleased", button)]
        {
            let event = json!({ "type": kind, "x": x, "y": y, "button": button, "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// A finger lands on the first place, slides through the rest, and lifts.
    pub fn stroke(&self, places: &[[f64; 2]]) {
        for (index, [x, y]) in places.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            self.call(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": [{ "x": x, "y": y }] }),
            );
        }
        self.call("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
    }

    /// Such as `Enter`, `h` or `Ctrl+v`.
    pub fn key(&self, name: &str) {
        let (key, modifiers) = name.strip_prefix("Ctrl+").map_or((name, 0), |key| (key, 2));
        let letter = key.parse::<char>().ok();
        let code = letter.map_or(0, |letter| letter.to_ascii_uppercase() as u32);
        let text = if letter.is_some() && modifiers == 0 { key } else { "" };
        for kind in ["keyDown", "keyUp"] {
            let event = json!({
                "type": kind, "key": key, "text": text, "modifiers": modifiers, "windowsVirtualKeyCode": code
            });
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    pub fn screenshot(&self) -> RgbImage {
        let shot = self.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }));
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        image::load_from_memory(&png).unwrap().into_rgb8()
    }
}
