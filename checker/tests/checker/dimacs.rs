//! Formulas as people save them, and files that are not formulas.

use std::io::{self, ErrorKind, Read};

use gamecert_check::Rejection;
use gamecert_check::clausal::{Formula, Scanner, dimacs};

use crate::brute_force::formula;

pub fn read(cnf: impl AsRef<[u8]>) -> Result<Formula, Rejection> {
    dimacs::read(Scanner::new("the formula", cnf.as_ref()))
}

#[test]
fn dimacs_variants_give_the_same_formula() {
    let long_comment = format!("c {}\np cnf 3 2\n1 -2 0 3 0", "9 0 ".repeat(40_000));
    for text in [
        "p cnf 3 2\n1 -2 0\n3 0\n",
        "\u{feff}c café\r\np cnf 3 2\r\n1 -2 0\r\n\r\n3 0\r\n",
        "p\tcnf 3 2\r1 -2 0\r3 0\r",
        "c converted twice\r\r\np cnf 3 2\n1 -2 0 3 0 c\r",
        "\n  p \t cnf\t3  2 \n1\nc 2 0\n  -2\n0 3 0",
        "p cnf 9 2 c more variables than are used\n1 -2 0 c first\n3 0\n%\n0\n",
        &long_comment,
    ] {
        assert_eq!(read(text), Ok(formula(&[&[1, -2][..], &[3]])), "{text:?}");
    }
    assert_eq!(read("p cnf 0 0"), Ok(Formula::default()));
}

#[test]
fn a_bad_formula_gets_its_line_and_cause() {
    let header = "expected the header \"p cnf VARIABLES CLAUSES\"";
    for (text, line, why) in [
        ("", 1, &format!("{header}, but the file ends")[..]),
        ("c x\n1 2 0\n", 2, &format!("{header}, found \"1\"")),
        ("cnf 1 1\n1 0\n", 2, &format!("{header}, found \"1\"")),
        // Other tools read on to the LF, and find the two clauses 1 and 1.
        (
            "p cnf 1 2\n1 0\nc\r-1 0 %\rc\n1 0\n",
            3,
            "a lone CR in a comment: end lines with LF or CRLF",
        ),
        ("p wcnf 1 1\n", 1, &format!("{header}, found \"wcnf\"")),
        ("p cnf 2 1\n1 0\n2 0\n", 4, "2 clauses, but the header says 1"),
        ("p cnf 2 3\n1 0\n2 0\n", 4, "2 clauses, but the header says 3"),
        ("p cnf 2 1\n\n1 -3 0\n", 3, "variable 3, but the header says there are 2"),
        ("p cnf 2 1\n1 2", 2, "the last clause lacks its closing 0"),
        ("p cnf 2 1\n1,2,0", 2, "expected a number, found \"1,2,0\""),
        ("p cnf 2 2\n1 -0 2 0", 2, "expected a number, found \"-0\""),
        ("p cnf 2 1\n1 - 2 0", 2, "expected a number, found \"-\""),
        ("p cnf 2 1\n\x1b[2J", 2, "expected a number, found \"\\x1b[2J\""),
        ("p cnf 2 1\n1000000000000000001 0", 2, "expected a number, found \"1000000000000000001\""),
    ] {
        assert_eq!(
            read(text),
            Err(Rejection::Unreadable(format!("the formula, line {line}: {why}")))
        );
    }
    assert!(matches!(read("p cnf 9999999999 1\n4294967297 0"), Err(Rejection::OverLimit(_))));
}

#[test]
fn the_largest_variable_is_that_of_a_32_bit_literal() {
    assert_eq!(read("p cnf 2147483647 1 -2147483647 0"), Ok(formula(&[[-i32::MAX]])));
    assert!(matches!(read("p cnf 2147483648 1 -2147483648 0"), Err(Rejection::OverLimit(_))));
}

#[test]
fn a_source_that_asks_for_too_much_memory_is_over_a_limit() {
    struct Failing(ErrorKind);
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(self.0.into())
        }
    }
    let failure = |kind| dimacs::read(Scanner::new("the formula", Failing(kind)));
    assert!(matches!(failure(ErrorKind::OutOfMemory), Err(Rejection::OverLimit(_))));
    assert!(matches!(failure(ErrorKind::InvalidData), Err(Rejection::Unreadable(_))));
}
