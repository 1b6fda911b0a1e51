//! The two checkers give the same verdicts on mutated certificates, limits aside.

use std::collections::BTreeMap;
use std::fs;

use fastrand::Rng;
use gamecert_check::hats::limits::commitment;
use gamecert_check::hats::tensor::Count;
use gamecert_check::hats::{Game, Network, Plan, Proof, Statement, Step, Strategy, rules};
use gamecert_check::{Certificate, Rejection, survey};
use itertools::Itertools;
use num_bigint::BigUint;
use sha2::{Digest, Sha256};

use super::{certificates, game, is_quick, verify};
use crate::mutants::mutate;
use crate::programs::Scratch;

/// Longer certificates are mostly tables or refutations, whose mutants are all alike.
const MAX_SEED_BYTES: usize = 6000;

/// One in so many mutants must stay true. The commands' certificates leave little room for that.
const ACCEPTED_BY_RULE: usize = 20;
const ACCEPTED_BY_COMMAND: usize = 40;

/// Certificates to mutate, under the name of what they have in common.
type Groups = BTreeMap<String, Vec<Vec<u8>>>;

#[test]
#[ignore = "needs Lean"]
fn lean_and_rust_agree_on_mutants() {
    compare(&by_rule(), 200, 1, ACCEPTED_BY_RULE);
}

#[test]
#[ignore = "needs Lean"]
fn lean_and_rust_agree_on_mutants_of_each_variant_and_class() {
    compare(&by_command(), 200, 1, ACCEPTED_BY_COMMAND);
}

#[test]
#[ignore = "needs Lean, and is slow"]
fn slow_lean_and_rust_agree_on_many_mutants() {
    let groups = [(by_rule(), ACCEPTED_BY_RULE), (by_command(), ACCEPTED_BY_COMMAND)];
    for ((groups, one_in), seed) in groups.iter().cartesian_product(2..12) {
        compare(groups, 400, seed, *one_in);
    }
}

/// Makes so many mutants for each group.
fn compare(groups: &Groups, for_each: usize, seed: u64, accepted_one_in: usize) {
    let (scratch, mut random) = (Scratch::new(), Rng::with_seed(seed));
    let mut mutants = Vec::new();
    for (group, seeds) in groups {
        for _ in 0..for_each {
            let bytes = mutant(random.choice(seeds).unwrap(), &mut random);
            let file = format!("{}.cert", mutants.len());
            scratch.write(&file, &bytes);
            mutants.push((group, file, bytes));
        }
    }
    let files = mutants.iter().map(|(_, file, _)| file.as_str());
    let verdicts = verify(&scratch, &["--json"].into_iter().chain(files).collect_vec()).json();

    let (mut tally, mut disagreements) = (BTreeMap::<_, usize>::new(), Vec::new());
    for ((group, _, bytes), lean) in mutants.iter().zip_eq(verdicts) {
        let rust = gamecert_check::verify(bytes);
        let outcome = match (&rust, lean["kind"].as_str()) {
            (Ok(_), None) => "accepted",
            (Err(Rejection::OverLimit(_)), _) | (_, Some("limit")) => "over a limit",
            (Err(Rejection::Wrong(_)), Some(_)) => "wrong",
            (Err(_), Some(_)) => "unreadable",
            _ => {
                let digits = bytes.iter().map(|byte| format!("{byte:02x}")).join("");
                disagreements.push(format!("{group}: {rust:?}\n{lean}\n{digits}"));
                continue;
            }
        };
        *tally.entry(outcome).or_default() += 1;
    }
    println!("{} mutants in {} groups: {tally:?}", mutants.len(), groups.len());
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n\n"));
    assert!(tally["accepted"] > mutants.len() / accepted_one_in);
    assert!(tally["wrong"] > mutants.len() / 3);
    assert!(tally.get("over a limit").is_none_or(|&count| count < mutants.len() / 20));
}

/// For each game and rule, the short certificates that use it.
fn by_rule() -> Groups {
    let mut seeds = Groups::new();
    for (path, certificate) in certificates(&["certificates", "tests/frozen"]) {
        let bytes = fs::read(path).unwrap();
        let is_short = bytes.len() <= MAX_SEED_BYTES;
        if is_short && certificate.splits().is_empty() && is_quick(&certificate) {
            for rule in certificate.verify().unwrap().rules {
                seeds
                    .entry(format!("{}, {rule}", game(&certificate)))
                    .or_default()
                    .push(bytes.clone());
            }
        }
    }
    seeds
}

/// Each variant, question and kind of class is mutated equally often, however rare it is in the archive.
fn by_command() -> Groups {
    let variants = ["plain", "total", "z", "l", "ll", "transversal"];
    let games = ["petersen", "path:9 --first staller", "all:2..4 --where connected"];
    let in_variants = variants.iter().cartesian_product(games);
    let in_variants = in_variants.map(|(it, game)| format!("domination {game} --variant {it}"));
    let scratch = Scratch::new();
    let certified = |command: String| {
        scratch.run(&format!("gamecert {command} -o seed.cert")).exits(0);
        (command, vec![fs::read(scratch.path("seed.cert")).unwrap()])
    };
    in_variants.chain(COMMANDS.map(String::from)).map(certified).collect()
}

const COMMANDS: [&str; 13] = [
    "domination cycle:9 --gifts",
    "domination cycle:8 --gifts --first staller --dominated 0",
    "domination cycle:5 --variant l --critical",
    "domination path:5 --variant z --first-moves",
    "domination path:5 --variant total --remove edge",
    "domination-trees 6",
    "domination all:3..6 --where unicyclic,bipartite",
    "domination all:4..5 --where traceable,diameter=2 --bound >=gamma",
    "domination all:3..6 --where regular,triangle-free --bound n-Delta",
    "domination all:1..5 --where forest,max-degree<=2 --bound n-m/2",
    "hats all:3..4 --where connected",
    "hat-number all:2..3 --where connected --proper",
    "hat-number all:3 --guesses 2 --bound 2n",
];

/// Another file, with a right digest. Most mutants that cannot even be decoded are drawn again.
fn mutant(original: &[u8], random: &mut Rng) -> Vec<u8> {
    loop {
        let mut bytes = original[..original.len() - 32].to_vec();
        for _ in 0..random.u8(1..3) {
            let position = random.usize(8..bytes.len());
            mutate(&mut bytes, position, random);
        }
        bytes.extend(Sha256::digest(&bytes));
        match Certificate::decode(&bytes) {
            _ if bytes == original => {}
            Ok(certificate) => return recommitted(certificate).map_or(bytes, |it| it.encode()),
            Err(_) if random.u8(..8) == 0 => return bytes,
            Err(_) => {}
        }
    }
}

/// The certificate with the commitments that its traces call for, if it has others. Lean does not
/// read them, and Rust would stop at the first, before the verdict that matters.
fn recommitted(mut certificate: Certificate) -> Option<Certificate> {
    let rejection = certificate.verify().err()?.to_string();
    rejection.contains("another tensor than recorded").then_some(())?;
    match &mut certificate {
        Certificate::Hats(Statement::Win(game), Proof::Win(strategy, trace))
        | Certificate::Hats(Statement::HatNumber(game, _), Proof::HatNumber(strategy, trace, _)) => {
            recommit::<u64>(game, strategy, None, trace);
        }
        Certificate::Hats(Statement::Audit(game, strategy, claimed), Proof::Audit(trace)) => {
            if claimed.counts().iter().all(|count| *count < u64::MAX.into()) {
                recommit::<u64>(game, strategy, claimed.sage(), trace);
            } else {
                recommit::<BigUint>(game, strategy, claimed.sage(), trace);
            }
        }
        Certificate::Hats(Statement::Family(family), Proof::Family(periods, traces)) => {
            let members = rules::periodic::representatives(family, periods).unwrap();
            for (values, trace) in members.iter().zip(traces) {
                let (game, strategy) = family.member(values);
                recommit::<u64>(&game, &strategy, None, trace);
            }
        }
        Certificate::Survey(statement, proof) => recommit_class(statement, proof),
        _ => unreachable!("only these have commitments"),
    }
    Some(certificate)
}

fn recommit_class(statement: &survey::Statement, proof: &mut survey::Proof) {
    let survey::Quantity::HatNumber(sages) = statement.quantity else { return };
    for survey::Member { graph, at_least, .. } in &mut proof.0 {
        let place = statement.named.iter().position(|named| named == graph);
        if let Some(survey::Evidence::Hats(Proof::Win(strategy, trace))) = at_least.as_deref_mut()
            && let Ok((Some(least), _)) = survey::bounds(&statement.claim, graph, place)
            && let Ok(colours) = least.max(1).try_into()
        {
            recommit::<u64>(&sages.game(graph, colours), strategy, None, trace);
        }
    }
}

/// A trace that cannot be followed is left as it is.
fn recommit<N: Count>(game: &Game, strategy: &Strategy, open: Option<u32>, trace: &mut [Step]) {
    let _ = Network::new(game, strategy, open).and_then(|network| {
        let plan = Plan::new(&network, trace.iter().map(|step| step.join).collect())?;
        plan.contract::<N, Rejection>(&network, |step, entries| {
            trace[step].result = commitment::of(entries);
            Ok(())
        })
    });
}
