//! **Independence polynomial** (Shearer's bound). For a set S of sages, let Z(S) be the sum of
//! Π (−g/h) over the subsets of S in which nobody sees anybody. In a game without constraints, the
//! sages lose if Z(S) > 0 for every S.
//!
//! *Proof.* We may assume that each sage is right with probability exactly g/h, whatever he sees.
//! Let W(S) be the probability that all of S are wrong. Take v in S, and let T be the members of
//! S − v who neither see v nor are seen by him. Their guesses do not depend on his hat, so
//! W(S) ≥ W(S − v) − (g/h)·W(T), while Z(S) = Z(S − v) − (g/h)·Z(T). By induction W/Z does not
//! fall when a sage is added: then W(T)/Z(T) ≤ W(S − v)/Z(S − v), and the two displayed relations
//! give W(S)/Z(S) ≥ W(S − v)/Z(S − v). So W(S) ≥ Z(S) > 0 for the set of all sages. ∎

use num_bigint::BigInt;

use crate::Result;
use crate::hats::Game;

/// The most sages, since every subset is visited.
const MAX_SAGES: usize = 16;

pub fn verify(game: &Game) -> Result {
    require!(game.constraints.is_empty(), "the independence rule allows no constraint");
    limit!(game.sages.len() <= MAX_SAGES, "the independence rule has too many subsets to visit");
    // Z(S) times the hatnesses of all sages, a whole number. Bit v of S is sage v.
    let mut z = vec![game.sages.iter().map(|sage| BigInt::from(sage.hatness)).product::<BigInt>()];
    for (v, sage) in (0..).zip(&game.sages) {
        let strangers: usize = (0..v).filter(|&u| game.are_strangers(u, v)).map(|u| 1 << u).sum();
        for rest in 0..1usize << v {
            z.push(&z[rest] - &z[rest & strangers] / sage.hatness * sage.guesses);
            require!(z[z.len() - 1] > BigInt::ZERO, "the independence polynomial is not positive");
        }
    }
    Ok(())
}
