//! Where the places are, and what each piece looks like.

use yew::prelude::*;

use crate::format::text::joined;
use crate::ordered::mora_jai::{COLOURS, Colour};
use crate::ordered::pieces::board::{ANYTHING, GAP};
use crate::ordered::pieces::layout::Layout;
use crate::ordered::pieces::moves::{Cycle, MoveSet, letter};
use crate::ordered::pieces::words::PiecesText;
use crate::ordered::pieces::{PieceMove, Pieces};
use crate::ui::ordered::tabletop::{self, Way};
use crate::ui::widgets::say;
use crate::vision::corners::Point;
use crate::words::phrase::Phrase;

/// The colours that wheels are painted with. Their first three letters differ in each language.
pub const PAINTS: [Colour; 8] = [
    Colour::Red,
    Colour::Green,
    Colour::Blue,
    Colour::Yellow,
    Colour::White,
    Colour::Black,
    Colour::Orange,
    Colour::Violet,
];

/// The wheels to draw, each with its name. Without any, the places are a grid.
pub fn rings(puzzle: &Pieces) -> Vec<(String, Cycle)> {
    match (&puzzle.wheels, &puzzle.moves) {
        (Some(workings), _) => workings
            .wheels
            .iter()
            .enumerate()
            .map(|(index, wheel)| (letter(index), wheel.places.clone()))
            .collect(),
        (None, MoveSet::Named(moves)) if puzzle.rows() == 1 => {
            let mut rings: Vec<(String, Cycle)> = Vec::new();
            for (name, cycle) in
                moves.iter().flat_map(|named| named.cycles.iter().map(|cycle| (&named.name, cycle)))
            {
                let is_drawn =
                    rings.iter().any(|(_, ring)| cycle.iter().all(|place| ring.contains(place)));
                let is_a_trade = cycle.len() <= 2
                    && cycle.iter().all(|place| rings.iter().any(|(_, ring)| ring.contains(place)));
                if !is_drawn && !is_a_trade && rings.len() < puzzle.board.len() / 2 {
                    rings.push((name.clone(), cycle.clone()));
                }
            }
            rings
        }
        _ => Vec::new(),
    }
}

/// The places, and the SVG of the wheels under them.
pub fn arrange(places: usize, columns: usize, rings: &[(String, Cycle)]) -> (Vec<Point>, Html) {
    if rings.is_empty() {
        return (tabletop::grid(places, columns), Html::default());
    }
    let cycles: Vec<Cycle> = rings.iter().map(|(_, cycle)| cycle.clone()).collect();
    let Layout { places, centres } = Layout::new(places, &cycles);
    let ring = |((name, cycle), [x, y]): (&(String, Cycle), [f64; 2])| {
        let reach = |place: usize| (places[place][0] - x).hypot(places[place][1] - y);
        let arc = |&place: &usize| {
            format!(
                "{0:.2} {0:.2} 0 0 1 {1:.2} {2:.2}",
                reach(place),
                places[place][0],
                places[place][1]
            )
        };
        let [start_x, start_y] = places[cycle[cycle.len() - 1]];
        html! {
            <g transform="translate(.5 .5)">
                <path d={format!("M{start_x:.2} {start_y:.2}A{}", joined(cycle.iter().map(arc), " "))} />
                <text x={format!("{x:.2}")} y={format!("{y:.2}")}>{ name.clone() }</text>
            </g>
        }
    };
    let underlay = rings.iter().zip(centres).map(ring).collect();
    (places.into_iter().map(|[x, y]| Point::new(x, y)).collect(), underlay)
}

/// Where some moves take each piece.
pub fn ways(puzzle: &Pieces, moves: &[PieceMove]) -> Vec<Way> {
    let effects = moves.iter().filter_map(|&step| puzzle.effect(step).ok());
    let whole = effects.reduce(|so_far, next| so_far.then(&next));
    let ways = whole.iter().flat_map(|whole| whole.support().map(|from| (from, whole.image(from))));
    ways.filter(|&(from, _)| puzzle.moves != MoveSet::Slide || puzzle.board[from] != GAP).collect()
}

/// One step of a move shows its way best. A piece that wraps round needs no arrow of its own.
pub fn arrows(puzzle: &Pieces, step: PieceMove) -> Vec<Way> {
    let step = match step {
        PieceMove::Turn { part, amount } => PieceMove::Turn { part, amount: amount.signum() },
        slide @ PieceMove::Slide { .. } => slide,
    };
    let wraps = |&(from, to): &Way| {
        puzzle.moves == MoveSet::Shift
            && matches!(step, PieceMove::Turn { amount, .. } if (amount > 0) != (from < to))
    };
    ways(puzzle, &[step]).into_iter().filter(|way| !wraps(way)).collect()
}

/// What a screen reader calls a piece.
pub fn spoken(puzzle: &Pieces, name: &str) -> Phrase {
    match name {
        GAP => PiecesText::Empty.into(),
        ANYTHING => PiecesText::Anything.into(),
        _ => puzzle.piece(name),
    }
}

/// What is written on a piece, and its class. Pieces that are alike have one colour.
pub fn face(puzzle: &Pieces, name: &str) -> (String, &'static str) {
    match (name, COLOURS.find(name)) {
        (GAP, _) if puzzle.moves == MoveSet::Slide => (String::new(), "gap"),
        (GAP, _) => (String::new(), "blank"),
        (ANYTHING, _) => (name.to_owned(), "unset"),
        (_, Some(colour)) => {
            let letters = if puzzle.board.len() <= 12 { 7 } else { 3 };
            (say(puzzle.piece(name)).chars().take(letters).collect(), COLOURS.name_of(colour))
        }
        (_, None) => {
            let is_repeated = |name: &&String| *name != GAP && puzzle.count_of(name) > 1;
            let mut repeated: Vec<&String> = puzzle.board.iter().filter(is_repeated).collect();
            repeated.sort();
            repeated.dedup();
            let by_initial = PAINTS[..4]
                .iter()
                .find(|&&colour| name.len() == 1 && COLOURS.name_of(colour).starts_with(name));
            let by_rank = || PAINTS[4..].get(repeated.iter().position(|other| *other == name)?);
            let paint = by_initial.filter(|_| !repeated.is_empty()).or_else(by_rank);
            (name.to_owned(), paint.map_or("", |&colour| COLOURS.name_of(colour)))
        }
    }
}
