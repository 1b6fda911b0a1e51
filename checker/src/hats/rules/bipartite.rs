//! **Bipartite.** Let each sage have one guess and h ≥ 2 colours, with no constraints. Let no left
//! sage see another. Call the colourings of the left side *points*, and let there be N of them. Let
//! B₁, …, Bₘ be some right sages who neither see nor are seen by any right sage, and let R be the
//! other right sages. Let F₀ be the *boxes*: the sets of points that avoid one given colour on each
//! left sage. Let Fⱼ be the sets of points that lie in at least two of h(Bⱼ) members of Fⱼ₋₁.
//! If every member of Fₘ has more than N·Σ 1/h points, summing over R, the sages lose.
//!
//! *Proof.* Suppose they win, and fix the right hats. The left sages are all wrong on a box, so at
//! each of its points some right sage is right. Now let B₁'s hat vary. At a point in two of the
//! resulting boxes he cannot be right both times, so the other right sages cover a member of F₁.
//! Going on in this way, R covers a member of Fₘ, whatever its hats. But on average over those
//! hats, a sage is right at no more than N/h points.
//!
//! Renaming a left sage's colours maps each family to itself. So in the search for a small member
//! of Fₘ, the smallest of its h sets may be taken to have no fewer points of each later colour. ∎

use super::diagonal::right_side;
use crate::hats::{Colour, Game, for_each_tuple};
use crate::names::Vertex;
use crate::untrusted::limits;
use crate::{Result, wrong};

/// A set of points, of which there are at most 64.
type Set = u64;

/// `work` adds up the operations that one certificate has asked for.
pub fn verify(game: &Game, left: &[Vertex], work: &mut u64) -> Result {
    let plain = game.sages.iter().all(|sage| sage.guesses == 1 && sage.hatness > 1);
    require!(plain, "the bipartite rule needs one guess and at least two colours each");
    let (right, points) = (right_side(game, left)?, game.colourings(left));
    let small = points <= 64 && right.len() <= 8 && game.sages.iter().all(|it| it.hatness <= 64);
    limit!(small, "the bipartite rule has more than 64 points, 64 colours or 8 right sages");
    let is_apart = |&&v: &&Vertex| right.iter().all(|&u| game.are_strangers(u, v));
    let (mut apart, mut rest): (Vec<Vertex>, Vec<Vertex>) = right.iter().partition(is_apart);
    rest.extend(apart.pop_if(|_| rest.is_empty()));
    let too_few = wrong("the bipartite rule needs two right sages, one of them apart");
    let h = u32::from(game.sage(apart.pop().ok_or(too_few)?).hatness);

    let slices = slices(&game.hatnesses(left));
    let boxes = slices.iter().fold(vec![Set::MAX >> (64 - points)], |boxes, slices| {
        slices.iter().flat_map(|slice| boxes.iter().map(move |set| set & !slice)).collect()
    });
    let mut search = Search { most: points as u32, found: boxes, work };
    for h in game.hatnesses(&apart).into_iter().map(u32::from) {
        let family = search.take_family();
        search.choose(&family, h, h * points as u32, [0, 0])?;
    }
    let (family, ways) = (search.take_family(), game.colourings(&rest));
    let right_in: u64 = rest.iter().map(|&v| ways / u64::from(game.sage(v).hatness)).sum();
    search.most = (points * right_in / ways) as u32;
    // Among the h sets, a point of the result counts at most h times, and any other point once.
    let total = points as u32 + (h - 1) * search.most;
    for &first in family.iter().take_while(|set| set.count_ones() * h <= total) {
        if slices.iter().all(|own| own.is_sorted_by_key(|slice| (slice & first).count_ones())) {
            let no_smaller = family.partition_point(|set| set.count_ones() < first.count_ones());
            search.choose(&family[no_smaller..], h - 1, total - first.count_ones(), [first, 0])?;
            require!(search.found.is_empty(), "the right sages may cover enough points");
        }
    }
    Ok(())
}

/// For each left sage and colour, the set of points where he has it.
fn slices(hatnesses: &[Colour]) -> Vec<Vec<Set>> {
    let mut slices: Vec<_> = hatnesses.iter().map(|&h| vec![0; h.into()]).collect();
    let mut point = 0;
    for_each_tuple(hatnesses, |hats| {
        slices.iter_mut().zip(hats).for_each(|(own, &hat)| own[usize::from(hat)] |= 1 << point);
        point += 1;
    });
    slices
}

/// Collects the sets of at most `most` points that lie in two of some chosen sets.
struct Search<'a> {
    most: u32,
    found: Vec<Set>,
    work: &'a mut u64,
}

impl Search<'_> {
    /// Chooses `count` more of the sets, which are sorted by size, with at most `total` points
    /// between them. `once` and `twice` are the points in at least one and two of those chosen so far.
    fn choose(&mut self, sets: &[Set], count: u32, total: u32, [once, twice]: [Set; 2]) -> Result {
        let affordable = sets.partition_point(|set| set.count_ones() * count <= total);
        limits::sets(self.work, affordable, self.found.len())?;
        for (position, &set) in sets[..affordable].iter().enumerate() {
            let (later, twice) = (&sets[position..], twice | once & set);
            match count {
                _ if twice.count_ones() > self.most => {}
                1 => self.found.push(twice),
                _ => {
                    self.choose(later, count - 1, total - set.count_ones(), [once | set, twice])?
                }
            }
        }
        Ok(())
    }

    /// The sets found, once each, sorted by size.
    fn take_family(&mut self) -> Vec<Set> {
        self.found.sort_unstable_by_key(|&set| (set.count_ones(), set));
        self.found.dedup();
        std::mem::take(&mut self.found)
    }
}
