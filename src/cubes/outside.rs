//! Another SAT solver, called as `SOLVER formula.cnf proof.drat`, whose answers are checked.

use std::convert::Infallible;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use gamecert_check::Rejection;
use gamecert_check::clausal::{self, Event, Formula, Literal, Refutation, Trace};

use super::Problem;
use crate::sat::Solution;
use crate::{Budget, Error, Result, Stop, files};

/// A solver's program: a path, or a name on the `PATH`.
#[derive(Clone, Debug)]
pub struct Outside(pub PathBuf);

/// What the solver found, after checking.
pub(super) enum Answer {
    Model(Vec<bool>),
    Refuted(Trace),
}

impl Outside {
    /// Does what [`crate::sat::solve`] does, with this solver.
    pub fn solve(
        &self,
        formula: &Formula,
        prefix: Refutation,
        budget: &Budget,
    ) -> Result<Solution> {
        let Problem { formula, prefix: mut proof, variables } = Problem::new(formula, prefix)?;
        budget.report("solving");
        let trace = match self.answer(&formula, budget)? {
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

    pub(super) fn answer(&self, formula: &Formula, budget: &Budget) -> Result<Answer> {
        let scratch = tempfile::tempdir().map_err(Error::at(&std::env::temp_dir()))?;
        let [cnf, proof, log] =
            ["formula.cnf", "proof.drat", "output"].map(|name| scratch.path().join(name));
        files::write(&cnf, |out| clausal::write::formula(out, formula, &[]))?;
        let status = self.run([&cnf, &proof], &log, budget)?;
        let output = fs::read(&log).map_err(Error::at(&log))?;
        let output = String::from_utf8_lossy(&output);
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
                    Err(why) => Err(self.fault(&format!("wrote no valid DRAT proof: {why}"))),
                }
            }
            // It gave up, or was killed: Ctrl-C and a scheduler's signals reach it too.
            answer if answer.is_some() || status.code().is_none() => {
                budget.check()?;
                Err(Stop::Solver
                    .because(format!("the solver {:?} gave up ({status})", self.0))
                    .into())
            }
            _ => {
                let last = output.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("");
                Err(self
                    .fault(&format!("printed no \"s\" line ({status}); it ended with {last:?}")))
            }
        }
    }

    /// Waits for the solver, and kills it when the budget ends.
    fn run(&self, arguments: [&Path; 2], log: &Path, budget: &Budget) -> Result<ExitStatus> {
        let stdout = File::create(log).map_err(Error::at(log))?;
        let stderr = stdout.try_clone().map_err(Error::at(log))?;
        let mut command = Command::new(&self.0);
        command.args(arguments).stdin(Stdio::null()).stdout(stdout).stderr(stderr);
        let mut child =
            command.spawn().map_err(|error| self.fault(&format!("does not start: {error}")))?;
        loop {
            if let Some(status) = child.try_wait().map_err(Error::at(&self.0))? {
                return Ok(status);
            }
            if let Err(stop) = budget.check() {
                child.kill().and_then(|()| child.wait()).map_err(Error::at(&self.0))?;
                return Err(stop);
            }
            thread::sleep(Duration::from_millis(5));
        }
    }

    fn fault(&self, what: &str) -> Error {
        Error::Input(format!("the solver {:?} {what}", self.0))
    }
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
