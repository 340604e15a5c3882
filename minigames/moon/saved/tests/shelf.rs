use super::*;

/// Sits down to the newest level. Every sitting is given the same random number.
fn sit(tab: &Store) -> Easel<'_> {
    Easel::new(Shelf(tab), Shelf(tab).postcards().first().cloned(), 7)
}

fn level_keys(browser: &Browser) -> usize {
    browser.0.texts.borrow().keys().filter(|key| key.starts_with("only-one.moon.level.")).count()
}

#[test]
fn a_level_is_one_item_however_many_sittings_and_old_exports_it_has_had() {
    let (browser, mut exports) = (Browser::default(), Vec::new());
    for height in 0..5 {
        let tab = browser.tab();
        let mut easel = sit(&tab);
        for drawing in [level(&[height]), level(&[height, 9])] {
            easel.keep(&drawing, 0);
            exports.push(browser.export());
        }
    }
    exports.iter().for_each(|old| browser.import(old));
    assert_eq!((shelved(&browser), level_keys(&browser)), (vec![vec![4, 9]], 1));
}

#[test]
fn two_tabs_that_draw_on_one_level_each_keep_their_own() {
    for second_joins_late in [false, true] {
        let browser = Browser::default();
        let tabs = [browser.tab(), browser.tab()];
        sit(&tabs[0]).keep(&level(&[1]), 0);
        let [mut first, mut second] = [sit(&tabs[0]), sit(&tabs[1])];
        first.keep(&level(&[1, 2]), 0);
        if second_joins_late {
            second = sit(&tabs[1]);
        }
        second.keep(&level(&[1, 3]), 0);
        first.keep(&level(&[1, 2, 4]), 0);
        second.keep(&level(&[1, 3, 5]), 0);
        assert_eq!(shelved(&browser), [[1, 2, 4], [1, 3, 5]]);
    }
}

#[test]
fn a_friends_level_is_shelved_once_and_is_edited_as_a_copy() {
    let browser = Browser::default();
    let tab = browser.tab();
    sit(&tab).keep(&level(&[1]), 0);
    let is_new = [2, 2, 1].map(|height| Shelf(&tab).receive(&level(&[height]), 1).1);
    assert_eq!(is_new, [true, false, false]);
    let mut easel = sit(&tab);
    easel.keep(&level(&[2]), 2);
    assert_eq!(shelved(&browser), [[1], [2]]);
    easel.keep(&level(&[2, 3]), 2);
    assert_eq!(shelved(&browser), [vec![1], vec![2], vec![2, 3]]);
    let makers: Vec<bool> = browser.export().shelf.iter().map(Postcard::is_yours).collect();
    assert_eq!(makers, [true, false, true]);
}

#[test]
fn an_edit_keeps_the_lines_played_on_a_level_and_not_its_win() {
    let tab = Browser::default().tab();
    let attempt = || Attempt::at_level(&tab, &Shelf(&tab).postcards()[0]);
    sit(&tab).keep(&level(&[1]), 0);
    attempt().draw(&line(5), false);
    attempt().win();
    assert!(attempt().is_won());
    sit(&tab).keep(&level(&[1, 2]), 0);
    assert_eq!((attempt().is_won(), heights(&attempt().resume())), (false, vec![5]));
}

#[test]
fn deleting_leaves_nothing_behind_but_spares_what_another_tab_has_drawn_since() {
    let browser = Browser::default();
    let tabs = [browser.tab(), browser.tab()];
    let (mut easel, shelf) = (sit(&tabs[0]), Shelf(&tabs[1]));
    easel.keep(&level(&[1]), 0);
    let seen = shelf.postcards().remove(0);
    Attempt::at_level(&tabs[1], &seen).win();
    easel.keep(&level(&[1, 2]), 0);
    assert!(!shelf.delete(&seen));
    assert_eq!(shelved(&browser), [[1, 2]]);
    assert!(shelf.delete(&shelf.latest(seen)));
    assert_eq!(browser.export(), Saved::default());
}

#[test]
fn a_cleared_level_is_off_the_shelf_until_that_is_undone() {
    let browser = Browser::default();
    let tab = browser.tab();
    sit(&tab).keep(&level(&[1]), 0);
    let mut easel = sit(&tab);
    easel.keep(&level(&[]), 0);
    assert_eq!(level_keys(&browser), 0);
    easel.keep(&level(&[1]), 0);
    assert_eq!(shelved(&browser), [[1]]);
}

#[test]
fn the_largest_level_is_kept_whole() {
    let dot = |index| Stroke {
        waits_ms: vec![300],
        ..Stroke::chalk(vec![Vec2::splat(if index % 2 == 0 { 0.0 } else { 1000.0 })])
    };
    let strokes = (0..file::MOST_POINTS).map(dot).collect();
    let drawing = Drawing { strokes, stars: vec![Vec2::ONE; file::MOST_STARS], ..level(&[]) };
    let browser = Browser::default();
    sit(&browser.tab()).keep(&drawing, 0);
    assert!(file::decode(&browser.export().shelf[0].code()) == Ok(drawing));
    assert!(browser.0.used() < 650_000, "{}", browser.0.used());
}

#[test]
fn a_refused_edit_leaves_the_old_version_in_storage_until_there_is_room() {
    let browser = Browser::default();
    let tab = browser.tab();
    sit(&tab).keep(&level(&[1]), 0);
    browser.0.quota.set(Some(browser.0.used()));
    let mut easel = sit(&tab);
    easel.keep(&level(&[1, 2]), 0);
    assert!(!tab.is_saved());
    assert_eq!(Shelf(&tab).postcards()[0].drawing(), level(&[1, 2]));
    assert_eq!(shelved(&browser), [[1]]);

    browser.0.quota.set(None);
    easel.keep(&level(&[1, 2, 3]), 0);
    assert_eq!((shelved(&browser), level_keys(&browser)), (vec![vec![1, 2, 3]], 1));
}
