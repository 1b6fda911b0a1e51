//! From an audit file's content to its certificate.

use gamecert_check::Certificate;
use gamecert_check::hats::{Disproving, Game, Network, Proof, Statement, Strategy};
use serde_json::json;

use super::{Audit, readings, report, runs};
use crate::budget::Overtime;
use crate::graph::Vertex;
use crate::hats::contraction::placements::Disproofs;
use crate::hats::contraction::trace;
use crate::hats::decide::families;
use crate::hats::display::show::lengths_in_words;
use crate::{Budget, Checked, Error, Result, Shown};

/// Certifies the number of disproving placements, or for a family the lengths that fail.
/// With a number of `examples`, the details give up to so many placements (for each colour, if
/// split) and a reading that wins.
pub fn certify(
    Audit { family, split }: Audit,
    examples: Option<usize>,
    budget: &Budget,
) -> Result<(Checked, Shown)> {
    let mut shown = Shown::default();
    if family.parameters.is_empty() {
        let checked = single(family.game, family.strategy, split, examples, &mut shown, budget)?;
        return Ok((checked, shown));
    }
    if split.is_some() {
        return Err(Error::Input(
            "a family has no single count to split; give each `repeat` a number".into(),
        ));
    }
    let (checked, failing) = families::certify(family.clone(), budget)?;
    // The largest failing member says most about the strategy: small ones may be true exceptions.
    if let (Some(first), Some(last), Some(examples)) = (failing.first(), failing.last(), examples) {
        let (game, strategy) = runs::named_member(&family, first);
        let network = Network::new(&game, &strategy, None)?;
        let plan = trace::plan::<u64>(&network, budget)?;
        let count = &trace::count(&network, &plan, budget)?.counts[0];
        let lengths = lengths_in_words(&family, first);
        shown.text += &format!(
            "The first member to fail has {lengths}. Its disproving placements: {count}.\n"
        );
        shown.json.insert(
            "first_failure".into(),
            json!({ "lengths": first, "disproving": count.to_string() }),
        );
        report::examples(
            &mut shown,
            &network,
            &Disproofs::new(&network, &plan, budget)?.some(0, examples),
        );
        let (game, strategy) = runs::named_member(&family, last);
        let network = Network::new(&game, &strategy, None)?;
        shown.text += &format!("With {}: ", lengths_in_words(&family, last));
        readings::report(&mut shown, &network, &trace::plan::<u64>(&network, budget)?, budget)?;
    }
    Ok((checked, shown))
}

fn single(
    game: Game,
    strategy: Strategy,
    split: Option<Vertex>,
    examples: Option<usize>,
    shown: &mut Shown,
    budget: &Budget,
) -> Result<Checked> {
    let network = Network::new(&game, &strategy, split)?;
    let plan = trace::plan::<u64>(&network, budget)?;
    let trace::Traced { steps, mut counts } = trace::count(&network, &plan, budget)?;
    let is_defeated = counts.iter().any(|count| count.bits() > 0);
    if let Some(examples) = examples.filter(|_| is_defeated) {
        let disproofs = Disproofs::new(&network, &plan, budget)?;
        let placements: Vec<_> =
            (0..counts.len()).flat_map(|colour| disproofs.some(colour as _, examples)).collect();
        report::examples(shown, &network, &placements);
        readings::report(shown, &network, &plan, budget)?;
    }
    let disproving = match split {
        Some(sage) => {
            let by_colour: Vec<String> = counts.iter().map(ToString::to_string).collect();
            shown.json.insert(
                "split".into(),
                json!({ "sage": game.names.raw(sage), "disproving": by_colour }),
            );
            Disproving::Split(sage, counts)
        }
        None => Disproving::Total(counts.remove(0)),
    };
    // The search for a reading may have used up the time, but the count stands.
    let checked = Checked::new(
        Certificate::Hats(Statement::Audit(game, strategy, disproving), Proof::Audit(steps)),
        &budget.overtime(Overtime::Checking),
    )?;
    if checked.verified().meets("win") {
        shown.text += "The strategy wins.\n";
    }
    Ok(checked)
}
