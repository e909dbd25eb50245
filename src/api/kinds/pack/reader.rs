//! From the text of a pack to the cells of each board.

use crate::api::kinds::lights::Rules;
use crate::api::kinds::lights::cells::CellSource;
use crate::api::kinds::lights::parsed::ParsedRules;
use crate::api::kinds::lights::read::{self, ReadLights};
use crate::format::board::{self, CellArray, Document, NamedArray, ParsedBoard, Piece};
use crate::format::choice::FieldValues;
use crate::format::error::Error;
use crate::format::fields::given::Given;
use crate::format::flip;
use crate::format::rules::write_size;
use crate::format::text::joined;
use crate::puzzles::lights::{Board, HOLE, Lights};
use crate::words::notes::{Note, Symbols};
use crate::words::questions::Ask;

/// The first boards, which show what the symbols stand for, and which questions the rules raise.
const SAMPLED: usize = 25;

/// A pack that is cut into its boards.
pub struct CutPack<'a> {
    pub document: Document<'a>,
    /// With the symbols that were learnt, and the size of their `board`.
    rules: Rules,
    /// That board.
    frame: Option<Board>,
    /// Whether any solution will do.
    any: bool,
}

impl<'a> CutPack<'a> {
    /// Refuses what is wrong with the rules, or with the text as a whole.
    pub fn new(
        boards: Option<&'a Given<Vec<NamedArray>>>,
        mut rules: Rules,
        any: bool,
    ) -> Result<Self, Error> {
        let frame = match rules.board {
            Some(_) => Some(read::any_layout(&rules)?.lights.board),
            None => None,
        };
        rules.size = frame.as_ref().map(|frame| write_size(frame.shape())).or(rules.size);
        let mut expected = parse(&rules, frame.as_ref())?.expected()?;
        let document = if let Some(Given::Array(arrays)) = boards {
            Document::from_arrays(arrays)?
        } else {
            let text = boards.and_then(Given::text).unwrap_or_default();
            if expected.cells.is_none() && rules.wiring.is_some() {
                expected.cells = wired_cells(text, &rules, expected);
            }
            board::pack(text, expected)?
        };
        Ok(Self { document, rules, frame, any })
    }

    /// Learns what its symbols stand for. That holds for all its boards.
    pub fn with_symbols(mut self) -> Result<Self, Error> {
        let Self { document, rules, .. } = &mut self;
        let sample = &document.pieces[..document.pieces.len().min(SAMPLED)];
        let states = parse(rules, None)?.bare.states;
        let own = document.fields(&sample[0], states);
        if rules.symbols.is_some() || own.contains_key("symbols") || document.has_masks() {
            return Ok(self);
        }
        let all = rules.clone().with_own_rules(&own);
        let states = parse(&all, None).map_or(states, |parsed| parsed.bare.states);
        let written = || joined(sample.iter().map(|piece| document.written(piece)), "\n");
        let of_its_game = read::preset(&all)
            .ok()
            .flatten()
            .and_then(|game| board::named::symbols(&written(), &game.dialect, states));
        let legend = match of_its_game {
            Some(symbols) => Some((symbols.clone(), Symbols::game_symbols(&symbols).into())),
            None => document.legend(sample, states).or_else(|error| {
                if error.choices.is_empty() { Ok(None) } else { Err(error.naming_its_line(1)) }
            })?,
        };
        if let Some((symbols, note)) = legend {
            (rules.symbols, rules.states) = (Some(symbols), all.states.or(rules.states));
            document.notes.push(note);
        }
        Ok(self)
    }
}

fn parse<'r>(rules: &'r Rules, frame: Option<&Board>) -> Result<ParsedRules<'r>, Error> {
    let game = rules.board_text().and_then(flip::read).transpose()?;
    let mut parsed = ParsedRules::new(rules, read::preset(rules)?, game)?;
    parsed.frame = frame.cloned().or(parsed.frame);
    Ok(parsed)
}

/// The cells of the first row, if that has all that a listed wiring moves.
fn wired_cells(text: &str, rules: &Rules, expected: board::Expected) -> Option<usize> {
    let row = board::first_row(text, expected)?;
    let blank = Rules {
        symbols: None,
        board: Some(Given::Array(CellArray(vec![vec![Some(0); row]]))),
        ..rules.clone()
    };
    read::any_layout(&blank).map_or_else(|error| !error.choices.is_empty(), |_| true).then_some(row)
}

/// Boards with the same key have the same equations.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FrameKey<'a> {
    shape: (usize, usize),
    holes: Vec<usize>,
    /// The part of a game ID that gives its wiring.
    own_wiring: Option<&'a str>,
    /// The rules that the text gives this board.
    pub own_rules: FieldValues,
}

impl<'a> FrameKey<'a> {
    pub fn new(board: &Board, game_id: Option<&'a str>, own_rules: FieldValues) -> Self {
        let holes = (0..board.cells.len()).filter(|&cell| board.cells[cell] == HOLE).collect();
        let own_wiring = game_id.and_then(|id| id.rsplit_once(',')).map(|(wiring, _)| wiring);
        Self { shape: board.shape(), holes, own_wiring, own_rules }
    }
}

/// One board, before its rules are laid around it.
pub struct Start<'a> {
    pub board: Board,
    pub notes: Vec<Note>,
    pub key: FrameKey<'a>,
    pub game_id: Option<&'a str>,
}

/// Reads the boards of one pack.
pub struct Reader<'a> {
    pub document: &'a Document<'a>,
    rules: &'a Rules,
    frame: Option<&'a Board>,
    parsed: ParsedRules<'a>,
    any: bool,
}

impl<'a> Reader<'a> {
    pub fn new(CutPack { document, rules, frame, any }: &'a CutPack<'a>) -> Result<Self, Error> {
        Ok(Self {
            document,
            rules,
            frame: frame.as_ref(),
            parsed: parse(rules, frame.as_ref())?,
            any: *any,
        })
    }

    /// The puzzles of the first boards, and of the first with each set of rules of its own. A
    /// question about the request's rules is one about the whole pack, and so is an error here.
    pub fn sample(&self) -> Result<Vec<Lights>, Error> {
        let mut puzzles = Vec::new();
        let mut keys = Vec::new();
        for (at, piece) in self.document.pieces.iter().enumerate() {
            let is_new = || {
                piece.has_settings() && !piece.shares_settings_with(&self.document.pieces[at - 1])
            };
            let Some(Ok(start)) = (at < SAMPLED || is_new()).then(|| self.read(piece)) else {
                continue;
            };
            if at >= SAMPLED && (keys.len() > SAMPLED || keys.contains(&start.key.own_rules)) {
                continue;
            }
            match self.around(&start, start.board.clone()) {
                Ok(read) => puzzles.push(read.lights),
                Err(error) if !error.choices.is_empty() && start.key.own_rules.is_empty() => {
                    return Err(error);
                }
                Err(_) => {}
            }
            if !keys.contains(&start.key.own_rules) {
                keys.push(start.key.own_rules);
            }
        }
        Ok(puzzles)
    }

    /// Calls `then` with the request's rules, or with a board's `own` in their place.
    fn with_rules<T>(
        &self,
        own: &FieldValues,
        then: impl FnOnce(&Rules, &ParsedRules) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if own.is_empty() {
            return then(self.rules, &self.parsed);
        }
        let rules = self.rules.clone().with_own_rules(own);
        then(&rules, &parse(&rules, self.frame)?)
    }

    pub fn read(&self, piece: &Piece) -> Result<Start<'a>, Error> {
        // A choice would change the whole request, so one board has none.
        let placed =
            |error: Error| Error { choices: Box::default(), ..error.naming_its_line(piece.line) };
        if let Some(doubt) = piece.doubt() {
            return Err(placed(doubt.clone()));
        }
        if piece.is_order_open() && self.rules.symbols.is_none() {
            return Err(placed(Error::new(Ask::WhichOrder)));
        }
        let line = self.document.one_line(piece);
        let game = line
            .filter(|line| line.contains(':'))
            .and_then(flip::read)
            .transpose()
            .map_err(placed)?;
        let game_id = line.filter(|_| game.is_some());
        let mut own_rules = self.document.fields(piece, self.parsed.bare.states);
        let cells = CellSource::InPack(self.document, piece);
        let read = |_: &Rules, parsed: &ParsedRules| parsed.board(Some(cells));
        let ParsedBoard { board, notes, .. } = match game {
            Some(game) => ParsedBoard::plain(game.board),
            None => self.with_rules(&own_rules, read).map_err(placed)?,
        };
        if !own_rules.is_empty() {
            let mut rules = self.rules.clone();
            own_rules.retain(|name, own| {
                name != "size" && name != "symbols" && rules.text_of(name).as_ref() != Some(own)
            });
        }
        let key = FrameKey::new(&board, game_id, own_rules);
        Ok(Start { board, notes, key, game_id })
    }

    /// The rules of a board, around one with every cell at 0.
    pub fn frame(&self, start: &Start) -> Result<ReadLights, Error> {
        let cells = start.board.cells.iter().map(|&state| if state == HOLE { HOLE } else { 0 });
        self.around(start, Board { cells: cells.collect(), ..start.board })
    }

    fn around(&self, start: &Start, board: Board) -> Result<ReadLights, Error> {
        let mut read = self.with_rules(&start.key.own_rules, |rules, parsed| {
            let Some(game) = start.game_id.and_then(flip::read).transpose()? else {
                return parsed.around(ParsedBoard::plain(board));
            };
            let own = ParsedRules::new(rules, read::preset(rules)?, Some(game))?;
            own.own_board(None)?;
            own.around(ParsedBoard::plain(board))
        })?;
        read.lights.any = self.any;
        Ok(read)
    }
}
