//! How the format grows: by cases at the end of a choice, under a new version.

use gamecert_check::container::{Content, decode, encode};
use gamecert_check::version::{LATEST, Version};
use gamecert_check::{Certificate, Rejection, chessboard, class, domination, graph, hats, survey};
use serde::{Deserialize, Serialize};
use serde_reflection::{Tracer, TracerConfig};
use sha2::{Digest, Sha256};

use crate::{assert_expected, stored};

/// A format as one release has it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Earlier {
    Counting(u16),
}

/// The same after a release that has added a case, and widened a number.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Later {
    Counting(u64),
    Deletion,
}

impl Content for Earlier {
    const LATEST: Version = 1;

    fn version(&self) -> Version {
        1
    }
}

impl Content for Later {
    const LATEST: Version = 2;

    fn version(&self) -> Version {
        if matches!(self, Self::Counting(0..=0xffff)) { 1 } else { 2 }
    }
}

fn with_version(bytes: &[u8], version: Version) -> Vec<u8> {
    let mut changed = [&bytes[..8], &version.to_le_bytes(), &bytes[12..bytes.len() - 32]].concat();
    changed.extend(Sha256::digest(&changed));
    changed
}

#[test]
fn an_earlier_release_reads_a_file_or_calls_it_newer() {
    assert_eq!(encode(&Later::Counting(65_535)), encode(&Earlier::Counting(65_535)));
    for newer in [Later::Counting(65_536), Later::Deletion] {
        assert_eq!(decode::<Earlier>(&encode(&newer)), Err(Rejection::Newer(2)));
        assert_eq!(decode(&encode(&newer)), Ok(newer));
    }
}

#[test]
fn a_file_must_have_exactly_the_version_that_its_content_needs() {
    for (content, false_version) in
        [(Later::Deletion, 1), (Later::Counting(1), 2), (Later::Counting(1), 0)]
    {
        let verdict = decode::<Later>(&with_version(&encode(&content), false_version));
        assert!(matches!(verdict, Err(Rejection::Unreadable(why)) if why.contains("version")));
    }
}

#[test]
fn a_certificate_of_the_next_version_is_newer_whatever_it_holds() {
    let next = with_version(&encode(&Later::Deletion), LATEST + 1);
    assert_eq!(Certificate::decode(&next), Err(Rejection::Newer(LATEST + 1)));
}

#[test]
fn a_frozen_certificate_is_written_again_byte_for_byte() {
    for name in crate::frozen() {
        let path = format!("tests/frozen/1/{name}");
        assert_eq!(stored(&path).encode(), std::fs::read(crate::repository(&path)).unwrap());
    }
}

/// Lists the types below `$root`. Each choice among them has to be named, so that all its cases show.
macro_rules! shapes {
    ($($root:ty),*) => {{
        let mut tracer = Tracer::new(TracerConfig::default());
        $(tracer.trace_simple_type::<$root>().unwrap();)*
        let registry = tracer.registry().expect("every choice is named");
        registry.iter().map(|(name, shape)| format!("{name}: {}\n", serde_json::json!(shape))).collect::<String>()
    }};
}

/// If this fails, the format has changed. `docs/format.md` says which changes are allowed, and each
/// of them needs a new version.
#[test]
fn the_shapes_in_the_latest_version_are_those_on_record() {
    let hats = shapes!(
        graph::Names,
        hats::Relation,
        hats::Disproving,
        hats::Lengths,
        hats::Removal,
        gamecert_check::clausal::split::Node,
        hats::Ending,
        hats::Inference,
        hats::Win,
        hats::Claim,
        hats::Statement,
        hats::Proof,
        hats::runs::InRuns
    );
    let chessboard = shapes!(chessboard::Verdict, chessboard::Statement, chessboard::Proof);
    let domination = shapes!(
        graph::Names,
        domination::Player,
        domination::Variant,
        domination::Change,
        domination::Plan,
        domination::Argument,
        domination::Statement,
        domination::Proof
    );
    let classes = shapes!(
        domination::Player,
        domination::Variant,
        class::Condition,
        class::Parameter,
        class::Operation,
        class::Term,
        survey::Side,
        survey::Quantity,
        survey::Claim,
        survey::Statement
    );
    let games = format!("# Hats\n{hats}# The chessboard\n{chessboard}# Domination\n{domination}");
    let shapes = format!("{games}# Statements about a class\n{classes}");
    assert_expected(&format!("format-{LATEST}.txt"), &shapes);
}
