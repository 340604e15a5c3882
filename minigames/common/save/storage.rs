use promenade::Screen;
use promenade::screen::Refused;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// Texts by key, which every tab shares.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    /// If it is refused, the old text is whole.
    fn set(&self, key: &str, text: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str) -> Result<(), Refused>;
    fn keys(&self) -> Result<Vec<String>, Refused>;
}

impl Storage for Screen {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        self.stored(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        self.store(key, text)
    }

    fn remove(&self, key: &str) -> Result<(), Refused> {
        self.unstore(key)
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        self.stored_keys()
    }
}

/// Stands in for the browser's storage in native tests.
#[derive(Default)]
pub struct InMemory {
    pub texts: RefCell<BTreeMap<String, String>>,
    /// As in a browser, a write that would grow it past this many characters is refused.
    pub quota: Cell<Option<usize>>,
}

impl InMemory {
    pub fn used(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }
}

impl Storage for InMemory {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.texts.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        let old = self.texts.borrow().get(key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + text.len()).saturating_sub(old);
        if growth > 0 && self.quota.get().is_some_and(|quota| self.used() + growth > quota) {
            return Err(Refused);
        }
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Refused> {
        self.texts.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.texts.borrow().keys().cloned().collect())
    }
}
