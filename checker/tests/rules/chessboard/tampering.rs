//! False claims and damaged proofs, each encoded with a correct digest.

use gamecert_check::Certificate;
use gamecert_check::chessboard::{Proof, Statement, Table, Verdict, XorForm};
use gamecert_check::clausal::Refutation;
use itertools::Itertools;

use super::tables::xor_table;
use super::{accepted, frozen};
use crate::rejection;

/// The form of [`xor_table`] for 8 coins.
fn plain_xor() -> XorForm {
    XorForm { labels: (0..8).collect(), bijections: [(0..8).collect(), (0..8).collect()] }
}

#[track_caller]
fn refused(statement: Statement, proof: Proof, reason: &str) {
    let message = rejection(&Certificate::Chessboard(statement, proof));
    assert!(message.contains(reason), "{message}");
}

#[track_caller]
fn audit_refused(table: Table, verdict: Verdict, reason: &str) {
    refused(Statement::Audit { table, verdict }, Proof::Inspection, reason);
}

#[test]
fn bad_labels() {
    let win = || Statement::Win { coins: 64 };
    let with_last = |label| Proof::Labels((0..63).chain([label]).collect());
    assert!(accepted(win(), with_last(63)));
    refused(win(), with_last(5), "two labels are equal to 5");
    refused(win(), with_last(64), "not below 64");
    refused(win(), Proof::Labels((0..32).collect()), "32 labels for 64 coins");
    refused(Statement::Win { coins: 6 }, Proof::Labels((0..6).collect()), "not a power of 2");
    refused(Statement::Win { coins: 1 << 63 }, Proof::Labels(vec![0]), "1 labels");
}

#[test]
fn labels_are_accepted_exactly_when_they_win() {
    for labels in (0..4).map(|_| 0..5u64).multi_cartesian_product() {
        let xor = |b: u32| (0..4).filter(|c| b >> c & 1 == 1).fold(0, |x, c| x ^ labels[c]);
        let reached = |board: u32| (0..4).map(|coin| xor(board ^ 1 << coin)).sorted().eq(0..4);
        let wins = (0..16).all(reached);
        assert_eq!(accepted(Statement::Win { coins: 4 }, Proof::Labels(labels)), wins);
    }
}

#[test]
fn each_game_has_only_its_own_outcome() {
    for coins in (0..=4096).chain([(1 << 63) - 1, 1 << 63, (1 << 63) + 1, u64::MAX]) {
        let won = coins.count_ones() == 1;
        assert_eq!(accepted(Statement::Win { coins }, Proof::OwnNumbers), won);
        assert_eq!(accepted(Statement::Loss { coins }, Proof::Counting), coins > 0 && !won);
    }
}

#[test]
fn a_loss_claimed_for_eight() {
    let loss = || Statement::Loss { coins: 8 };
    refused(loss(), Proof::Counting, "8 divides 2^8");
    refused(loss(), Proof::OwnNumbers, "does not fit");
    refused(loss(), Proof::Inspection, "does not fit");
    refused(loss(), frozen("drat").1, "wrong");
    let mut bare = Refutation::default();
    bare.add(&[]);
    refused(loss(), Proof::Refutation(bare), "wrong");
}

#[test]
fn one_changed_table_entry() {
    let Statement::Audit { table, verdict } = frozen("outside").0 else { panic!() };
    let member = (Table { coins: 8, squares: xor_table(8) }, Verdict::InFamily(plain_xor()));
    for (table, verdict) in [(table, verdict), member] {
        for board in 0..256 {
            let mut table = table.clone();
            table.squares[board] ^= 1;
            refused(Statement::Win { coins: 8 }, Proof::Table(table.clone()), "no flip signals");
            audit_refused(table, verdict.clone(), "no flip signals");
        }
    }
}

#[test]
fn malformed_tables() {
    let defeat = || Verdict::Defeated { board: 0, square: 1 };
    audit_refused(Table { coins: 2, squares: vec![0; 5] }, defeat(), "5 entries for 2 coins");
    audit_refused(Table { coins: 2, squares: vec![0, 0, 0, 2] }, defeat(), "not a square");
    audit_refused(Table { coins: 0, squares: vec![0] }, defeat(), "at least one coin");
    let four = Proof::Table(Table { coins: 4, squares: xor_table(4) });
    refused(Statement::Win { coins: 5 }, four, "the table is for 4 coins");
}

#[test]
fn wrong_forms() {
    let altered = |alter: fn(&mut XorForm), reason| {
        let mut form = plain_xor();
        alter(&mut form);
        audit_refused(Table { coins: 8, squares: xor_table(8) }, Verdict::InFamily(form), reason);
    };
    altered(|form| form.labels.swap(0, 1), "the form is wrong");
    altered(|form| form.bijections[1].swap(6, 7), "the form is wrong");
    altered(|form| form.labels[7] = 8, "not below 8");
    altered(|form| form.bijections[0].push(8), "9 values of a bijection");
}

#[test]
fn a_count_off_by_one() {
    let count = |coins, strategies, in_family| Statement::Count { coins, strategies, in_family };
    for (coins, all, family) in [(2, 4, 4), (4, 576, 576)] {
        assert!(accepted(count(coins, all, family), Proof::Inspection));
        for (all, family) in [(all + 1, family), (all - 1, family), (all, family - 1)] {
            refused(count(coins, all, family), Proof::Inspection, "strategies");
        }
    }
}

#[test]
fn small_files_that_ask_for_huge_work() {
    let refutation = || Proof::Refutation(Refutation::default());
    for coins in [12, (1 << 32) + 3, u64::MAX] {
        refused(Statement::Loss { coins }, refutation(), "over a limit");
        let count = Statement::Count { coins, strategies: 0, in_family: 0 };
        refused(count, Proof::Inspection, "over a limit");
    }
    let table = Table { coins: 255, squares: Vec::new() };
    refused(Statement::Win { coins: 255 }, Proof::Table(table), "over a limit");
}
