//! Gives each cell of a grid its state, and says which are in doubt.

use super::group::{CLEAR, Grouping, group};
use super::patch::Patch;
use super::{digit, facing, order};
use crate::limits::picture::MAX_STATES;
use crate::vision::corners::Point;
use crate::vision::key::Key;
use crate::vision::lattice::Site;
use crate::vision::reading::{Grid, Group, Reading};
use crate::vision::sight::Sight;

/// A cell with a smaller margin is doubtful.
const LEAST_MARGIN: f32 = 0.4;
/// A number of groups that leads by less is doubtful.
const LEAST_LEAD: f32 = 0.03;

/// The grid is in the pixels of the `Sight`.
pub fn read(
    sight: &Sight,
    grid: Grid,
    is_grid_sure: bool,
    given: Option<u8>,
    key: Option<&Key>,
) -> Reading {
    let lattice = grid.lattice();
    let cells: Vec<usize> = grid.shape.cells().collect();
    let sites: Vec<Site> = grid.shape.sites().collect();
    let patches: Vec<Patch> = sites.iter().map(|&site| Patch::new(sight, &lattice, site)).collect();
    let Grouping { groups, clarity, mut margins, lead } = group(&patches, given);

    let typical = || groups.iter().map(|members| members[0]);
    let direction =
        |at: usize| facing::direction(sight, &lattice.frame(sites[at]), patches[at].fill());
    let directions: Option<Vec<usize>> = typical().map(direction).collect();
    let facings = directions.and_then(|directions| facing::as_states(&directions, given));
    let samples: Vec<&Patch> = typical().map(|at| &patches[at]).collect();
    let edges: Vec<[f32; 2]> =
        typical().map(|at| sight.edges(&lattice.frame(sites[at]), Point::default(), 0.6)).collect();
    let shades = key
        .map(|key| &key.shades[..])
        .filter(|shades| given.is_none_or(|given| usize::from(given) == shades.len()));
    let by_the_game = shades
        .and_then(|shades| Some((shades.len() as u8, order::by_shades(&samples, &edges, shades)?)));
    let shows_facings = facings.is_some() && by_the_game.is_none();
    let known = by_the_game.or(facings);
    let is_known = known.is_some();
    let digit = |at: usize| digit::read(sight, &lattice.frame(sites[at]), patches[at].fill());
    if !is_known
        && 2 * typical().filter_map(digit).count() >= groups.len()
        && let Some(reading) = from_digits(
            &(0..sites.len()).map(digit).collect::<Vec<_>>(),
            &patches,
            &grid,
            given,
            key,
        )
    {
        return Reading { is_grid_sure, ..reading };
    }
    let (states, meanings) = known.unwrap_or_else(|| {
        (given.unwrap_or(groups.len().max(2) as u8), order::by_colour(&samples))
    });
    let is_order_sure = is_known
        || match meanings[..] {
            [lit, _] if states == 2 && key.is_none_or(|key| key.shades.is_empty()) => {
                order::is_plainly_lit(samples[usize::from(1 - lit)], samples[usize::from(lit)], key)
            }
            _ => false,
        };

    // A third colour may as well be a hint, a cursor or a hole. A state that no cell is in leaves
    // open which the others are.
    let shows_more = given.is_some() && group(&patches, None).groups.len() > groups.len();
    let is_as_expected = is_known || groups.len() == usize::from(given.unwrap_or(2));
    for members in &groups {
        // A cell that is like no other may be under the pointer.
        if let [alone] = members[..]
            && !shows_facings
        {
            margins[alone] = 0.0;
        }
    }
    let named = |(members, state): (&Vec<usize>, u8)| Group {
        cells: members.iter().map(|&at| cells[at]).collect(),
        state,
    };
    let mut groups: Vec<Group> = groups.iter().zip(meanings).map(named).collect();
    groups.sort_by_key(|group| group.state);
    let doubtful = cells.iter().zip(margins).filter(|&(_, margin)| margin < LEAST_MARGIN);
    Reading {
        grid,
        states,
        groups,
        fills: patches.iter().map(Patch::fill).collect(),
        shows_facings,
        doubtful: doubtful.map(|(&cell, _)| cell).collect(),
        is_grid_sure,
        are_groups_sure: is_as_expected && !shows_more && clarity >= CLEAR && lead >= LEAST_LEAD,
        is_order_sure,
    }
}

/// The reading of a board of `digits`, if nearly every cell has one. The others go by their looks.
fn from_digits(
    digits: &[Option<u8>],
    patches: &[Patch],
    grid: &Grid,
    given: Option<u8>,
    key: Option<&Key>,
) -> Option<Reading> {
    let read: Vec<(u8, &Patch)> =
        digits.iter().zip(patches).filter_map(|(digit, patch)| Some(((*digit)?, patch))).collect();
    let seen = || read.iter().map(|&(digit, _)| digit);
    let (lowest, highest) = (seen().min()?, seen().max()?);
    let first = match (lowest, given, key) {
        (0, ..) => Some(0),
        (_, Some(states), _) if highest == states => Some(1),
        _ => key.map(|key| key.first_number),
    };
    let states = given.unwrap_or((highest + 1 - first.unwrap_or(1)).max(2));
    let state = |digit: u8| digit - first.unwrap_or(1);
    if 4 * read.len() < 3 * digits.len()
        || state(highest) >= states
        || usize::from(states) > MAX_STATES
    {
        return None;
    }
    let mut groups: Vec<Group> =
        (0..states).map(|state| Group { cells: Vec::new(), state }).collect();
    let mut doubtful = Vec::new();
    for ((cell, digit), patch) in grid.shape.cells().zip(digits).zip(patches) {
        let likest = || {
            read.iter()
                .min_by(|one, other| patch.distance(one.1).total_cmp(&patch.distance(other.1)))
        };
        doubtful.extend(digit.is_none().then_some(cell));
        groups[usize::from(state(digit.or_else(|| Some(likest()?.0))?))].cells.push(cell);
    }
    groups.retain(|group| !group.cells.is_empty());
    Some(Reading {
        grid: grid.clone(),
        states,
        // The highest digit that shows need not be the game's highest.
        are_groups_sure: given.is_some() || (states == 2 && groups.len() == 2),
        groups,
        fills: patches.iter().map(Patch::fill).collect(),
        shows_facings: false,
        doubtful,
        is_grid_sure: true,
        is_order_sure: first.is_some(),
    })
}
