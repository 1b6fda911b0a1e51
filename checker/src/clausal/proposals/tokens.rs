//! What the readers of DRAT and LRAT share: numbers and clauses in either encoding, and places.

use std::fmt;
use std::hint::select_unpredictable;

use super::{Encoding, messages};
use crate::clausal::{Literal, Scanner};
use crate::rejection::Rejection;

/// The most numbers in one list of a step.
pub const MAX_LIST: usize = 1 << 26;

/// Where a step stands in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1, deletions included.
    pub step: u64,
    /// A line in text, counted from 1, or else a byte offset.
    pub position: u64,
    pub encoding: Encoding,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let unit = if self.encoding == Encoding::Text { "line" } else { "byte" };
        write!(f, "step {} ({unit} {})", self.step, self.position)
    }
}

/// A clause as a message names it.
pub fn spelled(clause: &[Literal]) -> String {
    let shown: Vec<_> = clause.iter().take(40).map(Literal::to_string).collect();
    match clause.len() - shown.len() {
        _ if clause.is_empty() => "the empty clause".into(),
        0 => format!("the lemma {} 0", shown.join(" ")),
        more => format!("the lemma {} ... ({more} more) 0", shown.join(" ")),
    }
}

/// A number of a list, which is not 0.
#[derive(Clone, Copy)]
pub struct Number {
    pub size: u64,
    pub is_negative: bool,
}

/// A proof that is being read.
pub struct Tokens<'a> {
    pub scanner: Scanner<'a>,
    /// The place of the current step.
    pub place: Place,
    /// Whether a solver's header and messages are passed over.
    is_mixed: bool,
}

impl Tokens<'_> {
    /// Reads a stream that holds nothing but the proof.
    pub fn new(scanner: Scanner, encoding: Encoding) -> Tokens {
        Tokens { scanner, place: Place { step: 0, position: 0, encoding }, is_mixed: false }
    }

    /// Reads a stream that may also hold what the solver prints.
    pub fn mixed(scanner: Scanner, encoding: Encoding) -> Tokens {
        Tokens { is_mixed: true, ..Tokens::new(scanner, encoding) }
    }

    /// Moves to the next step, and says whether there is one.
    pub fn begin_step(&mut self) -> Result<bool, Rejection> {
        if self.place.step == 0 && self.is_mixed {
            self.pass_headers()?;
        }
        let found = self.peek()?.is_some();
        let position = match self.place.encoding {
            Encoding::Text => self.scanner.line(),
            Encoding::Binary => self.scanner.offset(),
        };
        self.place = Place { step: self.place.step + 1, position, ..self.place };
        Ok(found)
    }

    #[cold]
    fn pass_headers(&mut self) -> Result<(), Rejection> {
        self.scanner.take("\u{feff}")?;
        while self.peek()?.is_some()
            && messages::pass_header(&mut self.scanner, self.place.encoding)?
        {}
        Ok(())
    }

    /// Shows the next byte after any messages, and after any space in text.
    #[inline]
    fn peek(&mut self) -> Result<Option<u8>, Rejection> {
        loop {
            let next = match self.place.encoding {
                Encoding::Text => self.scanner.peek()?,
                Encoding::Binary => self.scanner.ahead()?.first().copied(),
            };
            let is_doubtful = next.is_some_and(messages::may_start) && self.is_mixed;
            if !is_doubtful || !messages::pass_message(&mut self.scanner, self.place.encoding)? {
                return Ok(next);
            }
        }
    }

    /// Reads the next byte, after any space in text, if it is one of these letters.
    pub fn letter(&mut self, letters: &[u8]) -> Result<Option<u8>, Rejection> {
        Ok(self.peek()?.filter(|byte| letters.contains(byte)).inspect(|_| self.scanner.skip(1)))
    }

    /// Passes a number that need not have a sign bit, and says whether it was 0.
    pub fn skip_number(&mut self) -> Result<bool, Rejection> {
        if self.place.encoding == Encoding::Binary && self.scanner.ahead()?.first() == Some(&1) {
            self.scanner.skip(1);
            return Ok(false);
        }
        Ok(self.number()? == 0)
    }

    /// Reads the letter that gives a step's kind, which text leaves out for a lemma.
    pub fn is_deletion(&mut self) -> Result<bool, Rejection> {
        match self.letter(b"ad")? {
            None if self.place.encoding == Encoding::Binary => {
                Err(self.unreadable("a binary step must start with 'a' or 'd'"))
            }
            letter => Ok(letter == Some(b'd')),
        }
    }

    #[inline]
    pub fn number(&mut self) -> Result<i64, Rejection> {
        if self.place.encoding == Encoding::Text {
            return match self.scanner.decimal() {
                Err(failure) if self.is_mixed => {
                    messages::interrupted_number(&mut self.scanner).ok().flatten().ok_or(failure)
                }
                number => number,
            };
        }
        let mut code = 0;
        for (index, &byte) in self.scanner.ahead()?.iter().take(9).enumerate() {
            code |= i64::from(byte & 0x7f) << (7 * index);
            if byte < 0x80 && code != 1 {
                self.scanner.skip(index + 1);
                return Ok(if code & 1 == 0 { code >> 1 } else { -(code >> 1) });
            } else if byte < 0x80 {
                return Err(self.unreadable("-0 is not a number"));
            }
        }
        let is_cut = self.scanner.ahead()?.len() < 9;
        Err(self.unreadable(if is_cut {
            "the file ends inside it"
        } else {
            "a number is too long"
        }))
    }

    /// Hands over the numbers up to the next 0.
    #[inline(always)]
    pub fn list(&mut self, mut each: impl FnMut(Number)) -> Result<(), Rejection> {
        let mut count = 0;
        while count <= MAX_LIST {
            // Short numbers are read by the machine word, and anything else the careful way.
            let ahead = self.scanner.ahead()?;
            let (rest, read) = match self.place.encoding {
                Encoding::Text => short_numbers(ahead, short_decimal, &mut each),
                Encoding::Binary => short_numbers(ahead, short_binary, &mut each),
            };
            let end = match (self.place.encoding, rest) {
                (Encoding::Text, [b'0', b' ', ..]) => 2,
                (Encoding::Text, [b'0', b'\n', ..]) | (Encoding::Binary, [0, ..]) => 1,
                _ => 0,
            };
            let passed = ahead.len() - rest.len() + end;
            self.scanner.skip(passed);
            if end > 0 {
                return Ok(());
            }
            match self.number()? {
                0 => return Ok(()),
                long => each(Number { size: long.unsigned_abs(), is_negative: long < 0 }),
            }
            count += read + 1;
        }
        Err(Rejection::OverLimit(format!("{} has more than {MAX_LIST} numbers", self.place)))
    }

    /// Appends the literals up to the next 0.
    pub fn clause(&mut self, clause: &mut Vec<Literal>) -> Result<(), Rejection> {
        let mut largest = 0;
        self.list(|Number { size, is_negative }| {
            largest = size.max(largest);
            clause.push(select_unpredictable(is_negative, size.wrapping_neg(), size) as Literal);
        })?;
        limit!(Literal::try_from(largest).is_ok(), "{} has variable {largest}", self.place);
        Ok(())
    }

    #[cold]
    pub fn unreadable(&self, why: &str) -> Rejection {
        Rejection::Unreadable(format!("{}: {why}", self.place))
    }
}

/// Appends a number in binary: doubled, plus one if negative, in groups of seven bits from the lowest.
pub fn push_binary(bytes: &mut Vec<u8>, number: i64) {
    let mut code = 2 * number.unsigned_abs() + u64::from(number < 0);
    while code > 0x7f {
        bytes.push(code as u8 | 0x80);
        code >>= 7;
    }
    bytes.push(code as u8);
}

/// Hands over numbers while `short` can read them. Gives the other bytes, and the count.
#[inline(always)]
fn short_numbers<'a>(
    mut bytes: &'a [u8],
    short: impl Fn(u64) -> Option<(Number, usize)>,
    each: &mut impl FnMut(Number),
) -> (&'a [u8], usize) {
    let mut count = 0;
    while let Some(&word) = bytes.first_chunk()
        && let Some((number, length)) = short(u64::from_le_bytes(word))
    {
        each(number);
        (bytes, count) = (&bytes[length..], count + 1);
    }
    (bytes, count)
}

/// A number other than 0 in at most four bytes at the start of the word, and its length.
#[inline(always)]
fn short_binary(word: u64) -> Option<(Number, usize)> {
    let last_bytes = !word & 0x8080_8080;
    let word = word & (last_bytes ^ last_bytes.wrapping_sub(1));
    // Neighbouring groups of seven bits are joined into pairs, and then all four.
    let pairs = (word & 0x007f_007f) | (word & 0x7f00_7f00) >> 1;
    let code = (pairs & 0x3fff) | (pairs >> 16) << 14;
    let number = Number { size: code >> 1, is_negative: code & 1 == 1 };
    let length = last_bytes.trailing_zeros() as usize / 8 + 1;
    (last_bytes != 0 && code > 1).then_some((number, length))
}

/// A number other than 0 and a space after it at the start of the word, and their length.
#[inline(always)]
fn short_decimal(word: u64) -> Option<(Number, usize)> {
    const BYTES: u64 = u64::MAX / 0xff;
    // The next number waits for this length alone, so it is found first and checked afterwards.
    let length = (word.wrapping_sub(BYTES * u64::from(b'!')) & (BYTES * 0x80)).trailing_zeros() / 8;
    if !(1..8).contains(&length) || (word >> (8 * length)) as u8 != b' ' {
        return None;
    }
    let is_negative = word as u8 == b'-';
    let zeros =
        select_unpredictable(is_negative, u64::from(b'-' ^ b'0'), 0) ^ (BYTES * u64::from(b'0'));
    let ones = (word ^ zeros) << (64 - 8 * length);
    if (ones | ones.wrapping_add(BYTES * 6)) & (BYTES * 0xf0) != 0 {
        return None;
    }
    // Neighbouring digits are joined into pairs, then fours, then all eight.
    let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    let size = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
    (size != 0).then_some((Number { size, is_negative }, length as usize + 1))
}
