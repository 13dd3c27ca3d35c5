//! A program may make several searches, and only then print what each of them has found.

use super::hearing::{Finding, Hearing};
use crate::program::answer::{Outlet, Statement, Words};

/// What is printed after a search is first heard as being about that search. If it is not true of
/// it, it is given to another search that it is true of.
pub fn share_out(hearings: &mut [Hearing]) {
    if hearings.len() < 2 {
        return;
    }
    for rank in 0..hearings.len() {
        for statement in hearings[rank].trial.statements {
            let is_its = |other: &Statement| std::ptr::eq(other, statement);
            let mut heard = hearings[rank].heard.iter().filter(|it| is_its(it.statement));
            let is_fine = heard.all(|it| it.finding.is_true() || it.finding == Finding::NoClaim);
            let comes_later = matches!(statement.outlet, Outlet::PrintedAfter | Outlet::Returned);
            if is_fine || !comes_later {
                continue;
            }
            let mut others = hearings.iter().enumerate().filter(|&(other, _)| other != rank);
            let is_about_other =
                statement.is_printed() && others.any(|(_, it)| fits(statement, it));
            if is_about_other || is_table_of_counts(statement, &hearings[..=rank]) {
                hearings[rank].heard.retain(|it| !is_its(it.statement));
            }
        }
    }
}

/// Whether it gives that search's answer, or shows the board that the search is about to be given.
fn fits(statement: &Statement, hearing: &Hearing) -> bool {
    let findings = hearing.trial.claims_of(statement).into_iter().map(|it| hearing.finding(it));
    let findings = Vec::from_iter(findings);
    let was_found = |finding: &Finding| hearing.heard.iter().any(|it| it.finding == *finding);
    let fits = |it: &Finding| {
        it.is_complete() || *it == Finding::Untouched || it.is_true() && was_found(it)
    };
    !findings.is_empty() && findings.iter().all(fits)
}

/// Whether it gives the number of solutions of each search in turn, perhaps with their sizes.
fn is_table_of_counts(statement: &Statement, hearings: &[Hearing]) -> bool {
    let words = Words::of(&statement.values).swap_remove(0).all;
    let Ok(numbers) = words.iter().map(|it| it.parse()).collect::<Result<Vec<u64>, _>>() else {
        return false;
    };
    let rows = numbers.chunks((numbers.len() / hearings.len()).clamp(1, 2));
    rows.len() == hearings.len()
        && rows.zip(hearings).all(|(row, hearing)| {
            let is_known = hearing.heard.iter().any(|it| it.finding.is_complete());
            (is_known || hearing.total == Some(0)) && row.last().copied() == hearing.total
        })
}
