//! Proofs of randomly renumbered formulas verify in every format, however a solver delivers them.

use std::convert::Infallible;
use std::fs::File;
use std::process::Command;

use fastrand::Rng;
use gamecert::sat::hinted;
use gamecert_check::clausal::kernel::Hint;
use gamecert_check::clausal::{
    Encoding, Event, Format, Formula, Literal, Proof, Refutation, read_trace, write,
};
use itertools::{Itertools, iproduct};

use super::formulas::{formula, pigeonhole, random, refutation};
use crate::programs::Scratch;

/// A letter and a list of numbers, which may have a 0 inside.
type Step = (char, Vec<Literal>);

/// An unsatisfiable formula with its clauses shuffled, and its variables spread over a random range.
/// Half have a unit clause that most lemmas need, at a place whose number is a letter in binary.
fn renumbered(rng: &mut Rng) -> Formula {
    let (variables, holes) = (rng.i32(3..40), rng.i32(2..6));
    let original =
        if rng.bool() { random(rng, variables, 7 * variables as usize) } else { pigeonhole(holes) };
    if refutation(&original).is_none() {
        return renumbered(rng);
    }
    let mut names = (1..=rng.i32(41..400)).map(|v| if rng.bool() { v } else { -v }).collect_vec();
    rng.shuffle(&mut names);
    let renamed = |&l: &Literal| names[l.unsigned_abs() as usize] * l.signum();
    let mut clauses = original.clauses().map(|c| c.iter().map(renamed).collect_vec()).collect_vec();
    rng.shuffle(&mut clauses);
    if rng.bool() {
        clauses.iter_mut().for_each(|clause| clause.push(-names[0]));
        clauses.insert(rng.usize(48..58).min(clauses.len()), vec![names[0]]);
    }
    formula(&clauses)
}

/// The solver's refutation in this format.
fn steps(formula: &Formula, format: Format) -> Vec<Step> {
    let (proof, mut steps) = (refutation(formula).unwrap(), Vec::new());
    if format == Format::Drat {
        let mut reader = proof.steps();
        while let Some(step) = reader.read().unwrap() {
            steps.push((if step.is_deletion { 'd' } else { 'a' }, step.clause.to_vec()));
        }
        steps.push(('a', vec![]));
        return steps;
    }
    let trace = hinted(formula, &proof).unwrap();
    let id = |number: u32| number as Literal + 1;
    let numbered = |number| [vec![id(number)], trace.clause(formula, number)].concat();
    if format == Format::Frat {
        steps.extend((0..formula.clauses().len() as u32).map(|number| ('o', numbered(number))));
    }
    let signed = |hint: &Hint| match *hint {
        Hint::Unit(number) => id(number),
        Hint::Case(number) => -id(number),
    };
    let Ok(()) = trace.walk::<Infallible>(|event| {
        match (event, format) {
            (Event::Add { number, hints, .. }, Format::Lrat) => {
                let numbers =
                    numbered(number).into_iter().chain([0]).chain(hints.iter().map(signed));
                steps.push(('a', numbers.collect()));
            }
            (Event::Add { number, hints, .. }, _) => {
                steps.extend([('a', numbered(number)), ('l', hints.iter().map(signed).collect())]);
            }
            (Event::Delete(numbers), Format::Lrat) => {
                steps.extend(numbers.iter().map(|&number| ('d', vec![id(number)])));
            }
            (Event::Delete(numbers), _) => {
                steps.extend(numbers.iter().map(|&number| ('d', numbered(number))));
            }
        }
        Ok(())
    });
    steps
}

fn spelled((letter, numbers): &Step, format: Format, encoding: Encoding) -> Vec<u8> {
    if encoding == Encoding::Binary {
        let mut step = Refutation::default();
        step.add(numbers);
        step.0[0] = *letter as u8;
        return step.0;
    }
    let start = match (format, letter) {
        (Format::Drat | Format::Lrat, 'a') => String::new(),
        (Format::Lrat, _) => "1 d ".into(),
        _ => format!("{letter} "),
    };
    format!("{start}{}\n", numbers.iter().chain(&[0]).join(" ")).into()
}

#[test]
fn every_format_is_recognised_under_any_numbering() {
    let mut rng = Rng::with_seed(13);
    for (round, format) in iproduct!(0..200, [Format::Drat, Format::Lrat, Format::Frat]) {
        let formula = renumbered(&mut rng);
        let steps = steps(&formula, format);
        for (encoding, is_mixed) in iproduct!([Encoding::Text, Encoding::Binary], [false, true]) {
            let mut pieces = steps.iter().map(|step| spelled(step, format, encoding)).collect_vec();
            if is_mixed {
                pieces.insert(rng.usize(..pieces.len()), "c 0.01 seconds\n".into());
                pieces.insert(0, "c a solver\nc\n".into());
                pieces.push("s UNSATISFIABLE\n".into());
            }
            let bytes = pieces.concat();
            let proof = Proof::open(&formula, &bytes[..], None, None);
            assert_eq!((proof.format, proof.encoding()), (format, encoding), "round {round}");
            assert_eq!(read_trace(&formula, &bytes[..]).err(), None, "round {round}");
        }
    }
}

#[test]
#[ignore = "needs CaDiCaL, CryptoMiniSat and PicoSAT"]
fn with_solvers_their_proofs_verify_from_files_and_from_standard_output() {
    let (scratch, mut rng) = (Scratch::new(), Rng::with_seed(14));
    for _ in 0..40 {
        let mut cnf = File::create(scratch.path("f.cnf")).unwrap();
        write::formula(&mut cnf, &renumbered(&mut rng), &[]).unwrap();
        for (call, standard_output) in [
            ("cadical f.cnf PROOF", "-"),
            ("cadical --no-binary f.cnf PROOF", "/dev/stdout"),
            ("cryptominisat5 f.cnf PROOF", "/dev/stdout"),
            ("picosat -R PROOF f.cnf", "/dev/stdout"),
        ] {
            scratch.run(&call.replace("PROOF", "proof")).exits(20);
            scratch.run("gamecert-check f.cnf proof").exits(0);
            let piped = call.replace("PROOF", standard_output);
            let words = piped.split(' ').collect_vec();
            let mut solver = Command::new(words[0]);
            let output = solver.args(&words[1..]).current_dir(scratch.path(".")).output().unwrap();
            scratch.write("mixed", output.stdout);
            scratch.run("gamecert-check f.cnf mixed").exits(0);
        }
    }
}
