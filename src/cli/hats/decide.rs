//! `gamecert hats` and `gamecert hat-number`.

use std::path::PathBuf;
use std::sync::OnceLock;

use gamecert::cubes::Form;
use gamecert::graph::Graph;
use gamecert::hats::{self, Hint, Known, Tactics};
use gamecert::sat::Solver;
use gamecert::survey::{self, Means, Question};
use gamecert::{Budget, Error, Goal, Result, files};
use gamecert_check::clausal::Shelves;
use gamecert_check::hats::{BigGame, Colour, GameOf, Number as Count};
use gamecert_check::survey::Quantity;

use super::game::{ColourArgs, GameArgs};
use crate::cli::options::Method;
use crate::cli::proving::{Proved, Prover, Proving, wants_goals};
use crate::cli::solving::Solving;
use crate::cli::status::Status;
use crate::cli::survey::{BoundArg, prove};
use crate::cli::terminal;

#[derive(clap::Args)]
pub struct Decide {
    #[command(flatten)]
    colours: ColourArgs,
    #[command(flatten)]
    search: Search,
}

#[derive(clap::Args)]
#[command(mut_arg("hint", |arg| arg.value_parser(two_guesses).help("two-guesses:A; may be repeated")))]
pub struct Number {
    #[command(flatten)]
    search: Search,
}

/// The other hints change the colours, or add a constraint.
fn two_guesses(text: &str) -> std::result::Result<Hint, &'static str> {
    let hint = text.parse().ok().filter(|hint| matches!(hint, Hint::TwoGuesses(_)));
    hint.ok_or("hat-number takes only two-guesses:A; for the other hints, use `gamecert hats`")
}

/// A game, and the means for deciding it.
#[derive(clap::Args)]
struct Search {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    bound: BoundArg,
    /// How to decide a game
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    method: Method,
    /// A certificate for a harder game that is won, or an easier one that is lost; may be repeated
    #[arg(long, value_name = "FILE")]
    from: Vec<PathBuf>,
    /// How long to look for a strategy before the SAT solver takes over; 0 skips that
    #[arg(long, value_name = "N", default_value_t = 1)]
    effort: u32,
    #[command(flatten)]
    proving: Proving,
    #[command(flatten)]
    solving: Solving,
    /// Keep a refutation by cubes in pieces, in a folder beside the certificate [default: only past 2 GiB]
    #[arg(long, requires = "cubes")]
    pieces: bool,
    /// What the files of --from prove, once they are verified.
    #[arg(skip)]
    known: OnceLock<Known>,
}

impl Decide {
    pub fn run(&'static self) -> Result<Status> {
        self.search
            .each("hats", self, &self.colours, |colours| Question::Outcomes(colours.unwrap_or(3)))
    }
}

impl Prover<Option<Graph>> for Decide {
    fn goal(&self, graph: Option<Graph>) -> Result<Goal> {
        Ok(Goal::Hats(hats::Goal::verdict(&self.search.game.big_game(graph, &self.colours)?)))
    }

    fn prove(&self, graph: Option<Graph>, budget: &Budget) -> Result<Proved> {
        let Self { search, colours } = self;
        let checked = if search.game.is_small(colours) {
            let decide = |game, tactics: &Tactics| hats::decide_with(game, tactics, budget);
            search.with_tactics(search.game.game(graph, colours)?, decide)
        } else {
            let decide = |game, tactics: &Tactics| hats::decide_big(game, tactics, budget);
            search.with_tactics(search.game.big_game(graph, colours)?, decide)
        };
        Ok(checked?.into())
    }
}

impl Number {
    pub fn run(&'static self) -> Result<Status> {
        self.search.each("hat-number", self, &ColourArgs::default(), |_| Question::Values)
    }

    fn game(&self, graph: Option<Graph>) -> Result<BigGame> {
        self.search.game.big_game(graph, &ColourArgs::default())
    }
}

impl Prover<Option<Graph>> for Number {
    fn goal(&self, graph: Option<Graph>) -> Result<Goal> {
        Ok(Goal::Hats(hats::Goal::number(&self.game(graph)?)))
    }

    fn prove(&self, graph: Option<Graph>, budget: &Budget) -> Result<Proved> {
        let number = |game, tactics: &Tactics| hats::hat_number(&game, tactics, budget);
        let mut proved = Proved::from(self.search.with_tactics(self.game(graph)?, number)?);
        if proved.stopped.is_some() {
            proved.details.text =
                "The exact number is undecided; these bounds are certified.\n".into();
        }
        Ok(proved)
    }
}

impl Prover<survey::Goal> for Search {
    fn goal(&self, goal: survey::Goal) -> Result<Goal> {
        Ok(Goal::Survey(goal))
    }

    fn prove(&self, goal: survey::Goal, budget: &Budget) -> Result<Proved> {
        self.tactics(Form::Whole, |&tactics| {
            prove(goal, &Means { tactics, ..Means::default() }, budget)
        })
    }
}

impl Search {
    /// `usual` gives the question about a class that has no bound, from the number of colours.
    fn each(
        &'static self,
        command: &str,
        prover: &'static impl Prover<Option<Graph>>,
        colours: &ColourArgs,
        usual: fn(Option<Colour>) -> Question,
    ) -> Result<Status> {
        if !self.from.is_empty() && !wants_goals() {
            let known = self.proving.timeout.whole_run().enforce(|_| self.read_known())?;
            self.known.get_or_init(|| known);
        }
        if self.pieces {
            self.proving.require_room_for_pieces()?;
        }
        let class = self.game.class()?;
        let question = self.bound.question(class.as_ref())?;
        let Some(class) = class else {
            return self.solving.around(|| self.game.each(command, &self.proving, prover));
        };
        if self.pieces {
            return Err(Error::Input("a certificate about a class cannot be in --pieces".into()));
        }
        let (sages, colours) = self.game.uniform(colours)?;
        if question.is_some() && colours.is_some() {
            return Err(Error::Input(
                "--bound is on the hat guessing number, and takes no colours".into(),
            ));
        }
        let (quantity, question) = (Quantity::HatNumber(sages), question.unwrap_or(usual(colours)));
        let title = format!("{command} {}", self.game.title());
        self.solving
            .around(|| self.proving.only(&title, self, survey::Goal { class, quantity, question }))
    }

    fn read_known(&self) -> Result<Known> {
        let mut known = Known::default();
        for path in &self.from {
            if !known.add(files::read_certificate(path)?.0) {
                let why = "it proves no single hats game won or lost";
                terminal::complain(&format_args!("--from {path:?} is not used: {why}"));
            }
        }
        if self.method == Method::Sat {
            terminal::complain(&"--from is not used: --method sat solves the whole game");
        }
        Ok(known)
    }

    /// Runs a job with the solver and the tactics that the options ask for.
    fn with_tactics<N: Count, T>(
        &self,
        game: GameOf<N>,
        job: impl FnOnce(GameOf<N>, &Tactics) -> T,
    ) -> T {
        let known = self.known.get_or_init(Known::default);
        if let Some(why) = known.obstacle(&game) {
            terminal::complain(&format_args!("a certificate of --from is not used: {why}"));
        }
        let form = if self.pieces { Form::Pieces } else { Form::WholeIfSmall };
        self.tactics(form, |tactics| job(game, tactics))
    }

    fn tactics<T>(&self, form: Form, job: impl FnOnce(&Tactics) -> T) -> T {
        let known = self.known.get_or_init(Known::default);
        let method = match self.method {
            Method::Auto => hats::Method::Auto,
            Method::Sat => hats::Method::Sat,
        };
        let solver: Solver =
            &|formula, prefix, budget| self.solving.solve(form, formula, prefix, budget);
        let given = || self.from.iter().map(|path| files::shelf(path));
        let shelves = &|| Shelves(given().chain(self.solving.shelves()).collect());
        job(&Tactics { method, known, effort: self.effort, solver, shelves })
    }
}
