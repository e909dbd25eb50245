//! A board that comes from text or from a picture, and the rules that it gets.

use super::document::BoardDocument;
use super::doubt::Doubt;
use super::edit::Edit;
use super::reshape;
use crate::adjust::Adjust;
use crate::api::kinds::lights::Rules;
use crate::api::kinds::lights::numbering::first_number;
use crate::api::kinds::lights::read::ReadLights;
use crate::api::kinds::lights::start::{fills, poured};
use crate::editor::work::Work;
use crate::format::board::{board_of_size, named};
use crate::format::choice::{Choice, FieldValues, Sketch};
use crate::format::error::{Error, refuse};
use crate::format::fields::given::Given;

use crate::words::questions::Ask;

use crate::format::text::is_blank;
use crate::games::preset::{Preset, Sizes};
use crate::games::presets::FLIP;
use crate::puzzles::lights::{Board, Goal, HOLE, Lights, Wiring};
use crate::words::editing::{Decided, Notice};
use crate::words::notes::{Shape, Symbols};
use crate::words::phrase::Phrase;

#[derive(Clone, Debug)]
pub enum Import {
    Cells {
        board: Board,
        states: u8,
        rules: RulesFrom,
        /// One that was written beside them, in place of that of the rules.
        wiring: Option<Wiring>,
        /// What had to be decided to read them.
        notes: Vec<Phrase>,
    },
    /// A game ID or a level, which brings rules of its own.
    Game(Lights, Option<&'static Preset>),
}

/// Which rules new cells get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesFrom {
    /// The rules that the page has now.
    Kept,
    /// Those of its game, if that comes in their shape, or else those of Lights Out.
    Fresh,
    /// The rules of Lights Out, whatever game the text names.
    Plain,
    /// The rules of the game that a picture shows.
    Of(&'static Preset),
}

/// The page's game, if a board of this shape can be of it.
fn game_for(document: &BoardDocument, board: &Board) -> Option<&'static Preset> {
    document.preset.filter(|preset| match preset.sizes {
        Sizes::One => false,
        Sizes::Any => true,
        Sizes::Row => board.rows == 1,
    })
}

/// The shape of the page's game, if `board` is of that size and marks no holes where that has some.
fn unmarked_holes(document: &BoardDocument, board: &Board) -> Option<Board> {
    let frame = document.preset?.shape.board();
    let is_unmarked = frame.shape() == board.shape() && frame.holes() > 0 && board.holes() == 0;
    (is_unmarked && document.lights.board.holes() > 0).then_some(frame)
}

impl RulesFrom {
    /// A board keeps the rules unless they were made for another: for another shape, or for the
    /// one puzzle that a game ID stands for.
    pub fn usual(document: &BoardDocument, board: &Board) -> Self {
        let lights = &document.lights;
        let fit_any_shape = !matches!(lights.wiring, Wiring::Listed(_))
            && !matches!(lights.goal, Goal::Board(_))
            && !lights.has_exceptions()
            && (document.preset.is_none() || game_for(document, board).is_some());
        let are_kept = match document.preset {
            Some(preset) if *preset == FLIP => *board == document.position().board,
            _ if unmarked_holes(document, board).is_some() => false,
            _ => board.shape() == lights.board.shape() || fit_any_shape,
        };
        if are_kept { Self::Kept } else { Self::Fresh }
    }
}

/// A text, and what the person has said about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PasteForm {
    pub text: String,
    pub symbols: String,
    /// `None` until its box is asked for.
    pub wiring: Option<String>,
    pub states: Option<u8>,
    pub rules: Option<RulesFrom>,
    pub is_swapped: bool,
    /// What answers to questions about this text have said, beside the above.
    pub chosen: FieldValues,
}

impl PasteForm {
    /// Takes the answer to a question. What has a box of its own shows there.
    pub fn choose(&mut self, choice: &Choice) {
        for (name, value) in choice.fields.clone() {
            match &*name {
                "symbols" => self.symbols = value,
                "wiring" => self.wiring = Some(value),
                "states" => self.states = value.parse().ok(),
                _ => _ = self.chosen.insert(name, value),
            }
        }
    }

    /// The symbols that the text is in, if those are its game's own names for its states.
    fn games_symbols(&self, document: &BoardDocument) -> Option<String> {
        let states = self.states.unwrap_or(document.lights.states);
        named::symbols(&self.text, &document.names().dialect, states)
            .filter(|_| is_blank(&self.symbols))
    }

    /// What reads the text, by the symbols that were typed or else by its game's own.
    pub fn to_rules(&self, document: &BoardDocument) -> Rules {
        let mut rules = Rules { board: Some(self.text.clone().into()), ..Rules::default() }
            .with_fields(&self.chosen);
        rules.symbols = Some(self.symbols.clone())
            .filter(|symbols| !is_blank(symbols))
            .or_else(|| self.games_symbols(document));
        // Counted from 1, the last state has a number one too high.
        let states = self.states.unwrap_or(document.lights.states);
        let has_the_last = rules.symbols.is_none()
            && document.first_number() == 1
            && char::from_digit(states.into(), 10).is_some_and(|last| self.text.contains(last));
        let beyond = match document.words.first_number {
            Some(_) if rules.symbols.is_none() => document.first_number(),
            _ => has_the_last.into(),
        };
        // Without the field, a text may say how many it has.
        rules.states = Some(u64::from(states) + u64::from(beyond))
            .filter(|&states| states != 2 || self.states.is_some());
        rules.wiring = self.wiring.clone().filter(|wiring| !is_blank(wiring)).map(Given::Text);
        // A game knows whether its things move themselves.
        let has_things = |game: &&Preset| rules.wiring.is_some() && game.mechanism.is_a_row();
        rules.preset = rules
            .preset
            .take()
            .or(document.preset.filter(has_things).map(|game| game.name.to_owned()));
        rules
    }

    /// The reading that needs no asking: the one in the shape of the page's game, or the first if the
    /// page's goal makes them all take the same presses.
    fn without_asking(&self, question: &Error, document: &BoardDocument) -> Option<ReadLights> {
        let read = |choice: &Choice| {
            let Some(Sketch::Cells(board, states)) = choice.sketch.clone() else { return None };
            let is_of_cells = choice.fields.keys().all(|name| name == "size" || name == "symbols");
            let lights = Lights { states, ..Lights::plain(board) };
            let is_unwired = self.wiring.as_deref().is_none_or(is_blank);
            (is_of_cells && is_unwired).then_some(ReadLights {
                lights,
                preset: None,
                notes: Vec::new(),
                has_own_rules: false,
            })
        };
        let mut readings: Vec<ReadLights> =
            question.choices.iter().map(read).collect::<Option<_>>()?;
        let is_of_the_game = |read: &ReadLights| {
            let board = &read.lights.board;
            document.preset.is_some_and(|game| {
                game.shape.board().shape() == board.shape()
                    || (game.sizes == Sizes::Row && board.rows == 1)
            })
        };
        if !question.choices.first()?.fields.contains_key("symbols") {
            return readings.into_iter().find(is_of_the_game);
        }
        let [one, other] = &readings[..] else { return None };
        let result = |read: &ReadLights| {
            self.propose(Ok(read.clone()), document).ok()?.applied(document).ok()
        };
        let are_alike = one.lights.states == 2
            && result(one)?.lights.has_the_answers_of(&result(other)?.lights);
        readings[0]
            .notes
            .push(Symbols::Settled { reading: question.choices[0].phrase.clone() }.into());
        are_alike.then(|| readings.swap_remove(0))
    }

    /// The number that the text gives state 0.
    fn first_number(&self, board: &Board, document: &BoardDocument) -> Result<u8, Error> {
        let digits = self.text.bytes().filter(u8::is_ascii_digit).count();
        if document.first_number() == 0
            || !is_blank(&self.symbols)
            || digits < board.cells.len() - board.holes()
        {
            return Ok(0);
        }
        if let Some(first) = document.words.first_number {
            return Ok(if board.cells.iter().all(|&cell| cell >= first) { first } else { 0 });
        }
        // The dialog opens with the page's own board, in its game's numbers.
        if self.text == document.in_its_numbers(&document.position().board.cells, '\n') {
            return Ok(1);
        }
        let states = self.states.unwrap_or(document.lights.states);
        first_number(|number| board.cells.contains(&number), states).map_err(|mut question| {
            for (choice, first) in question.choices.iter_mut().zip([1, 0]) {
                let cells =
                    board.cells.iter().map(|&cell| if cell == HOLE { HOLE } else { cell - first });
                choice.sketch =
                    Some(Sketch::Cells(Board { cells: cells.collect(), ..*board }, states));
            }
            question
        })
    }

    /// Asks about a board that is as wide or as high as its game's, but not both.
    fn check_shape(
        &self,
        board: &Board,
        states: u8,
        document: &BoardDocument,
    ) -> Result<(), Error> {
        let game = document.preset.filter(|game| game.sizes == Sizes::One && **game != FLIP);
        let Some((height, width)) = game.map(|game| game.shape.board().shape()) else {
            return Ok(());
        };
        let (rows, columns) = board.shape();
        if (rows == height) == (columns == width) || self.chosen.contains_key("size") {
            return Ok(());
        }
        let choice = Choice {
            sketch: Some(Sketch::Cells(board.clone(), states)),
            ..board_of_size((rows, columns))
        };
        Err(Error::new(Ask::OtherShape { rows, columns, height, width }).offering([choice]))
    }

    /// What to make of the text, once its request has been `read`.
    pub fn propose(
        &self,
        read: Result<ReadLights, Error>,
        document: &BoardDocument,
    ) -> Result<Import, Error> {
        let read =
            read.or_else(|question| self.without_asking(&question, document).ok_or(question))?;
        if read.has_own_rules || self.chosen.keys().any(|name| name != "board" && name != "size") {
            let preset = read.preset;
            // Flip has two states, whatever the dialog says.
            let states = if preset == Some(&FLIP) { 2 } else { read.lights.states };
            return Ok(Import::Game(Lights { states, ..read.lights }, preset));
        }
        let ReadLights { lights: Lights { board, wiring, states: read_states, .. }, notes, .. } =
            read;
        let mut notes: Vec<Phrase> = notes.into_iter().map(|note| note.phrase).collect();
        notes.extend(
            self.games_symbols(document).map(|symbols| Symbols::game_symbols(&symbols).into()),
        );
        let mut board = self.fitted(board, document, &mut notes);
        self.check_shape(&board, read_states, document)?;
        let wiring = Some(wiring).filter(|wiring| matches!(wiring, Wiring::Listed(_)));
        let rules = self.rules.unwrap_or_else(|| RulesFrom::usual(document, &board));
        let stays_in_its_game = rules == RulesFrom::Kept || game_for(document, &board).is_some();
        let first = if stays_in_its_game { self.first_number(&board, document)? } else { 0 };
        let mut cells: Vec<&mut u8> =
            board.cells.iter_mut().filter(|cell| **cell != HOLE).collect();
        if first > 0 {
            for cell in &mut cells {
                **cell -= first;
            }
            notes.push(Decided::CountedFrom { first }.into());
        }
        let highest = cells.iter().map(|cell| **cell).max().unwrap_or(0);
        let usual = if stays_in_its_game { document.lights.states } else { highest.max(1) + 1 };
        // The text may have said how many there are.
        let is_stated = self.to_rules(document).states.is_none() && read_states != 2;
        let states = self.states.unwrap_or(if is_stated { read_states } else { usual });
        if highest >= states {
            return refuse(Notice::TooHigh { number: highest, states });
        }
        if self.is_swapped {
            for cell in cells {
                *cell = states - 1 - *cell;
            }
            notes.push(Decided::Swapped.into());
        }
        Ok(Import::Cells { board, states, rules, wiring, notes })
    }

    /// Gives a board the shape and the holes of the page's, where its text leaves room for that.
    fn fitted(&self, mut board: Board, document: &BoardDocument, notes: &mut Vec<Phrase>) -> Board {
        let own = &document.lights.board;
        // One row with as many cells as the page's board is a list of that board's.
        if board.rows == 1
            && own.rows > 1
            && !self.chosen.contains_key("size")
            && fills(board.cells.len(), own)
            && let Ok(shaped) = poured(&board.cells, own.clone())
        {
            notes.push(Decided::Shaped { rows: own.rows, columns: own.columns }.into());
            board = shaped;
        }
        // People write a 0 where their game has no cell.
        if self.rules != Some(RulesFrom::Fresh)
            && let Some(frame) = unmarked_holes(document, &board)
            && let Ok(with_holes) = poured(&board.cells, frame)
        {
            notes.push(Shape::Holes.into());
            board = with_holes;
        }
        board
    }
}

impl Import {
    /// What it makes of a document.
    pub fn applied(self, document: &BoardDocument) -> Result<BoardDocument, Error> {
        let (board, states, rules, wiring, notes) = match self {
            Self::Game(lights, preset) => return Ok(BoardDocument::new(lights, preset)),
            Self::Cells { board, states, rules, wiring, notes } => {
                (board, states, rules, wiring, notes)
            }
        };
        let before = match (rules, game_for(document, &board)) {
            (RulesFrom::Kept, _) => document.clone(),
            (RulesFrom::Of(game), _) | (RulesFrom::Fresh, Some(game)) => {
                BoardDocument::from_preset(game)
            }
            (RulesFrom::Plain, _) | (RulesFrom::Fresh, None) => BoardDocument::example(),
        };
        let mut after =
            before.edited(Edit::Clear)?.edited(Edit::States(Adjust::To(states.into())))?;
        after = after.edited(Edit::Cells(board))?;
        after.doubt.take_if(|doubt| *doubt == Doubt::Lowered);
        reshape::settle(&before, &mut after);
        if let Some(wiring) = wiring {
            after = after.edited(Edit::Pattern(wiring))?;
        }
        after.notes = notes;
        Ok(after.with_usual_tool())
    }
}
