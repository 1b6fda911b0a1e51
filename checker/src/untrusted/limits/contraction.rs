//! The cost of a contraction, from its plan.

use crate::Result;
use crate::hats::rules::contraction::Plan;
use crate::hats::{Network, tensor::Count};

/// The most 64-bit words in all tensors that wait to be joined.
const MAX_WORDS: u64 = 1 << 26;
/// The most multiplications of words in one certificate.
const MAX_WORK: u64 = 1 << 34;

/// Refuses a costly plan. `work` adds up the multiplications over one certificate's traces.
pub fn contraction<N: Count>(network: &Network, plan: &Plan, work: &mut u64) -> Result {
    *work = work.saturating_add(multiplications::<N>(network, plan)?);
    limit!(*work <= MAX_WORK, "contracting takes {work} multiplications; the limit is {MAX_WORK}");
    Ok(())
}

/// A bound on the multiplications of words, unless the plan needs too much memory.
pub fn multiplications<N: Count>(network: &Network, plan: &Plan) -> Result<u64> {
    let (game, strategy) = (network.game, network.strategy);
    let entries = |tensor: usize| game.colourings(&plan.scopes[tensor]);
    let mut work = 0u64;
    for (tensor, player) in (1..).zip(&strategy.players) {
        let per_entry =
            1 + player.looks_at.len() as u64 + u64::from(strategy.table(player).guesses);
        work = work.saturating_add(entries(tensor) * per_entry);
    }
    let words = |bits: u64| if N::UNBOUNDED { 8 + bits / 64 } else { 1 };
    // For each tensor, a bound on the bits in an entry, and the words that it holds while it waits.
    let mut sizes = vec![(0u64, 0u64); plan.scopes.len() - plan.joins.len()];
    let mut held = 0;
    for (step, (pair, summed)) in (1..).zip(plan.joins.iter().zip(&plan.summed)) {
        let [a, b] = pair.map(|tensor| tensor as usize);
        let (left, right, result) = (sizes[a], sizes[b], entries(sizes.len()));
        let terms = game.colourings(summed);
        let bits = left.0 + right.0 + u64::from(terms.next_power_of_two().ilog2());
        let (size, operands) = (result * words(bits), (entries(a) + entries(b)) * words(0));
        work = work.saturating_add((result * terms).saturating_mul(words(left.0) * words(right.0)));
        limit!(
            held + size + operands <= MAX_WORDS,
            "step {step} holds more than {MAX_WORDS} words"
        );
        held = held + size - left.1 - right.1;
        sizes.push((bits, size));
    }
    Ok(work)
}
