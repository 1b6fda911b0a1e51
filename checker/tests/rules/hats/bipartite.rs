//! The bipartite rule's pruned search against its statement, computed without any pruning.

use std::collections::HashSet;

use gamecert_check::hats::rules::bipartite;
use itertools::Itertools;

use super::game;

/// The fewest points in a member of Fₘ, for these hatnesses on the left and of B₁ to Bₘ.
fn smallest_member(left: &[u16], apart: &[u16]) -> u32 {
    let points = left.iter().map(|&h| 0..h).multi_cartesian_product().collect_vec();
    let avoiding = |avoided: &Vec<u16>| {
        let avoids = |point: &Vec<u16>| point.iter().zip(avoided).all(|(a, b)| a != b);
        points.iter().positions(avoids).map(|point| 1u32 << point).sum()
    };
    let mut family: HashSet<u32> = points.iter().map(avoiding).collect();
    for &h in apart {
        // The points in at least one and in at least two of the members chosen so far.
        let mut states = HashSet::from([(0, 0)]);
        for _ in 0..h {
            let next = states.iter().cartesian_product(&family);
            states = next.map(|(&(once, twice), set)| (once | set, twice | once & set)).collect();
        }
        family = states.into_iter().map(|(_, twice)| twice).collect();
    }
    family.iter().map(|set| set.count_ones()).min().unwrap()
}

#[test]
fn the_rule_applies_exactly_when_its_statement_does() {
    let lefts: [&[u16]; 9] =
        [&[3], &[5], &[7], &[2, 2], &[2, 3], &[3, 2], &[2, 4], &[3, 3], &[2, 2, 2]];
    let one_or_two =
        (2..=5).map(|h| vec![h]).chain((2..=4).cartesian_product(2..=5).map(|(g, h)| vec![g, h]));
    let larger: [(&[u16], Vec<u16>); 4] =
        [(&[3, 4], vec![3]), (&[4, 4], vec![4]), (&[2, 3, 3], vec![5]), (&[2, 3], vec![3, 3, 4])];
    let mut verdicts = [0, 0];
    for (left, apart) in lefts.into_iter().cartesian_product(one_or_two).chain(larger) {
        let (points, smallest) =
            (u32::from(left.iter().product::<u16>()), smallest_member(left, &apart));
        // R is one sage, or two who see each other.
        for rest in (2..=19).map(|h| vec![h]).chain((2..=9).map(|h| vec![h, h + 1])) {
            let hatnesses = [left, &apart, &rest].concat();
            let mut game =
                game(&format!("bipartite:{},{}", left.len(), apart.len() + rest.len()), &[]);
            game.sages.iter_mut().zip(hatnesses).for_each(|(sage, h)| sage.hatness = h);
            let last = game.sages.len() - 1;
            if rest.len() == 2 {
                game.sages[last].sees.push(last as u32 - 1);
            }
            let ways = u32::from(rest.iter().product::<u16>());
            let covered: u32 = rest.iter().map(|&h| points * ways / u32::from(h)).sum();
            let lost =
                bipartite::verify(&game, &(0..left.len() as u32).collect_vec(), &mut 0).is_ok();
            assert_eq!(lost, smallest * ways > covered, "{left:?} {apart:?} {rest:?}");
            verdicts[usize::from(lost)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}
