//! The domination game: its statements, proofs and rules.
//!
//! Dominator and Staller take turns to play a vertex, which dominates itself and its neighbours.
//! Each move must dominate a new vertex, and the game ends when all are dominated. Dominator wants
//! few moves in all, Staller many. So a position is the set W of undominated vertices, and playing
//! v leaves W - N\[v\]. The rules write D(W) and S(W) for the number of moves still to come under
//! best play, with Dominator and with Staller to move. Both are 0 for the empty set, and otherwise
//!
//! ```text
//! D(W) = 1 + min S(W - N[v])      S(W) = 1 + max D(W - N[v])      over the v whose N[v] meets W.
//! ```
//!
//! In the move-gift version Staller may hand her turn to Dominator, which is not a move, so S(W) is
//! the greater of the above and D(W). There Dominator may also play a vertex that dominates nothing
//! new. That never helps him: Staller hands the turn back, and he has only made the game longer.

mod board;
mod continuation;
pub mod cover;
pub mod packing;
mod statement;
mod strategy;
mod symmetry;
pub mod trees;

pub use board::{Board, MAX_ORDER, Set};
pub use statement::{Game, Player, Statement};

pub use crate::untrusted::proofs::domination::{
    Argument, Link, Plan, Position, Proof, Strategy, Tree,
};
use crate::{Result, wrong};

/// Checks the proof against the statement.
pub fn verify(statement: &Statement, proof: &Proof) -> Result {
    match (statement, proof) {
        (Statement::Length { game, at_least, at_most }, Proof::Length { staller, dominator }) => {
            let board = Board::new(game)?;
            require!(at_least.is_some() || at_most.is_some(), "the statement has no bound");
            let argues = |player, bound: &Option<u32>, argument: &Option<_>| match (bound, argument)
            {
                (Some(bound), Some(argument)) => forces(&board, player, *bound, argument),
                (None, None) => Ok(()),
                _ => Err(wrong(format!("{player} needs both a bound and an argument, or neither"))),
            };
            argues(Player::Staller, at_least, staller)?;
            argues(Player::Dominator, at_most, dominator)
        }
        (&Statement::Trees { order, first, at_most }, Proof::Trees(list)) => {
            trees::require_complete(order, list)?;
            list.iter().try_for_each(|tree| {
                let board = Board::new(&trees::game(&tree.parents, first))?;
                forces(&board, Player::Dominator, at_most, &tree.dominator)
            })
        }
        _ => Err(wrong("it is a proof for another kind of statement")),
    }
}

/// Requires that Dominator forces at most `bound` moves, or Staller at least `bound`.
fn forces(board: &Board, player: Player, bound: u32, argument: &Argument) -> Result {
    let (start, first) = (&board.start, board.first);
    let proved = match (argument, player) {
        (Argument::Strategy(own), _) => return strategy::check(board, player, bound, own),
        (Argument::Cover(moves), Player::Dominator) => cover::bound(board, start, first, moves),
        // By the continuation principle, Staller may forget the other vertices.
        (Argument::Packing(set), Player::Staller) => {
            (board.fits(set) && set.is_subset(start)).then(|| packing::bound(board, set, first))
        }
        _ => None,
    };
    let proved = proved.ok_or_else(|| wrong(format!("{player}'s count is illegal")))?;
    require!(player.keeps(proved, bound.into()), "{player} counts {proved} moves, not {bound}");
    Ok(())
}
