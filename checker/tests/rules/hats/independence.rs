//! The independence polynomial: against its definition and brute force, and where it just fails.

use fastrand::Rng;
use gamecert_check::hats::limits::Spent;
use gamecert_check::hats::{Ending, Game};
use itertools::{Itertools, iproduct};

use super::brute_force::{random_game, wins};
use super::{ends, game, loss, with_hatness};
use crate::verified;

#[track_caller]
fn refuses(game: Game, ending: Ending, reason: &str) {
    super::refuses(game, &[], &[ending], reason);
}

/// Whether Z is positive on every set of sages, term by term.
fn is_safe(game: &Game) -> bool {
    // One term of Z, times the hatnesses of all sages.
    let term = |chosen: Vec<&u32>| {
        let factor = |v| match chosen.contains(&&v) {
            true => -i64::from(game.sage(v).guesses),
            false => game.sage(v).hatness.into(),
        };
        let has_sight = iproduct!(&chosen, &chosen).any(|(&&u, v)| game.sage(u).sees.contains(v));
        if has_sight { 0 } else { game.everybody().map(factor).product() }
    };
    game.everybody().powerset().all(|set| set.iter().powerset().map(term).sum::<i64>() > 0)
}

#[test]
fn any_order_is_accepted_exactly_when_the_polynomial_is_positive_on_every_set() {
    let (mut random, mut verdicts) = (Rng::with_seed(73), [0, 0]);
    for _ in 0..2500 {
        let mut game = Game { constraints: vec![], ..random_game(&mut random, 7, 6) };
        let more = random.u16(..4);
        game.sages.iter_mut().for_each(|sage| sage.hatness += more);
        let (is_safe, mut order) = (is_safe(&game), game.everybody().collect_vec());
        random.shuffle(&mut order);
        assert_eq!(ends(&game, &Ending::Independence), is_safe, "{game}");
        assert_eq!(ends(&game, &Ending::Chain(order)), is_safe, "{game}");
        verdicts[usize::from(is_safe)] += u32::from(game.sages.len() > 4);
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn a_chain_agrees_with_brute_force() {
    let (mut random, mut uses) = (Rng::with_seed(74), 0);
    for _ in 0..2000 {
        let game = random_game(&mut random, 4, 4);
        if ends(&game, &Ending::Chain(game.everybody().rev().collect())) {
            let won = wins(&game);
            assert_ne!(won, Some(true), "{game}");
            uses += u32::from(won.is_some() && game.sages.len() > 1);
        }
    }
    assert!(uses > 50, "{uses}");
}

#[test]
fn long_cycles_are_lost_with_four_colours_and_not_once_a_sage_has_two() {
    let (mut cycle, chain) =
        (game("cycle:3000", &[]).with_colours(4), Ending::Chain((0..3000).collect()));
    let lost = verified(&loss(cycle.clone(), &[], std::slice::from_ref(&chain)));
    assert_eq!(lost.rules, ["independence polynomial"]);
    cycle.sages[0].hatness = 2;
    refuses(cycle, chain, "not positive");
}

#[test]
fn the_rule_needs_each_of_its_conditions() {
    let path = with_hatness("path:3", &[2, 5, 2]);
    assert!(ends(&path, &Ending::Independence));
    refuses(with_hatness("path:3", &[2, 4, 2]), Ending::Independence, "not positive");
    refuses(game("path:2", &["differ:0,1"]), Ending::Independence, "no constraint");
    refuses(game("empty:17", &[]), Ending::Independence, "over a limit");
    assert!(ends(&game("empty:16", &[]), &Ending::Independence));
    for order in [vec![0, 1], vec![0, 1, 1], vec![0, 1, 3], vec![0, 1, 2, 2]] {
        refuses(path.clone(), Ending::Chain(order), "each sage once");
    }
    // Two games that are won have a positive polynomial together, but not on each subset.
    let mut two = with_hatness("empty:2", &[1, 1]);
    two.sages.iter_mut().for_each(|sage| sage.guesses = 2);
    refuses(two, Ending::Independence, "not positive");
}

#[test]
fn a_wide_order_is_refused_and_a_narrow_one_is_not() {
    let star = game("bipartite:1,40", &[]).with_colours(100);
    refuses(star.clone(), Ending::Chain((0..41).collect()), "too many subsets");
    assert!(ends(&star, &Ending::Chain((0..41).rev().collect())));
}

#[test]
fn many_large_pieces_are_refused_before_they_fill_the_memory() {
    let wide = game("bipartite:200,14", &[]).with_colours(9999);
    refuses(wide, Ending::Chain((0..214).collect()), "too many values to hold");
}

#[test]
fn cancelling_keeps_the_work_on_a_cycle_linear() {
    let [short, long] = [2000, 4000].map(|n| {
        let (cycle, mut spent) =
            (game(&format!("cycle:{n}"), &[]).with_colours(4), Spent::default());
        Ending::Chain((0..n).collect())
            .verify(&cycle.big(), &[], &Default::default(), &mut spent)
            .unwrap();
        spent.arithmetic
    });
    assert!(long * 100 < short * 201, "{short}, {long}");
}
