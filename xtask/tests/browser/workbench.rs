use crate::visit;
use anyhow::Result;
use xtask::browser::Device;
use xtask::site::Build;

#[test]
fn the_workbench_jumps_steps_names_what_is_awaited_and_comes_back_to_the_same_round() -> Result<()>
{
    visit(Build::Bots, |browser| {
        let press = |button| browser.click(Device::Mouse, &format!("#workbench [value={button}]"));
        let readout = |with: &str| {
            browser.text(&format!(
                "await until(() => $('#workbench pre').textContent.match({with})?.[0])"
            ))
        };
        browser.open("?workbench=open")?;
        browser.wait("$('#workbench [name=place]')")?;
        browser.eval("$('[name=place]').value = 'game=cats', $('[name=level]').value = 80, $('[name=speed]').value = 8, $('[name=bot]').checked = true")?;
        browser.follow("#workbench [value=go]")?;
        browser.wait("page.verdicts?.startsWith('won')")?;

        press("pause")?;
        browser.step_until("page.round > 1 && page.phase == 'enter'")?;
        let now = browser.eval("probe('now')")?.as_u64().unwrap_or_default();
        press("tick")?;
        readout(&format!("'^{} ms, held'", now + 17))?;
        readout(r"/\d+ nodes, \d+ timers[^]* ms: minigames.cats.mod\.rs:\d+/")?;
        let round = readout(r"/cats at level 80, round seed \d+/")?;

        browser.go(&browser.text("location.href + '&held'")?)?;
        browser.step_until("page.phase == 'enter'")?;
        assert_eq!(readout(r"/cats at level 80, round seed \d+/")?, round);
        Ok(())
    })
}
