//! Passes over what a solver prints into the same stream as its proof.
//!
//! A *message* is a line whose first word is `c`, `s` or `v`, and may stand anywhere between steps.
//! A *header* is any other line of text before the first step, such as `%RUPD32 3 8`.

use super::Encoding;
use crate::clausal::Scanner;
use crate::rejection::Rejection;

/// How much of a line is looked at. The scanner always shows this much.
const GLANCE: usize = 32;

/// Whether a message can start with this byte.
#[inline]
pub fn may_start(byte: u8) -> bool {
    matches!(byte, b'c' | b's' | b'v')
}

/// Whether the byte never occurs in text. The escape character does, for colours.
pub fn is_control(byte: u8) -> bool {
    byte.is_ascii_control() && !byte.is_ascii_whitespace() && byte != 0x1b
}

fn starts_with_message(bytes: &[u8]) -> bool {
    matches!(*bytes, [letter, space, ..] if may_start(letter) && space.is_ascii_whitespace())
}

/// Passes a message if one comes next, and says whether it did.
#[cold]
pub fn pass_message(scanner: &mut Scanner, encoding: Encoding) -> Result<bool, Rejection> {
    let is_message = starts_with_message(scanner.ahead()?);
    if is_message {
        pass_line(scanner, encoding)?;
    }
    Ok(is_message)
}

/// Passes a header if one comes next, and says whether it did.
pub fn pass_header(scanner: &mut Scanner, encoding: Encoding) -> Result<bool, Rejection> {
    let ahead = scanner.ahead()?;
    let line = ahead[..ahead.len().min(GLANCE)].split(|byte| b"\r\n".contains(byte)).next();
    let line = line.unwrap_or_default();
    // Any bytes can follow the letter of a binary step.
    let is_binary_step = encoding == Encoding::Binary && matches!(line, [b'a' | b'd' | b'o', ..]);
    let is_step = (is_binary_step || is_like_a_text_step(line)) && !line.starts_with(b"o proof ");
    let is_formula = line.starts_with(b"p cnf");
    if ahead.is_empty() || is_step || is_formula || line.iter().copied().any(is_control) {
        return Ok(false);
    }
    pass_line(scanner, encoding).map(|()| true)
}

/// Whether the line starts with a number, or with one character and then a number.
fn is_like_a_text_step(line: &[u8]) -> bool {
    let Some((first, rest)) = line.split_first() else { return false };
    let rest = rest.trim_ascii_start();
    let is_interrupted = b"ado-".contains(first) && starts_with_message(rest);
    first.is_ascii_digit()
        || matches!(rest, [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..])
        || (first.is_ascii_alphabetic() && rest.is_empty())
        || is_interrupted
}

/// Reads a number in text that messages interrupt. A solver that writes its proof and its messages
/// through two buffers puts the messages wherever the proof's buffer happened to be full.
#[cold]
pub fn interrupted_number(scanner: &mut Scanner) -> Result<Option<i64>, Rejection> {
    let (ahead, mut word) = (scanner.ahead()?, String::new());
    let is_in_number = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
    if !ahead.iter().take(GLANCE).find(|byte| !is_in_number(byte)).is_some_and(|&b| may_start(b)) {
        return Ok(None);
    }
    while word != "0" && word.len() < GLANCE {
        match scanner.ahead()?.first().copied() {
            Some(byte) if is_in_number(&byte) => word.push(byte.into()),
            Some(byte) if byte.is_ascii_whitespace() && word.is_empty() => {
                scanner.peek()?;
                continue;
            }
            Some(byte) if byte.is_ascii_whitespace() => break,
            _ if pass_message(scanner, Encoding::Text)? => continue,
            _ => return Ok(None),
        }
        scanner.skip(1);
    }
    Ok(word.parse().ok().filter(|&number| number != 0 || word == "0"))
}

/// Passes bytes up to the first of `ends`, or to the end of the stream.
pub fn pass_until(scanner: &mut Scanner, ends: &[u8]) -> Result<(), Rejection> {
    loop {
        let ahead = scanner.ahead()?;
        let length = ahead.iter().take_while(|byte| !ends.contains(byte)).count();
        if length == 0 {
            return Ok(());
        }
        scanner.skip(length);
    }
}

/// Passes a line with its end. In binary, a 0 ends it too, as it does a comment of FRAT.
fn pass_line(scanner: &mut Scanner, encoding: Encoding) -> Result<(), Rejection> {
    pass_until(scanner, if encoding == Encoding::Text { b"\r\n" } else { b"\0\n" })?;
    if !scanner.take("\0")? {
        scanner.take("\r")?;
        scanner.take_line_feed()?;
    }
    Ok(())
}
