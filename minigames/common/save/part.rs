use super::{Merge, Store};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A value with a home in the save. One of its kind is kept under `only-one.NAME`, and each of
/// many under `only-one.NAME.ID`, so that a change costs only as much as the value that it changes.
pub trait Part: Merge + Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    const NAME: &str;
}

/// A field of the whole save, as it is exported, imported and migrated.
pub trait Section {
    fn read(store: &Store) -> Self;
    /// Merges it with what the store has.
    fn add_to(self, store: &Store);
}

impl<P: Part + Default> Section for P {
    fn read(store: &Store) -> Self {
        P::clone(&store.read())
    }

    fn add_to(self, store: &Store) {
        store.change(|mine: &mut P| mine.merge(self));
    }
}

/// Every value of a part that has many, by id.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Items<P>(pub Vec<(String, P)>);

impl<P> Default for Items<P> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<P: Part> Section for Items<P> {
    fn read(store: &Store) -> Self {
        Self(store.items().into_iter().map(|(id, item)| (id, P::clone(&item))).collect())
    }

    fn add_to(self, store: &Store) {
        self.0.into_iter().for_each(|(id, item)| store.offer(&id, item));
    }
}
