//! True statements whose plain words would be taken for more than they say.

use fastrand::Rng;
use gamecert_check::graph::Names;
use gamecert_check::hats::{
    Constraint, Game, Lengths, Parameter, Period, Player, Proof, Relation, Sage, Statement,
    Strategy, Table,
};
use gamecert_check::{Answer, Certificate};

use super::brute_force::disproving;
use super::periodic::{THIRDS, certificate, thirds};
use super::trace;
use crate::{stored, verified};

/// The sages see nobody, and the first of them wins by naming three colours.
fn certain_win(sages: Vec<Sage>, constraints: Vec<Constraint>) -> (Game, Certificate) {
    let game = Game { names: Names::FROM_ZERO, sages, constraints };
    let all = Table { name: String::new(), axes: vec![], guesses: 3, entries: vec![0, 1, 2] };
    let players = vec![Player { sage: 0, looks_at: vec![], table: 0 }];
    let strategy = Strategy { tables: vec![all], players };
    let steps = trace(&game, &strategy);
    (game.clone(), Certificate::Hats(Statement::Win(game), Proof::Win(strategy, steps)))
}

#[test]
fn a_win_is_vacuous_exactly_if_enumeration_finds_no_placement() {
    let (mut random, mut counts) = (Rng::with_seed(13), [0, 0]);
    for _ in 0..1000 {
        let sage = |_| Sage { hatness: random.u16(1..=3), guesses: 3, sees: vec![] };
        let sages = (0..5).map(sage).collect();
        let constraints = (0..random.usize(1..=7)).map(|_| {
            let first = random.u32(0..5);
            let relation = if random.u8(0..4) == 0 { Relation::Equal } else { Relation::Differ };
            Constraint { sages: [first, (first + random.u32(1..5)) % 5], relation }
        });
        let (game, win) = certain_win(sages, constraints.collect());
        // Without a guess, every placement is disproving.
        let is_vacuous = disproving(&game, &Strategy::default()).is_empty();
        let found = verified(&win);
        assert_eq!(found.answer, if is_vacuous { Answer::Vacuous } else { Answer::Win }, "{game}");
        assert_eq!(found.claim.starts_with("No placement"), is_vacuous);
        assert_eq!(found.headline.starts_with("vacuously"), is_vacuous);
        counts[usize::from(is_vacuous)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn a_family_without_a_placement_is_vacuous() {
    let mut family = thirds();
    let both = [Relation::Equal, Relation::Differ];
    family.game.constraints = both.map(|relation| Constraint { sages: [0, 1], relation }).into();
    family.failing.clear();
    assert_eq!(verified(&certificate(&family, &[THIRDS])).answer, Answer::Vacuous);
}

#[test]
fn added_sages_have_their_guesses_stated_unless_they_have_one() {
    let claim = verified(&stored("tests/frozen/archive-1-misleading/family-all-cycles.cert")).claim;
    assert!(claim.ends_with("wins. Each sage added between 0 and 1 has 240 guesses."), "{claim}");
    assert!(!verified(&certificate(&thirds(), &[THIRDS])).claim.contains("Each sage"));
}

#[test]
fn numbers_of_guesses_are_stated_even_if_their_list_is_abridged() {
    let claim = |kinds: u16| {
        let sage = |guesses| Sage { hatness: 3, guesses, sees: vec![] };
        verified(&certain_win([3].into_iter().chain(0..kinds).map(sage).collect(), vec![]).1).claim
    };
    assert!(claim(400).contains("3 guesses each (but (too long"));
    assert!(claim(400).ends_with("). The sages have from 0 to 399 guesses."));
    assert!(claim(5).ends_with("4 for vertex 5)."), "{}", claim(5));
}

#[test]
fn idle_parameters_and_impossible_lengths_change_no_word() {
    let said = |certificate| {
        let found = verified(&certificate);
        (found.claim, found.headline, found.answer)
    };
    let honest = said(certificate(&thirds(), &[THIRDS]));
    let always = Lengths::From { first: 0, step: 1 };
    let mut padded = thirds();
    padded.failing[1][0] = Lengths::From { first: 0, step: 3 };
    padded.failing.push(vec![Lengths::Exactly(0)]);
    assert_eq!(said(certificate(&padded, &[THIRDS])), honest);

    padded.parameters.insert(0, Parameter { name: "idle".into(), least: 3 });
    padded.stretches[0].parameter = 1;
    padded.failing.iter_mut().for_each(|row| row.insert(0, always));
    padded.failing.push(vec![Lengths::Exactly(2), always]);
    assert_eq!(said(certificate(&padded, &[Period { from: 4, length: 1 }, THIRDS])), honest);
}

#[test]
fn a_family_that_stretches_nothing_is_worded_as_its_one_member() {
    let mut single = thirds();
    single.stretches.clear();
    single.failing.clear();
    let found = verified(&certificate(&single, &[THIRDS]));
    assert!(found.claim.ends_with("]]. Then the strategy wins."), "{}", found.claim);
    assert_eq!(found.headline, "a given strategy wins on K₃ with 3 colours");

    single.strategy.players.clear();
    single.failing.push(vec![Lengths::From { first: 1, step: 1 }]);
    let found = verified(&certificate(&single, &[THIRDS]));
    assert!(found.claim.ends_with("Then the strategy fails.") && found.answer != Answer::Win);
}

#[test]
fn no_cycle_is_said_to_have_fewer_than_three_vertices() {
    let padded = [Lengths::Exactly(2), Lengths::From { first: 0, step: 3 }, Lengths::Exactly(4)];
    let claim = verified(&Certificate::Hats(Statement::Cycles(padded.into()), Proof::Cycles)).claim;
    assert!(claim.ends_with("if n is in {3, 6, 9, ...} or n = 4."), "{claim}");
}
