//! One case of a split, and its name.

use std::fmt;
use std::str::FromStr;

use gamecert_check::clausal::{Formula, Literal};
use itertools::Itertools;

/// Literals that are assumed together, in the order in which they were decided.
pub type Cube = Vec<Literal>;

/// The clause that says that the cube does not hold.
pub fn negation(cube: &[Literal]) -> Vec<Literal> {
    cube.iter().map(|literal| -literal).collect()
}

/// Cube 12 is one of the first split, and 12.3 is the third that it was split into.
/// Names sort as their cubes stand in the tree.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    pub first: usize,
    later: Vec<usize>,
}

impl Name {
    /// A name of the first split, from 1.
    pub fn first(first: usize) -> Self {
        Self { first, later: Vec::new() }
    }

    /// The next name in the same split.
    pub fn next(&self) -> Self {
        let mut next = self.clone();
        *next.later.last_mut().unwrap_or(&mut next.first) += 1;
        next
    }
}

/// `{:06}` pads the first number.
impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.first.fmt(out)?;
        self.later.iter().try_for_each(|number| write!(out, ".{number}"))
    }
}

impl FromStr for Name {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut later: Vec<usize> = text.split('.').map(str::parse).try_collect()?;
        Ok(Self { first: later.remove(0), later })
    }
}

/// A cube in its place in the tree.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    pub name: Name,
    pub cube: Cube,
}

impl Case {
    /// The cases that this one was split into, by the literals that each adds.
    pub fn parts(&self, additions: &[Cube]) -> Vec<Self> {
        let part = |(number, addition): (usize, &Cube)| Self {
            name: Name { later: [&self.name.later[..], &[number]].concat(), ..self.name },
            cube: [&self.cube[..], addition].concat(),
        };
        (1..).zip(additions).map(part).collect()
    }

    /// The formula that this case's piece has to refute.
    pub fn formula(&self, shared: &Formula) -> Formula {
        shared.assuming(&self.cube)
    }
}
