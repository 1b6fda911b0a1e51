//! Looking for cliques that win when they are glued together at single sages, as in a windmill or a tree.

use gamecert_check::graph::Names;
use gamecert_check::hats::{Colour, Game, Sage, Strategy};
use itertools::Itertools;

use super::cliques;
use super::combine::{Factor, glued};
use crate::Budget;
use crate::graph::Vertex;

/// About how many sages and arcs are visited in all attempts together.
const EFFORT: usize = 300_000;
const MAX_CLIQUE: usize = 8;

/// A winning strategy glued from sum strategies, if a greedy search from some root finds one in time.
pub fn strategy(game: &Game, budget: &Budget) -> Option<Strategy> {
    let size = game.sages.iter().map(|sage| 1 + sage.sees.len()).sum::<usize>();
    let mut random = fastrand::Rng::with_seed(0);
    let mut roots =
        game.everybody().cycle().take((EFFORT / size.max(1)).clamp(1, 8 * game.sages.len().max(1)));
    roots.find_map(|root| {
        let blocks = blocks(game, root, &mut random)?;
        let won: Vec<(Game, Strategy)> =
            blocks.iter().map(|block| clique(block, budget)).collect::<Option<_>>()?;
        let seats = blocks.iter().map(|block| block.iter().map(|&(sage, _)| sage).collect());
        let factors =
            won.iter().zip(seats).map(|((game, strategy), seats)| Factor { game, strategy, seats });
        glued(game, &factors.collect_vec()).ok()
    })
}

/// A clique, with the hatness that each member has in it.
type Block = Vec<(Vertex, Colour)>;

fn clique(block: &Block, budget: &Budget) -> Option<(Game, Strategy)> {
    let everybody = (0..block.len() as Vertex).collect_vec();
    let sage = |(v, &(_, hatness))| Sage {
        hatness,
        guesses: 1,
        sees: everybody.iter().copied().filter(|&u| u != v).collect(),
    };
    let game = Game {
        names: Names::FROM_ZERO,
        sages: (0..).zip(block).map(sage).collect(),
        constraints: vec![],
    };
    let strategy = cliques::sums(&game, &everybody, budget)?;
    Some((game, strategy))
}

/// From the far end towards the root, each sage uses up cliques of farther neighbours. Each clique
/// takes care of a digit of his colour. The sages win when somebody has no digit left.
fn blocks(game: &Game, root: Vertex, random: &mut fastrand::Rng) -> Option<Vec<Block>> {
    let neighbours = |v: Vertex| {
        game.sage(v)
            .sees
            .iter()
            .copied()
            .filter(move |&u| game.sees(u, v) && game.sage(u).guesses > 0)
    };
    let (mut turns, mut reached) = (vec![root], vec![false; game.sages.len()]);
    reached[root as usize] = true;
    for turn in 0.. {
        let Some(&sage) = turns.get(turn) else { break };
        let start = turns.len();
        turns.extend(
            neighbours(sage).filter(|&u| !std::mem::replace(&mut reached[u as usize], true)),
        );
        random.shuffle(&mut turns[start..]);
    }
    // What is left of the hatness of each sage who has had his turn and is in no clique but his own.
    let mut left: Vec<Option<Colour>> = vec![None; game.sages.len()];
    let mut blocks = Vec::new();
    for &sage in turns.iter().rev().filter(|&&sage| game.sage(sage).guesses > 0) {
        let mut hatness = game.sage(sage).hatness;
        let mut spare = neighbours(sage).filter_map(|u| Some((u, left[u as usize]?))).collect_vec();
        random.shuffle(&mut spare);
        spare.sort_by_key(|&(_, hatness)| hatness);
        for first in 0..spare.len() {
            let mut block = Block::new();
            for &(u, rest) in
                spare[first..].iter().take(64).filter(|&&(u, _)| left[u as usize].is_some())
            {
                if block.len() < MAX_CLIQUE
                    && block.iter().all(|&(v, _)| game.sees(u, v) && game.sees(v, u))
                {
                    block.push((u, rest));
                }
            }
            let missing = 1.0 - block.iter().map(|&(_, rest)| 1.0 / f64::from(rest)).sum::<f64>();
            let digit = ((1.0 / missing.max(1e-6) + 1e-9) as Colour).min(hatness);
            if digit > 1 {
                block.iter().for_each(|&(u, _)| left[u as usize] = None);
                block.push((sage, digit));
                blocks.push(block);
                hatness = hatness.div_ceil(digit);
            }
        }
        if hatness == 1 {
            return Some(attached(blocks, sage, game.sages.len()));
        }
        left[sage as usize] = Some(hatness);
    }
    None
}

/// The blocks that hang from this sage, directly or through others.
fn attached(mut blocks: Vec<Block>, sage: Vertex, order: usize) -> Vec<Block> {
    let mut needed = vec![false; order];
    needed[sage as usize] = true;
    blocks.reverse();
    blocks.retain(|block| {
        let hangs = needed[block[block.len() - 1].0 as usize];
        block.iter().for_each(|&(member, _)| needed[member as usize] |= hangs);
        hangs
    });
    blocks
}
