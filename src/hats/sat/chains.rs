//! Three colours on a cycle: the fork argument of the cycle rule, carried out in DRAT.
//!
//! Each entry of the product over a run of three or more sages gets an extension variable. It may
//! replace the run in a placement's clause, and it follows from the entries of shorter runs. From the
//! longest runs down, that gives lemmas "this run has no fork". The solver then gets the products
//! from one sage on, their forks and those of adjacent pairs, in place of the 3ⁿ placements.

use gamecert_check::clausal::{Formula, Literal, Refutation};
use gamecert_check::hats::rules::cycle;
use gamecert_check::hats::rules::formula::Variables;
use gamecert_check::hats::{Colour, Game, for_each_tuple};
use itertools::{Itertools, iproduct};

use super::colours;
use super::renaming::renaming;
use crate::graph::Vertex;
use crate::sat::Breaker;
use crate::{Budget, Result};

/// The hats before a run, on its first sage, on its last sage, and after it.
type Entry = [Colour; 4];

struct Chains<'a> {
    variables: &'a Variables<'a>,
    /// The sages in cyclic order. Positions in this list are taken modulo its length.
    around: Vec<Vertex>,
    first_extension: Literal,
    proof: Refutation,
    /// The clauses that the solver gets, and the others, which are deleted in the end.
    kept: Formula,
    spent: Vec<Vec<Literal>>,
}

/// The steps for a plain game on a cycle of at least five sages; `None` for any other game.
pub fn prefix(
    game: &Game,
    variables: &Variables,
    formula: &Formula,
    budget: &Budget,
) -> Result<Option<Refutation>> {
    let Some(around) = cycle::around(game).ok().filter(|around| around.len() >= 5) else {
        return Ok(None);
    };
    let (n, kept) = (around.len(), variables.guess_clauses());
    let spent = formula.clauses().skip(kept.clauses().len()).map(<[_]>::to_vec).collect();
    let first_extension = formula.variables() as Literal + 1;
    let mut chains =
        Chains { variables, around, first_extension, proof: Refutation::default(), kept, spent };
    for (length, start) in iproduct!(3..n, 0..n) {
        budget.check()?;
        chains.define(start, length);
    }
    iproduct!((1..n).rev(), 0..n).for_each(|(length, start)| chains.exclude_forks(start, length));
    chains.spent.iter().for_each(|clause| chains.proof.delete(clause));

    let mut breaker = Breaker::new(&chains.kept);
    for step in colours::precedences(game, variables) {
        budget.check()?;
        let mut images =
            renaming(game, variables, &(0..n as Vertex).collect_vec(), |sage, colour| {
                step.recolour(sage, colour)
            });
        for length in 3..n {
            let sages = [n - 1, 0, length - 1, length].map(|position| chains.sage(position));
            let image = |entry: Entry| {
                chains.extension(0, length, [0, 1, 2, 3].map(|i| step.recolour(sages[i], entry[i])))
            };
            images.extend(entries().map(image));
        }
        breaker.assume(&step.clause, |variable| images[variable as usize]);
    }
    chains.proof.0.extend(breaker.finish().0);
    Ok(Some(chains.proof))
}

fn entries() -> impl Iterator<Item = Entry> {
    iproduct!(0..3, 0..3, 0..3, 0..3).map(Into::into)
}

impl Chains<'_> {
    fn sage(&self, position: usize) -> Vertex {
        self.around[position % self.around.len()]
    }

    /// The variable "the sage at this position is wrong", for his left, own and right hats.
    fn wrong(&self, position: usize, colours: [Colour; 3]) -> Literal {
        let mut hats = vec![0; self.around.len()];
        (position + self.around.len() - 1..)
            .zip(colours)
            .for_each(|(at, colour)| hats[self.sage(at) as usize] = colour);
        self.variables.wrong(self.sage(position), &hats)
    }

    fn extension(&self, start: usize, length: usize, entry: Entry) -> Literal {
        let n = self.around.len();
        let run = (start % n * (n - 3) + length - 3) as Literal;
        self.first_extension
            + entry.iter().fold(run, |number, &colour| 3 * number + Literal::from(colour))
    }

    /// Literals of which one is true unless the run's product has this entry; `None` if it never has.
    fn unless(
        &self,
        start: usize,
        length: usize,
        entry @ [a, x, y, b]: Entry,
    ) -> Option<Vec<Literal>> {
        match length {
            1 => (x == y).then(|| vec![-self.wrong(start, [a, x, b])]),
            2 => Some(vec![-self.wrong(start, [a, x, y]), -self.wrong(start + 1, [x, y, b])]),
            _ => Some(vec![-self.extension(start, length, entry)]),
        }
    }

    fn add(&mut self, clause: Vec<Literal>, keep: bool) {
        self.proof.add(&clause);
        if keep { self.kept.add(clause) } else { self.spent.push(clause) }
    }

    /// Introduces the entries of one run. Both kinds of clause are RAT on the new variable.
    fn define(&mut self, start: usize, length: usize) {
        let n = self.around.len();
        for entry @ [a, x, y, b] in entries() {
            let product = self.extension(start, length, entry);
            for_each_tuple(&vec![3; n - length], |rest| {
                if rest[0] == b && rest[rest.len() - 1] == a {
                    let hats = [&[y], rest, &[x]].concat();
                    let others = (start + length..)
                        .zip(hats.windows(3))
                        .map(|(at, w)| -self.wrong(at, [w[0], w[1], w[2]]));
                    self.add(
                        [-product].into_iter().chain(others).collect(),
                        start == 0 && length == n - 1,
                    );
                }
            });
            for z in 0..3 {
                let last = (
                    self.unless(start, length - 1, [a, x, z, y]),
                    self.wrong(start + length - 1, [z, y, b]),
                    start == 0,
                );
                let first = (
                    self.unless(start + 1, length - 1, [x, z, y, b]),
                    self.wrong(start, [a, x, z]),
                    false,
                );
                // For three sages the two ways give the same clause.
                for (shorter, wrong, keep) in [last, first].into_iter().take(length - 2) {
                    self.add([vec![product, -wrong], shorter.unwrap_or_default()].concat(), keep);
                }
            }
        }
    }

    /// A fork has two colours on a neighbour of the run. For one of them he is wrong on two of his
    /// three views, which gives a fork in a longer run.
    fn exclude_forks(&mut self, start: usize, length: usize) {
        let n = self.around.len();
        for (x, y, left_out, is_right) in iproduct!(0..3, 0..3, 0..3, [true, false]) {
            let block =
                iproduct!(0..3, 0..3).filter(|&(a, b)| left_out != if is_right { b } else { a });
            let Some(block) = block
                .map(|(a, b)| self.unless(start, length, [a, x, y, b]))
                .collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let no_fork = block.into_iter().flatten().sorted().dedup().collect_vec();
            let mut cases = Vec::new();
            for own in (0..3).filter(|&own| own != left_out && length < n - 1) {
                let wrong = [0, 1, 2].map(|c| match is_right {
                    true => self.wrong(start + length, [y, own, c]),
                    false => self.wrong(start + n - 1, [c, own, x]),
                });
                cases.extend(
                    wrong
                        .into_iter()
                        .array_combinations()
                        .map(|[p, q]| [&no_fork[..], &[-p, -q]].concat()),
                );
            }
            cases.extend(cases.first().map(|case| case[..case.len() - 1].to_vec()));
            cases.iter().for_each(|case| self.proof.add(case));
            self.add(no_fork, start == 0 || length <= 2);
            cases.iter().for_each(|case| self.proof.delete(case));
        }
    }
}
