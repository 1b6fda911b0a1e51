//! The contraction rule: against enumeration, and at its limits.

use fastrand::Rng;
use gamecert_check::hats::Plan;
use gamecert_check::hats::limits;
use gamecert_check::hats::{Disproving, Game, Network, Player, Proof, Statement, Strategy, Table};
use gamecert_check::{Answer, Certificate, Rejection};
use itertools::Itertools;
use num_bigint::BigUint;

use super::brute_force::{disproving, random_game, random_strategy};
use super::{game, in_turn, refused, trace, traced};
use crate::verified;

/// Everybody looks at all whom he sees, and says 0.
fn always_zero(game: &Game) -> Strategy {
    let mut strategy = Strategy::default();
    for (v, sage) in (0..).zip(&game.sages) {
        let entries = vec![0; game.colourings(&sage.sees) as usize];
        strategy.tables.push(Table {
            name: String::new(),
            axes: game.hatnesses(&sage.sees),
            guesses: 1,
            entries,
        });
        strategy.players.push(Player { sage: v, looks_at: sage.sees.clone(), table: v });
    }
    strategy
}

#[test]
fn any_order_of_joins_counts_what_enumeration_counts() {
    let mut random = Rng::with_seed(6);
    for _ in 0..1000 {
        let game = random_game(&mut random, 6, 3);
        let strategy = random_strategy(&mut random, &game);
        let open = random.bool().then(|| random.u32(game.everybody()));
        let network = Network::new(&game, &strategy, open).unwrap();
        let mut unjoined = (0..network.scopes().len() as u32).collect_vec();
        let joins = (unjoined.len() as u32..2 * unjoined.len() as u32 - 1).map(|next| {
            let pair = [0, 1].map(|_| unjoined.swap_remove(random.usize(..unjoined.len())));
            unjoined.push(next);
            pair
        });
        let joins = joins.collect_vec();
        let mut counts = vec![BigUint::ZERO; open.map_or(1, |sage| game.sage(sage).hatness.into())];
        for hats in disproving(&game, &strategy) {
            counts[open.map_or(0, |sage| hats[sage as usize].into())] += 1u8;
        }
        assert_eq!(traced::<BigUint>(&network, joins.clone()).1, counts);
        let proof = Proof::Audit(traced::<u64>(&network, joins).0);
        let audit = |counts: &[BigUint]| {
            let total = Disproving::Total(counts[0].clone());
            let claimed = open.map_or(total, |sage| Disproving::Split(sage, counts.into()));
            Statement::Audit(game.clone(), strategy.clone(), claimed)
        };
        let found = verified(&Certificate::Hats(audit(&counts), proof.clone()));
        // Without a guess, every placement is disproving.
        let expected = match disproving(&game, &Strategy::default()).is_empty() {
            true => Answer::Vacuous,
            false => Answer::Disproving(counts.iter().sum()),
        };
        assert_eq!(found.answer, expected);
        counts[0] += 1u8;
        refused(audit(&counts), proof, "another number");
    }
}

#[test]
fn a_count_must_be_about_all_sages_and_all_colours() {
    let (pair, lone) = (game("empty:2", &[]), always_zero(&game("empty:1", &[])));
    let (strategy, split) = (always_zero(&pair), |sage, counts: &[u8]| {
        Disproving::Split(sage, counts.iter().map(|&count| count.into()).collect())
    });
    let network = Network::new(&pair, &strategy, Some(1)).unwrap();
    let proof = Proof::Audit(traced::<u64>(&network, in_turn(&network)).0);
    let audit = |claimed| Statement::Audit(pair.clone(), strategy.clone(), claimed);
    verified(&Certificate::Hats(audit(split(1, &[0, 2, 2])), proof.clone()));
    refused(audit(split(1, &[2, 2, 0])), proof.clone(), "another number");
    refused(audit(split(1, &[0, 2])), proof.clone(), "another number");
    refused(audit(split(2, &[0, 2, 2])), proof, "does not exist");
    // A sage whom no tensor mentions would go uncounted.
    let proof = Proof::Audit(trace(&pair, &lone));
    refused(Statement::Audit(pair, lone, Disproving::Total(2u8.into())), proof, "has no table");
}

#[test]
fn a_capped_count_is_never_taken_for_exact() {
    // Each sage is wrong for 2 of his 3 colours.
    for order in [63, 64, 65] {
        let game = game(&format!("empty:{order}"), &[]);
        let (strategy, count) = (always_zero(&game), BigUint::from(1u8) << order);
        let network = Network::new(&game, &strategy, None).unwrap();
        let capped = Proof::Audit(traced::<u64>(&network, in_turn(&network)).0);
        let exact = Proof::Audit(traced::<BigUint>(&network, in_turn(&network)).0);
        let audit =
            |count| Statement::Audit(game.clone(), strategy.clone(), Disproving::Total(count));
        verified(&Certificate::Hats(
            audit(count),
            if order < 64 { &capped } else { &exact }.clone(),
        ));
        refused(audit(u64::MAX.into()), capped, "the proof is wrong");
        refused(audit(u64::MAX.into()), exact, "another number");
    }
}

#[test]
fn a_tensor_or_a_sum_may_have_2_to_the_24_terms_and_64_axes() {
    let plan = |game: &Game, joins: &dyn Fn(&Network) -> Vec<[u32; 2]>| {
        let strategy = always_zero(game);
        let network = Network::new(game, &strategy, None).unwrap();
        Plan::new(&network, joins(&network)).err()
    };
    let is_over = |found| matches!(found, Some(Rejection::OverLimit(_)));
    assert_eq!(plan(&game("path:2", &[]).with_colours(4096), &in_turn), None);
    assert!(is_over(plan(&game("path:2", &[]).with_colours(4097), &in_turn)));
    assert_eq!(plan(&game("bipartite:1,63", &[]).with_colours(1), &in_turn), None);
    assert!(is_over(plan(&game("bipartite:1,64", &[]).with_colours(1), &in_turn)));
    // The step that joins two lone sages sums out both, and the one that joins two edges keeps four.
    let together = |_: &Network| vec![[1, 2], [0, 3]];
    assert_eq!(plan(&game("empty:2", &[]).with_colours(4096), &together), None);
    assert!(is_over(plan(&game("empty:2", &[]).with_colours(4097), &together)));
    assert_eq!(plan(&game("4:0-2,1-3", &[]).with_colours(64), &in_turn), None);
    assert!(is_over(plan(&game("4:0-2,1-3", &[]).with_colours(65), &in_turn)));
}

#[test]
fn the_work_of_all_traces_adds_up_to_a_limit() {
    let game = game("path:2", &[]);
    let strategy = always_zero(&game);
    let network = Network::new(&game, &strategy, None).unwrap();
    let plan = Plan::new(&network, in_turn(&network)).unwrap();
    // Two tensors of 9 entries at 3 each, and two joins of 9 products.
    let mut work = (1 << 34) - 72;
    assert_eq!(limits::contraction::<u64>(&network, &plan, &mut work), Ok(()));
    assert_eq!(work, 1 << 34);
    assert!(matches!(
        limits::contraction::<u64>(&network, &plan, &mut work),
        Err(Rejection::OverLimit(_))
    ));
}
