//! `cargo xtask new`.

use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

const LONGEST_NAME: usize = 16;
/// Stages of the shell, whose CSS a game would share, and names that no module can have.
const RESERVED: &str = "arcade boss marathon notice setting card hud outro pause retry title faulty lib crate self super std core alloc promenade";
const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return static struct \
    trait true try type typeof unsafe unsized use virtual where while yield";

/// Copies the template to a new folder in `minigames`, and lists it. On an error nothing has changed.
pub fn new_game(minigames: &Path, name: &str) -> Result<()> {
    let is_plain = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit());
    ensure!(
        is_plain && name.len() <= LONGEST_NAME,
        "`{name}` will not do: a name is a lower-case letter, then lower-case letters or digits, {LONGEST_NAME} at most"
    );
    let folder = minigames.join(name);
    ensure!(!folder.exists(), "`{name}` is taken: minigames/{name} exists");
    ensure!(
        !RESERVED.split(' ').any(|word| word == name),
        "`{name}` is taken by the game's shell or by Rust"
    );

    let module = if KEYWORDS.split(' ').any(|word| word == name) {
        format!("r#{name}")
    } else {
        name.to_owned()
    };
    let list = fs::read_to_string(minigames.join("lib.rs"))?;
    let list = insert(&list, &format!("mod {module};"), |line| line.starts_with("mod "))?;
    let list = insert(&list, &format!("    {module}::GAME,"), |line| line.ends_with("::GAME,"))?;

    let draft = tempfile::tempdir_in(minigames)?;
    for file in crate::site::files(&minigames.join("template"))? {
        let text = fs::read_to_string(&file)?.replace("\"template\"", &format!("\"{name}\""));
        fs::write(draft.path().join(file.file_name().context("a file has a name")?), text)?;
    }
    fs::set_permissions(draft.path(), fs::metadata(minigames)?.permissions())?;
    fs::rename(draft.keep(), folder)?;
    Ok(fs::write(minigames.join("lib.rs"), list)?)
}

/// Puts a line among those of its kind, in rustfmt's order.
fn insert(text: &str, new: &str, is_kind: fn(&str) -> bool) -> Result<String> {
    let key = |line: &str| line.replace("r#", "").replace([';', ':'], " ");
    let mut lines: Vec<&str> = text.lines().collect();
    let last =
        lines.iter().rposition(|line| is_kind(line)).context("minigames/lib.rs lists no game")?;
    let place =
        lines.iter().position(|line| is_kind(line) && key(line) > key(new)).unwrap_or(last + 1);
    lines.insert(place, new);
    Ok(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST: &str = "mod cats;\nmod memo;\n\nconst ALL: &[Minigame] = &[\n    cats::GAME,\n    memo::GAME,\n];\n";

    fn sandbox() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("lib.rs"), LIST).unwrap();
        fs::create_dir(folder.path().join("cats")).unwrap();
        crate::site::copy_files(
            &crate::root().join("minigames/template"),
            &folder.path().join("template"),
            |_| true,
        )
        .unwrap();
        folder
    }

    #[test]
    fn a_new_game_is_the_template_under_its_own_name_and_is_listed_in_order() {
        let folder = sandbox();
        new_game(folder.path(), "loop").unwrap();
        let read = |file| fs::read_to_string(folder.path().join(file)).unwrap();
        assert_eq!(
            read("lib.rs"),
            LIST.replace("mod memo", "mod r#loop;\nmod memo")
                .replace("    memo", "    r#loop::GAME,\n    memo")
        );
        assert!(read("loop/mod.rs").contains("minigame!(\"loop\""));
        assert!(read("loop/style.css").contains("[data-stage=\"loop\"]"));
    }

    #[test]
    fn a_bad_or_taken_name_changes_nothing() {
        let folder = sandbox();
        for name in [
            "",
            "Cats",
            "2up",
            "a-b",
            "../x",
            "é",
            "cats",
            "template",
            "hud",
            "self",
            "averyveryverylongname",
        ] {
            let error = new_game(folder.path(), name).unwrap_err().to_string();
            assert!(error.starts_with(&format!("`{name}`")), "{error}");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
        assert_eq!(fs::read_to_string(folder.path().join("lib.rs")).unwrap(), LIST);
    }
}
