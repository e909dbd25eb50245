//! What the page says while a player enters a game in their own words.

use super::catalogue::messages;
use super::phrase::Phrase;

messages! {
    /// How to copy in a game of each look.
    pub enum Invitation {
        Facings = "Tap each until it faces as in your game, seen from above.",
        MarkedFaces = "Tap each cube until its marked face points as in your game, seen from above.",
        Petals = "Tap each cube until as many petals are lit as in your game.",
        Torches = "Tap the torches that are lit. They are numbered clockwise.",
        Lamps = "Tap the lamps that are lit.",
        Dials = "Tap each dial until it stands as in your game, or type its number below.",
        Rings = "On each ring, tap where its pointer is.",
    }
}

messages! {
    /// The gallery, and the questions about a game that is not in it.
    pub enum Question {
        NotListed = "My game isn't listed",
        AnyGrid = "Any grid of tiles, learnt from one press",
        Listed = "Games",
        NothingFound = "No listed game has that name. Most puzzles are one of those above, under another skin.",
        AboutFlip = "For Simon Tatham's Flip, paste the game ID.",
        NoGrid = "Not a grid? Is it one of these?",
        Back = "Back to the games",

        HowLarge = "How large is the grid?",
        HowMany = "How many are there?",
        Things = "Things",
        Torches = "Torches",
        Dials = "Dials",
        Facings = "Ways that each can face",
        Colours = "Colours of a tile",
        Marks = "Marks on each (you can change single ones later)",

        WhatTurns = "What does one turn do?",
        WhatChanges = "What does one press change?",
        WhichWay = "Which way it turns",
        Clockwise = "Clockwise",
        Anticlockwise = "Anticlockwise",
        Rising = "Numbers go up",
        Falling = "Numbers go down",
        EitherWay = "Both ways",
        Alone = "Only itself",
        Neighbours = "Itself and its neighbours",
        AllRound = "Neighbours, and the ends meet",
        OnlyNeighbours = "Only its neighbours",
        Next = "Itself and the next",
        ByLevers = "Separate levers move them",
        ToBeTried = "Not sure: I'll try it",

        HowItEnds = "Last: how must it end?",
        Same = "All the same",
        AllUp = "All facing up",
        AllDown = "All facing me",
        AllAt { number: u8 } = "All at {number}",
        AllLit = "All lit",
        AllDark = "All dark",
        AllFirst = "All in the first colour",
        AllLast = "All in the last colour",
        Own = "I'll copy the goal",
    }
}

messages! {
    /// The rules of a game, as its player would say them.
    pub enum Setup {
        YourGame = "Your game",
        HowToLink = "What does each one move? Its row says so: tap another that goes with it (⇉), and again if that goes against it (⇄).",
        HowToToggle = "What does each one change? Its row says so: tap those that change with it (⇉).",
        AndFurther = "More taps give larger steps.",
        HowToDrag = "What does each one move? In its row, choose how many steps each goes when it is turned one step. Plus is to higher numbers, or clockwise where there are none.",
        HowLeversLink = "What does each lever move? In its row, say how many steps each goes at one pull. Or pull one in your game, and tap it above.",
        AboutUnknown = "Tap the ? of one that moves only itself.",
        StillAsShown = "Is your game still as shown?",
        LinksMoveIt = "Trying things out moves a game on, and a change here may move the picture. Check the links and the goal, and make the picture above look as your game does now.",
        ItIsAsShown = "Yes, it is as shown",
        TooManyToLink = "To link so many by hand, use Wire switches under Rules.",
        AssumesNoLinks = "That is if no plates are linked. In most locks some are: try them, or enter the links below.",
        AssumesNeighbours = "That is if each one moves itself and its neighbours. Puzzles differ: try yours, or enter the links below.",
        AssumesAlone = "That is if each one moves alone. In many puzzles some are linked: try yours, or enter the links below.",
        Turns = "How it turns",
        OneWay = "One way only",
        BothWays = "It can turn both ways",
        AnyAmount = "One move turns it any amount",
        OneIsStuck = "One is stuck",
        OneIsFree = "One doesn't matter",
        OwnGoals = "Each has its own goal",
        MarkingStuck = "Tap each one that is stuck, or cannot be reached. Others can still change it.",
        MarkingIgnored = "Tap each one that doesn't matter. It may end any way.",
        Stuck = "stuck",
        Any = "any",
        DoesNotMatter = "doesn't matter",
        ExceptIgnored = "Those marked “any” may end any way.",

        Marks = "Marks",
        StandsAt = "Is at",
        MustReach = "Goal",
        OfPart { what: Phrase, part: Phrase } = "{part}: {what}",
        OneStepBack { part: Phrase } = "{part}, one step back",
        Steps { amount: String } = "{amount}",

        WhichRings = "Which rings does each group turn?",
        Inner = "Inner",
        Middle = "Middle",
        Outer = "Outer",
        HowFar = "How far does each ring go at a turn? A step is a sixth of the circle.",
        StepsOneWay { steps: u32, way: Phrase } = "{steps} {way}",
        NeedsGroups = "Then say below which rings each group turns, and how far each ring goes.",
        LacksGroups = "Some group turns no ring yet.",

        OwnWords = "Your own words",
        AboutOwnWords = "Put commas between the names. The answer and its link will use them.",
        StateNames = "States, in the order in which they follow each other",
        StateExamples = "eagle, snake, whale",
        ThingNames = "Things, in the order of their numbers",
        ThingExamples = "left pillar, middle pillar",
        ControlNames = "Levers or buttons",
        ControlExamples = "red lever, blue lever",
        FirstNumber = "Numbers start from",
        LowerFirstNumber = "Start from a lower number",
        HigherFirstNumber = "Start from a higher number",
        HowManyStates = "How many states are there?",
        Miscounted { named: usize, states: u8 } = "You have named {named}, but the puzzle has {states}. Name them all, or change their number.",
        UseStates { named: usize } = "There are {named}",

        InAnyOrder = "In any order",
        CopyTheGoal = "Copy the goal",
        ThenThePosition = "Make this look as your game must end. Then tap Done, and copy how it stands now.",
        AboutForwards = "Forwards (+) is an ordinary press, and backwards (−) undoes one.",
    }
}

messages! {
    /// Learning a rule from trials.
    pub enum TrialText {
        Learn = "Learn from a trial press",
        Trials = "Trials",
        IPressedOne = "I pressed one",
        IPressedIt = "I pressed it",
        Another = "Next trial",
        NothingChanged = "Nothing changed",
        Correct = "Fix",
        CorrectNumber { number: usize } = "Fix trial {number}",
        Delete { number: usize } = "Delete trial {number}",
        Alike = "They all work the same way",
        Cancel = "I didn't press it",
        FromTrials = "Learnt from trials",

        Pick = "In your game, press one thing, or move it by one step. Then tap it here.",
        Copy { switch: Phrase } = "You tried {switch}. Tap what changed, until this looks like your game.",
        CopyEarlier { number: usize, switch: Phrase } = "This is how it stood after trial {number}, of {switch}. The outlined ones changed then: tap any that is wrong.",
        SeveralSteps { steps: u32 } = "Its {steps} steps count as the least that it can turn.",
        CopyAndGoOn { switch: Phrase } = "You tried {switch}. Tap what changed, and then the next one that you try.",
        AboutTable = "Then pull a lever in your game, and tap what changed in its row.",
        LampsFirst = "First tap the lamps above that are lit in your game.",
        AfterPulling { lamp: Phrase, lever: Phrase, state: Phrase } = "{lamp} after {lever}: {state}",
        Changed = "changed",
        AgainOrSlip { lever: Phrase } = "Did you pull {lever} again, or are you correcting its row?",
        PulledAgain = "I pulled it again",
        Correcting = "I am correcting it",
        NotTried = "untried",
        Entry { number: usize } = "Trial {number}",
        Disagrees = "Disagrees",
        Pattern { pattern: Phrase, wrap: Phrase } = "The pattern that fits: {pattern}. Edges that meet: {wrap}.",
        AsSeen = "as you saw it",

        ThenTry = "Then try one press in the game, and copy what it changed. That costs nothing: we go on from where it leaves you.",
        ThenTapASwitch = "Then try one in the game, tap it here, and copy what it changed.",
        ThenPull = "Then try the levers. We go on from where they leave you.",
        ShortestAsSeen = "The shortest, if each press always does what you saw.",
        ImpossibleAsSeen = "That is if each press always does what you saw.",
        Outdated = "Your trials did not show what you added",
        TryAgain { switches: Vec<Phrase> } = "Try again: {switches}.",
        Unchanged = "No trial changed it",
        SoFar = "This works. It is not proved the shortest, since not everything has been tried.",
        Untried { switches: Vec<Phrase> } = "Not tried yet: {switches}.",
        ManyUntried { count: usize } = "{count} are not tried yet.",
        TryOne = "Try one in your game",
        TryMore = "Try another",
        NotEnough = "What you have tried cannot solve it alone.",
        IfThePatternHolds = "This holds if the pattern is right, and others fit your trials too.",
        NotByThisPattern = "The likeliest pattern cannot solve it, but others fit your trials too.",
        ToBeSure { switch: Phrase } = "To tell them apart, try {switch}.",
        Conflict { first: usize, second: usize } = "Trials {first} and {second} disagree",
        NoPattern { trial: usize } = "No pattern fits trial {trial}",
        CorrectEither = "Fix the one that was copied wrong, under Trials.",
        CannotBeLearnt = "If both are right, a press does not always do the same, as when things trade places. We cannot learn a game of that kind.",
        OrUnalike = "If the cells differ in what they do, untick “They all work the same way”.",
    }
}

messages! {
    /// An answer that did not work, and what that shows.
    pub enum Finding {
        ItFailed = "It didn't work",
        WhatNow = "What does your game show now?",
        CopyIt = "This is how it should stand. Make it look as your game does now, and tap Done.",
        CopyYours = "Make this look as your game does now, and tap Done.",
        Cancel = "Cancel",
        WeGoOn = "We look for the slip, and go on from there.",

        Unchanged = "Your game stands as it did before the answer.",
        Stopped { made: usize } = "Your game stands as it should after move {made:#}.",
        Reversed { switch: Phrase } = "The likely slip: {switch} went the wrong way.",
        Missed { switch: Phrase } = "The likely slip: {switch} was used too few times.",
        Extra { switch: Phrase } = "The likely slip: {switch} was used once too often.",
        Instead { wanted: Phrase, pressed: Phrase } = "The likely slip: {pressed} was mixed up with {wanted}.",
        Miscopied { cell: Phrase } = "The likely slip: {cell} was copied wrongly.",
        Strayed { made: usize } = "The likely slip is one wrong move. The first move below takes you back to where the list was after move {made:#}.",
        LeftTheWay = "Your game has left the way of the answer by more than one move.",
        OtherGoal = "Your game stands as it should, so its goal must be another. Change the goal.",
        Mirrored = "Every move went the other way. So your game turns the other way round, or is seen from its other side.",
        NoSlip = "No single slip explains what your game shows.",

        IfNothingElse = "The shortest from here, if nothing else was wrong.",
        OnlyIfNothingElse = "That is if nothing else was wrong.",
        RuleIsWrong = "Your game does not seem to follow this rule, so nothing is proved.",
        LearnIt = "Let the page learn the rule from what a press does.",
        TryOnceMore = "Try each once more, to find what was copied wrongly. If it was all right, a press does not always do the same, and we cannot learn a game of that kind.",
    }
}
