//! The cost of replaying a strategy in the domination game.

use crate::Result;
use crate::domination::{Board, Plan, Strategy};

/// The steps that any strategy may take to check, and the further steps for each link or position.
const FREE_STEPS: u128 = 1 << 30;
const STEPS_PER_ITEM: u128 = 1 << 15;

/// Refuses a short strategy that would take long to replay, which takes a large graph.
pub fn strategy(board: &Board, strategy: &Strategy) -> Result {
    let links = strategy.positions.iter().map(|position| match &position.plan {
        Plan::Cover(_) | Plan::Packing => 0,
        Plan::Play(_, links) | Plan::Gift(links) => links.len(),
    });
    let turns = (1 + strategy.positions.len() + strategy.symmetries.len()) as u128;
    let items = turns + (strategy.start.len() + links.sum::<usize>()) as u128;
    let arcs = board.closed.iter().map(Vec::len).sum::<usize>() as u128;
    let steps = turns * arcs + items * u128::from(board.order) * board.start.0.len() as u128;
    let allowed = FREE_STEPS + items * STEPS_PER_ITEM;
    limit!(steps <= allowed, "a strategy takes {steps} steps to replay; its limit is {allowed}");
    Ok(())
}
