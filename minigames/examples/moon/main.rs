//! Moon's workbench: `cargo run --release -p minigames --example moon -- bench|solve|lines [PAGE…]`.

#![allow(dead_code, reason = "the game's own modules, of which this uses a part")]

mod bench;
#[path = "../../moon/drawing.rs"]
mod drawing;
#[path = "../../moon/grid.rs"]
mod grid;
#[path = "../../moon/rules.rs"]
mod rules;
#[path = "../../moon/script.rs"]
mod script;
mod solve;
#[path = "../../moon/trial.rs"]
mod trial;

fn main() -> std::io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let command = arguments.next().unwrap_or_default();
    let wanted: Vec<String> = arguments.collect();
    let read =
        |name| std::fs::read_to_string(format!("{}/moon/{name}", env!("CARGO_MANIFEST_DIR")));
    let pages = script::read(&read("letter.txt")?, &read("glyphs.txt")?);
    let pages = (1..).zip(&pages);
    let pages =
        pages.filter(|(number, _)| wanted.is_empty() || wanted.contains(&format!("{number}")));
    match command.as_str() {
        "bench" => bench::run(),
        "solve" => pages.for_each(|(number, page)| {
            println!("page {number}\n{}", solve::answer(&page.drawing));
        }),
        "lines" => pages.for_each(|(number, page)| {
            let trial = trial::Trial::of(&page.drawing);
            let wins = trial.straight_lines(100_000).filter(|line| trial.wins(line)).count();
            println!("page {number}: {wins} of 100,000 straight lines win");
        }),
        _ => eprintln!("usage: moon bench | solve [PAGE…] | lines [PAGE…]"),
    }
    Ok(())
}
