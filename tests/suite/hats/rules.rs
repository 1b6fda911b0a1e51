//! The generator against brute force, and the checker's rules against the generator.

use fastrand::Rng;
use gamecert::Budget;
use gamecert::hats::{self, Method};
use gamecert_check::Answer;
use gamecert_check::hats::rules::{bipartite, diagonal};
use gamecert_check::hats::{Game, Statement};
use itertools::Itertools;

use super::brute_force::{random_game, wins};
use super::{game, proved};

fn with_hatness(spec: &str, hatness: &[u16]) -> Game {
    let mut game = game(spec, &[]);
    game.sages.iter_mut().zip_eq(hatness).for_each(|(sage, &hatness)| sage.hatness = hatness);
    game
}

#[test]
fn both_methods_agree_with_brute_force() {
    let (mut random, mut outcomes) = (Rng::with_seed(24), [0, 0]);
    for _ in 0..500 {
        let game = random_game(&mut random, 4, 3);
        let Some(won) = wins(&game) else { continue };
        outcomes[usize::from(won)] += 1;
        for method in [Method::Auto, Method::Sat] {
            let checked = hats::decide(game.clone(), method, &Budget::default()).unwrap();
            assert_eq!(checked.verified().answer != Answer::Lose, won, "{game}");
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn the_solver_refutes_what_the_bipartite_and_diagonal_rules_settle() {
    let mut refuted = 0;
    for (left, right) in [(1, 2), (1, 3), (2, 2)] {
        let all = (0..left + right).map(|_| 2..=4).multi_cartesian_product();
        for hatness in all.filter(|hatness| hatness.iter().product::<u16>() <= 72) {
            let game = with_hatness(&format!("bipartite:{left},{right}"), &hatness);
            let left = (0..left).collect_vec();
            if bipartite::verify(&game, &left, &mut 0).or(diagonal::verify(&game, &left)).is_ok() {
                assert!(matches!(proved(game, Method::Sat).0, Statement::Lose(_)));
                refuted += 1;
            }
        }
    }
    assert!(refuted > 10, "{refuted}");
}

#[test]
fn the_bipartite_rule_never_contradicts_a_win_when_right_sages_see_each_other() {
    let (mut verdicts, budget) = ([0, 0], Budget::default());
    // A triangle with a tail, whose middle sage is the left side.
    for hatness in (0..4).map(|_| 2..=6).multi_cartesian_product() {
        let game = with_hatness("tadpole:3,1", &hatness);
        let lost = bipartite::verify(&game, &[2], &mut 0).is_ok();
        // Gluing the triangle to the edge wins whenever the middle sage's colours suffice.
        let [a, b, middle, tail] = hatness[..] else { unreachable!() };
        let share = |spare: u16, whole: u16| whole.checked_div(spare).unwrap_or(middle);
        if middle <= share(a * b - a - b, a * b) * share(tail - 1, tail) {
            let checked = hats::decide(game.clone(), Method::Auto, &budget).unwrap();
            assert!(checked.verified().answer == Answer::Win && !lost, "{game}");
            verdicts[0] += 1;
        }
        verdicts[1] += u32::from(lost);
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}
