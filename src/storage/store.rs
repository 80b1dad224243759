//! Text kept by key.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A value did not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreFull;

/// The part of `localStorage` that Tricade uses, so that storage can be tested natively.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull>;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;
}

/// Stands in where the browser's storage cannot be used. Clones share their contents.
#[derive(Clone, Default)]
pub struct MemoryStore(Rc<RefCell<BTreeMap<String, String>>>);

impl From<BTreeMap<String, String>> for MemoryStore {
    fn from(values: BTreeMap<String, String>) -> Self {
        Self(Rc::new(RefCell::new(values)))
    }
}

impl KeyValueStore for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let values = self.0.borrow();
        let keys = values.range(prefix.to_owned()..).map(|(key, _)| key);
        keys.take_while(|key| key.starts_with(prefix)).cloned().collect()
    }
}
