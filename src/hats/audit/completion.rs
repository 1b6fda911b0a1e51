//! Finding the missing tables, or placements that no tables cover.
//!
//! A SAT solver proposes tables that cover the placements met so far. A contraction then shows
//! that they win, or gives further placements. So no step lists all placements of the game.

use cadical_sys::{CaDiCal, Status};
use gamecert_check::clausal::{Literal, Refutation};
use gamecert_check::hats::rules::completion::Partial;
use gamecert_check::hats::rules::formula::Variables;
use gamecert_check::hats::{Game, Network, Played, Player, Strategy, limits};
use gamecert_check::{MAX_FILE_BYTES, Rejection};
use rustc_hash::FxHashSet;

use crate::hats::contraction::placements::{Disproofs, Placement};
use crate::hats::contraction::trace;
use crate::hats::model::tables::tabulate_many;
use crate::sat::{self, Answer};
use crate::{Budget, Error, Result};

/// The most placements that are taken from one contraction.
const BATCH: usize = 64;
/// The solver returns to the budget after so many conflicts.
const CONFLICTS: i32 = 2000;
/// A list with more hats than this is cut down to the placements that the refutation needs.
const LONG_LIST: usize = 1 << 16;

pub(super) enum Outcome {
    /// The missing tables, and the trace of the whole strategy.
    Completed(Played),
    Refuted(Vec<Placement>, Refutation),
}

pub(super) fn complete(game: &Game, given: &Strategy, budget: &Budget) -> Result<Outcome> {
    let partial = Partial::new(game, given)?;
    let variables = partial.variables()?;
    let (mut solver, count) = solver(&variables, budget)?;
    // The tensors have the same scopes whatever the missing tables say, so one plan serves them all.
    let blank = partial.joined(&tables(game, &partial, &variables, |_| true))?;
    let plan = trace::plan::<u64>(&Network::new(game, &blank, None)?, budget)?;
    let (mut placements, mut clauses) = (Vec::new(), FxHashSet::default());
    while is_satisfiable(&mut solver, &[], budget)? {
        budget.report(&format!("completing the tables: {} placements", placements.len()));
        let missing = tables(game, &partial, &variables, |variable| solver.val(variable) > 0);
        let joined = partial.joined(&missing)?;
        let network = Network::new(game, &joined, None)?;
        let batch = (LONG_LIST / game.sages.len()).clamp(1, BATCH);
        let disproving = Disproofs::new(&network, &plan, budget)?.some(0, batch);
        if disproving.is_empty() {
            return Ok(Outcome::Completed(Played { strategy: missing, joins: plan.joins }));
        }
        for hats in disproving {
            let clause = partial.clause(&variables, &hats);
            if clauses.insert(clause.clone()) {
                add(&mut solver, clause);
                placements.push(hats);
            }
        }
        limits::completion(game, given, &partial.free, placements.len())?;
        if placements.len() * game.sages.len() > MAX_FILE_BYTES {
            let size = format!("the placements met so far have more than {MAX_FILE_BYTES} hats");
            return Err(Rejection::OverLimit(size).into());
        }
    }
    drop(solver);
    if placements.len() * game.sages.len() > LONG_LIST {
        placements = needed(placements, &partial, (&variables, count), budget)?;
    }
    match sat::solve(&partial.formula(&placements)?, Refutation::default(), budget)?.whole() {
        Answer::Refuted(refutation) => Ok(Outcome::Refuted(placements, refutation)),
        Answer::Model(_) => {
            Err(Error::Bug("a bug in gamecert: two runs of the SAT solver disagree".into()))
        }
    }
}

/// A solver that has the clauses about guesses, and the number of their variables.
fn solver(variables: &Variables, budget: &Budget) -> Result<(CaDiCal, Literal)> {
    let (formula, mut solver) = (variables.guess_clauses(), CaDiCal::new());
    solver.set("factor", 0);
    solver.resize(formula.variables() as Literal);
    for (number, clause) in formula.clauses().enumerate() {
        add(&mut solver, clause.iter().copied());
        if number.is_multiple_of(4096) {
            budget.check()?;
        }
    }
    Ok((solver, formula.variables() as Literal))
}

fn add(solver: &mut CaDiCal, clause: impl IntoIterator<Item = Literal>) {
    clause.into_iter().chain([0]).for_each(|literal| solver.add(literal));
}

fn is_satisfiable(solver: &mut CaDiCal, assumed: &[Literal], budget: &Budget) -> Result<bool> {
    loop {
        budget.check()?;
        assumed.iter().for_each(|&literal| solver.assume(literal));
        solver.limit("conflicts", CONFLICTS);
        let status = solver.solve();
        if status == Status::SATISFIABLE || status == Status::UNSATISFIABLE {
            return Ok(status == Status::SATISFIABLE);
        }
    }
}

/// The tables of the free sages, where `is_wrong` gives the value of each variable.
fn tables(
    game: &Game,
    partial: &Partial,
    variables: &Variables,
    mut is_wrong: impl FnMut(Literal) -> bool,
) -> Strategy {
    let mut missing = Strategy::default();
    for (table, &sage) in (0..).zip(&partial.free) {
        let (own, mut unread) = (game.sage(sage), variables.of(sage));
        let (axes, guesses) = (game.hatnesses(&own.sees), own.guesses.min(own.hatness));
        missing.tables.push(tabulate_many(&game.names.raw(sage), &axes, guesses, |_| {
            let colours = (0..own.hatness).zip(&mut unread);
            Vec::from_iter(colours.filter(|&(_, it)| !is_wrong(it)).map(|(colour, _)| colour))
        }));
        missing.players.push(Player { sage, looks_at: own.sees.clone(), table });
    }
    missing
}

/// Those placements of an unsatisfiable list that one run of the solver uses.
fn needed(
    placements: Vec<Placement>,
    partial: &Partial,
    (variables, count): (&Variables, Literal),
    budget: &Budget,
) -> Result<Vec<Placement>> {
    let (mut solver, _) = solver(variables, budget)?;
    let switches = Vec::from_iter((count + 1..).take(placements.len()));
    solver.resize(count + switches.len() as Literal);
    for (hats, switch) in placements.iter().zip(&switches) {
        add(&mut solver, partial.clause(variables, hats).into_iter().chain([-switch]));
    }
    if is_satisfiable(&mut solver, &switches, budget)? {
        return Ok(placements);
    }
    let used = placements.into_iter().zip(switches).filter(|&(_, switch)| solver.failed(switch));
    Ok(used.map(|(hats, _)| hats).collect())
}
