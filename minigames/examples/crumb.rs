//! Crumb in a terminal: the browser's rules and framebuffer, two pixels to a character.
//!
//! `cargo run -p minigames --example crumb` needs 100 × 51 characters and 24-bit colour.
//! With `-- --demo` the solver plays.

#[cfg(not(target_arch = "wasm32"))]
#[path = "../crumb/world/mod.rs"]
#[allow(dead_code, reason = "the marathon's round is not played here")]
mod world;

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    match terminal::main() {
        Ok(farewell) => println!("{farewell}"),
        Err(error) => {
            eprintln!("crumb: {error}");
            return std::process::ExitCode::FAILURE;
        }
    }
    std::process::ExitCode::SUCCESS
}

#[cfg(not(target_arch = "wasm32"))]
mod terminal {
    use crate::world::paint::{GAG_TICKS, SIDE, blank, paint};
    use crate::world::run::{Fate, Intent, Run};
    use crate::world::scenery::{OLD_TRAIL, STAGES, stage_course};
    use crate::world::sheets::ATLAS;
    use crate::world::solver::solve;
    use crossterm::event::{self, Event, KeyCode, KeyModifiers};
    use crossterm::style::{Color, Colors, Print, ResetColor, SetColors};
    use crossterm::{cursor, execute, queue, terminal};
    use promenade::stage::Pixels;
    use std::io::{self, Error, IsTerminal, Write};
    use std::time::{Duration, Instant};

    const COLUMNS: u16 = SIDE as u16;
    const ROWS: u16 = COLUMNS / 2;
    const TICK: Duration = Duration::from_micros(16_667);
    const TICKS_A_FRAME: i32 = 2;
    const HELP: &str = "arrows run, down stops, space jumps, x hops, q quits";

    /// Gives the terminal back as it was, however the game ends.
    struct Borrowed;

    impl Drop for Borrowed {
        fn drop(&mut self) {
            let _ =
                execute!(io::stdout(), ResetColor, cursor::Show, terminal::LeaveAlternateScreen);
            let _ = terminal::disable_raw_mode();
        }
    }

    pub fn main() -> io::Result<String> {
        let is_demo = match std::env::args().nth(1).as_deref() {
            None => false,
            Some("--demo") => true,
            Some(other) => return Err(Error::other(format!("{other}: the only option is --demo"))),
        };
        let fits = |(columns, rows)| columns >= COLUMNS && rows > ROWS;
        if !io::stdout().is_terminal() || !fits(terminal::size()?) {
            return Err(Error::other("it needs a terminal of at least 100 × 51 characters"));
        }
        terminal::enable_raw_mode()?;
        let _borrowed = Borrowed;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        play(is_demo)
    }

    fn play(is_demo: bool) -> io::Result<String> {
        let (mut keys, mut pixels, mut due) = (Keys::default(), blank(), Instant::now());
        let (mut seeds, mut ticks) = (0, 0);
        for (number, scenery) in STAGES.iter().enumerate() {
            let course = stage_course(OLD_TRAIL, number);
            let mut demo = solve(&course).filter(|_| is_demo).unwrap_or_default().0.into_iter();
            let mut run = Run::new(&course);
            loop {
                due = (due + TICK).max(Instant::now());
                let Some(intent) = keys.read_until(due)? else { return Ok("Bye!".to_owned()) };
                run.step(&course, demo.next().unwrap_or(intent));
                ticks += i32::from(run.end.is_none());
                match run.end.filter(|&(_, at)| run.tick - at > GAG_TICKS) {
                    Some((Fate::Home, _)) => break,
                    Some(_) => (run, keys) = (run.retry(&course), Keys::default()),
                    None => {}
                }
                if run.tick % TICKS_A_FRAME == 0 {
                    paint(&mut pixels, ATLAS, scenery, &course, &run, number + 1 == STAGES.len());
                    let (name, seeds) = (scenery.name, seeds + run.seeds);
                    show(&pixels, &format!("{name}, {seeds} seeds, {} s: {HELP}", ticks / 60))?;
                }
            }
            seeds += run.seeds;
        }
        Ok(format!("Home in {} s with {seeds} seeds.", ticks / 60))
    }

    /// Terminals do not report a key coming up, so a direction lasts and each jump has its own key.
    #[derive(Default)]
    struct Keys(Intent);

    impl Keys {
        /// `None` if the player quits.
        fn read_until(&mut self, due: Instant) -> io::Result<Option<Intent>> {
            let intent = &mut self.0;
            intent.jump_pressed = false;
            while event::poll(due.saturating_duration_since(Instant::now()))? {
                let Event::Key(key) = event::read()? else { continue };
                match key.code {
                    _ if key.is_release() => {}
                    KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => {
                        return Ok(None);
                    }
                    KeyCode::Char('q') | KeyCode::Esc => return Ok(None),
                    KeyCode::Left => intent.heading = -1,
                    KeyCode::Right => intent.heading = 1,
                    KeyCode::Down => intent.heading = 0,
                    KeyCode::Up | KeyCode::Char(' ' | 'x') => {
                        intent.jump_pressed = true;
                        intent.jump_held = key.code != KeyCode::Char('x');
                    }
                    _ => {}
                }
            }
            Ok(Some(*intent))
        }
    }

    fn show(pixels: &Pixels, status: &str) -> io::Result<()> {
        let rgb = |[r, g, b, _]: [u8; 4]| Color::Rgb { r, g, b };
        let (mut frame, mut last) = (Vec::new(), None);
        for (row, pair) in (0..).zip(pixels.colours().chunks(2 * usize::from(COLUMNS))) {
            queue!(frame, cursor::MoveTo(0, row))?;
            let (upper, lower) = pair.split_at(COLUMNS.into());
            for cell in upper.iter().zip(lower) {
                if last.replace(cell) != Some(cell) {
                    queue!(frame, SetColors(Colors::new(rgb(*cell.0), rgb(*cell.1))))?;
                }
                queue!(frame, Print('▀'))?;
            }
        }
        let clear = terminal::Clear(terminal::ClearType::UntilNewLine);
        queue!(frame, cursor::MoveTo(0, ROWS), ResetColor, Print(status), clear)?;
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }
}
