use crate::script;
use futures::future::try_join;
use promenade::assets::{Loaded, Loader};
use wasm_bindgen_test::wasm_bindgen_test as test;

/// An address for what a JavaScript expression gives.
fn file(contents: &str) -> String {
    script(&format!("URL.createObjectURL(new Blob([{contents}]))")).as_string().unwrap()
}

fn file_of(bytes: &[u8]) -> String {
    file(&format!("new Uint8Array({bytes:?})"))
}

/// A tenth of a second of silence: 8-bit mono at 8,000 Hz.
fn wave() -> Vec<u8> {
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let format = words(&[16, 0x1_0001, 8_000, 8_000, 0x8_0001]);
    [b"RIFF", &words(&[836])[..], b"WAVEfmt ", &format, b"data", &words(&[800]), &[128; 800]]
        .concat()
}

#[test]
async fn files_load_together_and_their_bytes_add_up() {
    let (loader, progress) = Loader::reporting();
    let (small, large) = (file("'héllo'"), file("new Uint8Array(3e6)"));
    let (text, bytes) = try_join(loader.text(&small), loader.bytes(&large)).await.unwrap();
    assert_eq!((text.as_str(), bytes.len()), ("héllo", 3_000_000));
    let reports: Vec<Loaded> = std::iter::from_fn(|| progress.try_recv().ok()).collect();
    assert!(reports.is_sorted_by_key(|loaded| loaded.bytes) && reports[0].share() < 1.0);
    assert_eq!(reports.last(), Some(&Loaded { bytes: 3_000_006, total: 3_000_006 }));
}

#[test]
async fn pictures_sounds_and_fonts_arrive_decoded() {
    let loader = Loader::default();
    let png = script(
        "Object.assign(document.createElement('canvas'), { width: 3, height: 2 }).toDataURL()",
    );
    assert_eq!(loader.image(&png.as_string().unwrap()).await.unwrap().size(), (3, 2));
    assert!((loader.sound(&file_of(&wave())).await.unwrap().seconds() - 0.1).abs() < 0.001);
    loader
        .font("Probe", &file_of(include_bytes!("../../static/font/lilita-one.woff2")))
        .await
        .unwrap();
    assert_eq!(script("[...document.fonts].find(face => face.family == 'Probe').status"), "loaded");
}

#[test]
async fn an_error_names_the_file_and_the_cause() {
    let loader = Loader::default();
    let missing = loader.bytes("nowhere.bin").await.unwrap_err();
    assert_eq!(missing.to_string(), "Could not load nowhere.bin: the server answered 404.");
    let junk = file_of(&[255, 0, 1]);
    let errors = [
        loader.text(&junk).await.err(),
        loader.image(&junk).await.err(),
        loader.sound(&junk).await.err(),
    ];
    for (error, cause) in errors.into_iter().zip([
        "it is not UTF-8 text",
        "it is not a picture",
        "this browser cannot play it",
    ]) {
        assert_eq!(
            error.map(|error| (error.file, error.cause)),
            Some((junk.clone(), cause.to_owned()))
        );
    }
}
