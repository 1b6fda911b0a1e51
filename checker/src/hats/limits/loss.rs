//! The cost of the rules by which the sages lose.

use super::Spent;
use crate::graph::Vertex;
use crate::hats::{Ending, Game, Part, Sage};
use crate::rejection::Result;

/// The most refuted parts: each costs the set-up of a DRAT check, however short its proof.
const MAX_REFUTATIONS: usize = 100;
/// The most literals in the formulas of one certificate.
pub(super) const MAX_LITERALS: u64 = 1 << 26;
/// The most operations on sets of points in one certificate, and the most sets in one family.
const MAX_SET_OPERATIONS: u64 = 1 << 30;
const MAX_SETS: usize = 1 << 22;

/// Refuses endings that are too costly together.
pub fn endings(spent: &mut Spent, parts: &[Part], endings: &[Ending]) -> Result {
    for (Part { game, .. }, ending) in parts.iter().zip(endings) {
        if ending.is_clausal() {
            spent.refutations = spent.refutations.strict_add(1);
            spent.literals = spent.literals.saturating_add(size(&game.small()?));
        }
    }
    limit!(spent.refutations <= MAX_REFUTATIONS, "more than {MAX_REFUTATIONS} refutations");
    limit!(spent.literals <= MAX_LITERALS, "the formula has more than {MAX_LITERALS} literals");
    Ok(())
}

/// Refuses a well-formed game whose formula is too large.
pub fn formula(game: &Game) -> Result {
    let size = size(game);
    let about = if size == u64::MAX { "over 10^19".into() } else { format!("about {size}") };
    limit!(size <= MAX_LITERALS, "the formula has {about} literals; the limit is {MAX_LITERALS}");
    Ok(())
}

/// Adds to `work` that the bipartite rule, having `found` so many sets, goes through `tried` more.
#[inline]
pub fn sets(work: &mut u64, tried: usize, found: usize) -> Result {
    let per_set = if found == 0 { 1 } else { 32 };
    *work = work.strict_add((tried as u64).strict_mul(per_set)).strict_add(16);
    let affordable = *work <= MAX_SET_OPERATIONS && found <= MAX_SETS;
    limit!(affordable, "the bipartite rule has too many sets to try");
    Ok(())
}

/// A bound on the literals in the formula, and on the effort of writing them down.
fn size(game: &Game) -> u64 {
    let everybody: Vec<Vertex> = game.everybody().collect();
    let per_sage = game.sages.iter().map(|sage| (sage.sees.len() / 8).strict_add(1));
    let per_placement = per_sage.fold(game.constraints.len(), usize::strict_add);
    let size = game.colourings(&everybody).saturating_mul(per_placement as u64);
    game.sages.iter().map(|sage| size_of_guess_clauses(game, sage)).fold(size, u64::saturating_add)
}

/// Likewise for the clauses about one sage's guesses.
pub(super) fn size_of_guess_clauses(game: &Game, sage: &Sage) -> u64 {
    let (h, chosen) = (u64::from(sage.hatness), u64::from(sage.guesses).strict_add(1));
    // The binomial coefficient, by its shorter product; it stays huge once it has saturated.
    let mut subsets = 1u64;
    for i in 0..chosen.min(h.saturating_sub(chosen)).min(64) {
        subsets = subsets.saturating_mul(h.strict_sub(i)).strict_div(i.strict_add(1));
    }
    // These clauses are short, and holding a clause costs as much as some 16 literals.
    let per_view = subsets.saturating_mul(chosen.strict_add(16)).saturating_add(h);
    game.colourings(&sage.sees).saturating_mul(per_view)
}
