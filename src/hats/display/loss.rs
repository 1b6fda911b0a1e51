//! What `gamecert show` prints for a loss.

use gamecert_check::graph::Names;
use gamecert_check::hats::{Ending, Lemma, Part, Removal};
use gamecert_check::sets::sorted_set;
use serde_json::json;

use super::strategy::{describe, raw};
use crate::Shown;
use crate::hats::calculus::Losing;

pub fn loss(shown: &mut Shown, losing: &Losing, trace: bool) {
    let mut lemmas = Vec::new();
    for (number, Lemma { game, loss }) in (1..).zip(losing.lemmas) {
        let mut own = Shown::default();
        argument(&mut own, &Losing { game: game.clone(), lemmas: &[], loss }, trace);
        shown.text += &format!("Lemma {number}: the sages lose {game}.\n{}\n", own.text);
        lemmas.push(own.json);
    }
    if !lemmas.is_empty() {
        shown.json.insert("lemmas".into(), lemmas.into());
    }
    argument(shown, losing, trace);
}

fn argument(shown: &mut Shown, losing: &Losing, trace: bool) {
    let loss = losing.loss;
    describe(shown, &losing.game);
    if let Some(easier) = &loss.easier {
        let seats = easier.game.names.list(easier.seats.iter().copied());
        shown.text += &format!("The sages lose even in the seats {seats} of {}.\n", easier.game);
        shown.json.insert(
            "easier".into(),
            json!({ "game": easier.game.to_string(), "seats": raw(&easier.game, &easier.seats) }),
        );
    }
    let game = &*losing.subject();
    let count = |rule| loss.removals.iter().filter(|removal| removal.rule().name == rule).count();
    if !loss.removals.is_empty() {
        let (leaves, unseen) = (count("leaf"), count("unseen"));
        shown.text += &format!("Sages removed: {leaves} as leaves, {unseen} as unseen");
        for rule in ["deletion", "confinement"].into_iter().filter(|&rule| count(rule) > 0) {
            shown.text += &format!(", {} by {rule}", count(rule));
        }
        shown.text += ".\n";
    }
    if trace {
        let mut listed = Vec::new();
        for removal in &loss.removals {
            let (line, object) = match *removal {
                Removal::Leaf { leaf, parent } => (
                    format!("{} is a leaf of {}", game.names.of(leaf), game.names.of(parent)),
                    json!({ "leaf": game.names.raw(leaf), "parent": game.names.raw(parent) }),
                ),
                Removal::Unseen(sage) => (
                    format!("{} is unseen", game.names.of(sage)),
                    json!({ "unseen": game.names.raw(sage) }),
                ),
                Removal::Deletion(sage) => (
                    format!("{} is deleted", game.names.of(sage)),
                    json!({ "deleted": game.names.raw(sage) }),
                ),
                Removal::Confinement { sage, seen } => (
                    format!(
                        "{} is removed, which confines {}",
                        game.names.of(sage),
                        game.names.of(seen)
                    ),
                    json!({ "removed": game.names.raw(sage), "confines": game.names.raw(seen) }),
                ),
            };
            shown.text += &format!("  {line}\n");
            listed.push(object);
        }
        shown.json.insert("trace".into(), listed.into());
    }
    let mut parts = Vec::new();
    for (part, ending) in loss.parts(game).expect("the loss is verified").iter().zip(&loss.endings)
    {
        let reason = reason(&game.names, part, ending);
        shown.text += &format!(
            "The sages {} lose by {reason}.\n",
            game.names.list(part.sages.iter().copied())
        );
        parts.push(json!({ "sages": raw(game, &part.sages), "reason": reason }));
    }
    if parts.is_empty() {
        shown.text += "Nobody remains.\n";
    }
    shown.json.insert("parts".into(), parts.into());
}

fn reason(names: &Names, part: &Part, ending: &Ending) -> String {
    let list = |sages: &[u32]| names.list(sages.iter().map(|&sage| part.sages[sage as usize]));
    let polynomial = "the independence polynomial, which is positive at -g/h";
    match ending {
        Ending::Counting => "counting: their shares g/h add up to less than 1".into(),
        Ending::TightCounting(pair) => {
            let [first, second] = pair.map(|sage| list(&[sage]));
            format!("counting: their shares g/h add up to 1, and {first} does not see {second}")
        }
        Ending::Classes(labels) => {
            format!(
                "counting the placements in which each of {} classes has one colour",
                sorted_set(labels).len()
            )
        }
        Ending::Independence => polynomial.into(),
        Ending::Chain(order) => format!("{polynomial} along the order {}", list(order)),
        Ending::Bipartite(left) | Ending::Diagonal(left) => {
            format!("the {} rule, with {} on the left", ending.rule().name, list(left))
        }
        Ending::Cycle => format!("the cycle rule, for length {}", part.sages.len()),
        Ending::Refuted(refutation) => format!("a DRAT refutation of {} bytes", refutation.0.len()),
        Ending::Split(split) => {
            format!("a refutation by cubes, in {} pieces", split.pieces().count())
        }
        Ending::Lemma { lemma, seats } => {
            format!(
                "lemma {}, in the seats {}",
                lemma + 1,
                Names::FROM_ZERO.list(seats.iter().copied())
            )
        }
    }
}
