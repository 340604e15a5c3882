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
