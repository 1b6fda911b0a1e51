//! A quick attempt at hats that keep a game's constraints.

use crate::hats::{Colour, Game, Relation};

/// Gives each sage in turn the least colour that suits his earlier partners. It may not fit him.
pub fn placement(game: &Game) -> Vec<Colour> {
    let mut earlier = vec![Vec::new(); game.sages.len()];
    for constraint in &game.constraints {
        let [a, b] = constraint.sages;
        earlier[a.max(b) as usize].push((a.min(b), constraint.relation));
    }
    let mut hats: Vec<Colour> = Vec::with_capacity(game.sages.len());
    for partners in earlier {
        let colours = |wanted: Relation| {
            let related = partners.iter().filter(move |&&(_, relation)| relation == wanted);
            related.map(|&(partner, _)| hats[partner as usize])
        };
        let taken = crate::sets::sorted_set(colours(Relation::Differ));
        let free = (0..Colour::MAX).find(|colour| taken.binary_search(colour).is_err());
        let colour = colours(Relation::Equal).next().or(free).unwrap_or(0);
        hats.push(colour);
    }
    hats
}
