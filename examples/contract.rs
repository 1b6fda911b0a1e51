//! For the benchmark: times the choice of an order and the contraction of a certificate's strategy.
//! Prints the two times in seconds, each the best of five, and the count.

use std::time::Instant;

use gamecert::hats::trace;
use gamecert::{Budget, Error, Result, files};
use gamecert_check::Certificate;
use gamecert_check::hats::{Network, Proof, Statement};

fn best_of_five<T>(work: impl Fn() -> Result<T>) -> Result<(f64, T)> {
    let mut best = f64::MAX;
    for _ in 0..5 {
        let start = Instant::now();
        work()?;
        best = best.min(start.elapsed().as_secs_f64());
    }
    Ok((best, work()?))
}

fn main() -> Result<()> {
    let path = std::env::args().nth(1).ok_or(Error::Input("usage: contract FILE.cert".into()))?;
    let (Certificate::Hats(Statement::Win(game), Proof::Win(strategy, _))
    | Certificate::Hats(Statement::Audit(game, strategy, _), _)) =
        files::read_certificate(path.as_ref())?.0
    else {
        return Err(Error::Input("the certificate holds no single strategy".into()));
    };
    let (network, budget) = (Network::new(&game, &strategy, None)?, Budget::default());
    let (ordering, plan) = best_of_five(|| trace::plan::<u64>(&network, &budget))?;
    let (contracting, counts) =
        best_of_five(|| plan.contract::<u64, Error>(&network, |_, _| Ok(())))?;
    println!("{ordering} {contracting} {}", counts[0]);
    Ok(())
}
