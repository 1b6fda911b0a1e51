//! The format is judged rightly when the first bytes mislead, and when a solver's lines are mixed in.

use gamecert_check::clausal::Encoding::{self, Binary, Text};
use gamecert_check::clausal::Format::{self, Drat, Frat, Lrat};
use gamecert_check::clausal::{Proof, Refutation};

use crate::dimacs::read;
use crate::reading::{SQUARE, check};

/// A refutation of [`SQUARE`] in each format and encoding, step by step.
const PROOFS: [(Format, Encoding, &[&[u8]]); 6] = [
    (Drat, Text, &[b"d 7 0\n", b"2 0\n", b"0\n"]),
    (Drat, Binary, &[b"d\x0e\0", b"a\x04\0", b"a\0"]),
    (Lrat, Text, &[b"5 2 0 1 3 0\n", b"6 0 5 2 4 0\n"]),
    (Lrat, Binary, &[b"a\x0a\x04\0\x02\x06\0", b"a\x0c\0\x0a\x04\x08\0"]),
    (Frat, Text, &[b"o 1 1 2 0\n", b"a 5 2 0 l 1 3 0\n", b"a 6 0\n"]),
    (Frat, Binary, &[b"o\x01\x02\x04\0", b"a\x05\x04\0l\x02\x06\0", b"a\x06\0"]),
];

fn judged(cnf: &str, proof: &[u8]) -> (Format, Encoding) {
    let proof = Proof::open(&read(cnf).unwrap(), proof, None, None);
    (proof.format, proof.encoding())
}

#[track_caller]
fn verifies_as(cnf: &str, proof: &[u8], kind: (Format, Encoding)) {
    let start = proof[..proof.len().min(200)].escape_ascii();
    assert_eq!((judged(cnf, proof), check(cnf, proof)), (kind, Ok(())), "{start}");
}

/// A step in binary. An inner 0 starts the hints.
fn binary(letter: u8, numbers: &[i32]) -> Vec<u8> {
    let mut step = Refutation::default();
    step.add(numbers);
    [&[letter], &step.0[1..]].concat()
}

#[test]
fn a_solver_may_print_before_between_and_after_the_steps() {
    let picosat = format!("{:<255}\n", "%RUPD32 2 4");
    let long_banner = "c a line of the banner\n".repeat(10_000);
    let headers = [
        "",
        &picosat,
        &long_banner,
        "o proof DRUP\n",
        "s UNSATISFIABLE\r\nf DRUP\r\n",
        "\u{feff}c café\n\nc\n",
        "WARNING: 1 thread\n=====[ Statistics ]=====\n|  Clauses: 4  |\nrestarts : 0\n\nUNSAT\n",
    ];
    for (format, encoding, steps) in PROOFS {
        for (header, between, footer) in itertools::iproduct!(
            headers,
            ["", "c 0.01 seconds\nc\n", "s UNSATISFIABLE\n"],
            ["", "s UNSATISFIABLE\nc exit 20\n", "UNSAT", "0\n", "done in 1 s\n"]
        ) {
            let proof = [header.as_bytes(), &steps.join(between.as_bytes()), footer.as_bytes()];
            verifies_as(SQUARE, &proof.concat(), (format, encoding));
        }
    }
}

#[test]
fn a_message_may_interrupt_text_at_any_byte() {
    let cnf = "p cnf 21 4\n10 21 0\n10 -21 0\n-10 21 0\n-10 -21 0\n";
    for (format, proof) in [
        (Drat, "d 7 0\n-21 0\n0\n"),
        (Lrat, "50 -21 0 2 4 0\n50 d 2 0\n60 0 50 1 3 0\n"),
        (Frat, "o 1 10 21 0\na 50 -21 0 l 2 4 0\na 60 0\n"),
    ] {
        for (before, after) in (0..proof.len()).map(|at| proof.split_at(at)) {
            for message in ["c restart 7\nc\n", "s UNSATISFIABLE\r\n"] {
                verifies_as(cnf, [before, message, after].concat().as_bytes(), (format, Text));
            }
        }
    }
}

#[test]
fn binary_frat_may_have_comments() {
    for comment in ["note", "", " spaced", "two\nlines", "ééééééé"] {
        let comment = format!("c{comment}\0");
        for at in 0..3 {
            let mut steps = PROOFS[5].2.to_vec();
            steps.insert(at, comment.as_bytes());
            verifies_as(SQUARE, &steps.concat(), (Frat, Binary));
        }
    }
}

#[test]
fn hints_that_spell_a_letter_are_still_hints() {
    // Every lemma's first hint is the unit clause 3, whose number takes every value of one byte.
    for (unit, repeats) in itertools::iproduct!(5..64, [1, 100]) {
        let filler = "4 5 0\n".repeat(unit as usize - 5);
        let cnf = format!("p cnf 5 {unit}\n1 2 -3 0\n1 -2 0\n-1 2 0\n-1 -2 0\n{filler}3 0\n");
        let lemma = |number| binary(b'a', &[number, 2, 0, unit, 1, 3]);
        let mut proof: Vec<u8> = (100..100 + repeats).flat_map(lemma).collect();
        proof.extend(binary(b'a', &[999, 0, unit, 100, 2, 4]));
        verifies_as(&cnf, &proof, (Lrat, Binary));
    }
}

#[test]
fn deletions_at_the_start_decide_nothing() {
    for deletions in [binary(b'd', &[7]).repeat(1000), binary(b'd', &[700_000; 50_000])] {
        for (format, encoding, steps) in [PROOFS[1], PROOFS[3]] {
            verifies_as(SQUARE, &[&deletions[..], &steps.concat()].concat(), (format, encoding));
        }
    }
}

#[test]
fn drat_that_obeys_the_grammar_of_lrat_is_still_drat() {
    verifies_as(SQUARE, b"5 2 0\n1 0\n6 0\n0\n", (Drat, Text));
    // As LRAT this is lemma 99 with the hints 50 and 1, which are clauses but prove nothing.
    let cnf = SQUARE.replace("2 4", "4 50") + &"3 4 0\n".repeat(46);
    let proof = [binary(b'a', &[99]), binary(b'd', &[1]), binary(b'a', &[2])];
    verifies_as(&cnf, &proof.concat(), (Drat, Binary));
}

#[test]
fn binary_that_starts_like_text_is_still_binary() {
    for start in [&b"a\t0\n\0"[..], b"d 1\nc\0", b"d 2 0\n\0"] {
        verifies_as(SQUARE, &[start, b"a\x04\0"].concat(), (Drat, Binary));
    }
}

#[test]
fn text_that_ends_in_other_bytes_is_still_text() {
    for (format, encoding, steps) in PROOFS {
        for end in [&b"\0\0\0\0"[..], b"\xff\x81 junk"] {
            verifies_as(SQUARE, &[&steps.concat(), end].concat(), (format, encoding));
        }
    }
}

#[test]
fn lrat_may_be_wrapped_or_have_a_very_long_first_step() {
    verifies_as(SQUARE, b"5 2 0\n1 3 0\n6 0\n5 2 4 0\n", (Lrat, Text));
    let long = format!("5 2 0 {}3 0\n6 0 5 2 4 0\n", "1 ".repeat(100_000));
    verifies_as(SQUARE, long.as_bytes(), (Lrat, Text));
}

#[test]
fn a_faulty_proof_is_blamed_in_its_own_format() {
    let other = "p cnf 9 6\n1 0\n2 0\n3 0\n4 0\n5 0\n6 0\n";
    for (format, encoding, steps) in PROOFS {
        assert_eq!(judged(other, &steps.concat()), (format, encoding));
        assert!(check(other, steps.concat()).is_err());
    }
    assert_eq!(judged(SQUARE, b"5 2 0 1 3 0\n6 0 5 2"), (Lrat, Text));
    assert_eq!(judged(SQUARE, "c café\nd 1 x 0\n".as_bytes()), (Drat, Text));
}

#[test]
fn only_messages_are_passed_over_after_the_first_step() {
    let why = |proof| check(SQUARE, proof).unwrap_err().to_string();
    assert!(why("%RUPD32\ns UNSATISFIABLE\nd 7 0\nWARNING\n2 0\n").contains("line 4: expected a"));
    assert!(why("x 1 2 0\n2 0\n").contains("line 1: expected a number"));
    assert!(why("d 7 0\ns SATISFIABLE\nv 1 2 0\n").contains("ends before the empty clause"));
}

#[test]
fn the_refutation_in_a_certificate_has_no_messages() {
    for bytes in [&b"c banner\na\x04\0"[..], b"UNSAT\na\x04\0"] {
        assert!(Refutation(bytes.into()).steps().read().is_err());
    }
}
