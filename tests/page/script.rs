//! A stand-in for the script and its browser, which carries out a page's orders.

use crate::common::{find_text, noon};
use black_and_white_world::host::page::{
    Keystroke, News, Order, Page, Phase, Refusal, Start, StoredFile, Time,
};
use black_and_white_world::model::{Budget, Worker};
use black_and_white_world::screens::games;
use black_and_white_world::ui::{Canvas, Font, Pos};
use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Database {
    pub files: BTreeMap<String, StoredFile>,
    pub refusal: Option<Refusal>,
}

pub struct Tab {
    pub page: Page,
    pub database: Database,
    pub time: Time,
    /// Every order so far.
    pub orders: Vec<Order>,
    /// What each worker has been asked, and has not answered.
    pub asked: BTreeMap<u32, (String, String)>,
}

impl Tab {
    pub fn open(database: Database) -> Self {
        let time = Time { now: 0.0, date: noon().and_utc().timestamp_millis(), zone: 0 };
        let files = database.files.values().cloned().collect();
        let page = Page::new(Start { time, files, seed: "1".into(), cores: 2, ..Start::default() });
        let mut tab = Self { page, database, time, orders: Vec::new(), asked: BTreeMap::new() };
        tab.tell(News::Tick);
        tab
    }

    pub fn tell(&mut self, news: News) {
        let mut answers = Vec::new();
        for order in self.page.hear(self.time, news) {
            match order.clone() {
                Order::Store { files } => {
                    let Database { files: stored, refusal } = &mut self.database;
                    if refusal.is_none() {
                        stored.extend(files.into_iter().map(|file| (file.name.clone(), file)));
                        stored.retain(|_, file| file.text.is_some());
                    }
                    answers.push(News::Stored { refusal: *refusal });
                }
                Order::Ask { worker, name, request } => {
                    assert_eq!(self.asked.insert(worker, (name, request)), None, "it is busy");
                }
                Order::EndWorker { worker } => _ = self.asked.remove(&worker),
                _ => {}
            }
            self.orders.push(order);
        }
        answers.into_iter().for_each(|news| self.tell(news));
    }

    pub fn wait(&mut self, milliseconds: u32) {
        self.time.now += f64::from(milliseconds);
        self.time.date += i64::from(milliseconds);
        self.tell(News::Tick);
    }

    /// The workers answer all that they are asked.
    pub fn think(&mut self) {
        while let Some((worker, (name, request))) = self.asked.pop_first() {
            let serve = games::handler(&name).unwrap().serve;
            let text = serve(&request, &Worker::new(Budget::Quick), &|_| {}).unwrap();
            self.tell(News::Answer { worker, text, done: true });
        }
        self.wait(2000);
    }

    pub fn click(&mut self, Pos { x, y }: Pos) {
        for phase in [Phase::Down, Phase::Up] {
            self.tell(News::Mouse { phase, button: 0, x, y });
        }
    }

    pub fn key(&mut self, key: &str) {
        self.tell(News::Key(Keystroke { key: key.into(), ..Keystroke::default() }));
    }

    pub fn find(&self, text: &str) -> Option<Pos> {
        let mut canvas = Canvas::screen();
        self.page.app.draw(&mut canvas);
        [Font::Normal, Font::Tall].into_iter().find_map(|font| find_text(&canvas, font, text))
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        self.click(self.find(text).unwrap_or_else(|| panic!("{text:?} is not on the screen")));
    }

    #[track_caller]
    pub fn choose(&mut self, row: &str) {
        self.click(Pos::new(28, 32));
        self.click_on(row);
    }

    pub fn drop_files(&mut self, files: &[(&str, &[u8])]) {
        files.iter().for_each(|&(name, content)| self.page.add_file(name.into(), content.into()));
        self.tell(News::Files);
        self.wait(20);
    }

    /// The name and the content of the last download.
    pub fn download(&self) -> (String, Vec<u8>) {
        let downloads = self.orders.iter().filter_map(|order| match order {
            Order::Download { path, name } => Some((name.clone(), self.page.file(path))),
            _ => None,
        });
        { downloads }.next_back().expect("a download")
    }
}
