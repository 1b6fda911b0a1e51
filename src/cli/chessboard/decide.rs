//! `gamecert chessboard`: decides the game, counts its strategies, or finds an unusual one.

use std::num::IntErrorKind;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use gamecert::cubes::Form;
use gamecert::sat::Solver;
use gamecert::{Budget, Error, Goal, Result, chessboard};

use crate::cli::options::Method;
use crate::cli::proving::{Proved, Prover, Proving};
use crate::cli::solving::Solving;
use crate::cli::status::Status;
use crate::cli::terminal;

/// The most games in a range. Each gets a file.
const MAX_GAMES: u64 = 1 << 17;

/// Decide the Devil's Chessboard with N coins
#[derive(clap::Args)]
pub struct Decide {
    /// The number of coins, or a range with both ends included, such as 1..1024
    #[arg(value_name = "N", value_parser = range, allow_negative_numbers = true)]
    coins: RangeInclusive<u64>,
    /// How to decide the game; sat takes up to 11 coins
    #[arg(long, value_enum, default_value_t, ignore_case = true, group = "question")]
    method: Method,
    /// Count the winning strategies, and those of the form f_b(xor of labels); up to 8 coins
    #[arg(long, group = "question")]
    count: bool,
    /// Find a winning strategy that is not of the form f_b(xor of labels); 8 or 16 coins
    #[arg(long, group = "question")]
    outside_family: bool,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    solving: Solving,
}

fn range(text: &str) -> std::result::Result<RangeInclusive<u64>, String> {
    let coins = |text: &str| match text.trim().parse::<u64>() {
        Ok(coins @ 1..) => Ok(coins),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
            Err(format!("the limit is {} coins", u64::MAX))
        }
        _ => Err("the number of coins is a whole number, at least 1".to_owned()),
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let (first, last) = (coins(first)?, coins(last.trim_start_matches('='))?);
    match last.checked_sub(first) {
        None => Err("the range is empty".into()),
        Some(MAX_GAMES..) => Err(format!("a range may hold {MAX_GAMES} games")),
        Some(_) => Ok(first..=last),
    }
}

impl Decide {
    pub fn run(&'static self) -> Result<Status> {
        if self.solving.is_chosen() && self.method != Method::Sat {
            terminal::complain(&"--cubes and --solver are not used without --method sat");
        }
        self.solving.around(|| match *self.coins.start() {
            coins if coins == *self.coins.end() => {
                self.proving.only(&self.title(coins), self, coins)
            }
            _ => self.each(),
        })
    }

    fn each(&'static self) -> Result<Status> {
        let folder = self.folder()?;
        self.proving.each(self.coins.clone(), |coins| {
            let destination = Proving::destination(Some(&folder), &self.title(coins));
            self.proving.run(&destination, None, (self, coins), &self.proving.timeout.budget())
        })
    }

    fn title(&self, coins: u64) -> String {
        let suffix = match self.method {
            _ if self.count => "count",
            _ if self.outside_family => "outside family",
            Method::Auto => "",
            Method::Sat => "sat",
        };
        format!("chessboard {coins} {suffix}")
    }

    /// Where the certificates of a range go. A device, such as /dev/null, takes them all.
    fn folder(&self) -> Result<PathBuf> {
        let path = self.proving.output.clone().unwrap_or("chessboard-certificates".into());
        if path.is_file() {
            return Err(Error::Input(format!(
                "there are several games, so -o {path:?} must be a folder"
            )));
        }
        Ok(if path.exists() { path } else { path.join("") })
    }
}

impl Prover<u64> for Decide {
    fn goal(&self, coins: u64) -> Result<Goal> {
        Ok(Goal::Chessboard(match self.method {
            _ if self.count => chessboard::Goal::Count(coins),
            _ if self.outside_family => chessboard::Goal::Outsider(coins),
            Method::Auto | Method::Sat => chessboard::Goal::Verdict(coins),
        }))
    }

    fn prove(&self, coins: u64, budget: &Budget) -> Result<Proved> {
        let solver: Solver =
            &|formula, prefix, budget| self.solving.solve(Form::Whole, formula, prefix, budget);
        Ok(Proved::from(match self.method {
            _ if self.count => chessboard::count(coins, budget)?,
            _ if self.outside_family => chessboard::outside_family(coins, budget)?,
            Method::Auto => chessboard::by_rules(coins, budget)?,
            Method::Sat => chessboard::by_sat(coins, solver, budget)?,
        }))
    }
}
