//! The functions that the script calls.

use super::Page;
use super::messages::corner_and_size;
use crate::model::Worker;
use crate::screens::games;
use crate::ui::{Pos, Rect};
use crate::words::text::Limit;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log(text: &str);

    /// In a worker, this goes to the page.
    #[wasm_bindgen(js_name = postMessage)]
    fn report(progress: String);
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| log(&panic.to_string())));
}

#[wasm_bindgen]
pub struct Program(Page);

#[wasm_bindgen]
impl Program {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str) -> Result<Self, JsError> {
        Ok(Self(Page::new(serde_json::from_str(start)?)))
    }

    pub fn hear(&mut self, time: &str, news: &str) -> Result<String, JsError> {
        let orders = self.0.hear(serde_json::from_str(time)?, serde_json::from_str(news)?);
        Ok(serde_json::to_string(&orders)?)
    }

    pub fn paint(&mut self) -> Option<Vec<i32>> {
        self.0.paint().map(|part| corner_and_size(part).into())
    }

    pub fn pixels(&self, x: i32, y: i32, width: i32, height: i32) -> Vec<u8> {
        self.0.pixels(Rect::sized(Pos::new(x, y), width, height))
    }

    pub fn samples(&self, rate: u32) -> Vec<f32> {
        self.0.samples(rate)
    }

    pub fn add_file(&mut self, name: String, content: Vec<u8>) {
        self.0.add_file(name, content);
    }

    pub fn file(&self, path: &str) -> Vec<u8> {
        self.0.file(path)
    }
}

/// The most bytes of files that the page is to be handed at once.
#[wasm_bindgen]
pub fn most_bytes() -> f64 {
    Limit::RECORDS.bytes() as f64
}

/// Answers a request, in a worker.
#[wasm_bindgen]
pub fn serve(name: &str, request: &str) -> Result<String, JsError> {
    thread_local!(static WORKER: Worker = Worker::default());
    let handler = games::handler(name).expect("each game lists its requests");
    Ok(WORKER.with(|worker| (handler.serve)(request, worker, &|progress| report(progress)))?)
}
