//! Checks a proof, and prints the shares of two limits on steps that it takes: for finding hints,
//! and for following them. `benches/clausal.py steps` makes a table of these.

use std::error::Error;
use std::fs::File;

use gamecert_check::clausal::drat::Search;
use gamecert_check::clausal::{Format, Proof, Scanner, dimacs, kernel, reverse};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, cnf, proof] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("usage: steps FORMULA PROOF".into());
    };
    let formula = dimacs::read(Scanner::new("the formula", File::open(cnf)?))?;
    let proof = Proof::open(&formula, File::open(proof)?, None, None);
    let search = Search::REPEATABLE;
    let (finding, following) = match proof.format {
        Format::Lrat => kernel::refute(&formula, |kernel| {
            proof.replay(&formula, search, false, kernel)?;
            Ok((0.0, kernel.meter().effort()))
        })?,
        _ => reverse::refute(&formula, |kernel| {
            Ok((proof.unwind(&formula, search, kernel)?, kernel.meter().effort()))
        })?,
    };
    println!("{finding} {following}");
    Ok(())
}
