//! A program that uses every item of the public Rust API. Each type is spelt out, so that a
//! changed signature does not compile.

use std::fmt::Debug;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};

use lamplighter::search::{Puzzle, Search, Verdict, breadth_first};
use lamplighter::{
    Answer, Budget, Counts, Error, HanoiRequest, LightsRequest, MachineLine, Machines,
    MachinesRequest, Method, Move, Outcome, Progress, Request, RiverRequest, Status, Stop, solve,
    solve_within,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn answer(request: impl Into<Request>) -> Answer {
    let outcome: Outcome = solve(&request.into()).unwrap();
    assert!(outcome.machines().is_none());
    let Outcome::Puzzle(answer) = outcome else { panic!("not one puzzle") };
    answer
}

#[test]
fn the_types_keep_their_traits() {
    fn value<T: Clone + Debug + PartialEq + Send + Sync + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn request<T: Default + Into<Request>>() {}
    fn result<T: Eq + Serialize>() {}
    fn choice<T: Copy>() {}
    fn input<T: Serialize + DeserializeOwned>() {}
    fn error<T: std::error::Error>() {}

    value::<(LightsRequest, MachinesRequest, HanoiRequest, RiverRequest, Request, Progress)>();
    value::<(Outcome, Answer, Machines, MachineLine, Counts, Move, Status, Method, Stop, Error)>();
    value::<(Search<u8>, Verdict<u8>)>();
    request::<LightsRequest>();
    request::<MachinesRequest>();
    request::<HanoiRequest>();
    request::<RiverRequest>();
    result::<(Outcome, Answer, Machines, MachineLine, Counts, Move, Status, Method, Stop, Error)>();
    choice::<(Status, Method, Stop, Progress)>();
    input::<Request>();
    error::<Error>();
    assert_eq!(Progress::default().explored, 0);
}

#[test]
fn a_board_is_solved_or_refuted() {
    let request = LightsRequest::new()
        .preset("classic")
        .board(String::from("XOO/OOO/OOO"))
        .size("3x3")
        .states(2)
        .pattern("plus")
        .wrap("none")
        .goal("off")
        .rule("free")
        .symbols("OX")
        .any(false)
        .time_limit(3600.0);
    assert!(matches!(Request::from(request.clone()), Request::Lights(same) if same == request));
    let solved = answer(request);
    let presses: &Counts = solved.presses().unwrap();
    let listed: Vec<u64> = presses.to_vec();
    assert_eq!(listed, [1, 0, 1, 0, 0, 1, 1, 1, 0]);
    assert!(presses.iter().eq(listed));
    assert_eq!((presses.len(), presses.is_empty(), presses.get(2)), (9_usize, false, Some(1_u64)));
    assert_eq!((solved.total(), solved.lower_bound()), (Some(5_u128), Some(5_u128)));
    assert_eq!((solved.minimal(), solved.nullity()), (true, Some(0_u32)));

    let refuted = answer(LightsRequest::new().board("10").wiring("(0,1)"));
    let fixes: Option<&[(u32, u8)]> = refuted.fixes();
    assert_eq!(fixes, Some(&[(0, 0), (1, 1)][..]));
    assert_eq!(refuted.witness().map(Counts::to_vec), Some(vec![1, 1]));
    match refuted.status() {
        Status::Unsolvable => {}
        Status::Solved | Status::Stopped => panic!("{refuted:?}"),
    }
}

#[test]
fn moves_are_pairs_and_crossings() {
    let hanoi = answer(HanoiRequest::new().discs(1).pegs(4).start("1").time_limit(3600.0));
    let moves: Option<&[Move]> = hanoi.moves();
    assert_eq!(moves, Some(&[Move::Lift { from: 1, to: 3 }][..]));
    assert!(hanoi.explored() > Some(1_u64));

    let lock = answer(LightsRequest::new().preset("gothic-lock").board("3343"));
    assert_eq!(lock.moves(), Some(&[Move::Press { switch: 2, amount: -1 }][..]));

    let river = answer(RiverRequest::new().pairs(1).boat(2).time_limit(3600.0));
    assert_eq!(river.moves(), Some(&[Move::Crossing { knights: vec![0_u8], pages: vec![0] }][..]));
}

#[test]
fn machines_come_line_by_line() {
    let request =
        MachinesRequest::new().text("Title\n[#] (0)\n{3}\n[.] (").method("parity").time_limit(60.0);
    let outcome = solve(&request.into()).unwrap();
    assert!(outcome.answer().is_none() && matches!(outcome, Outcome::Machines(_)));
    let list: &Machines = outcome.machines().unwrap();
    assert_eq!((list.lights_total(), list.joltage_total()), (None::<u128>, None::<u128>));
    assert_eq!(list.skipped, 1_usize);

    let lines: &Vec<MachineLine> = &list.machines;
    let MachineLine { line, joined_to, lights, joltage, .. } = lines[0].clone();
    assert_eq!((line, joined_to), (2_usize, Some(3_u32)));
    assert_eq!(lights.unwrap().total(), Some(1));
    assert_eq!(joltage.unwrap().method(), Some(Method::Parity));
    assert_ne!(Method::Parity, Method::Lattice);

    let error: Box<Error> = lines[1].error.clone().unwrap();
    assert_eq!((error.line, error.column), (Some(4_usize), Some(6_usize)));
    let message: String = error.message.clone();
    assert_eq!(error.to_string(), message);
}

#[test]
fn a_budget_stops_the_work() {
    let request: Request =
        HanoiRequest::new().discs(16).start("0120120120120120").pegs(4).time_limit(1e9).into();
    let reason = |budget: Budget| {
        let outcome: Result<Outcome, Error> = solve_within(&request, &budget);
        outcome.unwrap().answer().unwrap().reason()
    };
    assert_eq!(reason(Budget::new(0.0)), Some(Stop::Time));
    assert_eq!(reason(Budget::new(3600.0).memory(1_usize << 16)), Some(Stop::Memory));

    let now = std::cell::Cell::new(0.0);
    let watched = Budget::with_clock(1e9, || now.replace(now.get() + 1.0)).watch(|progress| {
        let &Progress { seconds, fraction, explored, best, .. } = progress;
        let seen: (f64, Option<f64>, u64, Option<u64>) = (seconds, fraction, explored, best);
        assert!(seen.0 > 0.0);
        ControlFlow::Break(())
    });
    assert_eq!(reason(watched), Some(Stop::Cancelled));
}

/// Counts down to zero, by one or by two.
struct Countdown;

impl Puzzle for Countdown {
    type State = u8;
    type Move = u8;
    type Key = u8;

    fn moves(&self, state: &u8, visit: impl FnMut(u8)) {
        (1..=2.min(*state)).for_each(visit);
    }
    fn apply(&self, state: &u8, step: &u8) -> u8 {
        state - step
    }
    fn key(&self, state: &u8) -> u8 {
        *state
    }
    fn is_solved(&self, state: &u8) -> bool {
        *state == 0
    }
    fn dense_index(&self) -> Option<(usize, impl Fn(&u8) -> usize)> {
        Some((256, |key: &u8| usize::from(*key)))
    }
    fn heap_bytes(&self) -> usize {
        0
    }
}

#[test]
fn a_puzzle_of_ones_own_is_searched() {
    let Search { verdict, explored, .. } = breadth_first(&Countdown, 4, &Budget::new(3600.0));
    assert_eq!(explored, 5_u64);
    match verdict {
        Verdict::Solved(moves) => assert_eq!(moves, [2, 2]),
        Verdict::Unsolvable | Verdict::Stopped(_) => panic!("4 is two steps from 0"),
    }
}
