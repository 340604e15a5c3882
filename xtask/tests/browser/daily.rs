use crate::visit;
use anyhow::Result;
use serde_json::json;
use xtask::browser::Browser;
use xtask::screens::COUNTED;
use xtask::site::Build;

/// Stops the calendar of later pages at a time, which `instant` in the page can change.
pub fn set_time(browser: &Browser, time: &str) -> Result<()> {
    browser.inject(&format!(
        "window.instant = Date.parse('{time}');
        window.RealDate ??= Date;
        Date = class extends RealDate {{
            constructor(time = instant) {{ super(time) }}
            static now() {{ return instant }}
        }}"
    ))
}

pub fn be_in(browser: &Browser, zone: &str, time: &str) -> Result<()> {
    browser.devtools("Emulation.setTimezoneOverride", json!({ "timezoneId": zone }))?;
    set_time(browser, time)
}

/// Goes past the screen that comes before a daily's first round, if it has not been begun.
fn enter(browser: &Browser) -> Result<()> {
    browser.act(None, "daily")?;
    browser.wait("page.scene != 'intro'")?;
    if browser.text("page.scene")? == "daily" { browser.act(None, "play") } else { Ok(()) }
}

/// Begins today's daily, and returns its first two games and what the bot scored on them.
fn begin(browser: &Browser) -> Result<String> {
    browser.open("?bot=exact&fast&held")?;
    enter(browser)?;
    browser.step_until("page.round == 1")?;
    let first = browser.text("page.game")?;
    browser.step_until("page.round == 2")?;
    Ok(format!("{first} {}", browser.text("[page.game, page.verdicts]")?))
}

#[test]
fn one_date_is_one_run_from_utc_minus_11_to_plus_14() -> Result<()> {
    visit(Build::Bots, |browser| {
        let mut runs = Vec::new();
        for (zone, time) in [
            ("Pacific/Pago_Pago", "2027-03-10T23:59-11:00"),
            ("Asia/Kathmandu", "2027-03-10T12:00+05:45"),
            ("Pacific/Kiritimati", "2027-03-10T00:00+14:00"),
            ("Pacific/Kiritimati", "2027-03-09T23:59+14:00"),
        ] {
            be_in(browser, zone, time)?;
            runs.push(begin(browser)?);
            browser.eval("localStorage.clear()")?;
        }
        assert!(runs[0] == runs[1] && runs[1] == runs[2] && runs[2] != runs[3], "{runs:?}");
        Ok(())
    })
}

#[test]
fn the_title_offers_the_next_daily_at_midnight_or_on_being_shown_after_it() -> Result<()> {
    visit(Build::Bots, |browser| {
        be_in(browser, "Asia/Kathmandu", "2027-03-10T12:00+05:45")?;
        begin(browser)?;
        let shown_again =
            "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))";
        for (time, then) in [("23:59:59", "0"), ("12:00", shown_again)] {
            set_time(browser, &format!("2027-03-10T{time}+05:45"))?;
            browser.open("")?;
            browser.wait("$('[data-action=daily].played') && $('#cross')")?;
            browser.eval(&format!("instant = Date.parse('2027-03-11T00:00+05:45'), {then}"))?;
            browser.wait("$('[data-action=daily]:not(.played)')?.ariaLabel == 'Daily'")?;
        }
        Ok(())
    })
}

#[test]
fn no_day_is_skipped_or_doubled_when_the_clocks_change() -> Result<()> {
    visit(Build::Bots, |browser| {
        // The 14th of March is 23 hours long there, and the 7th of November 25.
        let spring =
            ["03-13T23:30-05:00", "03-14T00:30-05:00", "03-14T23:30-04:00", "03-15T00:30-04:00"];
        let autumn =
            ["11-06T23:30-04:00", "11-07T00:30-04:00", "11-07T23:30-05:00", "11-08T00:30-05:00"];
        let mut seen = Vec::new();
        for time in spring.into_iter().chain(autumn) {
            be_in(browser, "America/New_York", &format!("2027-{time}"))?;
            browser.open("?fast&held")?;
            enter(browser)?;
            browser.step_until("page.phase == 'enter'")?;
            let round = browser.text("page.round")?;
            browser.open("")?;
            browser.act(None, "records")?;
            seen.push(format!("{round} {}", browser.read(".streak")?.replace("Daily: ", "")));
        }
        let expected = [
            (1, 1, 1),
            (1, 2, 2),
            (2, 2, 2),
            (1, 3, 3),
            (1, 1, 4),
            (1, 2, 5),
            (2, 2, 5),
            (1, 3, 6),
        ];
        assert_eq!(
            seen,
            expected.map(|(round, streak, days)| format!("{round} streak {streak}, {days} played"))
        );
        Ok(())
    })
}

#[test]
fn a_reload_buys_no_second_try_and_a_run_across_midnight_keeps_its_date() -> Result<()> {
    visit(Build::Bots, |browser| {
        be_in(browser, "UTC", "2027-05-01T23:58Z")?;
        begin(browser)?;
        browser.step_until("page.phase == 'play'")?;
        browser.open("?bot=exact&fast&held")?;
        browser.act(None, "daily")?;
        browser.wait("page.round == 3")?;
        // A verdict counts from when it is shown.
        browser.step_until("$('[data-verdict]')")?;

        set_time(browser, "2027-05-02T00:01Z")?;
        browser.open("?bot=exact&fast")?;
        assert!(
            browser
                .read("[data-action=continue][data-pick]")?
                .starts_with("Resume Daily Round 4 · ")
        );
        browser.act(None, "continue")?;
        browser.wait(COUNTED)?;
        let score = browser.text("page.score")?;
        browser.act(None, "boast")?;
        let text = browser.read("textarea")?.replace('⭐', "✅");
        let grid = "✅❌✅✅✅\n".to_owned() + &"✅✅✅✅✅\n".repeat(3);
        let origin = browser.server.origin();
        assert_eq!(
            text,
            format!("Only One, daily 2027-05-01\n{score} points, streak 1\n{grid}{origin}/")
        );

        set_time(browser, "2027-05-01T23:59Z")?;
        browser.open("?fast")?;
        browser.act(None, "daily")?;
        browser.wait(COUNTED)?;
        assert_eq!(browser.text("[page.score, page.verdicts]")?, format!("{score},"));
        Ok(())
    })
}

#[test]
fn a_second_tab_cannot_play_a_round_again() -> Result<()> {
    visit(Build::Bots, |browser| {
        // A tab that the page opens has the real calendar.
        browser.inject("Date = RealDate")?;
        begin(browser)?;
        browser.eval(
            "window.other = open('?bot=exact&fast'),
            (await until(() => other.document.querySelector('[data-action=daily][data-pick]'))).click()",
        )?;
        browser.wait("other.document.documentElement.dataset.scene == 'outro' || other.document.querySelector('[data-action=continue][data-pick]')?.click()")?;
        let score = browser.text("other.document.documentElement.dataset.score")?;
        browser.eval("other.close(), probe('step')")?;
        browser
            .wait(&format!("{COUNTED} || $('[data-stage=pause] [data-action=resume]')?.click()"))?;
        // This tab was on the second round's card, and does not show that round.
        assert_eq!(
            browser.text("[page.score, page.verdicts.match(/won/g).length]")?,
            format!("{score},1")
        );
        Ok(())
    })
}
