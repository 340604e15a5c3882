//! A test that the modules of this crate depend one way.

use std::collections::BTreeSet;
use std::path::Path;

/// Each module may import only those before it. So the save and the links know no screen.
const LAYERS: [&str; 24] = [
    "music", "roster", "kits", "medals", "run", "links", "save", "address", "harness", "shell",
    "trouble", "menu", "settings", "round", "viewer", "modes", "outro", "arcade", "keeping",
    "records", "waiting", "marathon", "intro", "jump",
];

fn source(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with(".DS_Store") => String::new(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

/// The first word of each path from the crate's root, those in `crate::{…}` too.
fn imports(source: &str) -> BTreeSet<&str> {
    let is_edge = |letter: char| !(letter.is_alphanumeric() || letter == '_');
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group[..group.find(';').unwrap()].split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| path.trim_start().split(is_edge).next()).collect()
}

#[test]
fn no_module_imports_one_above_it() {
    for entry in std::fs::read_dir("src").unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        if matches!(name, "main" | "layers" | ".DS_Store") {
            continue;
        }
        let layer = LAYERS.iter().position(|&known| known == name);
        let above = &LAYERS[layer.unwrap_or_else(|| panic!("give {name} a layer")) + 1..];
        let source = source(&path);
        let upward: Vec<_> = imports(&source).into_iter().filter(|it| above.contains(it)).collect();
        assert!(upward.is_empty(), "{name} imports {upward:?}");
    }
}
