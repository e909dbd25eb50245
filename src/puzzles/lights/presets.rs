//! The games that Lamplighter knows, as one table of request fields.

/// How the page draws a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Lamps,
    /// A state is a facing.
    Arrows,
    Cube,
    Dodecahedron,
    Sliders,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    /// Other words that people search for.
    pub games: &'static str,
    /// A size, or a board whose holes give the shape.
    pub shape: &'static str,
    pub states: u8,
    pub moves: Moves,
    pub wrap: &'static str,
    pub goal: &'static str,
    pub rule: &'static str,
    pub look: Look,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Moves {
    Pattern(&'static str),
    Wiring(&'static str),
    /// The player records what this many switches do.
    Recorded(usize),
}

use Moves::{Pattern, Recorded, Wiring};

const fn grid(
    name: &'static str,
    title: &'static str,
    games: &'static str,
    shape: &'static str,
) -> Preset {
    Preset {
        name,
        title,
        games,
        shape,
        states: 2,
        moves: Pattern("plus"),
        wrap: "none",
        goal: "off",
        rule: "free",
        look: Look::Lamps,
    }
}

const HEXAGON: &str = "1111___/11111__/111111_/1111111/_111111/__11111/___1111";
const MERLIN: &str =
    "(0,1,3,4) (0,1,2) (1,2,4,5) (0,3,6) (1,3,4,5,7) (2,5,8) (3,4,6,7) (6,7,8) (4,5,7,8)";
const GENSHIN: &str = "(0,2) (0,1,2) (0,2,4) (2,3,4) (2,4)";
/// Each row is a pole and the five faces around it. Opposite faces are in one column.
const ORBIX: &str = "(1,2,3,4,5) (0,2,5,9,10) (0,1,3,10,11) (0,2,4,7,11) (0,3,5,7,8) (0,1,4,8,9) \
    (7,8,9,10,11) (3,4,6,8,11) (4,5,6,7,9) (1,5,6,8,10) (1,2,6,9,11) (2,3,6,7,10)";
/// The faces up, left, front, right, back and down, each read as it lies in the unfolded cube.
const CUBE: &str = "\
    (0,1,3,9,38) (0,1,2,4,37) (1,2,5,29,36) (0,3,4,6,10) (1,3,4,5,7) \
    (2,4,5,8,28) (3,6,7,11,18) (4,6,7,8,19) (5,7,8,20,27) (0,9,10,12,38) \
    (3,9,10,11,13) (6,10,11,14,18) (9,12,13,15,41) (10,12,13,14,16) (11,13,14,17,21) \
    (12,15,16,44,51) (13,15,16,17,48) (14,16,17,24,45) (6,11,18,19,21) (7,18,19,20,22) \
    (8,19,20,23,27) (14,18,21,22,24) (19,21,22,23,25) (20,22,23,26,30) (17,21,24,25,45) \
    (22,24,25,26,46) (23,25,26,33,47) (8,20,27,28,30) (5,27,28,29,31) (2,28,29,32,36) \
    (23,27,30,31,33) (28,30,31,32,34) (29,31,32,35,39) (26,30,33,34,47) (31,33,34,35,50) \
    (32,34,35,42,53) (2,29,36,37,39) (1,36,37,38,40) (0,9,37,38,41) (32,36,39,40,42) \
    (37,39,40,41,43) (12,38,40,41,44) (35,39,42,43,53) (40,42,43,44,52) (15,41,43,44,51) \
    (17,24,45,46,48) (25,45,46,47,49) (26,33,46,47,50) (16,45,48,49,51) (46,48,49,50,52) \
    (34,47,49,50,53) (15,44,48,51,52) (43,49,51,52,53) (35,42,50,52,53)";

#[rustfmt::skip]
pub static PRESETS: [Preset; 22] = [
    Preset { goal: "on", ..grid("hammerwatch", "Hammerwatch", "Heroes of Hammerwatch floor puzzle", "3x3") },
    grid("classic", "Lights Out", "Tiger classic", "5x5"),
    Preset { wrap: "both", ..grid("mini", "Mini Lights Out", "Tiger", "4x4") },
    Preset { states: 3, ..grid("lights-out-2000", "Lights Out 2000", "Tiger", "5x5") },
    grid("deluxe", "Lights Out Deluxe", "Tiger", "6x6"),
    Preset { moves: Wiring(CUBE), look: Look::Cube, ..grid("cube", "Lights Out Cube", "Tiger", "18x3") },
    Preset { moves: Wiring(MERLIN), goal: "111/101/111", ..grid("merlin", "Merlin's Magic Square", "Parker Brothers", "3x3") },
    Preset { moves: Wiring(ORBIX), goal: "on", look: Look::Dodecahedron, ..grid("orbix", "Orbix", "game 1", "2x6") },
    Preset { states: 4, moves: Pattern("row-column"), ..grid("alien-tiles", "Alien Tiles", "", "7x7") },
    Preset { moves: Pattern("row-column"), ..grid("fridge", "Pilot Brothers' fridge", "handles", "4x4") },
    Preset { goal: "on", ..grid("ring", "Ring of eight", "DDO Shroud, Old School RuneScape (OSRS) Tombs of Amascut", "111/1_1/111") },
    Preset { goal: "on", ..grid("ddo-shroud", "DDO: The Shroud", "Dungeons & Dragons Online", "3x3") },
    Preset { goal: "on", ..grid("ddo-monastery", "DDO: Monastery of the Scorpion", "Dungeons & Dragons Online", "4x5") },
    Preset { goal: "on", ..grid("ddo-total-chaos", "DDO: Total Chaos", "Dungeons & Dragons Online", "1_1_1/1_1_1/11111") },
    Preset { states: 3, goal: "same", ..grid("lockbox", "RuneScape lockbox", "clue scroll", "5x5") },
    Preset { moves: Recorded(8), goal: "on", ..grid("light-box", "Light box", "Old School RuneScape (OSRS)", "5x5") },
    Preset { states: 4, moves: Wiring(GENSHIN), look: Look::Arrows, ..grid("genshin-cubes", "Genshin Impact cubes", "Inazuma turning cubes", "1x5") },
    Preset { states: 4, moves: Pattern("king"), look: Look::Arrows, ..grid("arrows-easy", "Arrows, easy", "Exponential Idle", "3x3") },
    Preset { states: 4, moves: Pattern("king"), look: Look::Arrows, ..grid("arrows-medium", "Arrows, medium", "Exponential Idle", "4x4") },
    Preset { moves: Pattern("hex"), look: Look::Arrows, ..grid("arrows-hard", "Arrows, hard", "Exponential Idle", HEXAGON) },
    Preset { states: 6, moves: Pattern("hex"), look: Look::Arrows, ..grid("arrows-expert", "Arrows, expert", "Exponential Idle", HEXAGON) },
    Preset { states: 7, moves: Pattern("1"), goal: "all:3", rule: "bounded", look: Look::Sliders, ..grid("gothic-lock", "Gothic lock", "Gothic 1 Remake lockpicking", "1x4") },
];

pub fn find(name: &str) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name))
}
