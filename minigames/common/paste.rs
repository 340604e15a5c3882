//! The one reader of codes as people bring them: in a link, a file or a message, after mail and chat
//! programs have wrapped, quoted, escaped and punctuated them. It only proposes. A code's own seal or
//! checksum says where it ends, and whether it is whole.

use percent_encoding::percent_decode_str;

/// No word is this long, so one that is may be a code that has lost its name.
const SHORTEST_BARE: usize = 24;

/// Some text, with its escapes undone.
pub struct Paste(String);

impl Paste {
    pub fn new(text: &str) -> Self {
        // UTF-16 has a zero beside each letter, and smart punctuation joins two hyphens.
        let text = text.replace('\0', "").replace('—', "--").replace('–', "-");
        // A link in a mail may be wrapped in a link of the mail program's, and so escaped twice.
        let unescape = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        Self(unescape(&unescape(&text)))
    }

    /// The letters of all of it, for text that is known to begin with a code.
    pub fn letters(&self) -> String {
        letters(&self.0)
    }

    /// The letters after each `=`, with those before it in lower case, which end in its name.
    pub fn named(&self) -> impl Iterator<Item = (String, String)> {
        let mut parts = self.0.split('=').map(letters);
        let mut before = parts.next().unwrap_or_default();
        parts.map(move |after| {
            (std::mem::replace(&mut before, after.clone()).to_ascii_lowercase(), after)
        })
    }

    /// The letters from the first word that could be a code on its own. Every version so far makes
    /// one begin with `A`.
    pub fn bare(&self) -> Option<String> {
        let mut words = self.0.split(|letter| !is_digit(letter));
        let word = words.find(|word| word.len() >= SHORTEST_BARE && word.starts_with('A'))?;
        Some(letters(&self.0[self.0.find(word)?..]))
    }

    /// What may be the code of this name, the likeliest first.
    pub fn candidates(&self, name: &str) -> impl Iterator<Item = String> {
        let named = self.named().filter(move |(before, _)| before.ends_with(name));
        named.map(|(_, code)| code).chain(self.bare()).chain([self.letters()])
    }
}

/// Of base64url.
fn is_digit(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

fn letters(text: &str) -> String {
    text.chars().filter(|&letter| is_digit(letter)).collect()
}
