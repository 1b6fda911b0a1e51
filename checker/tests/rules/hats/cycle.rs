//! The cycle rule: its matrices against their definitions, and its side conditions.

use fastrand::Rng;
use gamecert_check::hats::nine_vertex::{Matrix, Table};
use gamecert_check::hats::rules::cycle;
use gamecert_check::hats::{Ending, Lengths, Player, Proof, Statement, Strategy};
use gamecert_check::{Answer, Certificate};
use itertools::{Itertools, iproduct};

use super::brute_force::disproving;
use super::{game, loss, refused, refuses, square};
use crate::verified;

fn all_tables() -> Vec<Table> {
    let tables = (0..9).map(|_| 0..3u8).multi_cartesian_product();
    tables.map(|digits| [0, 3, 6].map(|row| [0, 1, 2].map(|column| digits[row + column]))).collect()
}

fn fork_free_tables() -> Vec<Table> {
    all_tables().into_iter().filter(|table| Matrix::of(table).is_fork_free()).collect()
}

#[test]
fn fork_free_tables_and_pairs_are_few() {
    let free = fork_free_tables();
    let after = |first: Matrix| free.iter().filter(|it| first.times(it).is_fork_free()).count();
    assert_eq!((free.len(), free.iter().map(Matrix::of).map(after).sum()), (5502, 74_556));
}

#[test]
fn forks_and_traces_are_those_of_the_plain_matrices() {
    let (free, mut random, mut seen) = (fork_free_tables(), Rng::with_seed(9), [[0; 2]; 3]);
    // Each guesses that the sum of all three hats is his own number, so one is right.
    let by_sum = [0, 1, 2].map(|v| [0, 1, 2].map(|a| [0, 1, 2].map(|b| (6 + v - a - b) % 3)));
    for _ in 0..2000 {
        // Mostly these tables, so that both answers to each question turn up.
        let mut table = |v: usize| {
            if random.u8(..3) > 0 { &by_sum[v % 3] } else { &free[random.usize(..free.len())] }
        };
        let mut tables = (0..5).map(&mut table).collect_vec();
        tables.truncate(random.usize(3..6));
        let product =
            tables[1..].iter().fold(Matrix::of(tables[0]), |product, table| product.times(table));
        let plain = tables.iter().map(|f| {
            let row =
                |a: usize, x| iproduct!(0..3, 0..3).map(|(y, b)| x == y && f[a][b] != x).collect();
            iproduct!(0..3, 0..3).map(|(a, x)| row(a, x)).collect_vec()
        });
        let times = |p: Vec<Vec<bool>>, q: Vec<Vec<bool>>| {
            (0..9).map(|i| (0..9).map(|j| (0..9).any(|k| p[i][k] && q[k][j])).collect()).collect()
        };
        let plain = plain.reduce(times).unwrap();
        let block = |skip_a, skip_b, x: usize, y: usize| {
            iproduct!(0..3, 0..3)
                .all(|(a, b)| a == skip_a || b == skip_b || plain[3 * a + x][3 * y + b])
        };
        let right = iproduct!(0..3, 0..3, 0..3).any(|(skip, x, y)| block(3, skip, x, y));
        let left = iproduct!(0..3, 0..3, 0..3).any(|(skip, x, y)| block(skip, 3, x, y));
        let n = tables.len() as u32;
        let players = (0..n)
            .map(|v| Player { sage: v, looks_at: vec![(v + n - 1) % n, (v + 1) % n], table: v })
            .collect();
        let tables = tables.into_iter().map(|f| square(f.map(|row| row.map(u16::from)))).collect();
        let strategy = Strategy { tables, players };
        let wins = disproving(&game(&format!("cycle:{n}"), &[]), &strategy).is_empty();
        assert_eq!(
            (product.has_right_fork(), product.has_left_fork(), product.has_zero_trace()),
            (right, left, wins)
        );
        seen.iter_mut()
            .zip([right, left, wins])
            .for_each(|(counts, answer)| counts[usize::from(answer)] += 1);
    }
    assert!(seen.as_flattened().iter().all(|&count| count > 0), "{seen:?}");
    assert_eq!(Matrix::right_forks().filter(Matrix::has_right_fork).sorted().dedup().count(), 27);
}

#[test]
fn the_verdicts_are_those_of_theorem_4() {
    for n in (3..200).chain([999_999, 1_000_000]) {
        assert_eq!(cycle::verdicts().unwrap().wins(n), n == 4 || n % 3 == 0, "{n}");
    }
}

#[test]
fn the_rule_refuses_all_but_a_plain_losing_cycle() {
    verified(&loss(game("5:0-2,2-4,1-4,1-3,0-3", &[]), &[], &[Ending::Cycle]));
    let with = |game, reason| refuses(game, &[], &[Ending::Cycle], reason);
    for n in [3, 4, 6, 9] {
        with(game(&format!("cycle:{n}"), &[]), "the sages win on the cycle");
    }
    with(game("5:0-1,1-2,2-3,3-4,0-4,0-2", &[]), "two neighbours");
    with(game("path:5", &[]), "two neighbours");
    with(game("empty:0", &[]), "two neighbours");
    for hint in ["minus-one:0", "two-guesses:4", "equal:0,2", "differ:0,2"] {
        with(game("cycle:5", &[hint]), "three colours, one guess each and no constraint");
    }
    with(game("7:0-1,1-2,0-2,3-4,4-5,5-6,3-6", &[]), "a single cycle");
    // Everybody sees two others, but only one of them sees him.
    let mut lopsided = game("empty:4", &[]);
    for (sage, sees) in lopsided.sages.iter_mut().zip([[1, 2], [0, 3], [1, 3], [0, 2]]) {
        sage.sees = sees.into();
    }
    with(lopsided, "two neighbours");
}

#[test]
fn the_claim_for_all_cycles_must_be_exact() {
    let thirds = Lengths::From { first: 3, step: 3 };
    let theorem = Statement::Cycles(vec![Lengths::Exactly(4), thirds]);
    assert_eq!(verified(&Certificate::Hats(theorem, Proof::Cycles)).answer, Answer::Holds);
    let with = |winning: &[Lengths], reason| {
        refused(Statement::Cycles(winning.into()), Proof::Cycles, reason)
    };
    with(&[thirds], "false for the cycle with 4");
    with(&[thirds, Lengths::Exactly(4), Lengths::Exactly(7)], "false for the cycle with 7");
    with(&[thirds, Lengths::Exactly(4), Lengths::Exactly(1000)], "do not repeat");
    with(&[thirds, Lengths::Exactly(4), Lengths::From { first: 1000, step: 3 }], "do not repeat");
    with(&[thirds, Lengths::Exactly(4), Lengths::From { first: 4, step: 1000 }], "do not repeat");
}
