//! The claims and results of stored certificates, which manifests quote.

use gamecert_check::archive::{Manifest, result};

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
            assert_eq!((&verified.claim, &result(&verified.answer)), (&entry.claim, &entry.result));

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
