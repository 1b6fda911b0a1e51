//! Unit propagation over two watched literals, for one tier of clauses.

use std::collections::HashMap;
use std::hint::black_box;

use super::arena::{Arena, At, Block, DEAD, NUMBER, TAIL};
use super::assignment::Assignment;
use super::code::{Code, PADDING};
use super::list::{List, PAGE, Watch};
use crate::clausal::Slot;

/// In a tail of more blocks, the search for a watch resumes where it last ended.
const LONG: usize = 64;

#[derive(Default)]
pub struct Watches {
    /// By literal. A dead clause is dropped from a list when it is visited there.
    lists: Vec<List>,
    /// By number of a long clause, the block to resume at.
    resume: HashMap<Slot, usize>,
}

/// Where propagation goes on.
pub struct Cursor {
    /// A position on the trail.
    literal: usize,
    /// At most so many watches on that literal are left.
    watches: usize,
}

impl Cursor {
    pub fn at(literal: usize) -> Self {
        Self { literal, watches: usize::MAX }
    }
}

impl Watches {
    /// Makes room for the variables below this one.
    pub fn grow(&mut self, variables: usize) {
        self.lists.resize(2 * variables, List::default());
    }

    /// Watches a clause, unless it has fewer than two literals.
    #[inline]
    pub fn add(&mut self, at: At, [first, second]: [Code; 2]) {
        if second != PADDING {
            self.lists[first as usize].push(Watch { blocker: second ^ 1, at });
            self.lists[second as usize].push(Watch { blocker: first ^ 1, at });
        }
    }

    /// Drops all watches on the literal.
    pub fn clear(&mut self, code: Code) {
        self.lists[code as usize].clear();
    }

    /// Propagates to the end of the trail or of the steps, or only until one literal is implied.
    /// Stops at a clause that is false, and returns it.
    #[inline(never)]
    pub fn propagate<const ONE_LITERAL: bool>(
        &mut self,
        cursor: &mut Cursor,
        arena: &mut Arena,
        assignment: &mut Assignment,
        steps: &mut i64,
    ) -> Option<At> {
        let Assignment { is_false, positions, trail } = assignment;
        let (blocks, is_false) = (&mut arena.blocks[..], &mut is_false[..]);
        // With one length for all tables by literal, one check of a bound serves them all.
        let lists = &mut self.lists[..is_false.len()];
        let positions = &mut positions[..is_false.len()];
        while let Some(&(code, _)) = trail.get(cursor.literal).filter(|_| *steps >= 0) {
            let length = lists[code as usize].len();
            let length = if ONE_LITERAL { length.min(cursor.watches) } else { length };
            *steps -= 1 + length as i64;
            for page in (0..length.div_ceil(PAGE)).rev() {
                let mut unblocked = lists[code as usize].unblocked(page, is_false);
                while let Some(index) = unblocked.next() {
                    let list = &mut lists[code as usize];
                    // The next clause is on its way from memory while this one is visited.
                    black_box(blocks[list.get(unblocked.upcoming()).at as usize + 1][0]);
                    let watch = list.get(index);
                    let at = watch.at;
                    let clause = &mut blocks[at as usize..];
                    let [head, first] = clause.first_chunk_mut().expect("a head and a tail");
                    if head[NUMBER] == DEAD {
                        list.swap_remove(index);
                        continue;
                    }
                    let other = head[0] ^ head[1] ^ code;
                    watch.blocker = other ^ 1;
                    let mut watched = rewatch(head, first, code, is_false);
                    if watched.is_none() && head[TAIL] > 1 && !is_false[other as usize ^ 1] {
                        watched = rewatch_far(clause, code, is_false, &mut self.resume, steps);
                    }
                    if let Some(watched) = watched {
                        list.swap_remove(index);
                        lists[watched as usize].push(Watch { blocker: other ^ 1, at });
                    } else if is_false[other as usize] {
                        return Some(at);
                    } else if !is_false[other as usize ^ 1] {
                        is_false[other as usize ^ 1] = true;
                        positions[other as usize ^ 1] = trail.len() as u32;
                        trail.push((other ^ 1, at));
                        lists[other as usize ^ 1].fetch();
                        if ONE_LITERAL {
                            cursor.watches = index;
                            *steps += index as i64;
                            return None;
                        }
                    }
                }
            }
            *cursor = Cursor::at(cursor.literal + 1);
        }
        None
    }
}

/// Swaps a watched literal with the first in the block that is not false, and gives that one.
#[inline(always)]
fn rewatch(head: &mut Block, block: &mut Block, code: Code, is_false: &[bool]) -> Option<Code> {
    let bits = block.iter().rfold(0, |bits, &code| 2 * bits + u32::from(is_false[code as usize]));
    let watched = std::mem::replace(block.get_mut(bits.trailing_ones() as usize)?, code);
    (head[0], head[1]) = (head[0] ^ head[1] ^ code, watched);
    Some(watched)
}

/// The same for all blocks of a clause's tail but the first.
#[inline(never)]
fn rewatch_far(
    clause: &mut [Block],
    code: Code,
    is_false: &[bool],
    resume: &mut HashMap<Slot, usize>,
    steps: &mut i64,
) -> Option<Code> {
    let (head, tail) = clause.split_first_mut().expect("a head");
    let length = head[TAIL] as usize;
    let start = if length > LONG { resume.entry(head[NUMBER]).or_insert(1) } else { &mut 1 };
    for part in [*start..length, 1..*start] {
        for index in part {
            *steps -= 4;
            if let Some(watched) = rewatch(head, &mut tail[index], code, is_false) {
                *start = index;
                return Some(watched);
            }
        }
    }
    None
}
