//! The table of games. A row is all that a game needs: the command line, the gallery, the games'
//! pages and the tests go through this table.

use super::dialect::{Dialect, Layout, Look, Part, States, Verb};
use super::preset::Moves::{Pattern, Recorded, Wiring};
use super::preset::Shape::{Drawn, Grid};
use super::preset::{Mechanism, Preset, Shape, Sizes};
use crate::puzzles::lights::{Rule, Turns, Wrap};
use crate::words::games::GameRules;
use crate::words::games::StateName::{
    Blue, Bow, Dark, Green, Level, Light, Off, Orange, Purple, Red, Staff, Sword, Upright, Yellow,
};

/// A game with the rules of Lights Out. A row states only what differs.
const fn game(
    name: &'static str,
    title: &'static str,
    games: &'static str,
    shape: Shape,
) -> Preset {
    Preset {
        name,
        title,
        games,
        rules: None,
        shape,
        sizes: Sizes::One,
        states: 2,
        mechanism: Mechanism::Board,
        moves: Pattern("plus"),
        wrap: Wrap::None,
        goal: "off",
        usual_goal: None,
        rule: Rule::Free,
        turns: Turns::Forward,
        dialect: Dialect::PLAIN,
        is_superseded: false,
    }
}

const ARROWS: Dialect =
    Dialect { look: Look::Arrows, states: States::Facings, first_number: 1, ..Dialect::PLAIN };
const HEX_ARROWS: Dialect = Dialect { layout: Layout::HexColumns, ..ARROWS };
const STATUES: Dialect = Dialect {
    look: Look::Statues,
    layout: Layout::Numbered(Part::Statue),
    states: States::Facings,
    first_number: 0,
    verb: Verb::Turn,
};
const CUBES: Dialect = Dialect {
    look: Look::TurningCubes,
    layout: Layout::Numbered(Part::Cube),
    verb: Verb::Hit,
    ..STATUES
};
const PETALS: Dialect =
    Dialect { look: Look::Petals, states: States::Petals, first_number: 1, ..CUBES };
const DIAL_FACES: Dialect = Dialect {
    look: Look::Dials,
    layout: Layout::Numbered(Part::Dial),
    states: States::Marks,
    ..STATUES
};
const COMPASS: Dialect = Dialect { look: Look::Rings, layout: Layout::Compass, ..DIAL_FACES };
const PANES: Dialect = Dialect {
    verb: Verb::Click,
    ..Dialect::named(Look::Colours, &[Red, Orange, Yellow, Green, Blue])
};
const HANDLES: Dialect =
    Dialect { verb: Verb::Turn, ..Dialect::named(Look::Handles, &[Level, Upright]) };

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

/// In the order in which they are listed.
#[rustfmt::skip]
pub static PRESETS: &[Preset] = &[
    Preset { goal: "on", dialect: Dialect { verb: Verb::StepOn, ..Dialect::PLAIN }, rules: Some(GameRules::Hammerwatch), ..game("hammerwatch", "Hammerwatch", "Heroes of Hammerwatch floor puzzle", Grid(3, 3)) },
    game("classic", "Lights Out", "Tiger classic", Grid(5, 5)),
    Preset { wrap: Wrap::Both, rules: Some(GameRules::Mini), ..game("mini", "Mini Lights Out", "Tiger", Grid(4, 4)) },
    Preset { states: 3, dialect: Dialect::named(Look::Colours, &[Off, Red, Green]), ..game("lights-out-2000", "Lights Out 2000", "Tiger", Grid(5, 5)) },
    Preset { rules: Some(GameRules::Deluxe), ..game("deluxe", "Lights Out Deluxe", "Tiger", Grid(6, 6)) },
    Preset { moves: Wiring(CUBE), dialect: Dialect { look: Look::Cube, layout: Layout::Faces, ..Dialect::PLAIN }, rules: Some(GameRules::Cube), ..game("cube", "Lights Out Cube", "Tiger", Grid(18, 3)) },
    Preset { moves: Wiring(MERLIN), goal: "111/101/111", dialect: Dialect { layout: Layout::Keys, ..Dialect::PLAIN }, rules: Some(GameRules::Merlin), ..game("merlin", "Merlin's Magic Square", "Parker Brothers", Grid(3, 3)) },
    Preset { moves: Wiring(ORBIX), goal: "on", dialect: Dialect { look: Look::Dodecahedron, ..Dialect::PLAIN }, rules: Some(GameRules::Orbix), ..game("orbix", "Orbix", "game 1", Grid(2, 6)) },
    Preset { states: 4, moves: Pattern("row-column"), sizes: Sizes::Any, usual_goal: Some("all:2"), dialect: Dialect::named(Look::Colours, &[Red, Green, Blue, Purple]), ..game("alien-tiles", "Alien Tiles", "", Grid(7, 7)) },
    Preset { moves: Pattern("row-column"), dialect: HANDLES, rules: Some(GameRules::Fridge), ..game("fridge", "Pilot Brothers' fridge", "handles", Grid(4, 4)) },
    Preset { goal: "on", rules: Some(GameRules::Ring), ..game("ring", "Ring of eight", "DDO Shroud, Old School RuneScape (OSRS) Tombs of Amascut", Drawn("111/1_1/111")) },
    Preset { goal: "on", sizes: Sizes::Any, ..game("ddo-shroud", "DDO: The Shroud", "Dungeons & Dragons Online", Grid(3, 3)) },
    Preset { goal: "on", rules: Some(GameRules::Monastery), ..game("ddo-monastery", "DDO: Monastery of the Scorpion", "Dungeons & Dragons Online", Grid(4, 5)) },
    Preset { goal: "on", ..game("ddo-total-chaos", "DDO: Total Chaos", "Dungeons & Dragons Online", Drawn("1_1_1/1_1_1/11111")) },
    Preset { states: 3, goal: "same", dialect: Dialect::named(Look::Emblems, &[Sword, Bow, Staff]), ..game("lockbox", "RuneScape lockbox", "clue scroll", Grid(5, 5)) },
    Preset { moves: Recorded(8), goal: "on", dialect: Dialect { layout: Layout::LetteredSwitches, ..Dialect::PLAIN }, rules: Some(GameRules::LightBox), ..game("light-box", "Light box", "Old School RuneScape (OSRS)", Grid(5, 5)) },
    Preset { states: 4, moves: Wiring(GENSHIN), sizes: Sizes::Row, mechanism: Mechanism::Row, dialect: CUBES, is_superseded: true, rules: Some(GameRules::GenshinSite), ..game("genshin-cubes", "Genshin Impact cubes", "Inazuma turning cubes", Grid(1, 5)) },
    Preset { states: 4, goal: "same", sizes: Sizes::Row, mechanism: Mechanism::Row, dialect: CUBES, rules: Some(GameRules::GenshinTurning), ..game("genshin-turning", "Genshin: turning cubes", "Genshin Impact, Inazuma", Grid(1, 4)) },
    Preset { states: 3, goal: "same", sizes: Sizes::Row, mechanism: Mechanism::Row, dialect: PETALS, rules: Some(GameRules::GenshinPetals), ..game("genshin-petals", "Genshin: petal cubes", "Genshin Impact, Inazuma, lit petals", Grid(1, 4)) },
    Preset { states: 6, moves: Recorded(3), mechanism: Mechanism::Groups, dialect: COMPASS, rules: Some(GameRules::Compass), ..game("star-rail-compass", "Navigation compass", "Honkai: Star Rail (HSR)", Grid(1, 3)) },
    Preset { states: 5, moves: Pattern("1"), goal: "same", turns: Turns::Both, dialect: PANES, rules: Some(GameRules::Panes), ..game("hypixel-panes", "Same-colour terminal", "Hypixel SkyBlock: change all to same color", Grid(3, 3)) },
    Preset { states: 4, moves: Pattern("king"), dialect: ARROWS, rules: Some(GameRules::Arrows), ..game("arrows-easy", "Arrows, easy", "Exponential Idle", Grid(3, 3)) },
    Preset { states: 4, moves: Pattern("king"), dialect: ARROWS, rules: Some(GameRules::Arrows), ..game("arrows-medium", "Arrows, medium", "Exponential Idle", Grid(4, 4)) },
    Preset { moves: Pattern("hex"), dialect: HEX_ARROWS, rules: Some(GameRules::HexArrows), ..game("arrows-hard", "Arrows, hard", "Exponential Idle", Drawn(HEXAGON)) },
    Preset { states: 6, moves: Pattern("hex"), dialect: HEX_ARROWS, rules: Some(GameRules::HexArrows), ..game("arrows-expert", "Arrows, expert", "Exponential Idle", Drawn(HEXAGON)) },
    Preset { states: 7, moves: Pattern("1"), goal: "all:3", rule: Rule::Bounded, sizes: Sizes::Row, mechanism: Mechanism::Lock, dialect: Dialect::LOCK, rules: Some(GameRules::Lock), ..game("gothic-lock", "Gothic lock", "Gothic 1 Remake lockpicking", Grid(1, 4)) },
];

/// The game of any board that is read from a game ID. That is the way to it, so it is not listed.
pub static FLIP: Preset = Preset {
    dialect: Dialect::named(Look::Tiles, &[Light, Dark]),
    rules: Some(GameRules::Flip),
    ..game("flip", "Simon Tatham's Flip", "", Grid(5, 5))
};

/// The starters: what most games that no list holds are, under another skin.
pub static TURNING: Preset = Preset {
    states: 4,
    goal: "same",
    sizes: Sizes::Row,
    mechanism: Mechanism::Row,
    dialect: STATUES,
    rules: Some(GameRules::Turning),
    ..game("turning", "Things that turn", "Statues, pillars, mirrors", Grid(1, 4))
};
pub static LEVERS: Preset = Preset {
    moves: Recorded(4),
    goal: "on",
    sizes: Sizes::Row,
    mechanism: Mechanism::Levers,
    dialect: Dialect {
        look: Look::Levers,
        layout: Layout::Levers,
        verb: Verb::Pull,
        ..Dialect::PLAIN
    },
    rules: Some(GameRules::Levers),
    ..game("levers", "Levers and lamps", "Gates, doors, fuse boxes, switches", Grid(1, 4))
};
pub static TORCHES: Preset = Preset {
    wrap: Wrap::X,
    goal: "on",
    sizes: Sizes::Row,
    mechanism: Mechanism::Ring,
    dialect: Dialect {
        look: Look::Torches,
        layout: Layout::Numbered(Part::Torch),
        ..Dialect::PLAIN
    },
    rules: Some(GameRules::Torches),
    ..game("torches", "A ring", "Torches, candles or plates in a circle", Grid(1, 6))
};
pub static DIALS: Preset = Preset {
    states: 10,
    moves: Pattern("1"),
    turns: Turns::Both,
    sizes: Sizes::Row,
    mechanism: Mechanism::Row,
    dialect: DIAL_FACES,
    rules: Some(GameRules::Dials),
    ..game("dials", "Dials", "Safes, gears, wheels, concentric rings", Grid(1, 3))
};

/// How the page draws a board that is given by its `edges`.
pub static GRAPH: Preset = Preset {
    sizes: Sizes::Row,
    mechanism: Mechanism::Row,
    dialect: Dialect {
        look: Look::Network,
        layout: Layout::Numbered(Part::Node),
        ..Dialect::PLAIN
    },
    ..game("graph", "Graph", "", Grid(1, 5))
};

/// The listed games, and then the others.
pub fn all() -> impl Iterator<Item = &'static Preset> {
    PRESETS.iter().chain([&FLIP, &TURNING, &LEVERS, &TORCHES, &DIALS, &GRAPH])
}

/// What a request may call them.
pub fn names() -> Vec<&'static str> {
    all().map(|preset| preset.name).collect()
}

/// The game of this name, in any letter case.
pub fn find(name: &str) -> Option<&'static Preset> {
    all().find(|preset| preset.name.eq_ignore_ascii_case(name))
}
