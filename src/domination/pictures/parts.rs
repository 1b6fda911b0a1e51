//! The play that the proof of the rule of weights describes.

use gamecert_check::domination::{Board, Element, Piece, Player, Set, Split};
use gamecert_check::graph::Vertex;

/// The parts that the owner counts on, each as its piece and its elements on the board.
pub struct Parts<'a> {
    board: &'a Board,
    owner: Player,
    pieces: &'a [Piece],
    parts: Vec<(&'a Piece, Vec<Element>)>,
}

impl<'a> Parts<'a> {
    /// The parts of a position's split, whose elements stand for the `real` ones.
    pub fn new(
        board: &'a Board,
        owner: Player,
        pieces: &'a [Piece],
        split: &Split,
        real: &[Element],
    ) -> Self {
        let mut parts = Self { board, owner, pieces, parts: Vec::new() };
        parts.add(split, real);
        parts
    }

    /// The owner's move after this one of the opponent's.
    pub fn choose(&mut self, reply: Option<Vertex>) -> Option<Vertex> {
        reply.and_then(|v| self.answer(v)).or_else(|| {
            let hottest = (0..self.parts.len()).max_by_key(|&place| self.parts[place].0.heat)?;
            let (piece, images) = self.parts.swap_remove(hottest);
            self.follow(piece, &piece.opening, &images)
        })
    }

    fn answer(&mut self, reply: Vertex) -> Option<Vertex> {
        let is_touched = |(_, images): &(_, Vec<Element>)| !self.trace(reply, images).is_empty();
        let place = self.parts.iter().position(is_touched)?;
        let (piece, images) = self.parts.swap_remove(place);
        let mut left = Set::of(piece.size, 0..piece.size);
        left.remove(&self.trace(reply, &images));
        let fits = |split: &&Split| {
            let (mut rest, played) = (left.clone(), split.play.map(|v| &piece.moves[v as usize]));
            if let Some(covered) = played {
                rest.remove(covered);
            }
            let parts = Set::of(piece.size, split.parts.iter().flat_map(|it| it.images.clone()));
            match self.owner {
                Player::Dominator => rest.is_subset(&parts),
                Player::Staller => parts.is_subset(&rest) && played.is_none_or(|it| left.meets(it)),
            }
        };
        let split = piece.answers.iter().find(fits)?;
        self.follow(piece, split, &images)
    }

    /// Puts the split's parts in the piece's place, and returns its move on the board.
    fn follow(&mut self, piece: &Piece, split: &Split, images: &[Element]) -> Option<Vertex> {
        self.add(split, images);
        let covered = &piece.moves[split.play? as usize];
        (0..self.board.order).find(|&v| self.trace(v, images) == *covered)
    }

    fn add(&mut self, split: &Split, real: &[Element]) {
        for part in &split.parts {
            let images = part.images.iter().map(|&x| real[x as usize]).collect();
            self.parts.push((&self.pieces[part.piece as usize], images));
        }
    }

    /// What a move covers of a part, in the numbers of its piece.
    fn trace(&self, v: Vertex, images: &[Element]) -> Vec<Element> {
        let is_covered = |image| self.board.covers[v as usize].binary_search(image).is_ok();
        (0..).zip(images).filter(|(_, image)| is_covered(image)).map(|(x, _)| x).collect()
    }
}
