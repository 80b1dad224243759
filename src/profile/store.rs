//! Text kept by key.

use std::cell::RefCell;

use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreFull;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull>;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// Stands in where the browser's storage cannot be used. Clones share their contents.
#[derive(Clone, Default)]
pub struct MemoryStore(Rc<RefCell<Vec<(String, String)>>>);

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        self.remove(key);
        self.0.borrow_mut().push((key.into(), value.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|entry| entry.0 != key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.0
            .borrow()
            .iter()
            .map(|entry| entry.0.clone())
            .filter(|key| key.starts_with(prefix))
            .collect()
    }
}
