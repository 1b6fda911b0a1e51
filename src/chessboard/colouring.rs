//! Deciding the game with a SAT solver on the colouring formula.

use gamecert_check::chessboard::{Board, Colouring, Proof, Statement, Table, parity};
use gamecert_check::clausal::{Formula, Literal, Refutation};

use crate::sat::{Answer, Breaker, Clausal, Solver, solve_and_trim};
use crate::{Budget, Result};

/// The odd board whose neighbours get fixed colours: heads on coin 0 alone.
const CENTRE: Board = 1;
/// Fixing the colours copies the formula N − 1 times. Beyond this, one square is tried first.
const MAX_COINS_FIXED_FIRST: u64 = 8;

/// A win with its table, or a loss with its refutation.
pub fn solve(coins: u64, solver: Solver, budget: &Budget) -> Result<(Statement, Proof)> {
    let colouring = Colouring::new(coins)?;
    let formula = colouring.formula();
    if coins > MAX_COINS_FIXED_FIRST
        && let Some(refutation) = refute_one_square(&formula, coins as u32, solver, budget)?
    {
        return Ok((Statement::Loss { coins }, Proof::Refutation(refutation)));
    }
    let breaker = fix_colours(colouring, &formula, coins as u32, budget)?;
    Ok(match solve_and_trim(solver, formula, breaker.finish(), budget)?.whole() {
        Answer::Refuted(refutation) => (Statement::Loss { coins }, Proof::Refutation(refutation)),
        Answer::Model(model) => {
            (Statement::Win { coins }, Proof::Table(table(colouring, coins as u32, &model)))
        }
    })
}

/// Refutes the clauses about square 0, if they alone have no solution.
fn refute_one_square(
    formula: &Formula,
    coins: u32,
    solver: Solver,
    budget: &Budget,
) -> Result<Option<Refutation>> {
    let mut part = Formula::default();
    for clause in formula.clauses() {
        if clause.iter().all(|&literal| square_of(literal, coins) == 0) {
            part.add(clause.iter().copied());
        }
    }
    Ok(match solver(&part, Refutation::default(), budget)?.whole() {
        Answer::Refuted(refutation) => Some(refutation),
        Answer::Model(_) => None,
    })
}

/// Derives that, without loss of generality, flipping coin i of the centre signals square i.
fn fix_colours(
    colouring: Colouring,
    formula: &Formula,
    coins: u32,
    budget: &Budget,
) -> Result<Breaker> {
    budget.report("fixing the colours around one board");
    let mut breaker = Breaker::new(formula);
    for coin in 0..coins {
        let names = |square| colouring.variable(CENTRE ^ (1 << coin), square);
        for other in coin + 1..coins {
            budget.check()?;
            let distance = (other - coin) as Literal;
            breaker.assume(&[-names(other)], |variable| match square_of(variable, coins) {
                square if square == coin => variable + distance,
                square if square == other => variable - distance,
                _ => variable,
            });
        }
        breaker.derive(&[names(coin)]);
    }
    Ok(breaker)
}

/// The square that a literal speaks of.
fn square_of(literal: Literal, coins: u32) -> u32 {
    (literal.unsigned_abs() - 1) % coins
}

/// The strategy of a solution. An odd board copies the even board that differs from it in coin 0.
fn table(colouring: Colouring, coins: u32, model: &[bool]) -> Table {
    let square = |board: Board| {
        let even = board ^ parity(board) as Board;
        let named = (0..coins).find(|&square| model[colouring.variable(even, square) as usize]);
        named.expect("a clause gives each even board a square") as u8
    };
    Table { coins: coins as u8, squares: (0..1 << coins).map(square).collect() }
}

/// The formula of a verified certificate's game, and its refutation if it has one.
pub fn clausal(statement: &Statement, proof: &Proof) -> Result<Clausal> {
    let coins = statement.coins();
    let formula = Colouring::new(coins)?.formula();
    let legend = vec![
        format!("The Devil's Chessboard, N = {coins}: satisfiable if and only if the players win."),
        "Board b has heads on coin i if bit 2^i of b is set.".into(),
        format!(
            "Variable {coins}*floor(b/2) + s + 1: board b, with an even number of heads, names square s."
        ),
    ];
    let refutation = match proof {
        Proof::Refutation(refutation) => Some(refutation.clone()),
        _ => None,
    };
    Ok(Clausal { formula, legend, refutation })
}
