//! How sets and their results are written down. The store may make a change twice, so none of
//! these does more the second time.

use super::Store;
use super::document::Document;
use super::versioned::Versioned;
use crate::teaching::sets::{Go, Results, Set, Sets, Written};

impl Versioned for Sets {}

impl Document for Sets {
    const NAME: &str = "sets";
}

impl Versioned for Results {}

impl Document for Results {
    const NAME: &str = "set-results";
}

impl Sets {
    /// Adds `set`. If it is there already, only its problems are put in.
    pub fn add(store: &mut Store, set: Set) {
        store.change(move |all: &mut Self| {
            let place = all.sets.iter().position(|known| known.id == set.id);
            let mut known = place.map_or_else(|| set.clone(), |place| all.sets.remove(place));
            set.problems.iter().for_each(|problem| known.put(problem.clone()));
            all.sets.push(known);
        });
    }

    pub fn delete(store: &mut Store, id: &str) {
        let [id, same] = [id, id].map(String::from);
        store.change(move |all: &mut Self| all.sets.retain(|set| set.id != id));
        store.change(move |results: &mut Results| _ = results.sets.remove(&same));
    }

    pub fn rename(store: &mut Store, id: &str, title: String) {
        Self::edit(store, id, move |set| set.title.clone_from(&title));
    }

    pub fn rewrite(store: &mut Store, id: &str, problem: Written) {
        Self::edit(store, id, move |set| set.put(problem.clone()));
    }

    pub fn remove(store: &mut Store, id: &str, problem: String) {
        Self::edit(store, id, move |set| set.problems.retain(|it| it.id != problem));
    }

    pub fn move_to(store: &mut Store, id: &str, problem: String, place: usize) {
        Self::edit(store, id, move |set| {
            if let Some(from) = set.problems.iter().position(|it| it.id == problem) {
                let moved = set.problems.remove(from);
                set.problems.insert(place.min(set.problems.len()), moved);
            }
        });
    }

    fn edit(store: &mut Store, id: &str, change: impl Fn(&mut Set) + Send + Sync + 'static) {
        let id = id.to_owned();
        store.change(move |all: &mut Self| {
            all.sets.iter_mut().filter(|set| set.id == id).for_each(&change)
        });
    }
}

impl Results {
    pub fn add(store: &mut Store, set: &str, problem: &str, go: Go) {
        let [set, problem] = [set, problem].map(String::from);
        store.change(move |results: &mut Self| {
            let goes = results.sets.entry(set.clone()).or_default();
            goes.entry(problem.clone()).or_insert_with(|| go.clone()).add(&go);
        });
    }
}
