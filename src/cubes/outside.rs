//! Another SAT solver, called as `SOLVER formula.cnf proof.drat`, whose answers are checked.

use std::convert::Infallible;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use gamecert_check::Rejection;
use gamecert_check::clausal::{self, Event, Formula, Literal, Refutation, Trace};
use gamecert_check::sets::sorted_set;

use crate::sat::{self, Answer, Solution};
use crate::tether::Tether;
use crate::{Budget, Error, Result, Stop, files};

/// A solver's program: a path, or a name on the `PATH`.
#[derive(Clone, Debug)]
pub struct Outside(pub PathBuf);

impl Outside {
    /// Does what [`crate::sat::solve`] does, with this solver.
    pub fn solve(
        &self,
        formula: &Formula,
        prefix: Refutation,
        budget: &Budget,
    ) -> Result<Solution> {
        let (variables, alive) = (sat::variables(formula, &prefix)?, sat::apply(formula, &prefix)?);
        let (mut formula, mut proof) = (Formula::default(), prefix);
        alive.clauses().for_each(|clause| formula.add(sorted_set(clause.to_vec())));
        budget.report("solving");
        let trace = match self.answer(&formula, budget, budget)? {
            Answer::Refuted(trace) => trace,
            Answer::Model(mut model) => {
                model.resize(variables as usize + 1, false);
                return Ok(Solution::Satisfiable(model));
            }
        };
        // The solver's own variables must not be ones that the prefix has used.
        let renamed = |clause: &[Literal]| -> Vec<Literal> {
            let (last, shift) = (formula.variables(), (variables - formula.variables()) as Literal);
            let moved =
                |l: Literal| if l.unsigned_abs() > last { l + shift * l.signum() } else { l };
            clause.iter().copied().map(moved).collect()
        };
        let Ok(()) = trace.walk::<Infallible>(|event| {
            match event {
                Event::Add { clause, .. } => proof.add(&renamed(clause)),
                Event::Delete(numbers) => {
                    let clauses = numbers.iter().map(|&number| trace.clause(&formula, number));
                    // Checkers disagree on what the deletion of a unit means.
                    clauses.filter(|c| c.len() > 1).for_each(|c| proof.delete(&renamed(&c)));
                }
            }
            Ok(())
        });
        Ok(Solution::Refuted(proof))
    }

    /// The solver runs on the first budget, and the check of its answer on the second.
    pub(super) fn answer(
        &self,
        formula: &Formula,
        solving: &Budget,
        budget: &Budget,
    ) -> Result<Answer<Trace>> {
        let mut tether = Tether::new()?;
        let [cnf, proof] = ["formula.cnf", "proof.drat"].map(|name| tether.path(name));
        files::write(&cnf, |out| clausal::write::formula(out, formula, &[]))?;
        let status = tether.run(Command::new(&self.0).args([&cnf, &proof]), solving)?;
        let status = status.map_err(|error| self.fault(&format!("does not start: {error}")))?;
        let printed = |stream: &str| {
            let path = tether.path(stream);
            let bytes = fs::read(&path).map_err(Error::at(&path))?;
            Result::Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        let output = printed("stdout")?;
        match output.lines().find_map(|line| line.strip_prefix("s ")).map(str::trim) {
            Some("SATISFIABLE") => model(formula, &output)
                .map(Answer::Model)
                .ok_or_else(|| self.fault("printed no model of the formula on its \"v\" lines")),
            Some("UNSATISFIABLE") => {
                let proof = File::open(&proof)
                    .map_err(|_| self.fault("wrote no proof to its second argument"))?;
                let formula = formula.clone();
                match budget.race(move || clausal::read_trace(&formula, proof))? {
                    Ok(trace) => Ok(Answer::Refuted(trace)),
                    Err(limit @ Rejection::OverLimit(_)) => Err(limit.into()),
                    Err(why) => Err(self.fault(&format!("wrote no valid proof: {why}"))),
                }
            }
            answer => {
                budget.check()?;
                let complaints = printed("stderr")?;
                let last =
                    output.lines().chain(complaints.lines()).rfind(|it| !it.trim().is_empty());
                let ending = format!("({status}); it ended with {:?}", last.unwrap_or_default());
                Err(match answer.is_some() || has_given_up(status) {
                    true => Stop::Solver
                        .because(format!("the solver {:?} gave up {ending}", self.0))
                        .into(),
                    false => {
                        self.fault(&format!("printed no \"s\" line on standard output {ending}"))
                    }
                })
            }
        }
    }

    fn fault(&self, what: &str) -> Error {
        Error::Input(format!("the solver {:?} {what}", self.0))
    }
}

/// Solvers exit with 0 for "unknown". A shell passes on a death by a signal as 128 and more.
fn has_given_up(status: ExitStatus) -> bool {
    status.code().is_none_or(|code| code == 0 || code > 128)
}

/// The assignment on the `v` lines, if it satisfies the formula.
pub fn model(formula: &Formula, output: &str) -> Option<Vec<bool>> {
    let mut model = vec![false; formula.variables() as usize + 1];
    let lines = output.lines().filter_map(|line| line.strip_prefix("v "));
    for word in lines.flat_map(str::split_whitespace) {
        let literal: Literal = word.parse().ok()?;
        *model.get_mut(literal.unsigned_abs() as usize)? = literal > 0;
    }
    let holds = |&literal: &Literal| model[literal.unsigned_abs() as usize] == (literal > 0);
    formula.clauses().all(|clause| clause.iter().any(holds)).then_some(model)
}
