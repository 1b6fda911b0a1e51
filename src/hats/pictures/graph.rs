//! The sages' graph, marked with a strategy, a proof of a loss, or a placement.

use std::collections::HashSet;

use gamecert_check::graph::Vertex;
use gamecert_check::hats::{BigGame, Colour, Ending, Game, GameOf, Number, Relation};
use gamecert_check::hats::{Removal, Strategy};
use itertools::Itertools;

use super::parts::{edges, guesses};
use crate::Result;
use crate::hats::calculus::Losing;
use crate::pictures::figure::{Figure, Link, Pen, Sample};
use crate::pictures::graph::GAP;
use crate::pictures::layout;
use crate::pictures::naming::{Naming, shortened};
use crate::pictures::palette::{self, BLUE, CRIMSON, FOREST, GREY, INK, NAVY, PAPER, WHITE};
use crate::pictures::text::Text;

const UNUSED: Pen = Pen::thin(GREY);

/// The unplaced graph. `mark` gives the pen for an edge, and whether it points from u to v.
fn sages(
    title: &str,
    game: &GameOf<impl Number>,
    mark: impl Fn(Vertex, Vertex) -> Option<(Pen, bool)>,
    otherwise: Pen,
) -> Result<Figure> {
    layout::require_drawable(game.sages.len(), edges(game).count() + game.constraints.len())?;
    let (mut figure, naming) = (Figure::titled(title), Naming::of(&game.names));
    figure.nodes.extend(game.everybody().map(|v| naming.node(v)));
    for (u, v) in edges(game) {
        let marked = [(u, v), (v, u)].into_iter().find_map(|(u, v)| Some((u, v, mark(u, v)?)));
        let (from, to, (pen, arrow)) = marked.unwrap_or((u, v, (otherwise, !game.sees(v, u))));
        if arrow && marked.is_none() {
            figure.explain(Sample::Arrow(pen), "sees, and is not seen");
        }
        figure.links.push(Link { arrow, ..Link::new(from as usize, to as usize, pen) });
    }
    for constraint in &game.constraints {
        let (pen, words) = match constraint.relation {
            Relation::Equal => (Pen::bold(FOREST).dashed(), "the hats are equal"),
            Relation::Differ => (Pen::thin(CRIMSON).dashed(), "the hats differ"),
        };
        let [u, v] = constraint.sages;
        let bent = game.sees(u, v) || game.sees(v, u);
        figure.links.push(Link::new(u as usize, v as usize, pen).bent_if(bent));
        figure.explain(Sample::Line(pen), words);
    }
    Ok(figure)
}

/// Notes the hatnesses and guesses where they vary, and lays the graph out.
fn finish<N: Number>(mut figure: Figure, game: &GameOf<N>) -> Result<Figure> {
    let equation =
        |letter, number: &N| Text::symbol(letter, "") + "=" + shortened(&number.to_string());
    let same_hatness = game.sages.iter().map(|sage| &sage.hatness).all_equal();
    for (node, sage) in figure.nodes.iter_mut().zip(&game.sages) {
        let hatness = (!same_hatness).then(|| equation('h', &sage.hatness));
        let guesses = (sage.guesses != N::from(1)).then(|| equation('g', &sage.guesses));
        let own = Some(node.note.clone()).filter(|note| !note.is_empty());
        node.note = Text::list([own, hatness, guesses].into_iter().flatten());
    }
    match game.sages.first().filter(|_| same_hatness) {
        Some(sage) => figure.explain(Sample::Remark, format!("Colours: {}.", sage.hatness)),
        None => {
            figure.explain(Sample::Remark, Text::symbol('h', "") + " is the number of colours.")
        }
    }
    if game.sages.iter().any(|sage| sage.guesses != N::from(1)) {
        figure.explain(
            Sample::Remark,
            Text::symbol('g', "") + " is the number of guesses, unless it is 1.",
        );
    }
    layout::as_graph(&mut figure, GAP)?;
    Ok(figure)
}

/// The graph, with the sages and edges that a strategy uses.
pub fn subgraph(game: &Game, strategy: &Strategy) -> Result<Figure> {
    let looks = strategy.players.iter().flat_map(|it| it.looks_at.iter().map(|&v| (it.sage, v)));
    let (looks, used): (HashSet<_>, _) = (looks.collect(), Pen::bold(NAVY));
    let mark = |u, v| looks.contains(&(u, v)).then(|| (used, !looks.contains(&(v, u))));
    let mut figure = sages("The graph, and the subgraph of the strategy", game, mark, UNUSED)?;
    figure.nodes.iter_mut().for_each(|node| node.pen = UNUSED);
    for player in &strategy.players {
        let (node, table) = (&mut figure.nodes[player.sage as usize], strategy.table(player));
        (node.fill, node.pen) = (BLUE, Pen::PLAIN);
        if !table.name.is_empty() && table.name != game.names.raw(player.sage) {
            node.note = format!("plays {}", shortened(&table.name)).into();
        }
    }
    figure.explain(Sample::Node(BLUE, Pen::PLAIN), "follows a table");
    if strategy.players.len() < game.sages.len() {
        figure.explain(Sample::Node(WHITE, UNUSED), "may guess anything");
    }
    for link in figure.links.clone().iter().filter(|link| link.pen == used) {
        match link.arrow {
            true => figure.explain(Sample::Arrow(used), "looks at"),
            false => figure.explain(Sample::Line(used), "look at each other"),
        }
    }
    finish(figure, game)
}

/// The graph, with the sages who take part in a construction.
pub fn construction(game: &BigGame, seats: &[Vertex]) -> Result<Figure> {
    let (seated, used): (HashSet<_>, _) = (seats.iter().copied().collect(), Pen::bold(NAVY));
    if seated.len() == game.sages.len() {
        return finish(sages("The graph", game, |_, _| None, Pen::PLAIN)?, game);
    }
    let is_inside = |u, v| seated.contains(&u) && seated.contains(&v) && game.sees(u, v);
    let mark = |u, v| is_inside(u, v).then(|| (used, !game.sees(v, u)));
    let mut figure = sages("The graph, and the sages of the construction", game, mark, UNUSED)?;
    for (sage, node) in (0..).zip(&mut figure.nodes) {
        (node.fill, node.pen) =
            if seated.contains(&sage) { (BLUE, Pen::PLAIN) } else { (WHITE, UNUSED) };
    }
    figure.explain(Sample::Node(BLUE, Pen::PLAIN), "takes part in the construction");
    figure.explain(Sample::Node(WHITE, UNUSED), "may guess anything");
    finish(figure, game)
}

/// The graph of a verified loss: who is removed, in which order, and what settles the rest.
pub fn reductions(losing: &Losing) -> Result<Figure> {
    let (game, loss) = (&*losing.subject(), losing.loss);
    layout::require_drawable(game.sages.len(), 0)?;
    let parts = loss.parts(game)?;
    let remain: HashSet<_> = parts.iter().flat_map(|part| part.sages.iter().copied()).collect();
    let mark = |u, v| match loss.removals.contains(&Removal::Leaf { leaf: u, parent: v }) {
        true => Some((UNUSED, true)),
        false => {
            let stays = remain.contains(&u) && remain.contains(&v) && game.sees(u, v);
            stays.then(|| (Pen::bold(INK), !game.sees(v, u)))
        }
    };
    let mut figure = sages("The graph, and its reductions", game, mark, UNUSED)?;
    for (step, removal) in (1..).zip(&loss.removals) {
        let (sage, pen, words) = match *removal {
            Removal::Leaf { leaf, .. } => (leaf, UNUSED, "removed as a leaf, at step #"),
            Removal::Unseen(sage) => (sage, Pen::PLAIN.dashed(), "removed as unseen, at step #"),
            Removal::Deletion(sage) => (sage, Pen::bold(INK).dashed(), "deleted, at step #"),
            Removal::Confinement { sage, .. } => {
                (sage, Pen::PLAIN, "removed by confinement, at step #")
            }
        };
        let node = &mut figure.nodes[sage as usize];
        (node.fill, node.pen, node.note) = (PAPER, pen, format!("#{step}").into());
        figure.explain(Sample::Node(PAPER, pen), words);
    }
    for (part, ending) in parts.iter().zip(&loss.endings) {
        let (number, rule) = match ending {
            Ending::Cycle => (0, "the cycle rule"),
            Ending::Counting => (1, "counting"),
            Ending::Refuted(_) => (2, "a DRAT refutation"),
            Ending::TightCounting(_) => (3, "tight counting"),
            Ending::Independence | Ending::Chain(_) => (4, "the independence polynomial"),
            Ending::Bipartite(_) => (5, "the bipartite rule"),
            Ending::Diagonal(_) => (6, "the diagonal rule"),
            Ending::Classes(_) => (7, "counting by classes"),
            Ending::Lemma { .. } => (8, "a lemma"),
            Ending::Split(_) => (9, "cubes"),
        };
        let fill = palette::numbered(number);
        part.sages.iter().for_each(|&sage| figure.nodes[sage as usize].fill = fill);
        if !part.sages.is_empty() {
            figure.explain(Sample::Node(fill, Pen::PLAIN), format!("lost by {rule}"));
        }
    }
    if let Some(easier) = &loss.easier {
        let seated = Pen::bold(CRIMSON);
        easier.seats.iter().for_each(|&seat| figure.nodes[seat as usize].pen = seated);
        figure.explain(Sample::Node(WHITE, seated), "a sage's seat in this easier game");
    }
    finish(figure, game)
}

/// The graph, with each sage's hat and guess.
pub fn placement(game: &Game, strategy: &Strategy, hats: &[Colour]) -> Result<Figure> {
    let mut figure = sages("A placement of hats", game, |_, _| None, Pen::PLAIN)?;
    let (right, mut disproving) = (Pen::bold(INK), true);
    for ((node, &hat), named) in figure.nodes.iter_mut().zip(hats).zip(guesses(strategy, hats)) {
        node.fill = palette::numbered(hat.into());
        let note = match named {
            [] => format!("has {hat}"),
            _ => format!("has {hat}, says {}", named.iter().unique().join("/")),
        };
        node.note = note.into();
        if named.contains(&hat) {
            (node.pen, disproving) = (right, false);
        }
    }
    match disproving {
        true => figure.explain(Sample::Remark, "Nobody guesses right."),
        false => figure.explain(Sample::Node(WHITE, right), "guesses right"),
    }
    layout::as_graph(&mut figure, GAP)?;
    Ok(figure)
}
