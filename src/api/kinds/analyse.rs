//! The kind `analyse`.

use std::borrow::Cow;

use super::lights::Game;
use super::lights::read::ReadLights;
use super::lights::rules::{Rules, rule_setters};
use super::studied;
use crate::api::kind::{Kind, SolveContext, Solved};
use crate::api::levels::{Analysis, Grid, Hardest, Natural};
use crate::api::outcome::Outcome;
use crate::budget::Stop;
use crate::format::board::notation::DIGIT_STATES;
use crate::format::error::Error;
use crate::format::fields::declare::request;
use crate::puzzles::levels::analyse::{Findings, Study};
use crate::puzzles::levels::rule_set::{RuleSet, settings};
use crate::puzzles::lights::Lights;
use crate::words::notes::Note;

request! {
    /// A set of rules, to learn how many boards can be solved under them, and how hard those get.
    pub struct AnalyseRequest = "analyse" with rules: Rules {}
}

rule_setters!(AnalyseRequest);

impl Kind for AnalyseRequest {
    type Puzzle = Game;

    fn solve(request: Cow<Self>, context: SolveContext) -> Result<Solved<Game>, Error> {
        let ReadLights { lights, preset, notes, .. } = studied::read(&request.rules)?;
        let outcome = analyse(&lights, &notes, context);
        Ok(Solved { outcome, puzzle: Game { lights, preset } })
    }
}

fn analyse(lights: &Lights, notes: &[Note], context: SolveContext) -> Outcome {
    let positions = Natural::from_biguint(&settings(lights, |_| true));
    let outcome = |findings: &Findings, reason: Option<Stop>| {
        let hardest = findings.hardest.clone().map(|(cells, total)| Hardest {
            board: Grid::new(lights, cells),
            total,
            upper_bound: findings.ceiling,
        });
        Outcome::Analysis(Box::new(Analysis {
            positions: positions.clone(),
            solvable: findings.solvable.as_ref().map(Natural::from_biguint),
            solvable_at_most: findings.solvable_at_most.as_ref().map(Natural::from_biguint),
            quiet: findings.quiet.clone(),
            hardest,
            counts: findings
                .counts
                .as_ref()
                .map(|counts| counts.iter().map(Natural::from_biguint).collect()),
            reason,
            notes: notes.to_vec(),
            columns: if lights.is_tied() { lights.board.columns } else { lights.switches() },
            has_long_counts: lights.modulus() > DIGIT_STATES.into(),
        }))
    };
    let report = |findings: &Findings| {
        if let Some(report) = context.drafts {
            report(outcome(findings, Some(Stop::Cancelled)));
        }
    };
    let studied = RuleSet::new(lights.clone(), context.budget).and_then(|rules| {
        let mut study = Study::new(&rules, context.budget)?;
        let reason = study.complete(&report).err();
        Ok(outcome(&study.findings, reason))
    });
    studied.unwrap_or_else(|stop| outcome(&Findings::default(), Some(stop)))
}
