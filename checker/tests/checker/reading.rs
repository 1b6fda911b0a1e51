//! Proofs as solvers write them.

use gamecert_check::Rejection;
use gamecert_check::clausal::drat::{Search, Steps};
use gamecert_check::clausal::{Encoding, Proof, Refutation, Scanner, kernel};

use crate::brute_force::{clause, formula};
use crate::dimacs::read;

pub const SQUARE: &str = "p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";

pub fn check(cnf: impl AsRef<[u8]>, proof: impl AsRef<[u8]>) -> Result<(), Rejection> {
    let formula = read(cnf)?;
    let proof = Proof::open(&formula, proof.as_ref(), None, None);
    kernel::refute(&formula, |kernel| proof.replay(&formula, Search::default(), false, kernel))
        .map(drop)
}

#[test]
fn numbers_survive_the_edges_of_the_buffer() {
    let mut rng = fastrand::Rng::with_seed(4);
    let clauses: Vec<_> =
        (0..20_000).map(|round| clause(&mut rng, i32::MAX >> (round % 31), 4)).collect();
    let (mut text, mut binary) = (String::new(), Refutation::default());
    for clause in &clauses {
        clause.iter().for_each(|literal| {
            text += &format!("{literal}{}", [" ", " ", " ", "\n", "\t "][rng.usize(..5)])
        });
        text += "0\n";
        binary.add(clause);
    }
    assert!(read(format!("p cnf {} 20000\n{text}", i32::MAX)) == Ok(formula(&clauses)));
    for mut steps in
        [Steps::new(Scanner::new("it", text.as_bytes()), Encoding::Text), binary.steps()]
    {
        clauses.iter().for_each(|clause| assert_eq!(steps.read().unwrap().unwrap().clause, clause));
        assert_eq!(steps.read(), Ok(None));
    }
}

#[test]
fn proofs_as_solvers_write_them_verify() {
    for proof in [
        &b"2 0\n0\n"[..],
        b"2 0",
        b"\xef\xbb\xbfc solver 1.0\r\n2 2 2\r\n0\r\n0\r\n",
        b"d 7 8 0\nd 0\n1 -1 0\n9 -1 -2 0\n2 0\n0\nanything at all",
        b"1 2 0\nd 2 1 1 0\n2 0\n0\n",
        b"3 -1 0 -3 1 0 2 0 0",
        b"a\x04\0a\0",
        b"d\x0e\0a\x04\0",
        b"5 2 0 1 3 0\n6 0 5 2 4 0\n",
        b"5 2 0 1 3 0\r6 0 5 2 4 0\r",
        b"c hints\r\n4 d 0\r\n900000000000 2 2 0 1 3 0\r\n9 d 1 3 3 77 0\r\n6 0 900000000000 2 4 0\r\nmore",
        b"a\x0a\x04\0\x02\x06\0d\x02\x06\0a\x0c\0\x0a\x04\x08\0",
        b"o 1 1 2 0\no 2 1 -2 0\na 5 2 0 l 1 3 0\nd 1 1 2 0\nr 5 6 0\na 7 0\nf 6 2 0\n",
        b"o\x01\x02\x04\0a\x05\x04\0l\x02\x06\0d\x01\x02\x04\0a\x06\0",
    ] {
        assert_eq!(check(SQUARE, proof), Ok(()), "{}", proof.escape_ascii());
    }
    for proof in ["", "0", "3 0 2 0"] {
        assert_eq!(check("p cnf 1 2\n1 0\n0\n", proof), Ok(()));
    }
    assert_eq!(check("p cnf 2 3\n1 0\n-1 2 0\n-2 -1 0\n", ""), Ok(()));
}

#[test]
fn a_propagated_literal_outlives_its_clause() {
    let cnf = "p cnf 4 6\n3 0\n-3 4 0\n1 2 -4 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";
    assert_eq!(check(cnf, "d 3 0\nd -3 4 0\n2 0\n0\n"), Ok(()));
    // So the deletion of a unit cannot make its opposite a RAT.
    assert!(matches!(check("p cnf 1 1\n1 0\n", "d 1 0\n-1 0\n0\n"), Err(Rejection::Wrong(_))));
}

#[test]
fn a_rejection_names_the_step_its_place_and_the_clause() {
    let cases = [
        &b""[..],
        b"0\n",
        b"c start\nd 1 2 0\n\n2 0\n0\n",
        b"d\x02\x04\0a\x04\0a\0",
        b"1 x 0\n",
        b"a\x04",
        b"a\x01\0",
        b"a\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0",
        b"2147483648 0\n",
        b"20000000 0\n",
        b"5 2 0 1 3 0\n",
        b"5 2 0 1 3 0\n6 0 5 2 0\n",
        b"5 2 0 1 3 0\n5 d 5 0\n6 0 5 2 4 0\n",
        b"4 d 3 0\n5 2 0 1 3 0\n",
        b"4 d 4 0\n5 2 0 1 3 4 0\n",
        b"5 0 1 2 0\n",
        b"4 2 0 1 3 0\n",
        b"5 2 0 -2 0\n",
        b"5 2 0 0\n",
        b"5 20000000 0 0\n",
    ];
    let messages = cases.map(|proof| check(SQUARE, proof).unwrap_err().to_string());
    let expected = include_str!("rejections.txt");
    assert!(messages.iter().eq(expected.lines()), "{}", messages.join("\n"));
}

#[test]
fn an_lrat_case_may_be_left_out_if_its_clause_is_true_already() {
    let cnf = "p cnf 5 6\n-1 -2 0\n-1 3 0\n2 3 0\n-1 4 0\n4 5 0\n4 -5 0\n";
    let why = |proof| check(cnf, proof).unwrap_err().to_string();
    let ends = "the proof is wrong: it ends before the empty clause";
    assert_eq!(why("7 1 2 0 3 -4 5 6 0\n"), ends);
    assert_eq!(why("7 1 2 0 3 -1 -2 -4 5 6 0\n"), ends);
    assert!(why("7 1 2 0 -4 5 6 0\n").ends_with("would need a case for clause 2"));
    // Clauses that come and go after the first such lemma count as well.
    let first = "7 1 2 0 3 -4 5 6 0\n8 -6 7 0 0\n9 6 -7 0 0\n";
    let later = |steps| check(cnf, format!("{first}{steps}")).unwrap_err().to_string();
    assert!(later("10 6 8 0 0\n").ends_with("would need a case for clause 8"));
    assert_eq!(later("9 d 8 9 0\n10 -6 -8 0 0\n11 6 8 0 0\n"), ends);
}

#[test]
fn many_definitions_that_leave_out_their_cases_take_linear_time() {
    let cnf =
        format!("p cnf 4 20004\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n{}", "1 2 3 4 0\n".repeat(20_000));
    let gate = |v| format!("{v}1 -{v} 3 0 0\n{v}2 -{v} 4 0 0\n{v}3 {v} -3 -4 0 0\n");
    let gates: String = (10_000..40_000).map(gate).collect();
    assert_eq!(check(cnf, gates + "900000 2 0 1 3 0\n900001 0 900000 2 4 0\n"), Ok(()));
}

#[test]
fn lrat_numbers_that_agree_in_their_low_bits_are_kept_apart() {
    let cnf = "p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";
    for twin in [5 + (1u64 << 20), 5 + (1 << 32)] {
        let lemmas = format!("5 1 0 1 2 0\n{twin} -1 0 3 4 0\n");
        assert_eq!(check(cnf, format!("{lemmas}6 0 5 {twin} 0\n")), Ok(()));
        for deleted in [5, twin] {
            let verdict = check(cnf, format!("{lemmas}5 d {deleted} 0\n6 0 5 {twin} 0\n"));
            let why = format!("clause {deleted} is deleted or was never added");
            assert!(verdict.is_err_and(|it| it.to_string().ends_with(&why)), "{deleted}");
        }
    }
}

#[test]
fn lrat_numbers_keep_their_clauses_while_the_tables_fill_and_grow() {
    let mut rng = fastrand::Rng::with_seed(9);
    let (mut proof, mut live, mut id) = (String::new(), Vec::new(), 5u64);
    let mut deleted = 0;
    for variable in 3..60_000 {
        proof += &format!("{id} {variable} 0 0\n");
        live.push((id, variable));
        // A unit is replaced by a copy. The lemma before that follows from no other hint.
        let (old, unit) = live.swap_remove(rng.usize(..live.len()));
        proof += &format!("{} 1 {unit} 0 {old} 0\n{} {unit} 0 {old} 0\n", id + 1, id + 2);
        proof += &format!("{id} d {old} {} 0\n", id + 1);
        live.push((id + 2, unit));
        (deleted, id) = (old, id + [3, 3, 64, 1 << 12, 1 << 19][rng.usize(..5)]);
    }
    assert!(id > 1 << 32);
    let end =
        |first| check(SQUARE, format!("{proof}{id} 1 0 {first} 2 0\n{} 0 {id} 3 4 0\n", id + 1));
    assert_eq!(end(1), Ok(()));
    let why = format!("clause {deleted} is deleted or was never added");
    assert!(end(deleted).is_err_and(|it| it.to_string().ends_with(&why)));
    let taken = check(SQUARE, format!("{proof}{} 1 0 1 2 0\n", live[0].0));
    assert!(taken.is_err_and(|it| it.to_string().ends_with("is already taken")));
}

#[test]
fn a_fault_in_a_long_drat_proof_counts_only_before_the_conflict() {
    let filler = "1 2 3 0\nd 1 2 3 0\n".repeat(50_000);
    for fault in ["x 0", "2000000000 0", "0"] {
        assert_eq!(check(SQUARE, format!("{filler}1 0\n{fault}\n{filler}")), Ok(()), "{fault}");
        let verdict = check(SQUARE, format!("{filler}{fault}\n1 0\n{filler}"));
        assert!(verdict.is_err_and(|it| it.to_string().contains("100001")), "{fault}");
    }
}
