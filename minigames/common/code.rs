//! Values as text that is safe in links and in storage: a version byte, then postcard, in base64url.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use serde::{Serialize, de::DeserializeOwned};

#[derive(PartialEq, Debug)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn encode(version: u8, value: &impl Serialize) -> String {
    from_bytes(version, &postcard::to_extend(value, Vec::new()).unwrap_or_default())
}

pub fn decode<T: DeserializeOwned>(version: u8, code: &str) -> Result<T, Unreadable> {
    match postcard::take_from_bytes(&to_bytes(version, code)?) {
        Ok((value, [])) => Ok(value),
        _ => Err(Unreadable::Damaged),
    }
}

/// The code of a value that is already packed.
pub fn from_bytes(version: u8, body: &[u8]) -> String {
    Base64::encode_string(&[&[version], body].concat())
}

/// The version that a code gives itself, for a format that has had several.
pub fn version(code: &str) -> Option<u8> {
    Base64::decode(code.get(..code.len().min(4))?, &mut [0; 3]).ok()?.first().copied()
}

/// The packed value in a code.
pub fn to_bytes(version: u8, code: &str) -> Result<Vec<u8>, Unreadable> {
    /// Versions stay below this, so that most text that is no code at all counts as damaged.
    const VERSIONS: u8 = 32;
    let bytes = Base64::decode_vec(code).map_err(|_| Unreadable::Damaged)?;
    match bytes.split_first() {
        Some((&given, body)) if given == version => Ok(body.to_vec()),
        Some((given, _)) if (version..VERSIONS).contains(given) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// FNV-1a. Stored formats depend on it, so it never changes.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(EMPTY_SUM, add_to_sum)
}

const EMPTY_SUM: u32 = 0x811c_9dc5;

fn add_to_sum(sum: u32, byte: u8) -> u32 {
    (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
}

const SEAL_DIGITS: usize = 6;

fn seal_of(sum: u32) -> impl Iterator<Item = u8> {
    (0..SEAL_DIGITS).rev().map(move |digit| b"0123456789abcdef"[(sum >> (4 * digit)) as usize % 16])
}

/// Adds a checksum in hexadecimal, so that a code which was altered is refused. It also keeps a link
/// from ending in `-` or `_`, which chat programs leave out of it.
pub fn seal(code: &str) -> String {
    code.chars().chain(seal_of(checksum(code)).map(char::from)).collect()
}

/// The code inside a sealed one. It ends where its seal is, whatever words have run on after that.
pub fn unseal(sealed: &str) -> Result<&str, Unreadable> {
    let mut sum = EMPTY_SUM;
    let length = sealed.as_bytes().windows(SEAL_DIGITS).position(|next| {
        let is_seal = seal_of(sum).eq(next.iter().copied());
        sum = add_to_sum(sum, next[0]);
        is_seal
    });
    length.and_then(|length| sealed.get(..length)).ok_or(Unreadable::Damaged)
}
