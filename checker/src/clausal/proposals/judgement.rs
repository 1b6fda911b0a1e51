//! Tells the kinds of proof file apart. A wrong judgement can only cause a rejection.
//!
//! The first steps are read by the grammar of each format and encoding, and the reading that gets
//! furthest is taken. But LRAT can obey the grammar of DRAT too, with each list of hints as a clause:
//! in text if it deletes nothing, and in binary if its first hints happen to spell `a` or `d`.
//! So LRAT is also taken if it is laid out as LRAT, or if its hints do prove its lemmas.

use std::io::Read;
use std::ops::Range;

use super::drat::frat_step;
use super::lrat::{self, Reading};
use super::messages::is_control;
use super::sample::Sample;
use super::tokens::Tokens;
use super::{Encoding, Format};
use crate::clausal::{Formula, Scanner, kernel};
use crate::rejection::Rejection;

/// A reading holds if it finds no flaw in so many lemmas, or in so many bytes.
/// Deletions do not count: in binary, those of DRAT and of LRAT look the same.
const LEMMAS: usize = 32;
const BYTES: u64 = 1 << 26;

/// The format and the encoding. One that is given is not in question.
pub fn judge(
    formula: &Formula,
    sample: &mut Sample<impl Read + Send>,
    format: Option<Format>,
    encoding: Option<Encoding>,
) -> (Format, Encoding) {
    // Among equals the last is taken.
    let formats = format.map_or(vec![Format::Frat, Format::Lrat, Format::Drat], |it| vec![it]);
    let read_each = |sample: &mut _, encoding| -> Vec<Trial> {
        formats.iter().map(|&format| Trial::new(sample, format, encoding, Tokens::mixed)).collect()
    };
    let mut trials = read_each(sample, encoding.unwrap_or(Encoding::Text));
    if encoding.is_none() && !trials.iter().any(Trial::holds) && !is_text(sample.seen()) {
        trials.extend(read_each(sample, Encoding::Binary));
    }
    // Any text from a letter to a 0 byte is one long step in binary, so two lemmas count for more.
    let best = trials
        .iter()
        .max_by_key(|trial| (trial.lemmas.min(2), trial.reach))
        .expect("there is a format");
    let rival = trials.iter().find(|it| (it.format, it.encoding) == (Format::Lrat, best.encoding));
    let is_lrat = rival.is_some_and(|rival| {
        best.format == Format::Lrat
            || rival.starts_with_a_line(sample.seen())
            || rival.has_right_hints(formula, sample)
    });
    (if is_lrat { Format::Lrat } else { best.format }, best.encoding)
}

/// Whether the stream starts as a proof in this format, with no header. No formula is needed, so a
/// binary proof can resemble two formats.
pub fn resembles(source: impl Read + Send, format: Format) -> bool {
    let mut sample = Sample::new(source);
    let mut read = |format, encoding| Trial::new(&mut sample, format, encoding, Tokens::new);
    let [text, binary] = [Encoding::Text, Encoding::Binary].map(|it| read(format, it));
    let (text_lrat, binary_drat) =
        (read(Format::Lrat, Encoding::Text), read(Format::Drat, Encoding::Binary));
    let fits = |trial: &Trial| trial.holds() && trial.first.is_some();
    let has_its_layout = text_lrat.starts_with_a_line(sample.seen()) == (format == Format::Lrat);
    // Read as LRAT, binary DRAT loses the lemmas that are taken for hints.
    let loses_lemmas = binary_drat.holds() && binary_drat.lemmas > binary.lemmas;
    (fits(&text) && has_its_layout) || (fits(&binary) && !loses_lemmas)
}

/// Whether the bytes are the start of a text in UTF-8.
fn is_text(bytes: &[u8]) -> bool {
    let is_invalid = str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some());
    !is_invalid && !bytes.iter().copied().any(is_control)
}

/// Passes a step by its grammar alone, and says whether it is a deletion.
fn pass_step(tokens: &mut Tokens, format: Format) -> Result<bool, Rejection> {
    let is_deletion = match format {
        Format::Frat => return Ok(frat_step(tokens, &mut Vec::new())? == Some(true)),
        Format::Drat => tokens.is_deletion()?,
        Format::Lrat => lrat::lemma_number(tokens)?.is_none(),
    };
    tokens.list(drop)?;
    if format == Format::Lrat && !is_deletion {
        tokens.list(drop)?;
    }
    Ok(is_deletion)
}

/// How the first steps fare under one grammar.
struct Trial {
    format: Format,
    encoding: Encoding,
    /// The bytes of the first step.
    first: Option<Range<usize>>,
    /// Where the last whole step ends.
    end: usize,
    /// The number of steps that are not deletions.
    lemmas: usize,
    /// Where the first flawed step starts, or [`usize::MAX`].
    reach: usize,
}

impl Trial {
    fn new(
        sample: &mut Sample<impl Read + Send>,
        format: Format,
        encoding: Encoding,
        tokens: fn(Scanner, Encoding) -> Tokens,
    ) -> Self {
        let mut trial = Self { format, encoding, first: None, end: 0, lemmas: 0, reach: 0 };
        let mut tokens = tokens(Scanner::new("the proof", sample.reread().take(BYTES)), encoding);
        let is_flawed = trial.read(&mut tokens).is_err();
        let stop = tokens.scanner.offset();
        drop(tokens);
        // A step that is longer than the sample may be cut inside a number.
        if !is_flawed || stop + 32 > BYTES {
            trial.reach = usize::MAX;
        }
        // What looks like a comment can hide binary steps.
        if encoding == Encoding::Text
            && let Some(zero) = sample.seen()[..stop as usize].iter().position(|&byte| byte == 0)
        {
            trial.reach = trial.reach.min(zero);
        }
        trial
    }

    fn read(&mut self, tokens: &mut Tokens) -> Result<(), Rejection> {
        while self.lemmas < LEMMAS && tokens.begin_step()? {
            self.reach = tokens.scanner.offset() as usize;
            if self.format == Format::Frat
                && self.first.is_none()
                && tokens.letter(b"ad")?.is_some()
            {
                return Err(tokens.unreadable("FRAT starts with the clauses of the formula"));
            }
            let is_deletion = pass_step(tokens, self.format)?;
            self.lemmas += usize::from(!is_deletion);
            self.end = tokens.scanner.offset() as usize;
            self.first.get_or_insert(self.reach..self.end);
        }
        Ok(())
    }

    fn holds(&self) -> bool {
        self.reach == usize::MAX
    }

    /// Whether the first step is text, and has one line to itself.
    fn starts_with_a_line(&self, seen: &[u8]) -> bool {
        self.encoding == Encoding::Text
            && self.first.as_ref().is_some_and(|step| {
                let line = seen[step.start..].split(|byte| b"\r\nc".contains(byte)).next();
                line.unwrap_or_default().trim_ascii_end() == seen[step.clone()].trim_ascii_end()
            })
    }

    /// Whether these steps, as LRAT, are a refutation or the flawless start of a longer one.
    fn has_right_hints(&self, formula: &Formula, sample: &Sample<impl Read>) -> bool {
        let bytes = &sample.seen()[..self.end];
        let tokens = || Tokens::mixed(Scanner::new("the proof", bytes), self.encoding);
        // DRAT nearly always fails this, and is spared the cost of a second kernel.
        if self.lemmas == 0 || !lrat::is_numbered(formula, tokens()) {
            return false;
        }
        let mut all_follow = false;
        let verdict = kernel::refute(formula, |kernel| {
            lrat::replay(formula, tokens(), Reading::default(), kernel)
                .inspect(|_| all_follow = true)
        });
        verdict.is_ok() || (all_follow && self.lemmas == LEMMAS)
    }
}
