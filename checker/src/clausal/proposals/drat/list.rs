//! The watches on one literal.
//!
//! Whether a watch is blocked is a branch that the processor cannot guess. So the blockers of many
//! watches are read together, into the bits of a word.

use super::arena::At;
use super::code::{Code, PADDING};

/// The watches that are read together.
const GROUP: usize = 4;
/// The watches whose bits fill a word.
pub const PAGE: usize = 64;

#[derive(Clone, Copy)]
pub struct Watch {
    /// The negation of another literal of the clause. While it is false, no visit is needed.
    pub blocker: Code,
    pub at: At,
}

/// What stands after the last watch. It is always blocked.
const VACANT: Watch = Watch { blocker: PADDING, at: 0 };

#[derive(Clone, Default)]
pub struct List {
    /// A whole number of groups.
    room: Box<[Watch]>,
    length: usize,
}

impl List {
    #[inline]
    pub fn len(&self) -> usize {
        self.length
    }

    #[inline]
    pub fn get(&mut self, index: usize) -> &mut Watch {
        &mut self.room[index]
    }

    /// Sends for the first watches, so that they are in the processor's cache when their turn comes.
    #[inline]
    pub fn fetch(&self) {
        std::hint::black_box(self.room.first().map_or(0, |watch| watch.at));
    }

    #[inline]
    pub fn push(&mut self, watch: Watch) {
        let index = self.length;
        self.length += 1;
        match self.room.get_mut(index) {
            Some(place) => *place = watch,
            None => self.grow(watch),
        }
    }

    #[cold]
    fn grow(&mut self, watch: Watch) {
        let mut room = std::mem::take(&mut self.room).into_vec();
        let size = GROUP.max(2 * room.len());
        room.push(watch);
        room.resize(size, VACANT);
        self.room = room.into();
    }

    #[inline]
    pub fn swap_remove(&mut self, index: usize) {
        let last = self.length - 1;
        self.length = last;
        let room = &mut self.room[..];
        room[index] = room[last];
        room[last] = VACANT;
    }

    /// Also gives back the memory if it was mostly unused.
    pub fn clear(&mut self) {
        if self.length > 0 && self.room.len() > 4 * self.length + 64 {
            *self = Self::default();
        }
        self.room[..std::mem::take(&mut self.length)].fill(VACANT);
    }

    /// The watches of one page that are not blocked.
    #[inline(always)]
    pub fn unblocked(&self, page: usize, is_false: &[bool]) -> Unblocked {
        let end = self.length.next_multiple_of(GROUP).min((page + 1) * PAGE);
        let mut blocked = u64::MAX;
        for group in self.room[page * PAGE..end].as_chunks::<GROUP>().0 {
            for watch in group {
                blocked = 2u64.wrapping_mul(blocked) + u64::from(is_false[watch.blocker as usize]);
            }
        }
        Unblocked { last: end - 1, bits: !blocked }
    }
}

/// Positions in a list, falling. So a watch that is removed gives way to one that has been passed.
pub struct Unblocked {
    last: usize,
    /// By distance from the last position.
    bits: u64,
}

impl Unblocked {
    /// The next position, or any in the list if there is none.
    #[inline]
    pub fn upcoming(&self) -> usize {
        self.last.saturating_sub(self.bits.trailing_zeros() as usize)
    }
}

impl Iterator for Unblocked {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let distance = (self.bits != 0).then(|| self.bits.trailing_zeros())?;
        self.bits &= self.bits - 1;
        Some(self.last - distance as usize)
    }
}
