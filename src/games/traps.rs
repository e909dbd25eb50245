//! Small machines, each of which defeats one known mistake in part 2.

/// A mistake that solvers of part 2 make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    FirstSolution,
    Greedy,
    NegativePresses,
    /// Of a solution in fractions.
    Rounding,
    /// Of a float that is just below a whole number.
    Truncating,
    /// The same, for the total that an integer-programming solver gives.
    TruncatedOptimum,
    /// Whenever all targets are even.
    Halving,
    /// On how often a free button is pressed.
    CapOnPresses,
    /// On how many buttons are free.
    CapOnButtons,
}

/// A machine, and the mistake that it defeats.
pub struct Trap {
    pub machine: &'static str,
    pub catches: Mistake,
}

/// Those on which a wrong solver may find nothing, and so crash or hang, come late.
pub const TRAPS: [Trap; 9] = [
    Trap { machine: "[##.] (0,1) (2) (0) (1,2) (0,2) {5,3,2}", catches: Mistake::FirstSolution },
    Trap {
        machine: "[.#..] (3) (2) (0,1,2,3) (1,2,3) (0,2,3) (0,2) {2,2,4,5}",
        catches: Mistake::Greedy,
    },
    Trap { machine: "[.#.] (0,1,2) (0) (2) (0,2) {4,2,2}", catches: Mistake::NegativePresses },
    Trap {
        machine: "[##...] (0,1,2,3) (1,4) (2,3,4) (1,3) (0,4) (0,3,4) (1) {1,5,1,3,3}",
        catches: Mistake::Rounding,
    },
    Trap {
        machine: "[.##...] (2,3,4) (1,3,4) (2,4,5) (0,3,4) (0,1,2,5) (4,5) {3,6,9,6,10,7}",
        catches: Mistake::Truncating,
    },
    Trap { machine: "[.##] (1) (0,1) (1,2) (0,2) {2,2,2}", catches: Mistake::Halving },
    Trap {
        machine: "[#..#.] (2) (0,2,4) (4) (1,2) (0,1,3,4) (0) (0,1,2,4) (0,3,4) (3) {3,3,5,4,3}",
        catches: Mistake::CapOnButtons,
    },
    Trap { machine: "[#.] (0) (1) (0,1) {263,261}", catches: Mistake::CapOnPresses },
    // SciPy 1.13, 1.15 and 1.17 all give a total just below the fewest.
    Trap {
        machine: "[..#.#.] (1,3,4,5) (3,5) (0,1,3,4) (2,4) (0,1,2,4,5) (0,2,4,5) (0,3,4,5) {26,19,21,19,35,33}",
        catches: Mistake::TruncatedOptimum,
    },
];

/// All of them, as a list of machines.
pub fn text() -> String {
    TRAPS.iter().flat_map(|trap| [trap.machine, "\n"]).collect()
}
