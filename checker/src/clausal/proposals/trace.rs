//! A refutation with hints, held in memory and trimmed to what the empty clause depends on.

use super::{packed, tokens};
use crate::clausal::Slot;
use crate::clausal::kernel::{Hint, Kernel};
use crate::clausal::{Formula, Literal};
use crate::rejection::Rejection;

/// A numbered clause and its hints, which name clauses by their smaller numbers.
#[derive(Clone, Debug)]
pub struct Lemma {
    number: Slot,
    /// The literals and then the hints, each doubled to make room for its sign or its kind.
    packed: Box<[u8]>,
}

impl Lemma {
    pub fn new(
        number: Slot,
        clause: &[Literal],
        hints: impl IntoIterator<Item = Hint, IntoIter: ExactSizeIterator + Clone>,
    ) -> Self {
        let hints = hints.into_iter().map(|hint| match hint {
            Hint::Unit(used) => used << 1,
            Hint::Case(used) => used << 1 | 1,
        });
        let mut bytes = Vec::with_capacity(4 * (clause.len() + hints.len() + 2));
        packed::push(&mut bytes, clause.iter().map(|&l| l.unsigned_abs() << 1 | u32::from(l < 0)));
        packed::push(&mut bytes, hints);
        Self { number, packed: bytes[..].into() }
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.packed.len() + 40
    }

    pub fn number(&self) -> Slot {
        self.number
    }

    pub fn clause(&self) -> impl Iterator<Item = Literal> {
        let signed = |code: u32| (code >> 1) as Literal * if code & 1 == 0 { 1 } else { -1 };
        packed::split(&self.packed).0.map(signed)
    }

    pub fn hints(&self) -> impl Iterator<Item = Hint> {
        let hint = |code| if code & 1 == 0 { Hint::Unit(code >> 1) } else { Hint::Case(code >> 1) };
        packed::split(packed::split(&self.packed).1).0.map(hint)
    }
}

/// A step of a trimmed refutation.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Add {
        number: Slot,
        clause: &'a [Literal],
        hints: &'a [Hint],
    },
    /// Nothing later uses these clauses.
    Delete(&'a [Slot]),
}

/// The lemmas that the last one depends on. The formula's clauses are numbers 0, 1, 2 and so on.
#[derive(Debug)]
pub struct Trace {
    originals: usize,
    lemmas: Vec<Lemma>,
    /// For each number, the last lemma that propagates that clause, or 0.
    last_use: Vec<Slot>,
}

impl Trace {
    /// Trims lemmas that follow `originals` clauses. The highest is to be the empty clause.
    pub fn new(originals: usize, mut lemmas: Vec<Lemma>) -> Self {
        lemmas.sort_by_key(|lemma| std::cmp::Reverse(lemma.number));
        let goal = lemmas.first().map_or(0, |lemma| lemma.number);
        let mut last_use = vec![0; originals.max(goal as usize + 1)];
        lemmas.retain(|lemma| {
            let is_needed = lemma.number == goal || last_use[lemma.number as usize] != 0;
            if is_needed {
                for hint in lemma.hints() {
                    if let Hint::Unit(used) = hint {
                        last_use[used as usize] = last_use[used as usize].max(lemma.number);
                    }
                }
            }
            is_needed
        });
        lemmas.reverse();
        Self { originals, lemmas, last_use }
    }

    /// The number of clauses in the formula.
    pub fn originals(&self) -> usize {
        self.originals
    }

    /// The number of lemmas.
    pub fn length(&self) -> usize {
        self.lemmas.len()
    }

    /// The positions of the formula's clauses that are used: an unsatisfiable core.
    pub fn core(&self) -> impl Iterator<Item = usize> {
        (0..self.originals).filter(|&number| self.last_use[number] != 0)
    }

    /// The position among the lemmas of the one with this number.
    pub fn position(&self, number: Slot) -> Option<usize> {
        self.lemmas.binary_search_by_key(&number, |lemma| lemma.number).ok()
    }

    /// The literals of the lemma at this position.
    pub fn lemma(&self, position: usize) -> Vec<Literal> {
        self.lemmas[position].clause().collect()
    }

    /// The literals of the lemma or the formula's clause with this number.
    pub fn clause(&self, formula: &Formula, number: Slot) -> Vec<Literal> {
        let original = || formula.clause(number as usize).to_vec();
        self.position(number).map_or_else(original, |position| self.lemma(position))
    }

    /// Gives the steps in order. Each clause is deleted as early as it can be.
    pub fn walk<E>(&self, mut visit: impl FnMut(Event) -> Result<(), E>) -> Result<(), E> {
        let unused = (0..self.originals as Slot).filter(|&n| self.last_use[n as usize] == 0);
        let (mut spent, mut clause, mut hints) = (unused.collect::<Vec<_>>(), vec![], vec![]);
        for lemma in &self.lemmas {
            if !spent.is_empty() {
                spent.sort_unstable();
                spent.dedup();
                visit(Event::Delete(&spent))?;
            }
            spent.clear();
            hints.clear();
            clause.clear();
            clause.extend(lemma.clause());
            hints.extend(lemma.hints());
            let mut has_cases = false;
            for &hint in &hints {
                match hint {
                    Hint::Case(_) => has_cases = true,
                    Hint::Unit(used) if self.last_use[used as usize] == lemma.number => {
                        spent.push(used)
                    }
                    Hint::Unit(_) => {}
                }
            }
            if has_cases {
                // A case whose clause is gone is left out.
                let mut is_kept = true;
                hints.retain(|&hint| {
                    if let Hint::Case(case) = hint {
                        is_kept = self.last_use[case as usize] >= lemma.number;
                    }
                    is_kept
                });
            }
            visit(Event::Add { number: lemma.number, clause: &clause, hints: &hints })?;
        }
        Ok(())
    }

    /// Takes the kernel through the steps.
    pub fn replay(&self, kernel: &mut Kernel) -> Result<(), Rejection> {
        self.walk(|event| match event {
            Event::Add { number, clause, hints } => {
                kernel.add(number, clause, hints).map_err(|flaw| {
                    flaw.rejection(&tokens::spelled(clause), |slot| u64::from(slot) + 1)
                })
            }
            Event::Delete(numbers) => {
                numbers.iter().for_each(|&number| kernel.delete(number));
                Ok(())
            }
        })
    }
}
