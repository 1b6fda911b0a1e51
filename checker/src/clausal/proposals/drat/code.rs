//! Literals as the search for hints numbers them.

/// Variables are renumbered 1, 2, 3 and so on as they appear; v is 2v and its negation is 2v + 1.
pub type Code = u32;

/// A literal that is always false, and on no trail.
pub const PADDING: Code = 0;
