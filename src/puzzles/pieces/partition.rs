//! Which tiles share a table.
//!
//! A table knows how its own tiles get in each other's way, which they do most near their homes. So
//! groups are compact. Where there is a mirror, they also differ from their images, so that the second
//! sum sees pairs that the first does not.

use super::problem::{EMPTY, Motion, Piece, Problem};

/// Groups of `size` tiles, and one of the rest.
pub fn groups(problem: &Problem, size: usize) -> Vec<Vec<Piece>> {
    let Motion::Sliding { columns, .. } = problem.motion else { return Vec::new() };
    // Square blocks would be their own images, so these groups stretch along the rows.
    let stretch = if size == 4 { 4 } else { 1 };
    let apart = |one: usize, other: usize| {
        stretch * (one / columns).abs_diff(other / columns).pow(2)
            + (one % columns).abs_diff(other % columns).pow(2)
    };
    let gap = problem.homes(EMPTY).next().unwrap_or(0);
    let mut tiles = problem.pieces();
    // The tiles by the empty place's home lose least in a group that is left over, so they come last.
    // But where all groups are large and full, they gain most from a compact one.
    let outwards = if size > 4 && tiles.len().is_multiple_of(size) { 1 } else { -1 };
    for next in 0..tiles.len() {
        let group = &tiles[next - next % size..next];
        let rank = |&at: &usize| {
            let to_the_group: usize =
                group.iter().map(|member| apart(member.home, tiles[at].home)).sum();
            (to_the_group, outwards * apart(gap, tiles[at].home) as isize)
        };
        let nearest = (next..tiles.len()).min_by_key(rank).unwrap_or(next);
        tiles[next..=nearest].rotate_right(1);
    }
    tiles.chunks(size).map(Vec::from).collect()
}

/// A reflection that keeps the board's shape, and takes each tile's one home to another's.
pub fn mirror(problem: &Problem, tiles: &[Piece]) -> Option<Vec<usize>> {
    let Motion::Sliding { columns: side, ref slides } = problem.motion else { return None };
    let places = problem.places();
    if side * side != places
        || tiles.iter().any(|tile| problem.counts[usize::from(tile.colour)] > 1)
    {
        return None;
    }
    let transposed = (0..places).map(|place| place % side * side + place / side);
    let mirrors: [Vec<usize>; 2] =
        [transposed.clone().collect(), transposed.map(|place| places - 1 - place).collect()];
    mirrors.into_iter().find(|mirror| {
        slides.iter().all(|&(from, to)| slides.contains(&(mirror[from], mirror[to])))
            && problem.homes(EMPTY).all(|home| problem.goal[mirror[home]] == EMPTY)
            && tiles.iter().all(|tile| tiles.iter().any(|other| other.home == mirror[tile.home]))
    })
}
