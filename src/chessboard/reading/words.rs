//! The words of a table or a board, and what they stand for.

use crate::Error;

/// What stands between spaces, punctuation and arrows. A sign or a decimal point stays in its word.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || ",;:|/=>→()[]{}\"'".contains(c);
    text.split("->").flat_map(move |part| part.split(separates)).filter(|word| !word.is_empty())
}

/// A whole number, also as numerical programs save it: `3.0` or `3.000e+00`.
pub fn number(word: &str) -> Option<u64> {
    let value: f64 = word.parse().ok()?;
    (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
}

/// For a word of the letters H and T, whether each is heads.
pub fn letters(word: &str) -> Option<Vec<bool>> {
    word.chars().map(|letter| "HhTt".find(letter).map(|position| position < 2)).collect()
}

pub fn excerpt(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}

pub fn input(message: impl Into<String>) -> Error {
    Error::Input(message.into())
}
