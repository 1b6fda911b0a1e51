//! How the cubes cover every assignment: as lemmas for one file, or as a tree for pieces.

use gamecert_check::clausal::split::Node;
use gamecert_check::clausal::{Literal, Piece, Refutation};

use super::cube::{Cube, negation};

/// Whether the cubes are the leaves of a decision tree, with the true side of each branch first.
pub fn is_tree(cubes: &[Cube]) -> bool {
    let mut path: Option<&[Literal]> = None;
    let is_descent = |literals: &[Literal]| literals.iter().all(|&literal| literal > 0);
    for cube in cubes {
        let follows = match path.map(|path| (path, path.iter().rposition(|&literal| literal > 0))) {
            None => is_descent(cube),
            Some((_, None)) => false,
            Some((path, Some(turn))) => (cube.strip_prefix(&path[..turn]))
                .and_then(|rest| rest.strip_prefix(&[-path[turn]]))
                .is_some_and(is_descent),
        };
        if !follows {
            return false;
        }
        path = Some(cube);
    }
    path.is_some_and(|last| last.iter().all(|&literal| literal < 0))
}

/// The nodes of the tree that has these leaves. Each leaf comes after the branches that lead down to
/// it from the last turn to a false side.
pub fn nodes<'a>(leaves: impl Iterator<Item = (&'a Cube, Piece)>) -> Vec<Node> {
    let mut nodes = Vec::new();
    for (cube, piece) in leaves {
        let descent = cube.rsplit(|&literal| literal < 0).next().unwrap_or_default();
        nodes.extend(descent.iter().map(|variable| Node::Branch(variable.unsigned_abs())));
        nodes.push(Node::Leaf(piece));
    }
    nodes
}

/// Derives the empty clause from the negated leaves of a tree, by resolving siblings up to the root.
pub fn lemmas<'a>(cubes: impl Iterator<Item = &'a Cube>) -> Refutation {
    let mut proof = Refutation::default();
    for cube in cubes {
        let mut node = &cube[..];
        while let [parent @ .., last @ ..0] = node {
            proof.add(&negation(parent));
            if !parent.is_empty() {
                proof.delete(&negation(&[parent, &[-last]].concat()));
                proof.delete(&negation(node));
            }
            node = parent;
        }
    }
    proof
}
