//! `gamecert cubes estimate`

use gamecert::Result;
use gamecert::cubes::{self, Mean};
use serde_json::json;

use super::solve::Work;
use crate::cli::status::Status;

#[derive(clap::Args)]
pub struct Estimate {
    #[command(flatten)]
    work: Work,
    /// How many random cubes to follow until they are solved
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    samples: u32,
}

impl Estimate {
    pub fn run(&'static self) -> Result<Status> {
        let cubes::Estimate { seconds, bytes, pieces, model } =
            self.work.run(|folder, workers, budget| {
                cubes::estimate(folder, self.samples, workers, budget)
            })?;
        if self.work.json {
            let model = model.map(|cube| cube.first);
            let object = json!({ "samples": self.samples, "seconds": seconds, "bytes": bytes, "pieces": pieces, "model": model });
            say!("{object}");
        } else if let Some(cube) = model {
            say!("Cube {cube} has a winning strategy. Ready to merge.");
        } else {
            say!("If the sages lose, all cubes take about this much, with its standard error:");
            say!(
                "  {} seconds of one core\n  {} bytes\n  {} pieces",
                spelled(seconds),
                spelled(bytes),
                spelled(pieces)
            );
            say!(
                "One of the {} samples has {:.0}% of the time. The larger that share, the more the estimate may fall short.",
                self.samples,
                100.0 * seconds.largest
            );
        }
        Ok(Status::Done)
    }
}

fn spelled(Mean { mean, error, .. }: Mean) -> String {
    if mean < 1e6 {
        format!("{mean:.0} ± {error:.0}")
    } else {
        format!("{mean:.1e} ± {error:.1e}")
    }
}
