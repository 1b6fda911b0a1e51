//! The claims and results of stored certificates, which manifests quote.

use gamecert_check::Answer;
use gamecert_check::archive::Manifest;
use serde_json::{Value, json};

use crate::{repository, stored};

/// Compares the archive's small certificates about one game with its manifest.
fn compare(game: &str) {
    let entries = Manifest::read(&repository("certificates")).unwrap().entries;
    let mut compared = 0;
    for entry in entries.iter().filter(|entry| entry.file.starts_with(game)) {
        let path = format!("certificates/{}", entry.file);
        // These take seconds to check, however small their files.
        let is_slow = ["hat guessing number", "number of winning strategies"]
            .iter()
            .any(|it| entry.claim.contains(it));
        if !is_slow && repository(&path).metadata().unwrap().len() < 3000 {
            let verified = stored(&path).verify().unwrap();
            assert_eq!((&verified.claim, &verified.answer.result()), (&entry.claim, &entry.result));

            compared += 1;
        }
    }
    assert!(compared > 5, "only {compared} were compared");
}

#[test]
fn of_hats() {
    compare("hats");
}

#[test]
fn of_the_chessboard() {
    compare("chessboard");
}

#[test]
fn of_domination() {
    compare("domination");
}

#[test]
fn each_result_has_its_keys() {
    for (answer, keys) in [
        (Answer::Win, json!({ "outcome": "win" })),
        (Answer::Lose, json!({ "outcome": "lose" })),
        (Answer::Value(4), json!({ "value": 4 })),
        (
            Answer::Bounds { at_least: Some(3), at_most: None },
            json!({ "at_least": 3, "at_most": null }),
        ),
        (Answer::Disproving(6u8.into()), json!({ "disproving": "6" })),
        (Answer::Holds, json!({ "holds": true })),
    ] {
        assert_eq!(Value::from(answer.json()), keys);
    }
}
