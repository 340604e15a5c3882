//! The save as a file: `save=` and its sealed code.

use super::{Data, data::VERSION};
use crate::{code, links};

pub fn text(data: &Data) -> String {
    format!("save={}\n", code::seal(&code::encode(VERSION, data)))
}

/// The error is a message for the player.
pub fn open(sealed: &str) -> Result<Data, String> {
    links::open("save file", sealed, &|| {
        code::decode(VERSION, code::unseal(sealed)?).map(Data::sorted)
    })
}

#[test]
fn a_version_1_file_opens_whole_and_a_damaged_one_is_refused() {
    let file = include_str!("../../fixtures/save-file-v1.txt");
    let (_, sealed) = links::in_file(file).unwrap();
    let data = open(&sealed).unwrap();
    assert_eq!((data.most.get("marathon.hard"), text(&data)), (Some(&1865), file.to_owned()));
    links::tests::refuses_damage(&sealed, |text| open(text).is_err());
}
