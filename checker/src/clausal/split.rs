//! Rule: a formula F is unsatisfiable if it has a *split*. That is a *shared* formula G, which RUP
//! and RAT steps and deletions derive from F, and a decision tree. Each path of the tree gives values
//! to some variables, its *cube*, and G together with each cube has a refutation.
//!
//! *Proof.* If F is satisfiable, so is G, as in the [kernel]. Take a model of G, and go down the tree
//! by its values. Every branch has both of its sides, so this ends at a leaf. The model satisfies G
//! and that leaf's cube, against their refutation. ∎

use serde::{Deserialize, Serialize};

use super::{Formula, Literal, Piece, Receipts, Shelves, kernel, limits};
use crate::parallel;
use crate::rejection::Result;

/// A refutation by cases, whose steps are in files of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// The steps that lead to the shared formula.
    pub start: Piece,
    /// Each branch is followed by its side where the variable is true, and then by the other side.
    pub tree: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Node {
    /// On this variable.
    Branch(u32),
    Leaf(Piece),
}

/// One case of a split.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaf {
    /// From 1, in the order of the tree.
    pub number: usize,
    pub cube: Vec<Literal>,
    pub piece: Piece,
}

/// What a check is given besides the certificate. By default there are no pieces.
#[derive(Default)]
pub struct Pieces {
    pub shelves: Shelves,
    /// With these, a leaf that has been checked before is not checked again.
    pub receipts: Option<Receipts>,
}

/// Succeeds only if the formula is unsatisfiable.
pub fn verify(formula: &Formula, split: &Split, pieces: &Pieces) -> Result {
    let leaves = split.leaves()?;
    let shared = split.shared(formula, &pieces.shelves)?;
    let refute = |leaf: &Leaf| leaf.refute(&shared, &pieces.shelves);
    match &pieces.receipts {
        None => parallel::try_each(leaves, |leaf| refute(&leaf)),
        Some(receipts) => {
            let ledger = receipts.about(&shared);
            parallel::try_each(leaves, |leaf| ledger.once(&leaf.cube, leaf.piece, || refute(&leaf)))
        }
    }
}

impl Split {
    /// The formula G.
    pub fn shared(&self, formula: &Formula, shelves: &Shelves) -> Result<Formula> {
        kernel::derive(formula, |kernel| shelves.guide(self.start, formula, kernel))
            .map_err(|why| why.about(&format!("the first piece, {}", self.start)))
    }

    /// The leaves, if the nodes are one whole tree.
    pub fn leaves(&self) -> Result<impl Iterator<Item = Leaf>> {
        let mut walk = Walk::default();
        for node in &self.tree {
            require!(!walk.is_over, "nodes follow the end of the tree of cubes");
            if let &Node::Branch(variable) = node {
                require!(
                    matches!(Literal::try_from(variable), Ok(1..)),
                    "{variable} is no variable"
                );
            }
            limits::depth(walk.path.len())?;
            walk.pass(node);
        }
        require!(walk.is_over, "the cubes leave a gap: no piece covers {:?}", walk.path);

        let mut walk = Walk::default();
        let cases = self.tree.iter().filter_map(move |node| {
            let case = node.piece().map(|piece| (walk.path.clone(), piece));
            walk.pass(node);
            case
        });
        Ok(cases.zip(1..).map(|((cube, piece), number)| Leaf { number, cube, piece }))
    }

    /// The start, and then the piece of each leaf.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        [self.start].into_iter().chain(self.tree.iter().filter_map(Node::piece))
    }
}

impl Node {
    fn piece(&self) -> Option<Piece> {
        match *self {
            Self::Branch(_) => None,
            Self::Leaf(piece) => Some(piece),
        }
    }
}

impl Leaf {
    /// The shared formula, and then a unit clause for each literal of the cube.
    pub fn formula(&self, shared: &Formula) -> Formula {
        shared.assuming(&self.cube)
    }

    /// Succeeds only if no model of the shared formula satisfies the cube.
    pub fn refute(&self, shared: &Formula, shelves: &Shelves) -> Result {
        let formula = self.formula(shared);
        kernel::refute(&formula, |kernel| shelves.guide(self.piece, &formula, kernel))
            .map_err(|why| why.about(&format!("cube {}, {}", self.number, self.piece)))
    }
}

/// A walk through a decision tree that takes the true side of each branch first.
#[derive(Default)]
struct Walk {
    /// The literals that lead to the next node.
    path: Vec<Literal>,
    /// Whether both sides of every branch have been seen.
    is_over: bool,
}

impl Walk {
    fn pass(&mut self, node: &Node) {
        if let &Node::Branch(variable) = node {
            return self.path.push(variable as Literal);
        }
        // Back to the last branch whose false side is still to come.
        while self.path.pop_if(|literal| *literal < 0).is_some() {}
        match self.path.last_mut() {
            Some(literal) => *literal = literal.strict_neg(),
            None => self.is_over = true,
        }
    }
}
