//! Values as text that is safe in links and in storage: a version byte, then postcard, in base64url.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use serde::{Serialize, de::DeserializeOwned};

#[derive(PartialEq, Debug)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn encode(version: u8, value: &impl Serialize) -> String {
    Base64::encode_string(&postcard::to_extend(value, vec![version]).unwrap_or_default())
}

pub fn decode<T: DeserializeOwned>(version: u8, code: &str) -> Result<T, Unreadable> {
    /// Versions stay below this, so that most text that is no code at all counts as damaged.
    const VERSIONS: u8 = 32;
    let bytes = Base64::decode_vec(code).map_err(|_| Unreadable::Damaged)?;
    match bytes.split_first() {
        Some((&given, body)) if given == version => match postcard::take_from_bytes(body) {
            Ok((value, [])) => Ok(value),
            _ => Err(Unreadable::Damaged),
        },
        Some((given, _)) if (version..VERSIONS).contains(given) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
