//! The table, xor-form and split rules: each verdict is accepted exactly when it is true.

use gamecert_check::chessboard::{Proof, Split, Statement, Table, Verdict, XorForm};
use gamecert_check::{Answer, Certificate};
use itertools::{Itertools, iproduct};

use super::tables::{family_table, wins, xor_table};
use super::{accepted, frozen};
use crate::verified;

fn audit(squares: &[u8], verdict: Verdict) -> Statement {
    let table = Table { coins: squares.len().ilog2() as u8, squares: squares.into() };
    Statement::Audit { table, verdict }
}

#[test]
fn a_table_wins_or_is_defeated_as_the_definition_says() {
    let small = (0..4).map(|_| 0..2).multi_cartesian_product();
    let mut spoilt = xor_table(4);
    spoilt[15] = 1;
    for squares in small.chain([xor_table(4), spoilt]) {
        let (boards, coins) = (squares.len() as u32, squares.len().ilog2() as u8);
        let table = Proof::Table(Table { coins, squares: squares.clone() });
        assert_eq!(accepted(Statement::Win { coins: coins.into() }, table), wins(&squares));
        for (board, square) in iproduct!(0..=boards, 0..=coins) {
            let missed = || (0..coins).all(|coin| squares[board as usize ^ 1 << coin] != square);
            let defeat = audit(&squares, Verdict::Defeated { board, square });
            assert_eq!(
                accepted(defeat, Proof::Inspection),
                board < boards && square < coins && missed()
            );
        }
    }
}

#[test]
fn a_form_is_accepted_exactly_if_it_gives_the_table() {
    let squares = family_table(&[2, 0, 3, 1], &[1, 3, 0, 2], &[0, 2, 1, 3]);
    let (orders, mut forms) = ((0..4u8).permutations(4).collect_vec(), 0);
    for (labels, even, odd) in iproduct!(&orders, &orders, &orders) {
        let [wide, f, g] = [labels, even, odd].map(|list| list.iter().map(|&n| n.into()).collect());
        let verdict = Verdict::InFamily(XorForm { labels: wide, bijections: [f, g] });
        let fits = family_table(labels, even, odd) == squares;
        assert_eq!(accepted(audit(&squares, verdict), Proof::Inspection), fits);
        forms += u32::from(fits);
    }
    assert_eq!(forms, 24);
}

#[test]
fn no_split_is_accepted_for_a_member_of_the_family() {
    let squares = family_table(&[2, 0, 3, 1], &[1, 3, 0, 2], &[0, 2, 1, 3]);
    for (first, second, flips) in iproduct!(0..=17, 0..=17, 0..=17) {
        let verdict = Verdict::OutsideFamily(Split { boards: [first, second], flips });
        assert!(!accepted(audit(&squares, verdict), Proof::Inspection));
    }
}

#[test]
fn a_split_is_accepted_exactly_if_it_splits() {
    let Statement::Audit { table: Table { squares, .. }, verdict: Verdict::OutsideFamily(known) } =
        frozen("outside").0
    else {
        panic!()
    };
    let mut splits = 0;
    for changed in iproduct!(0..3, 0..256) {
        let mut fields = [known.boards[0], known.boards[1], known.flips];
        fields[changed.0] = changed.1;
        let [first, second, flips] = fields;
        let alike =
            |flips: u32| squares[(first ^ flips) as usize] == squares[(second ^ flips) as usize];
        let is_split = (first ^ second).count_ones() % 2 == 0 && alike(0) && !alike(flips);
        let verdict = Verdict::OutsideFamily(Split { boards: [first, second], flips });
        assert_eq!(accepted(audit(&squares, verdict), Proof::Inspection), is_split);
        splits += u32::from(is_split);
    }
    assert!(splits > 10, "{splits}");
}

#[test]
fn each_statement_has_its_words_and_its_result() {
    let defeated = audit(&[0, 0, 0, 1], Verdict::Defeated { board: 3, square: 1 });
    let found = verified(&Certificate::Chessboard(defeated, Proof::Inspection));
    let words = "with 2 coins, the strategy with table [0,0,0,1] fails: with heads on {0,1}, no flip signals square 1.";
    assert_eq!(
        (found.claim, found.answer),
        (format!("In the Devil's Chessboard {words}"), Answer::Defeated)
    );
    for (in_family, words) in
        [(4, "is 4, and there is none without"), (3, "is 4, of which exactly 3 have")]
    {
        let count = Statement::Count { coins: 2, strategies: 4, in_family };
        assert!(count.to_string().contains(words), "{count}");
        assert_eq!(count.answer(), Answer::Value(4));
    }
}
