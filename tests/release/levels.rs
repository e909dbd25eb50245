//! A program that uses the Rust API for levels, arrays and notes, with each type spelt out.

use lamplighter::{
    AnalyseRequest, Analysis, Answer, Budget, Counts, Error, GenerateRequest, Generated, Grid,
    Hardest, Level, LightsRequest, MachinesRequest, Natural, Note, NoteKind, Pack, PackBoard,
    PackRequest, Refutation, Repeat, Shortage, Stop, solve, solve_within,
};

#[test]
fn a_pack_comes_board_by_board() {
    let request = PackRequest::new().text("A: 10/00\nB: 01/00\nC: 12/00").size("2x2").any(false);
    let outcome = solve_within(&request.into(), &Budget::new(3600.0).threads(1)).unwrap();
    let Pack { boards, .. } = outcome.pack().unwrap();
    let PackBoard { line, name, board, game_id, answer, repeats, .. } = boards[1].clone();
    assert_eq!((line, name, game_id), (2_usize, Some("B".to_owned()), None::<Box<str>>));
    let board: Grid = board.unwrap();
    assert_eq!(board.to_string(), "01/00");
    assert_eq!(board.to_rows(), [[Some(0_u8), Some(1)], [Some(0), Some(0)]]);
    assert_eq!(answer.as_ref().and_then(Answer::total), Some(3));
    let Repeat { index, line, exact, .. } = repeats.unwrap();
    assert_eq!((index, line, exact), (0_usize, 1_usize, false));
    let error: &Error = boards[2].error.as_ref().unwrap();
    assert_eq!(error.line, Some(3));
}

#[test]
fn levels_are_generated_and_rules_analysed() {
    let request = GenerateRequest::new().size("2x2").fewest("4").count(2).seed(1).unique(false);
    let outcome = solve(&request.into()).unwrap();
    let Generated { boards, reason, .. } = outcome.generated().unwrap();
    let Level { board, answer, .. } = &boards[0];
    assert_eq!(*reason, Some(Shortage::Exhausted));
    assert_eq!(solve(&LightsRequest::new().board(board).into()).unwrap().answer(), Some(answer));

    let outcome = solve(&AnalyseRequest::new().preset("hammerwatch").into()).unwrap();
    let Analysis { positions, solvable, quiet, hardest, counts, reason, .. } =
        outcome.analysis().unwrap();
    assert_eq!(positions.to_u128(), Some(512));
    assert_eq!(solvable.as_ref().and_then(Natural::to_u128), Some(512));
    assert_eq!((quiet.clone(), *reason), (Some(Vec::<Counts>::new()), None::<Stop>));
    let hardest: &Hardest = hardest.as_ref().unwrap();
    assert_eq!((hardest.total, hardest.upper_bound, hardest.proved()), (9_u64, Some(9), true));
    assert_eq!(counts.as_ref().map(Vec::len), Some(10));
}

#[test]
fn arrays_go_in_and_notes_and_refutations_come_out() {
    let request = LightsRequest::new()
        .board([[true, false]])
        .goal(vec![vec![Some(0), None]])
        .wiring([vec![(0, -1)], vec![(1, 1)]])
        .cycles("3,4")
        .turns("both")
        .locked("1")
        .ignored("1");
    assert_eq!(solve(&request.into()).unwrap().answer().unwrap().total(), Some(1));

    let outcome = solve(&MachinesRequest::new().text("Title\n(0,1) {1,2}").into()).unwrap();
    let [Note { kind: NoteKind::Skipped, message, .. }] = outcome.notes() else { panic!() };
    assert!(message.contains("Title"));
    let joltage = outcome.machines().unwrap().machines[0].joltage.as_ref().unwrap();
    let refutation: &Refutation = joltage.refutation().unwrap();
    assert_eq!(refutation.weights.len(), 2);
}
