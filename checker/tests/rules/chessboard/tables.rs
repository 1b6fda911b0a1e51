//! Strategies and winning by their definitions, sharing no logic with the checker.

use itertools::Itertools;

/// The table of f_b(xor of labels).
pub fn family_table(labels: &[u8], even: &[u8], odd: &[u8]) -> Vec<u8> {
    let square = |board: u32| {
        let heads = (0..labels.len()).filter(|coin| board >> coin & 1 == 1);
        let xor = heads.fold(0, |xor, coin| xor ^ labels[coin]);
        [even, odd][board.count_ones() as usize % 2][xor as usize]
    };
    (0..1 << labels.len()).map(square).collect()
}

pub fn xor_table(coins: u8) -> Vec<u8> {
    let identity = (0..coins).collect_vec();
    family_table(&identity, &identity, &identity)
}

/// The definition of winning.
pub fn wins(squares: &[u8]) -> bool {
    let coins = squares.len().ilog2();
    (0..squares.len()).all(|board| (0..coins).map(|coin| squares[board ^ 1 << coin]).all_unique())
}
