//! The blocks of a split for the checker in Lean, as `docs/format/clausal.md` lists them.

use std::collections::HashMap;

use super::blocks::{Steps, block, code, push_list};
use super::translation::translate;
use crate::clausal::split::Leaf;
use crate::clausal::{Formula, Shelves, Slot, Split, kernel};
use crate::parallel;
use crate::rejection::{Rejection, Result};
use crate::sets::sorted_set;

/// Lean finds these blocks by their order, and needs no checksum.
const NO_KEY: u32 = 0;

/// Leaves are translated on all cores, as many at once as stay within these bounds, or else one.
const MAX_LEAVES: usize = 128;
const MAX_FILE_BYTES: u64 = 1 << 23;

/// Sends the blocks in order. Whether a leaf's steps refute its cube is left for Lean to judge.
pub fn stream<E: From<Rejection>>(
    formula: &Formula,
    split: &Split,
    shelves: &Shelves,
    send: &mut impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let mut leaves = split.leaves()?.map(|leaf| (file_bytes(&leaf, shelves), leaf)).peekable();
    let shared = split.shared(formula, shelves)?;
    send(&of_formula(formula))?;
    send(&of_start(formula, split, &shared, shelves)?)?;
    while let Some((mut bytes, first)) = leaves.next() {
        let mut some = vec![first];
        while some.len() < MAX_LEAVES
            && let Some((more, leaf)) = leaves.next_if(|(more, _)| bytes + more <= MAX_FILE_BYTES)
        {
            bytes += more;
            some.push(leaf);
        }
        for block in parallel::map(some.iter(), |leaf| of_leaf(leaf, &shared, shelves)) {
            send(&block?)?;
        }
    }
    Ok(())
}

fn file_bytes(leaf: &Leaf, shelves: &Shelves) -> u64 {
    let metadata = shelves.find(leaf.piece).ok().and_then(|file| file.metadata().ok());
    metadata.map_or(0, |metadata| metadata.len())
}

fn of_formula(formula: &Formula) -> Vec<u8> {
    let mut words = vec![formula.clauses().len() as u32];
    formula.clauses().for_each(|clause| push_list(&mut words, clause.iter().copied().map(code)));
    block(NO_KEY, &words)
}

/// A block with the steps, and one with the slot that each shared clause has after them.
fn of_start(
    formula: &Formula,
    split: &Split,
    shared: &Formula,
    shelves: &Shelves,
) -> Result<Vec<u8>> {
    let (mut steps, mut slot_of) = (Steps::new(formula), HashMap::new());
    kernel::derive(formula, |kernel| {
        translate(formula, shelves.unpacked(split.start)?, kernel, &mut steps)?;
        let held = kernel.slots().iter().zip(0 as Slot..);
        slot_of.extend(held.filter_map(|(clause, slot)| {
            Some((sorted_set(clause.as_ref()?.iter().copied()), slot))
        }));
        Ok(())
    })?;
    let slots = shared
        .clauses()
        .filter_map(|clause| slot_of.get(&sorted_set(clause.iter().copied().map(code))).copied());
    Ok([steps.block(NO_KEY), block(NO_KEY, &Vec::from_iter(slots))].concat())
}

fn of_leaf(leaf: &Leaf, shared: &Formula, shelves: &Shelves) -> Result<Vec<u8>> {
    let formula = leaf.formula(shared);
    let mut steps = Steps::new(&formula);
    match kernel::refute(&formula, |kernel| {
        translate(&formula, shelves.unpacked(leaf.piece)?, kernel, &mut steps)
    }) {
        Ok(()) | Err(Rejection::Wrong(_)) => Ok(steps.block(NO_KEY)),
        Err(why) => Err(why.about(&format!("cube {}, {}", leaf.number, leaf.piece))),
    }
}
