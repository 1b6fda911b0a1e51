//! **Contraction** (Theorem 6). Give each player the tensor that is 1 where he guesses wrong and
//! 0 elsewhere, and each constraint the tensor that is 1 where it is kept. A trace multiplies
//! tensors two at a time, and sums out a sage's colour as soon as no other tensor depends on it.
//! If it uses every tensor exactly once, the last one counts the disproving placements.
//!
//! *Proof.* The product of all the tensors is 1 at a disproving placement and 0 at any other
//! colouring, so its sum is their number. By the distributive law, a sum over one colour may be
//! taken before multiplying by factors that do not depend on it. A sage on whom no tensor depends
//! would multiply the count by his hatness: that does not change whether it is 0, and for an exact
//! count everybody must be a player. One colour may be left open, to split the count by it. ∎

use num_bigint::BigUint;

use crate::Result;
use crate::hats::strategy::MAX_AXES;
use crate::hats::tensor::{Count, Tensor, join};
use crate::hats::{Game, Network, Step, Strategy};
use crate::names::{Vertex, sorted_set};
use crate::untrusted::{commitment, limits};

/// The most entries in one tensor, and the most terms in one sum. Their positions fit a `u32`.
pub const MAX_ENTRIES: u64 = 1 << 24;

/// Requires that the strategy is allowed in the game and has no disproving placement.
pub fn verify_win(game: &Game, strategy: &Strategy, trace: &[Step]) -> Result {
    let count: Vec<u64> = replay(&Network::new(game, strategy, None)?, trace, &mut 0)?;
    require!(count == [0], "the strategy has disproving placements");
    Ok(())
}

/// Requires that these are the numbers of disproving placements.
pub fn verify_count(network: &Network, trace: &[Step], claimed: &[BigUint]) -> Result {
    require!(network.strategy.players.len() == network.game.sages.len(), "a sage has no table");
    let counts: Vec<BigUint> = if claimed.iter().all(|count| *count < u64::MAX.into()) {
        replay::<u64>(network, trace, &mut 0)?.into_iter().map(Into::into).collect()
    } else {
        replay(network, trace, &mut 0)?
    };
    require!(counts == claimed, "the contraction gives another number of disproving placements");
    Ok(())
}

/// The entries of the last tensor. `work` adds up the cost of one certificate's traces.
pub fn replay<N: Count>(network: &Network, trace: &[Step], work: &mut u64) -> Result<Vec<N>> {
    let plan = Plan::new(network, trace.iter().map(|step| step.join).collect())?;
    limits::contraction::<N>(network, &plan, work)?;
    plan.contract(network, |step, entries| commitment::compare(trace, step, entries))
}

/// The course of a contraction, worked out before any arithmetic.
pub struct Plan {
    pub joins: Vec<[u32; 2]>,
    /// The scopes of the network's tensors, and then those of the steps' results.
    pub scopes: Vec<Vec<Vertex>>,
    /// The sages whom each step sums out, in increasing order.
    pub summed: Vec<Vec<Vertex>>,
}

impl Plan {
    /// Requires that the joins use every tensor but the last exactly once.
    pub fn new(network: &Network, joins: Vec<[u32; 2]>) -> Result<Self> {
        let (game, mut scopes, mut summed) = (network.game, network.scopes(), Vec::new());
        scopes.iter().try_for_each(|scope| require_small(game, scope))?;
        // How many unjoined tensors depend on each sage; the open sage gets one too many.
        let mut uses = vec![0u32; game.sages.len()];
        scopes.iter().flatten().chain(&network.open).for_each(|&sage| uses[sage as usize] += 1);
        let mut unjoined = vec![true; scopes.len()];
        for (step, pair) in (1..).zip(&joins) {
            let taken = pair.map(|id| unjoined.get_mut(id as usize).is_some_and(std::mem::take));
            require!(taken == [true; 2], "step {step} joins a tensor that is absent or used up");
            let [a, b] = pair.map(|id| &scopes[id as usize]);
            a.iter().filter(|sage| b.contains(sage)).for_each(|&sage| uses[sage as usize] -= 1);
            let both = sorted_set([&a[..], b].concat());
            let (kept, rest): (Vec<_>, Vec<_>) = both.iter().partition(|&&v| uses[v as usize] > 1);
            require_small(game, &kept).and(require_small(game, &rest))?;
            scopes.push(kept);
            summed.push(rest);
            unjoined.push(true);
        }
        let first = unjoined.iter().take_while(|&&waits| !waits).count();
        let player = first.checked_sub(1).and_then(|number| network.strategy.players.get(number));
        let owner =
            player.map_or(String::new(), |it| format!(", of sage {}", game.names.of(it.sage)));
        require!(first + 1 == scopes.len(), "the trace skips tensor {first}{owner}");
        Ok(Self { joins, scopes, summed })
    }

    /// Carries out the plan, showing `observe` each step's result. Returns the last tensor's entries.
    pub fn contract<N: Count, E>(
        &self,
        network: &Network,
        mut observe: impl FnMut(usize, &[N]) -> Result<(), E>,
    ) -> Result<Vec<N>, E> {
        let first_result = self.scopes.len() - self.joins.len();
        let mut results: Vec<Vec<N>> = Vec::with_capacity(self.joins.len());
        for (step, (pair, kept)) in self.joins.iter().zip(&self.scopes[first_result..]).enumerate()
        {
            let tensors = pair.map(|id| {
                let scope = &self.scopes[id as usize];
                let entries = match (id as usize).checked_sub(first_result) {
                    Some(earlier) => std::mem::take(&mut results[earlier]),
                    None => network.entries(id as usize, scope),
                };
                Tensor { scope, entries }
            });
            results.push(join(network.game, tensors, kept, &self.summed[step]));
            observe(step, &results[step])?;
        }
        Ok(results.pop().unwrap_or_else(|| network.entries(0, &[])))
    }
}

fn require_small(game: &Game, scope: &[Vertex]) -> Result {
    let (n, most) = (scope.len(), MAX_ENTRIES);
    let small = n <= MAX_AXES && game.colourings(scope) <= most;
    limit!(small, "a tensor over {n} sages has more than {most} entries or {MAX_AXES} axes");
    Ok(())
}
