//! `cargo xtask`: every developer command.

mod bench;
mod shots;
mod soak;
mod suite;

use anyhow::Result;
use clap::Parser;
use xtask::site::{self, Build};
use xtask::{games, root, scaffold, tools::Tools, trials};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Set up what is missing, build, serve on loopback, and reload on every edit
    Play {
        #[arg(long, default_value_t = 8080)]
        port: u16,
    },
    /// Set up what is missing, then check formatting, lint, and run every test
    Test {
        /// Also play in WebKit, on Linux
        #[arg(long)]
        webkit: bool,
    },
    /// Build the release site in dist/, and report its size
    Build,
    /// Build the release site, and zip it with a picture for links
    Package {
        /// Where players find it. Shared links point there, and so does the picture
        #[arg(long, value_parser = xtask::package::address)]
        url: Option<url::Url>,
    },
    /// Play marathons with random pauses, resizes and quits, and fail if anything grows or breaks
    Soak {
        #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(20..))]
        marathons: u32,
    },
    /// Record the golden replays afresh, after a change to a game's rules
    Golden,
    /// Add a playable, listed, tested minigame from the template
    New {
        /// Lower-case letters and digits, such as `juggle`
        name: String,
    },
    /// Run the shared checks on some games, or on all, and win each by every device
    Check {
        games: Vec<String>,
        /// Seeds at each level
        #[arg(long, default_value_t = trials::SEEDS, value_parser = clap::value_parser!(u32).range(1..))]
        seeds: u32,
    },
    /// Write contact sheets of some games, of `screens`, or of everything, to target/shots/
    Shots { games: Vec<String> },
    /// Time loading, frames, presses, screens and the library, or one of them
    Bench(bench::Options),
    /// Build one of the library's examples, and serve it on loopback
    Example { name: String },
    /// Build and play the game in docs/library.md as a new project outside the checkout
    Outside,
    /// Trunk's post-build hook
    #[command(hide = true)]
    FinishSite,
}

fn main() -> std::process::ExitCode {
    let Err(error) = run(Command::parse()) else { return std::process::ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    std::process::ExitCode::FAILURE
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Play { port } => Ok(site::server(&Tools::for_building()?, port)?.run()?),
        Command::Test { webkit } => suite::run(webkit),
        Command::Package { url } => {
            let (site, zip) = (
                site::build(&Tools::for_building()?, Build::Release)?,
                root().join("target/only-one.zip"),
            );
            site::report_size(&site)?;
            xtask::package::write(&site, url.as_ref(), &zip)?;
            println!("Wrote target/only-one.zip");
            Ok(())
        }
        Command::Soak { marathons } => soak::run(marathons),
        Command::Golden => {
            site::build(&Tools::for_browsing()?, Build::Bots)?;
            xtask::golden::record()
        }
        Command::Build => site::report_size(&site::build(&Tools::for_building()?, Build::Release)?),
        Command::New { name } => {
            scaffold::new_game(&root().join("minigames"), &name)?;
            println!("Added minigames/{name}. Run `cargo xtask play` and open /?game={name}");
            Ok(())
        }
        Command::Check { games, seeds } => {
            let games = games::chosen(games)?;
            site::build(&Tools::for_browsing()?, Build::Bots)?;
            trials::check_all(&games, seeds)
        }
        Command::Shots { games } => shots::run(games),
        Command::Bench(options) => bench::run(options),
        Command::Example { name } => xtask::example::serve(&name),
        Command::Outside => xtask::outside::check(&Tools::for_browsing()?),
        Command::FinishSite => xtask::finish::run(),
    }
}
