//! A formula in conjunctive normal form.

/// A variable 1, 2, ... or its negation -1, -2, ..., as in DIMACS.
pub type Literal = i32;

/// Where a clause is held. The formula's clauses start in slots 0, 1, 2 and so on.
pub type Slot = u32;

/// A list of clauses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Formula {
    variables: u32,
    literals: Vec<Literal>,
    ends: Vec<usize>,
}

impl Formula {
    /// Appends a clause. No literal may be 0.
    pub fn add(&mut self, clause: impl IntoIterator<Item = Literal>) {
        for literal in clause {
            self.variables = self.variables.max(literal.unsigned_abs());
            self.literals.push(literal);
        }
        self.ends.push(self.literals.len());
    }

    /// These clauses, and then a unit clause for each literal.
    pub fn assuming(&self, literals: &[Literal]) -> Self {
        let mut formula = self.clone();
        literals.iter().for_each(|&literal| formula.add([literal]));
        formula
    }

    /// The largest variable.
    pub fn variables(&self) -> u32 {
        self.variables
    }

    /// The number of literals in all clauses together.
    pub fn size(&self) -> usize {
        self.literals.len()
    }

    /// The clause at this position, counted from 0.
    pub fn clause(&self, index: usize) -> &[Literal] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.literals[start..self.ends[index]]
    }

    /// The clauses, in the order in which they were added.
    pub fn clauses(&self) -> impl ExactSizeIterator<Item = &[Literal]> {
        (0..self.ends.len()).map(|index| self.clause(index))
    }
}
