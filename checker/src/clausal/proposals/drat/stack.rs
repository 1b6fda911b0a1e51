//! A stack that can push on a condition without a branch.

use std::ops::Deref;

/// Its room is made in advance, so that an item can be written before it is known to stay.
#[derive(Default)]
pub struct Stack<T> {
    room: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> Stack<T> {
    pub fn new(most: usize) -> Self {
        Self { room: vec![T::default(); most + 1], length: 0 }
    }

    #[inline]
    pub fn push_if(&mut self, condition: bool, item: T) {
        self.room[self.length] = item;
        self.length += usize::from(condition);
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }
}

impl<T> Deref for Stack<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.room[..self.length]
    }
}
