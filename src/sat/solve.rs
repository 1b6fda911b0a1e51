//! Runs CaDiCaL: to a model or a refutation, or for some conflicts.

use std::cell::RefCell;
use std::rc::Rc;

use cadical_sys::{CaDiCal, Status};
use gamecert_check::clausal::{Formula, Literal, Refutation, Split, Trace};

use super::log::Log;
use super::{Learnt, lemmas, prefix};
use crate::{Budget, Result, Stop};

/// A solver's verdict, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The value of each variable, by its number. Index 0 is unused.
    Satisfiable(Vec<bool>),
    /// The prefix as it was given, and then the part of the solver's proof that is needed.
    Refuted(Refutation),
    /// A refutation in pieces, which a solver gives only if it is asked to.
    Split(Split),
}

impl Solution {
    /// The answer of a solver that was not asked for pieces.
    pub fn whole(self) -> Answer<Refutation> {
        match self {
            Self::Satisfiable(model) => Answer::Model(model),
            Self::Refuted(refutation) => Answer::Refuted(refutation),
            Self::Split(_) => unreachable!("only hats games ask for pieces"),
        }
    }
}

/// A model, or a refutation in one form.
pub enum Answer<Proof> {
    Model(Vec<bool>),
    Refuted(Proof),
}

/// Solves the clauses that are alive after `prefix`, a run of DRAT steps from `formula`.
/// A model satisfies those clauses, and a refutation is one of `formula`.
pub fn solve(formula: &Formula, mut prefix: Refutation, budget: &Budget) -> Result<Solution> {
    budget.check()?;
    budget.report("solving");
    let derived = (!prefix.0.is_empty()).then(|| prefix::apply(formula, &prefix)).transpose()?;
    let alive = derived.as_ref().unwrap_or(formula);
    let variables = formula.variables().max(alive.variables());
    match run(alive, variables, None, Log::new(alive, budget))? {
        Run::Model(model) => Ok(Solution::Satisfiable(model)),
        Run::Refuted(log) => {
            budget.report("trimming the proof");
            lemmas::needed(&log.into_trace(), &mut prefix);
            Ok(Solution::Refuted(prefix))
        }
        Run::Open(_) => Err(Stop::Solver.because("the solver gave up").into()),
    }
}

/// How a run with a limit ends.
pub enum Attempt {
    Answered(Answer<Trace>),
    Open(Learnt),
}

/// Runs the solver on a cube, for at most so many conflicts. From 2^31 on, there is no limit.
pub fn attempt(formula: &Formula, conflicts: u32, budget: &Budget) -> Result<Attempt> {
    let log = Log::new(formula, budget).noting_deletions();
    Ok(match run(formula, formula.variables(), Some(conflicts), log)? {
        Run::Model(model) => Attempt::Answered(Answer::Model(model)),
        Run::Refuted(log) => Attempt::Answered(Answer::Refuted(log.into_trace())),
        Run::Open(log) => Attempt::Open(log.into_learnt()),
    })
}

enum Run {
    Model(Vec<bool>),
    Refuted(Log),
    Open(Log),
}

fn run(formula: &Formula, variables: u32, conflicts: Option<u32>, log: Log) -> Result<Run> {
    let (log, variables) = (Rc::new(RefCell::new(log)), variables as Literal);
    let mut solver = CaDiCal::new();
    solver.set("factor", 0);
    if conflicts.is_some() {
        // On cubes of hats games, this takes half the time of switching between the two modes.
        solver.set("stabilizeonly", 1);
    }
    solver.connect_proof_tracer1(log.clone(), true, false);
    solver.connect_terminator(log.clone());
    solver.resize(variables);
    for (index, clause) in formula.clauses().enumerate() {
        clause.iter().chain(&[0]).for_each(|&literal| solver.add(literal));
        if index % 4096 == 0 {
            log.borrow().check()?;
        }
    }
    // A negative limit is none.
    solver.limit("conflicts", conflicts.and_then(|most| most.try_into().ok()).unwrap_or(-1));
    let status = solver.solve();
    if status == Status::SATISFIABLE {
        let model = (0..=variables).map(|variable| variable > 0 && solver.val(variable) > 0);
        return Ok(Run::Model(model.collect()));
    }
    let log = log.take();
    log.check()?;
    Ok(if status == Status::UNSATISFIABLE { Run::Refuted(log) } else { Run::Open(log) })
}
