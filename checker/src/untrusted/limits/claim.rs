//! The cost of putting a statement into words. One byte of the file can mention a long name, and
//! a passage is spelled out in full before it is abridged.

use crate::hats::{Game, Strategy};
use crate::names::{Names, Vertex, quoted};
use crate::{Certificate, Result, domination, hats};

/// The names in a claim may take this many bytes, and more for each mention and each name.
const FREE_BYTES: u64 = 1 << 24;
const BYTES_PER_MENTION: u64 = 64;
const COPIES_PER_NAME: u64 = 16;

/// Refuses a statement that mentions long names very often. It need not be well formed.
pub fn claim(certificate: &Certificate) -> Result {
    match certificate {
        Certificate::Hats(statement, _) => match statement {
            hats::Statement::Win(game)
            | hats::Statement::Lose(game)
            | hats::Statement::HatNumber(game, _) => sages(game, &Strategy::default()),
            hats::Statement::Audit(game, strategy, _) => sages(game, strategy),
            hats::Statement::Family(family) => {
                let names =
                    Names::Given(family.parameters.iter().map(|it| it.name.clone()).collect());
                mentions(&names, family.failing.iter().flat_map(|row| 0..row.len() as Vertex))?;
                sages(&family.game, &family.strategy)
            }
            hats::Statement::Cycles(_) => Ok(()),
        },
        Certificate::Domination(domination::Statement::Length { game, .. }, _) => {
            mentions(&game.names, game.edges.iter().flat_map(|&(u, v)| [u, v]))
        }
        Certificate::Domination(..) | Certificate::Chessboard(..) => Ok(()),
    }
}

fn sages(game: &Game, strategy: &Strategy) -> Result {
    let sight =
        (0..).zip(&game.sages).flat_map(|(u, sage)| sage.sees.iter().flat_map(move |&v| [u, v]));
    let constraints = game.constraints.iter().flat_map(|constraint| constraint.sages);
    let looks = strategy.players.iter().flat_map(|player| player.looks_at.iter().copied());
    mentions(&game.names, sight.chain(constraints).chain(looks))
}

fn mentions(names: &Names, mentioned: impl Iterator<Item = Vertex>) -> Result {
    let Names::Given(names) = names else { return Ok(()) };
    let lengths: Vec<u64> = names.iter().map(|name| quoted(name).len() as u64).collect();
    let (mut bytes, mut allowed) = (0, FREE_BYTES + COPIES_PER_NAME * lengths.iter().sum::<u64>());
    for length in mentioned.filter_map(|vertex| lengths.get(vertex as usize)) {
        (bytes, allowed) = (bytes + length, allowed + BYTES_PER_MENTION);
    }
    limit!(bytes <= allowed, "the names in the claim take {bytes} bytes: use shorter ones");
    Ok(())
}
