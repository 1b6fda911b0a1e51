//! The rules of the hat guessing game.

mod big;
mod bipartite;
mod bounds;
mod brute_force;
mod claims;
mod classes;
mod completion;
mod confinement;
mod constructions;
mod contraction;
mod cycle;
mod deletion;
mod formula;
mod independence;
mod lemmas;
mod periodic;
mod reductions;
mod runs;
mod wins;
mod wording;

use gamecert_check::Certificate;
use gamecert_check::graph::Names;
use gamecert_check::hats::Plan;
use gamecert_check::hats::limits::commitment;
use gamecert_check::hats::tensor::Count;
use gamecert_check::hats::{
    Constraint, Ending, Game, Loss, Network, Proof, Relation, Removal, Sage, Statement, Step,
    Strategy, Table,
};
use itertools::Itertools;

use crate::graphs::graph;

/// The game with three colours on a graph, after these hints. `one-way:u,v` stops v from seeing u.
pub fn game(spec: &str, hints: &[&str]) -> Game {
    let (order, edges) = graph(spec);
    let mut sages = vec![Sage { hatness: 3, guesses: 1, sees: vec![] }; order as usize];
    for (u, v) in edges.into_iter().flat_map(|(u, v)| [(u, v), (v, u)]).sorted() {
        sages[u as usize].sees.push(v);
    }
    let mut constraints = Vec::new();
    for (kind, who) in hints.iter().map(|hint| hint.split_once(':').unwrap()) {
        let who: Vec<u32> = who.split(',').map(|sage| sage.parse().unwrap()).collect();
        let mut promise =
            |relation| constraints.push(Constraint { sages: [who[0], who[1]], relation });
        match kind {
            "two-guesses" => sages[who[0] as usize].guesses = 2,
            "no-guess" => sages[who[0] as usize].guesses = 0,
            "minus-one" => sages[who[0] as usize].hatness -= 1,
            "one-way" => sages[who[1] as usize].sees.retain(|&seen| seen != who[0]),
            "equal" => promise(Relation::Equal),
            "differ" => promise(Relation::Differ),
            _ => panic!("{kind} is no hint"),
        }
    }
    Game { names: Names::FROM_ZERO, sages, constraints }
}

fn with_hatness(spec: &str, hatness: &[u16]) -> Game {
    let mut game = game(spec, &[]);
    game.sages.iter_mut().zip_eq(hatness).for_each(|(sage, &hatness)| sage.hatness = hatness);
    game
}

/// Whether the checker accepts this ending for the whole game.
fn ends(game: &Game, ending: &Ending) -> bool {
    ending.verify(&game.big(), &[], &Default::default(), &mut Default::default()).is_ok()
}

/// Each sage sees only the next.
fn directed_triangle() -> Game {
    game("cycle:3", &["one-way:0,1", "one-way:1,2", "one-way:2,0"])
}

/// A table with one guess for each view of two hats.
fn square<const H: usize>(rows: [[u16; H]; H]) -> Table {
    Table { name: String::new(), axes: vec![H as u16; 2], guesses: 1, entries: rows.concat() }
}

/// The honest trace for these joins, and the counts that it ends in.
fn traced<N: Count>(network: &Network, joins: Vec<[u32; 2]>) -> (Vec<Step>, Vec<N>) {
    let (plan, mut steps) = (Plan::new(network, joins).unwrap(), Vec::new());
    let counts = plan.contract::<N, ()>(network, |step, entries| {
        steps.push(Step { join: plan.joins[step], result: commitment::of(entries) });
        Ok(())
    });
    (steps, counts.unwrap())
}

/// Joins each tensor in turn to the product of those before it.
fn in_turn(network: &Network) -> Vec<[u32; 2]> {
    let tensors = network.scopes().len() as u32;
    [0].into_iter().chain(tensors..).zip(1..tensors).map(Into::into).collect()
}

fn trace(game: &Game, strategy: &Strategy) -> Vec<Step> {
    let network = Network::new(game, strategy, None).unwrap();
    traced::<u64>(&network, in_turn(&network)).0
}

pub fn loss(game: Game, removals: &[Removal], endings: &[Ending]) -> Certificate {
    let loss = Loss { easier: None, removals: removals.into(), endings: endings.into() };
    Certificate::Hats(Statement::Lose(game), Proof::Lose(loss))
}

/// Asserts that the checker rejects this, with a correct digest, for the given reason.
#[track_caller]
fn refused(statement: Statement, proof: Proof, reason: &str) {
    let given = crate::rejection(&Certificate::Hats(statement, proof));
    assert!(given.contains(reason), "rejected for another reason: {given}");
}

/// Likewise for a loss.
#[track_caller]
fn refuses(game: Game, removals: &[Removal], endings: &[Ending], reason: &str) {
    let given = crate::rejection(&loss(game, removals, endings));
    assert!(given.contains(reason), "rejected for another reason: {given}");
}
