use super::*;
use crate::common::code::{self, Unreadable};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Clone, Default, PartialEq, Debug, Serialize, Deserialize)]
struct Stamps(BTreeSet<u8>);

impl Part for Stamps {
    const NAME: &str = "stamps";
}

impl Merge for Stamps {
    fn merge(&mut self, theirs: Self) {
        self.0.extend(theirs.0);
    }
}

#[derive(Default)]
struct Browser {
    storage: Rc<InMemory>,
    told: Rc<RefCell<Vec<Trouble>>>,
}

impl Browser {
    /// Its older version is a list of stamps.
    fn tab(&self) -> Store {
        let upgrade = |store: &Store, head: &str| -> Result<(), Unreadable> {
            code::decode::<Stamps>(1, head).map(|old| old.add_to(store))
        };
        let told = self.told.clone();
        Store::new(self.storage.clone(), upgrade, Rc::new(move |it| told.borrow_mut().push(it)))
    }

    fn fill(&self) {
        self.storage.quota.set(Some(0));
    }

    fn make_room(&self) {
        self.storage.quota.set(None);
    }

    fn write(&self, key: &str, text: &str) {
        self.storage.set(key, text).unwrap();
    }

    fn text(&self, key: &str) -> Option<String> {
        self.storage.get(key).unwrap()
    }
}

fn stamp(store: &Store, stamp: u8) {
    store.change(|stamps: &mut Stamps| stamps.0.insert(stamp));
}

fn stamps(store: &Store) -> Vec<u8> {
    store.read::<Stamps>().0.iter().copied().collect()
}

#[test]
fn two_tabs_see_and_keep_each_others_changes() {
    let browser = Browser::default();
    let [first, second] = [browser.tab(), browser.tab()];
    [(&first, 1), (&second, 2), (&first, 3)].into_iter().for_each(|(tab, n)| stamp(tab, n));
    assert_eq!(stamps(&second), [1, 2, 3]);
}

#[test]
fn a_refused_change_is_told_once_and_written_when_there_is_room() {
    let browser = Browser::default();
    let tab = browser.tab();
    stamp(&tab, 1);
    browser.fill();
    [2, 3].into_iter().for_each(|n| stamp(&tab, n));
    assert_eq!((stamps(&tab), stamps(&browser.tab())), (vec![1, 2, 3], vec![1]));
    assert_eq!((tab.is_saved(), browser.told.take()), (false, vec![Trouble::Refused]));

    browser.make_room();
    stamp(&browser.tab(), 4);
    tab.put("other", Stamps::default());
    assert_eq!((tab.is_saved(), stamps(&browser.tab())), (true, vec![1, 2, 3, 4]));
}

#[test]
fn a_retired_item_stays_in_storage_until_every_change_is_there() {
    let browser = Browser::default();
    let tab = browser.tab();
    tab.put("a", Stamps::default());
    browser.fill();
    stamp(&tab, 1);
    tab.retire::<Stamps>("a");
    assert_eq!([tab.items::<Stamps>().len(), browser.tab().items::<Stamps>().len()], [0, 1]);
    browser.make_room();
    stamp(&tab, 2);
    assert!(browser.tab().items::<Stamps>().is_empty());
}

#[test]
fn removing_an_item_makes_room_for_what_was_refused() {
    let browser = Browser::default();
    let tab = browser.tab();
    tab.put("large", Stamps((0..99).collect()));
    browser.storage.quota.set(Some(browser.storage.used()));
    stamp(&tab, 1);
    tab.remove::<Stamps>("large");
    assert_eq!(stamps(&browser.tab()), [1]);
}

#[test]
fn erasing_works_when_storage_is_full_and_no_tab_brings_anything_back() {
    let browser = Browser::default();
    let [first, second] = [browser.tab(), browser.tab()];
    browser.write("only-oneself", "another page's");
    stamp(&first, 1);
    browser.storage.quota.set(Some(browser.storage.used()));
    (2..9).for_each(|n| [&first, &second].into_iter().for_each(|tab| stamp(tab, n)));
    first.erase();
    assert_eq!(stamps(&browser.tab()), []);
    stamp(&first, 10);
    browser.make_room();
    stamp(&second, 11);
    assert_eq!(stamps(&browser.tab()), [10, 11]);
    assert!(browser.text("only-oneself").is_some());
}

#[test]
fn practice_sees_the_save_and_its_own_changes_and_writes_nothing() {
    let browser = Browser::default();
    let tab = browser.tab();
    stamp(&tab, 1);
    tab.put("a", Stamps::default());
    let (before, practice) = (browser.storage.texts.borrow().clone(), tab.for_practice());
    stamp(&practice, 2);
    practice.remove::<Stamps>("a");
    assert_eq!((stamps(&practice), stamps(&tab)), (vec![1, 2], vec![1]));
    practice.erase();
    assert_eq!((&*browser.storage.texts.borrow(), browser.told.take()), (&before, vec![]));
}

#[test]
fn an_older_save_stays_until_all_of_it_has_been_written_anew() {
    let (browser, old) = (Browser::default(), code::encode(1, &Stamps([7, 8].into())));
    browser.write("only-one", &old);
    browser.fill();
    assert_eq!((stamps(&browser.tab()), browser.text("only-one")), (vec![7, 8], Some(old)));
    browser.make_room();
    assert_eq!(stamps(&browser.tab()), [7, 8]);
    assert_eq!(browser.text("only-one"), Some(code::encode(VERSION, &0_u32)));
    assert_eq!(stamps(&browser.tab()), [7, 8]);
}

#[test]
fn a_damaged_key_is_set_aside_and_costs_no_other() {
    let browser = Browser::default();
    stamp(&browser.tab(), 1);
    browser.write("only-one", "null");
    browser.write("only-one.stamps.a", "?");
    let tab = browser.tab();
    assert_eq!((stamps(&tab), tab.items::<Stamps>().len()), (vec![1], 0));
    assert_eq!(browser.told.take(), [Trouble::SetAside; 2]);
    assert_eq!(
        ["only-one.unread.1", "only-one.unread.2"].map(|key| browser.text(key).unwrap()),
        ["null", "?"]
    );
}

#[test]
fn a_newer_save_is_left_alone() {
    let browser = Browser::default();
    browser.write("only-one", &code::encode(VERSION + 1, &"later"));
    browser.write("only-one.stamps", "in some later shape");
    let (before, tab) = (browser.storage.texts.borrow().clone(), browser.tab());
    stamp(&tab, 1);
    assert_eq!((stamps(&tab), browser.told.take()), (vec![1], vec![Trouble::Newer]));
    assert_eq!(*browser.storage.texts.borrow(), before);
}

#[test]
fn records_at_full_pace_count_at_the_relaxed_pace_and_not_the_other_way() {
    let store = Browser::default().tab();
    let [full, relaxed] =
        [Pace::Full, Pace::Relaxed].map(|pace| Book { store: store.clone(), pace });
    assert!(full.note_score("moon", 50) && !relaxed.note_score("moon", 40));
    assert!(relaxed.note_score("moon", 60) && full.note_score("moon", 55));
    assert_eq!([full.record("moon").best, relaxed.record("moon").best], [55, 60]);
}
