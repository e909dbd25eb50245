//! What games call their states, and how their rules are told.

use super::catalogue::messages;

messages! {
    /// A state that has a name of its own in its game.
    pub enum StateName {
        Off = "off",
        Red = "red",
        Orange = "orange",
        Yellow = "yellow",
        Green = "green",
        Blue = "blue",
        Purple = "purple",
        Light = "light",
        Dark = "dark",
        Level = "level",
        Upright = "upright",
        Sword = "sword",
        Bow = "bow",
        Staff = "staff",
    }
}

messages! {
    /// The rules of a game, where its pattern does not say them all.
    pub enum GameRules {
        Hammerwatch = "Stepping on a floor tile switches it, and the tiles above, below, left and right of it.",
        Mini = "A press switches a light and its four neighbours. Opposite edges meet, so a light on an edge also switches the one across the board.",
        Deluxe = "A press switches a light and the lights above, below, left and right of it. For the modes that switch the diagonals, or allow only lit lights, open Rules.",
        Cube = "The cube has six faces of 3 × 3 lights, and is drawn unfolded. A press switches a light and its four neighbours, over the cube's edges too.",
        Merlin = "A corner key switches its block of 2 × 2 lights, and a key on a side switches that side. The centre switches itself and its four neighbours. In the end, all but the centre must be lit.",
        Orbix = "The ball has 12 lights. In game 1, a press switches the five lights around the pressed one, but not that one itself.",
        Fridge = "Turning a handle also turns every other handle in its row and in its column.",
        Ring = "Eight tiles lie in a ring. Using one switches it and its two neighbours.",
        Monastery = "A press switches a tile and the tiles above, below, left and right of it. If your floor lacks some tiles, open Rules and mark them as holes.",
        LightBox = "Each of eight switches, A to H, toggles its own set of the 25 bulbs. The sets differ from box to box, so they are learnt from your trials.",
        GenshinSite = "Five cubes stand in a row. Hitting one turns it and some others by a quarter turn clockwise. These are the links of one site; yours may differ.",
        GenshinTurning = "Hitting a cube turns it and the cubes linked to it by a quarter turn clockwise. Neighbours are linked at first here. Sites differ, so check the links below the board.",
        GenshinPetals = "Hitting a cube lights one more petal on it and on the cubes linked to it. After three petals comes one again. Sites differ, so check the links below the board.",
        Compass = "The compass has three rings of six positions. Each of three groups turns one ring or two, and each ring has its own step and direction.",
        Panes = "A click changes one pane alone, to the next colour or to the one before.",
        Arrows = "A press turns an arrow and all the arrows around it, diagonals too, by a quarter turn clockwise.",
        HexArrows = "The 37 arrows form a hexagon. A press turns an arrow and those that touch it by one step clockwise.",
        Lock = "Each plate of the lock has seven holes, and slides left or right under its pin. Moving a plate may move others, with it or against it. No plate can go past its last hole, so the order of the moves matters.",
        Flip = "A click flips a square and some of the squares around it. Paste Flip's game ID on this page: it holds the position, and what each square flips.",
        Turning = "Statues, pillars or mirrors stand in a row, and turning one also turns some others. Below the board, say which ones are linked.",
        Levers = "Each lever switches its own set of lamps or doors. Pull each once in your game, and copy what it changed.",
        Torches = "Torches, candles or plates stand in a circle. Using one switches it and its two neighbours.",
        Dials = "Each dial has its own number of marks, turns both ways, and may drag others along. Below the board, say how far.",
    }
}
