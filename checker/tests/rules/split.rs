//! The rule for a refutation in pieces.

use std::convert::Infallible;

use gamecert_check::Rejection;
use gamecert_check::clausal::drat::{self, Search};
use gamecert_check::clausal::kernel::Hint;
use gamecert_check::clausal::limits::MAX_DEPTH;
use gamecert_check::clausal::split::{self, Node};
use gamecert_check::clausal::{
    Event, Formula, Literal, Piece, Pieces, Shelves, Split, push_binary,
};
use itertools::Itertools;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::refuter::{self, Found};

const ANY: Piece = Piece([0; 32]);

/// A step of LRAT: its letter, and its numbers with their zeros.
type Step = (u8, Vec<i64>);

struct Shelf(tempfile::TempDir);

impl Shelf {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn put(&self, steps: &[Step]) -> Piece {
        let mut bytes = Vec::new();
        for (letter, numbers) in steps {
            bytes.push(*letter);
            numbers.iter().for_each(|&number| push_binary(&mut bytes, number));
        }
        let bytes = compress_to_vec(&bytes[..], CompressionLevel::Uncompressed);
        let piece = Piece::of(&bytes);
        std::fs::write(self.0.path().join(piece.to_string()), bytes).unwrap();
        piece
    }

    fn shelves(&self) -> Shelves {
        Shelves(vec![self.0.path().into()])
    }

    fn verify(&self, formula: &Formula, split: &Split) -> Result<(), Rejection> {
        split::verify(formula, split, &Pieces { shelves: self.shelves(), receipts: None })
    }
}

fn formula(clauses: &[&[Literal]]) -> Formula {
    let mut formula = Formula::default();
    clauses.iter().for_each(|clause| formula.add(clause.iter().copied()));
    formula
}

fn refutation(formula: &Formula) -> Option<Vec<Step>> {
    let Found::Refutation(proof) = refuter::solve(formula) else { return None };
    let trace = drat::elaborate(formula, proof.steps(), Search::REPEATABLE).unwrap();
    let (mut steps, id) = (Vec::new(), |number: u32| i64::from(number) + 1);
    let Ok(()) = trace.walk::<Infallible>(|event| {
        if let Event::Add { number, clause, hints } = event {
            let hints = hints.iter().map(|&hint| match hint {
                Hint::Unit(used) => id(used),
                Hint::Case(used) => -id(used),
            });
            let lemma = [id(number)].into_iter().chain(clause.iter().map(|&it| it.into()));
            steps.push((b'a', lemma.chain([0]).chain(hints).chain([0]).collect()));
        }
        Ok(())
    });
    Some(steps)
}

fn holds(values: u32, literal: Literal) -> bool {
    (values >> (literal.abs() - 1) & 1 == 1) == (literal > 0)
}

#[test]
fn the_lists_that_pass_are_the_trees_and_each_assignment_meets_one_leaf() {
    let kinds = [Node::Branch(1), Node::Branch(2), Node::Leaf(ANY)];
    let mut trees = 0;
    for tree in (0..=9).flat_map(|length| (0..length).map(|_| kinds).multi_cartesian_product()) {
        let split = Split { start: ANY, tree };
        let Ok(leaves) = split.leaves() else { continue };
        let cubes = leaves.map(|leaf| leaf.cube).collect_vec();
        for values in 0..4 {
            let met = cubes.iter().filter(|cube| cube.iter().all(|&it| holds(values, it)));
            assert_eq!(met.count(), 1, "{split:?}");
        }
        trees += 1;
    }
    // Catalan's numbers, with two variables for each branch.
    assert_eq!(trees, 1 + 2 + 2 * 4 + 5 * 8 + 14 * 16);
}

#[test]
fn a_tree_that_just_fails_is_refused() {
    let leaf = Node::Leaf(ANY);
    let chain = |depth| [vec![Node::Branch(1); depth], vec![leaf; depth + 1]].concat();
    assert!(Split { start: ANY, tree: chain(MAX_DEPTH) }.leaves().is_ok());
    for (tree, complaint) in [
        (vec![], "leave a gap"),
        (vec![Node::Branch(7), leaf], "no piece covers [-7]"),
        (vec![leaf, leaf], "follow the end"),
        (vec![Node::Branch(0), leaf, leaf], "0 is no variable"),
        (vec![Node::Branch(u32::MAX), leaf], "is no variable"),
        (vec![Node::Branch(1 << 31), leaf, leaf], "is no variable"),
        (chain(MAX_DEPTH + 1), "more than 4096 literals"),
    ] {
        let refusal = Split { start: ANY, tree }.leaves().err().unwrap().to_string();
        assert!(refusal.contains(complaint), "{refusal}");
    }
}

#[test]
fn verdicts_agree_with_brute_force() {
    let (mut random, shelf, mut refuted) = (fastrand::Rng::with_seed(19), Shelf::new(), 0);
    for _ in 0..400 {
        let mut formula = Formula::default();
        for _ in 0..random.usize(15..35) {
            formula.add([(); 3].map(|()| random.i32(1..=6) * [1, -1][random.usize(..2)]));
        }
        let (mut tree, mut open) = (Vec::new(), 1);
        while open > 0 {
            let is_branch = tree.len() < 12 && random.bool();
            tree.push(if is_branch { Node::Branch(random.u32(1..=6)) } else { Node::Leaf(ANY) });
            open += if is_branch { 1 } else { -1 };
        }
        let mut split = Split { start: shelf.put(&[]), tree };
        let shared = split.shared(&formula, &shelf.shelves()).unwrap();
        let leaves = split.leaves().unwrap().collect_vec();
        let proofs = leaves.iter().map(|leaf| refutation(&leaf.formula(&shared))).collect_vec();
        // A cube that has a model borrows the proof of another.
        let borrowed = proofs.iter().flatten().next().cloned().unwrap_or_default();
        let nodes = split.tree.iter_mut().filter(|node| matches!(node, Node::Leaf(_)));
        for (node, proof) in nodes.zip_eq(&proofs) {
            *node = Node::Leaf(shelf.put(proof.as_ref().unwrap_or(&borrowed)));
        }
        let is_model = |values| formula.clauses().all(|it| it.iter().any(|&l| holds(values, l)));
        let is_refuted = shelf.verify(&formula, &split).is_ok();
        assert_eq!(is_refuted, !(0..64).any(is_model), "{formula:?}");
        refuted += usize::from(is_refuted);
    }
    assert!((40..360).contains(&refuted), "{refuted}");
}

#[test]
fn the_shared_formula_is_what_the_start_leaves_in_sorted_order() {
    let (shelf, given) = (Shelf::new(), formula(&[&[2, 1, 2], &[3, -1], &[1, 2], &[-3, 2]]));
    let shared = |steps: &[Step]| {
        Split { start: shelf.put(steps), tree: vec![] }.shared(&given, &shelf.shelves())
    };
    let steps = [(b'a', vec![5, 3, 2, 0, 1, 2, 0]), (b'd', vec![2, 0]), (b'a', vec![6, -9, 0, 0])];
    assert_eq!(shared(&steps), Ok(formula(&[&[-9], &[-3, 2], &[1, 2], &[2, 3]])));
    let refusal = shared(&[(b'a', vec![5, -2, 0, 0])]).unwrap_err().to_string();
    assert!(
        refusal.contains("the first piece") && refusal.contains("does not follow"),
        "{refusal}"
    );
}

#[test]
fn a_piece_may_use_nothing_that_the_start_deletes_or_another_piece_derives() {
    let (shelf, given) = (Shelf::new(), formula(&[&[-2, -1], &[-2, 1], &[-1, 2], &[1, 2]]));
    let by =
        |hints: [i64; 3]| Node::Leaf(shelf.put(&[(b'a', [&[9, 0], &hints[..], &[0]].concat())]));
    let verdict = |start: &[Step], tree: Vec<Node>| {
        shelf.verify(&given, &Split { start: shelf.put(start), tree })
    };
    let (if_true, if_false) = (by([5, 1, 3]), by([5, 2, 4]));
    assert_eq!(verdict(&[], vec![Node::Branch(1), if_true, if_false]), Ok(()));
    assert!(verdict(&[], vec![Node::Branch(1), if_true, if_true]).is_err());
    assert!(verdict(&[], vec![Node::Branch(1), if_true, by([5, 9, 9])]).is_err());
    assert!(verdict(&[], vec![Node::Branch(1), if_true, Node::Leaf(shelf.put(&[]))]).is_err());
    assert!(verdict(&[(b'd', vec![4, 0])], vec![Node::Branch(1), if_true, if_false]).is_err());
}
