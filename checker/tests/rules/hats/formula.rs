//! The formula rule: against brute force, and against the documented clauses.

use fastrand::Rng;
use gamecert_check::clausal::Refutation;
use gamecert_check::hats::Ending;
use gamecert_check::hats::rules::formula::Variables;
use itertools::Itertools;

use super::brute_force::{random_game, wins};
use super::{game, loss, refuses};
use crate::refuter::{Found, solve};
use crate::verified;

#[test]
fn the_formula_has_a_model_exactly_if_the_sages_win() {
    let (mut random, mut outcomes) = (Rng::with_seed(24), [0, 0]);
    for _ in 0..300 {
        let game = random_game(&mut random, 3, 3);
        let won = match solve(&Variables::new(&game).unwrap().formula()) {
            Found::TooHard => continue,
            Found::Model => true,
            Found::Refutation(proof) => {
                assert_eq!(
                    verified(&loss(game.clone(), &[], &[Ending::Refuted(proof)])).rules,
                    ["DRAT"]
                );
                false
            }
        };
        assert_ne!(wins(&game), Some(!won), "{game}");
        outcomes[usize::from(won)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn the_clauses_come_in_the_documented_order() {
    let pair =
        game("path:2", &["one-way:0,1", "minus-one:0", "minus-one:1", "no-guess:1", "differ:0,1"]);
    let formula = Variables::new(&pair).unwrap().formula();
    let expected: [&[i32]; 8] =
        [&[-1, -2], &[1, 2], &[-3, -4], &[3, 4], &[5], &[6], &[-3, -6], &[-2, -5]];
    assert_eq!(formula.clauses().collect_vec(), expected);
    for (hatness, guesses) in (1..=6).cartesian_product(1..=6) {
        let mut lone = game("empty:1", &[]).with_colours(hatness);
        lone.sages[0].guesses = guesses;
        let subsets = (1..=hatness.into()).combinations(usize::from(guesses) + 1).collect_vec();
        let clauses = Variables::new(&lone).unwrap().guess_clauses();
        assert_eq!(clauses.clauses().skip(1).collect_vec(), subsets);
    }
}

#[test]
fn a_refutation_fits_no_game_that_is_won() {
    let lost = game("path:2", &[]);
    let Found::Refutation(proof) = solve(&Variables::new(&lost).unwrap().formula()) else {
        panic!()
    };
    let ending = [Ending::Refuted(proof)];
    verified(&loss(lost, &[], &ending));
    refuses(game("path:2", &["two-guesses:0"]), &[], &ending, "the proof is wrong");
    refuses(game("path:2", &["equal:0,1"]), &[], &ending, "the proof is wrong");
}

#[test]
fn a_small_file_that_asks_for_too_much_is_over_a_limit() {
    let refuted = |count| vec![Ending::Refuted(Refutation::default()); count];
    refuses(game("cycle:40", &[]), &[], &refuted(1), "over a limit");
    refuses(game("empty:1", &[]).with_colours(8191), &[], &refuted(1), "over a limit");
    refuses(game("empty:101", &[]), &[], &refuted(101), "more than 100 refutations");
    refuses(game("empty:9", &[]).with_colours(1000), &[], &refuted(9), "literals");
}
