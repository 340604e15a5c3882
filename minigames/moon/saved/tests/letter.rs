use super::*;

fn lines(browser: &Browser) -> Vec<u16> {
    heights(&Attempt::at_page(&browser.tab(), 1).resume())
}

#[test]
fn a_page_won_at_relaxed_opens_the_next_at_full_and_scores_nothing_there() {
    let mut progress = Progress::default();
    [80, 50].into_iter().for_each(|points| progress.note(Pace::Relaxed, 1, points));
    assert_eq!([1, 2, 3].map(|page| progress.is_open(page)), [true, true, false]);
    assert_eq!([Pace::Full, Pace::Relaxed].map(|pace| progress.points(pace, 1)), [0, 80]);
}

#[test]
fn two_tabs_on_one_page_keep_each_others_lines_and_erasures() {
    let browser = Browser::default();
    let [mut first, mut second] = [(); 2].map(|()| Attempt::at_page(&browser.tab(), 1));
    first.draw(&line(30), false);
    second.draw(&line(20), false);
    first.draw(&line(10), false);
    assert_eq!(lines(&browser), [30, 20, 10]);

    let old = browser.export();
    first.follow(&[line(10)]);
    second.draw(&line(40), false);
    browser.import(&old);
    assert_eq!(lines(&browser), [20, 10, 40]);
    first.follow(&[line(30), line(10)]);
    assert_eq!(lines(&browser), [30, 20, 10, 40]);
}

#[test]
fn a_line_comes_back_exactly_as_it_was_rolled_on() {
    let browser = Browser::default();
    let drawn = Stroke::chalk(vec![vec2(0.0, 123.456), vec2(1000.0, 999.99)]);
    let kept = Attempt::at_page(&browser.tab(), 1).draw(&drawn, false).unwrap();
    assert!(kept.points[0].distance(drawn.points[0]) < 0.1);
    assert_eq!(Attempt::at_page(&browser.tab(), 1).resume(), [kept]);
}

#[test]
fn a_hint_lapses_and_a_traced_line_is_traced_until_it_is_drawn_afresh() {
    const HINTED: u32 = 1_000_000;
    const LAPSED: u32 = HINTED + HINT_HOURS * 3_600;
    let browser = Browser::default();
    let mut first = Attempt::at_page(&browser.tab(), 1);
    first.take_hint(HINTED);
    first.draw(&line(1), true);

    let mut later = Attempt::at_page(&browser.tab(), 1);
    later.resume();
    assert_eq!(
        [HINTED - 60, LAPSED - 1, LAPSED].map(|now| later.hint_stands(now)),
        [true, true, false]
    );
    later.follow(&[]);
    assert!(!later.has_traced_lines());
    later.follow(&[line(1)]);
    assert!(later.has_traced_lines(), "Undo has brought it back");
    later.follow(&[]);
    later.draw(&line(1), false);
    assert!(!later.has_traced_lines());
}
