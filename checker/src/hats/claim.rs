//! Statements about hats, in words.

use std::collections::BTreeMap;
use std::fmt::{Display, Formatter, Result};

use super::{Colour, Disproving, Family, Game, Lengths, Relation, Sage};
use super::{Statement, Strategy, Stretch, Table};
use crate::names::{Vertex, abridged, counted, joined, quoted, sorted_set};

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Win(game) => write!(f, "The sages win {game}."),
            Self::Lose(game) => write!(f, "The sages lose {game}."),
            Self::Audit(game, strategy, disproving) => {
                let total: num_bigint::BigUint = disproving.counts().iter().sum();
                write!(f, "In {game}, the number of disproving placements is {total}")?;
                if let Disproving::Split(sage, counts) = disproving {
                    let parts = counts.iter().zip(0..).map(|(n, c)| format!("{n} with colour {c}"));
                    write!(f, " (on sage {}: {})", game.names.of(*sage), joined(parts, ", "))?;
                }
                write!(f, " if the guesses are {}.", guesses(game, strategy))
            }
            Self::Family(family) => write!(f, "{family}."),
            Self::HatNumber(game, at_most) => {
                let plain = game.sages.iter().all(|sage| sage.guesses == 1);
                let proviso = if plain { "" } else { ", for the guesses stated here," };
                let number = match (game.sage(0).hatness, *at_most) {
                    (least, None) => format!("at least {least}"),
                    (least, Some(most)) if least == most => format!("{least}"),
                    (least, Some(most)) => format!("between {least} and {most}"),
                };
                let lose = |most| format!(", and lose it with {} colours each", most + 1);
                let loss = at_most.map(lose).unwrap_or_default();
                write!(f, "The hat guessing number{proviso} is {number}: ")?;
                write!(f, "the sages win {game}{loss}.")
            }
            Self::Cycles(winning) => {
                let cases = joined(winning.iter().map(|lengths| condition("n", lengths)), " or ");
                write!(f, "With 3 colours and 1 guess each, for all n >= 3, the sages win the ")?;
                write!(f, "hat guessing game on the cycle with n vertices exactly if {cases}.")
            }
        }
    }
}

impl Display for Game {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let arcs = self.everybody().flat_map(|u| self.sage(u).sees.iter().map(move |&v| (u, v)));
        let arcs = sorted_set(arcs.map(|(u, v)| ((u.min(v), u.max(v)), (u, v))));
        let (mut mutual, mut one_way) = (Vec::new(), Vec::new());
        for both in arcs.chunk_by(|a, b| a.0 == b.0) {
            if both.len() == 2 { &mut mutual } else { &mut one_way }.push(both[0].1);
        }
        let listed = |count: usize, one, many, list| match count {
            0 => format!("no {many}"),
            _ => format!("{} ({list})", counted(count as u64, one, many)),
        };
        let names = &self.names;
        let vertices = listed(self.sages.len(), "vertex", "vertices", names.list(self.everybody()));
        let edges = listed(mutual.len(), "edge", "edges", names.walks(mutual, "-"));
        write!(f, "the hat guessing game on the graph with {vertices} and {edges}")?;
        if !one_way.is_empty() {
            write!(f, ", with one-way sight {} (u>v: u sees v)", names.walks(one_way, ">"))?;
        }
        write!(f, ", with {}", allowance(self, |sage| sage.hatness, "colour", "colours"))?;
        write!(f, " and {}", allowance(self, |sage| sage.guesses, "guess", "guesses"))?;
        let promises = self.constraints.iter().map(|constraint| {
            let [a, b] = constraint.sages.map(|sage| names.of(sage));
            let verb = if constraint.relation == Relation::Equal { "are equal" } else { "differ" };
            format!("{a} and {b} {verb}")
        });
        f.write_str(&unless_empty(", where the hats of ", joined(promises, ", and those of "), ""))
    }
}

impl Display for Family {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let Self { game, strategy, parameters, stretches, failing } = self;
        let name = |number: usize| quoted(&parameters[number].name);
        write!(f, "Take {game}, and the guesses {}. ", guesses(game, strategy))?;
        for &Stretch { from, to, table, parameter } in stretches {
            let (number, table) = (parameter as usize, &strategy.tables[table as usize]);
            let [from, to] = [from, to].map(|sage| game.names.of(sage));
            let (k, least) = (name(number), parameters[number].least);
            let added = if least == 0 { k } else { format!("{k} - {least}") };
            write!(f, "Subdivide the edge from {from} to {to} by {added} sages with ")?;
            write!(
                f,
                "{} colours, each with the guess (previous, next) = {table}; ",
                table.axes[0]
            )?;
            write!(f, "{from} and {to} look at their new neighbours instead. ")?;
        }
        let ranges = (0..).zip(parameters).map(|(i, it)| format!("{} >= {}", name(i), it.least));
        write!(f, "Then, for all {}, the strategy wins", joined(ranges, ", "))?;
        let cases = failing.iter().map(|row| {
            joined(row.iter().enumerate().map(|(i, set)| condition(&name(i), set)), " and ")
        });
        f.write_str(&unless_empty(", except exactly if ", joined(cases, "; or "), ""))
    }
}

/// A table as nested lists, the first axis outermost. Several guesses stand in braces.
impl Display for Table {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if self.guesses == 0 {
            return write!(f, "{{}}");
        }
        let mut lists: Vec<String> = self.entries.iter().map(Colour::to_string).collect();
        let cells = (self.guesses > 1).then_some((&self.guesses, '{', '}'));
        let axes = self.axes.iter().rev().map(|axis| (axis, '[', ']'));
        for (&length, open, close) in cells.into_iter().chain(axes) {
            let enclosed = |list: &[String]| format!("{open}{}{close}", list.join(","));
            lists = lists.chunks(length.into()).map(enclosed).collect();
        }
        write!(f, "{}", abridged(lists.concat()))
    }
}

/// The commonest number of colours or guesses, and the exceptions.
fn allowance(game: &Game, number: fn(&Sage) -> Colour, one: &str, many: &str) -> String {
    let mut having = BTreeMap::<Colour, Vec<Vertex>>::new();
    game.everybody().for_each(|v| having.entry(number(game.sage(v))).or_default().push(v));
    let usual = *having.keys().max_by_key(|&n| (having[n].len(), n % 2)).unwrap_or(&0);
    having.remove(&usual);
    let others =
        having.into_iter().map(|(n, who)| format!("{n} for vertex {}", game.names.list(who)));
    counted(usual, one, many) + " each" + &unless_empty(" (but ", joined(others, "; "), ")")
}

/// Who looks at whom and plays which table: `A(B, C), B(C, A) = [[...]]`.
fn guesses(game: &Game, strategy: &Strategy) -> String {
    let mut playing = BTreeMap::<usize, Vec<String>>::new();
    for player in &strategy.players {
        let looks_at: Vec<_> = player.looks_at.iter().map(|&other| game.names.of(other)).collect();
        let words = format!("{}({})", game.names.of(player.sage), looks_at.join(", "));
        playing.entry(player.table as usize).or_default().push(words);
    }
    let groups =
        playing.iter().map(|(&t, who)| format!("{} = {}", who.join(", "), strategy.tables[t]));
    if playing.is_empty() { "none".into() } else { joined(groups, "; ") }
}

fn condition(name: &str, lengths: &Lengths) -> String {
    match *lengths {
        Lengths::Exactly(only) => format!("{name} = {only}"),
        Lengths::From { first, step: 1 } => format!("{name} >= {first}"),
        Lengths::From { first, step } => {
            let [a, b, c] = [0, 1, 2].map(|steps| u64::from(first) + steps * u64::from(step));
            format!("{name} is in {{{a}, {b}, {c}, ...}}")
        }
    }
}

/// The passage between the two texts, or nothing if it is empty.
fn unless_empty(before: &str, passage: String, after: &str) -> String {
    if passage.is_empty() { passage } else { format!("{before}{passage}{after}") }
}
