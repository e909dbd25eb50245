//! Groups that a wrong grid makes, and that a game seldom does.

use super::field::bounds;
use crate::vision::lattice::Site;

/// The cells of an extent, each with the number of its group.
pub struct GroupMap(Vec<(Site, usize)>);

impl GroupMap {
    pub fn new(sites: &[Site], groups: &[Vec<usize>]) -> Self {
        let numbered = groups.iter().enumerate();
        let mut cells: Vec<(Site, usize)> = numbered
            .flat_map(|(group, members)| members.iter().map(move |&cell| (sites[cell], group)))
            .collect();
        cells.sort_unstable();
        Self(cells)
    }

    /// Whether the grid explains the groups: it takes in a margin, or cuts each cell into parts, or
    /// lies on the stripes of a table.
    pub fn is_of_the_grid(&self) -> bool {
        let has_parts = self.0.iter().any(|&(_, group)| group > 1)
            && [2, 3].into_iter().any(|step| self.repeats((step, 0)) && self.repeats((0, step)));
        self.repeats((1, 0)) || self.repeats((0, 1)) || has_parts || self.differs_only_in_a_margin()
    }

    fn group(&self, site: Site) -> Option<usize> {
        self.0.binary_search_by_key(&site, |&(site, _)| site).ok().map(|at| self.0[at].1)
    }

    /// Whether most cells have another a step further on, and that is always of their group.
    fn repeats(&self, (across, down): Site) -> bool {
        let same = |&((column, row), own): &(Site, usize)| {
            Some(self.group((column + across, row + down))? == own)
        };
        let pairs: Vec<bool> = self.0.iter().filter_map(same).collect();
        2 * pairs.len() >= self.0.len() && !pairs.contains(&false)
    }

    /// Whether the cells that are unlike the middle one fill whole outer rows and columns.
    fn differs_only_in_a_margin(&self) -> bool {
        let sites: Vec<Site> = self.0.iter().map(|&(site, _)| site).collect();
        let (near, far) = bounds(&sites);
        let middle = self.group((near.0.midpoint(far.0), near.1.midpoint(far.1)));
        let like: Vec<Site> =
            sites.iter().copied().filter(|&site| self.group(site) == middle).collect();
        if like.is_empty() {
            return false;
        }
        let (first, last) = bounds(&like);
        let is_solid = like.len() as i32 == (last.0 - first.0 + 1) * (last.1 - first.1 + 1);
        let margins = [first.0 - near.0, first.1 - near.1, far.0 - last.0, far.1 - last.1];
        is_solid && like.len() >= 4 && margins.iter().all(|&margin| margin <= 1)
    }
}
