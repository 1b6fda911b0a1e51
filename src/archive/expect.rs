//! What a claims file expects of a claim's certificates.

use std::collections::BTreeMap;

use gamecert_check::Verified;
use itertools::Itertools;
use serde::Deserialize;

#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "expected a result, such as \"win\", 5 or { win = 2, lose = 1 }")]
pub(super) enum Expect {
    Number(u64),
    /// Whatever `gamecert-check --expect` takes.
    Text(String),
    /// How many certificates have each result.
    Tally(BTreeMap<String, usize>),
}

fn tidy(result: &str) -> String {
    result.split_whitespace().join(" ").to_lowercase()
}

impl Expect {
    /// Whether only bounds on a value are expected.
    pub fn is_bounds(&self) -> bool {
        matches!(self, Self::Text(text) if ["at least ", "at most "].iter().any(|start| tidy(text).starts_with(start)))
    }

    /// Says how the certificates differ from the expectation, if they do.
    pub fn unmet(&self, proved: &[&Verified]) -> Option<String> {
        let text = match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.trim().to_owned(),
            Self::Tally(tally) => return unmet_tally(tally, proved),
        };
        let Verified { answer, claim, .. } = proved.iter().find(|it| !it.meets(&text))?;
        Some(format!("expected {text:?}, but the result is {:?}: {claim}", answer.result()))
    }
}

fn unmet_tally(tally: &BTreeMap<String, usize>, proved: &[&Verified]) -> Option<String> {
    let meeting = |result: &str| proved.iter().filter(|it| it.meets(result)).count();
    let is_counted = |it: &&Verified| tally.keys().any(|result| it.meets(result));
    if tally.iter().all(|(result, &count)| meeting(result) == count)
        && proved.iter().all(is_counted)
    {
        return None;
    }
    let found = proved.iter().map(|verified| verified.answer.result()).counts();
    let (expected, found) = (shown(tally.clone()), shown(found));
    Some(format!("expected {{ {expected} }}, but the results are {{ {found} }}"))
}

fn shown(tally: impl IntoIterator<Item = (String, usize)>) -> String {
    tally.into_iter().sorted().map(|(result, count)| format!("{result:?} = {count}")).join(", ")
}
