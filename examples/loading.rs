//! Loading with progress. The start waits for the art, and the music joins in whenever it comes.
//!
//! Run it with `cargo xtask example loading`, whose server holds both back so that you can watch.

use promenade::assets::{LoadError, Loader};
use promenade::prelude::*;

fn main() {
    promenade::launch(async |screen| {
        let status = screen.square("status");
        let words = status.text("words", "Music: on its way").at((500, 900));
        if let Err(error) = alongside(game(screen), music(screen, words)).await {
            words.write(error.to_string()).scaled(0.5);
            pending().await
        }
    });
}

/// A game without its music is still a game, so a failure here stops nothing.
async fn music(screen: &Screen, words: Node<'_>) {
    match Loader::default().sound("tune.wav").await {
        Ok(tune) => {
            screen.audio().play_clip(&tune);
            words.write("Music: here. Tap to listen")
        }
        Err(_) => words.write("Music: lost"),
    };
}

async fn game(screen: &Screen) -> Result<(), LoadError> {
    let (css, art) = load(&screen.square("loading")).await?;
    let stage = screen.square("game");
    stage.wear(&css, &art);
    let bird = stage.sprite("bird").at((500, 450)).pickable("bird");
    let input = stage.listen(Controls::Pick);
    loop {
        bird.pop_in(300).detach();
        input.click(bird).await;
    }
}

async fn load(stage: &Stage) -> Result<(String, String), LoadError> {
    let bar = stage.group("bar").at((500, 450));
    let (loader, progress) = Loader::reporting();
    let files = join(loader.text("bird.css"), loader.text("bird.svg"));
    let show_progress = async {
        while let Ok(loaded) = progress.recv().await {
            bar.style("--done", loaded.share());
        }
    };
    let (css, art) = alongside(files, show_progress).await;
    Ok((css?, art?))
}
