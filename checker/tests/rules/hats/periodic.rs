//! The periodic rule: against enumeration past the period, and where its conditions just fail.

use fastrand::Rng;
use gamecert_check::graph::Names;
use gamecert_check::hats::Period;
use gamecert_check::hats::rules::periodic::{powers, representatives};
use gamecert_check::hats::{
    Family, Lengths, Parameter, Player, Proof, Statement, Strategy, Stretch, Table,
};
use gamecert_check::{Answer, Certificate};
use itertools::{Itertools, iproduct};

use super::brute_force::disproving;
use super::wins::win;
use super::{game, refused, square, trace};
use crate::{rejection, verified};

/// The certificate with honest traces.
pub fn certificate(family: &Family, periods: &[Period]) -> Certificate {
    let members = representatives(family, periods).unwrap_or_default();
    let traces = members
        .iter()
        .map(|values| family.member(values))
        .map(|(game, strategy)| trace(&game, &strategy));
    Certificate::Hats(
        Statement::Family(family.clone()),
        Proof::Family(periods.into(), traces.collect()),
    )
}

/// A strategy on the cycles with k + 2 vertices, which wins if 3 divides that.
pub fn thirds() -> Family {
    let (mut game, strategy, _) = win(3);
    game.names = Names::Given(["A", "S", "B"].map(String::from).into());
    Family {
        game,
        strategy,
        parameters: vec![Parameter { name: "k".into(), least: 1 }],
        stretches: vec![Stretch { from: 1, to: 2, table: 1, parameter: 0 }],
        failing: [2, 3].map(|first| vec![Lengths::From { first, step: 3 }]).into(),
    }
}

pub const THIRDS: Period = Period { from: 6, length: 3 };

#[test]
fn a_verified_family_fails_where_enumeration_says() {
    let (mut random, mut accepted, mut mixed) = (Rng::with_seed(19), 0, 0);
    for _ in 0..300 {
        let tables = [0; 4].map(|_| square([0, 1].map(|_| [0, 1].map(|_| random.u16(..2)))));
        // The cycle whose sages play these tables in turn, built without `member`.
        let cycle = |played: &[u32]| {
            let n = played.len() as u32;
            let player = |(sage, &table)| Player {
                sage,
                looks_at: vec![(sage + n - 1) % n, (sage + 1) % n],
                table,
            };
            let players = (0..).zip(played).map(player).collect();
            (
                game(&format!("cycle:{n}"), &[]).with_colours(2),
                Strategy { tables: tables.to_vec(), players },
            )
        };
        let fails = |k: u32| {
            let (game, strategy) = cycle(&[&[0, 1, 2][..], &vec![3; k as usize - 2]].concat());
            !disproving(&game, &strategy).is_empty()
        };
        let period = Period { from: random.u32(3..7), length: random.u32(1..4) };
        let lengths = |k| match k < period.from {
            true => vec![Lengths::Exactly(k)],
            false => vec![Lengths::From { first: k, step: period.length }],
        };
        let (game, strategy) = cycle(&[0, 1, 2]);
        let family = Family {
            game,
            strategy,
            parameters: vec![Parameter { name: "k".into(), least: 2 }],
            stretches: vec![Stretch { from: 2, to: 0, table: 3, parameter: 0 }],
            failing: (2..period.from + period.length).filter(|&k| fails(k)).map(lengths).collect(),
        };
        match certificate(&family, &[period]).verify() {
            Ok(found) => assert_eq!(found.answer == Answer::Win, family.failing.is_empty()),
            Err(why) => {
                assert!(why.to_string().contains("do not have that period"), "{why}");
                continue;
            }
        }
        let said = (2..10).map(|k| family.is_said_to_fail(&[k])).collect_vec();
        assert_eq!(said, (2..10).map(fails).collect_vec(), "{family}");
        (accepted, mixed) = (accepted + 1, mixed + u32::from(!said.iter().all_equal()));
    }
    assert!((50..250).contains(&accepted) && mixed >= 5, "{accepted} accepted, {mixed} mixed");
}

#[test]
fn the_powers_say_where_a_path_can_be_all_wrong() {
    let mut random = Rng::with_seed(20);
    for _ in 0..20 {
        let table = square([0; 3].map(|_| [0; 3].map(|_| random.u16(..3))));
        for (sages, power) in (1..5).zip(powers(&table)) {
            let mut expected = vec![0; 9];
            for hats in (0..sages + 2).map(|_| 0..3).multi_cartesian_product() {
                if hats
                    .iter()
                    .tuple_windows()
                    .all(|(a, x, b)| table.entries[3 * a + b] != *x as u16)
                {
                    expected[3 * hats[sages] + hats[sages + 1]] |= 1 << (3 * hats[0] + hats[1]);
                }
            }
            assert_eq!(power, expected);
        }
    }
}

#[test]
fn a_period_governs_exactly_the_lengths_that_repeat_with_it() {
    for (from, length, first, step) in iproduct!(1..5, 1..5, 0..9, 0..6) {
        let period = Period { from, length };
        assert!((0..60).all(|k| period.reduce(k) < period.end()));
        for lengths in [Lengths::Exactly(first), Lengths::From { first, step }] {
            let repeats =
                (0..60).all(|k| lengths.contains(k) == lengths.contains(period.reduce(k)));
            let is_degenerate = matches!(lengths, Lengths::From { step: 0, .. });
            assert_eq!(
                period.governs(&lengths),
                repeats && !is_degenerate,
                "{period:?} {lengths:?}"
            );
        }
    }
}

#[test]
fn the_rule_needs_each_of_its_conditions() {
    assert_eq!(verified(&certificate(&thirds(), &[THIRDS])).answer, Answer::Holds);
    let Certificate::Hats(_, Proof::Family(_, traces)) = certificate(&thirds(), &[THIRDS]) else {
        panic!()
    };
    let with = |change: &dyn Fn(&mut Family), reason| {
        let mut family = thirds();
        change(&mut family);
        refused(Statement::Family(family), Proof::Family(vec![THIRDS], traces.clone()), reason);
    };
    with(&|it| it.failing.clear(), "false for the lengths [2]");
    with(&|it| it.failing.push(vec![Lengths::Exactly(4)]), "false for the lengths [4]");
    with(&|it| it.failing.push(vec![Lengths::Exactly(100)]), "do not repeat");
    with(&|it| it.failing.push(vec![Lengths::From { first: 50, step: 1 }]), "do not repeat");
    with(&|it| it.failing.push(vec![]), "miscounted");
    with(&|it| (it.parameters, it.failing) = (vec![], vec![]), "miscounted");
    with(&|it| it.parameters[0].name = "3".into(), "start with a letter");
    with(&|it| it.parameters = vec![it.parameters[0].clone(); 16], "share a name");
    with(&|it| it.parameters = vec![it.parameters[0].clone(); 17], "over a limit");
    with(&|it| it.stretches = vec![it.stretches[0]; 64], "an edge of its own");
    with(&|it| it.stretches = vec![it.stretches[0]; 65], "over a limit");
    with(
        &|it| it.stretches.push(Stretch { from: 2, to: 1, ..it.stretches[0] }),
        "an edge of its own",
    );
    for (from, to) in [(1, 1), (1, 3), (3, 1)] {
        with(&|it| (it.stretches[0].from, it.stretches[0].to) = (from, to), "an edge of its own");
    }
    for one_way in ["one-way:1,2", "one-way:2,1"] {
        with(
            &|it| (it.game, it.strategy.players) = (game("cycle:3", &[one_way]), vec![]),
            "an edge of its own",
        );
    }
    with(&|it| it.stretches[0].table = 3, "no square table");
    with(&|it| it.stretches[0].parameter = 1, "no parameter");
    let stretched_by = |axes: [u16; 2], reason| {
        let entries = vec![0; usize::from(axes[0] * axes[1])];
        let table = Table { name: String::new(), axes: axes.into(), guesses: 1, entries };
        with(
            &|it| (it.stretches[0].table, _) = (3, it.strategy.tables.push(table.clone())),
            reason,
        );
    };
    stretched_by([3, 4], "no square table");
    stretched_by([11, 11], "lacks a colour");
    stretched_by([12, 12], "more than 11 colours");
    let fewer = Proof::Family(vec![THIRDS], traces[1..].into());
    refused(Statement::Family(thirds()), fewer, "8 members need a trace");
}

#[test]
fn the_period_must_be_one_of_the_table() {
    let with = |periods: &[Period], reason| {
        let given = rejection(&certificate(&thirds(), periods));
        assert!(given.contains(reason), "{given}");
    };
    let powers = powers(&thirds().strategy.tables[1]).take(20).collect_vec();
    let from = 2 + (0..).find(|&t| powers[t] == powers[t + 3]).unwrap() as u32;
    verified(&certificate(&thirds(), &[Period { from, length: 3 }]));
    with(&[Period { from: from - 1, length: 3 }], "period");
    with(&[Period { length: 2, ..THIRDS }], "do not have that period");
    with(&[Period { from: 1, ..THIRDS }], "must start after the least value");
    with(&[Period { length: 0, ..THIRDS }], "must start after the least value");
    with(&[Period { length: 5000, ..THIRDS }], "over a limit");
    with(&[], "each parameter needs a period");
}
