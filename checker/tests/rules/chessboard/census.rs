//! The numbers of strategies, against enumerations that know nothing of codes.

use std::collections::HashSet;

use gamecert_check::chessboard::Census;
use itertools::{Itertools, iproduct};

use super::tables::{family_table, wins};

fn counted(coins: u64) -> (u64, u64) {
    let Census { strategies, in_family, .. } = Census::take(coins).unwrap();
    (strategies, in_family)
}

/// Collects every table that begins so and in which boards two flips apart differ.
fn extend(coins: u8, table: &mut Vec<u8>, found: &mut HashSet<Vec<u8>>) {
    let board = table.len();
    if board == 1 << coins {
        found.insert(table.clone());
        return;
    }
    for square in 0..coins {
        if (0..board).all(|other| (board ^ other).count_ones() != 2 || table[other] != square) {
            table.push(square);
            extend(coins, table, found);
            table.pop();
        }
    }
}

#[test]
fn up_to_four_coins_the_family_is_everything() {
    for (coins, expected) in [(1, 1), (2, 4), (4, 576)] {
        let mut winning = HashSet::new();
        extend(coins, &mut Vec::new(), &mut winning);
        assert!(winning.iter().all(|table| wins(table)));
        let orders = (0..coins).permutations(coins.into()).collect_vec();
        let family = iproduct!(&orders, &orders, &orders).map(|(x, f, g)| family_table(x, f, g));
        assert_eq!(family.collect::<HashSet<_>>(), winning);
        assert_eq!(winning.len() as u64, expected);
        assert_eq!(counted(coins.into()), (expected, expected));
    }
}

#[test]
fn lost_games_have_no_strategies() {
    assert_eq!([3, 5, 6, 7].map(counted), [(0, 0); 4]);
}

#[test]
fn eight_coins_have_more_than_the_family() {
    let Census { codes, partitions, xor_partitions, .. } = Census::take(8).unwrap();
    assert_eq!((codes, partitions, xor_partitions), (240, 27_360, 30));
    assert_eq!(counted(8), (1_216_951_395_287_040_000, 48_771_072_000));
}
