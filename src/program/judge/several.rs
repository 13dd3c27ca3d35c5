//! A program may make several searches, and only then print what each of them has found.

use super::answer_check::{AnswerCheck, CheckedClaim, ClaimResult};
use crate::program::answer::{Outlet, Statement};

/// What is printed after a search is first checked against that search. If it is not true of it, it
/// is given to another search that it is true of.
pub fn share_out(answer_checks: &mut [AnswerCheck]) {
    if answer_checks.len() < 2 {
        return;
    }
    for rank in 0..answer_checks.len() {
        for statement in answer_checks[rank].submission.statements {
            let is_its = |other: &Statement| std::ptr::eq(other, statement);
            let mut claims = answer_checks[rank].claims.iter().filter(|it| is_its(it.statement));
            let is_fine = claims.all(|it| it.result.is_true() || it.result.is_neutral());
            let comes_later = matches!(statement.outlet, Outlet::PrintedAfter | Outlet::Returned);
            if is_fine || !comes_later {
                continue;
            }
            let mut others = answer_checks.iter().enumerate().filter(|&(other, _)| other != rank);
            let is_about_other =
                statement.is_printed() && others.any(|(_, it)| fits(statement, it));
            let result = match answer_checks[rank].total {
                Some(total) if is_table_of_counts(statement, &answer_checks[..=rank]) => {
                    ClaimResult::RightCount(total)
                }
                // This search's own answer must then be printed too.
                _ if is_about_other => ClaimResult::NoClaim,
                _ => continue,
            };
            answer_checks[rank].claims.retain(|it| !is_its(it.statement));
            answer_checks[rank].claims.push(CheckedClaim { statement, result, is_aside: false });
        }
    }
}

/// Whether the statement gives the search's answer, or shows the board that the search is about to
/// be given.
fn fits(statement: &Statement, answer_check: &AnswerCheck) -> bool {
    let results = answer_check
        .submission
        .claims_of(statement)
        .into_iter()
        .map(|it| answer_check.result_of(it));
    let results = Vec::from_iter(results);
    let was_found =
        |result: &ClaimResult| answer_check.claims.iter().any(|it| it.result == *result);
    let fits = |it: &ClaimResult| {
        it.is_complete() || *it == ClaimResult::Untouched || it.is_true() && was_found(it)
    };
    !results.is_empty() && results.iter().all(fits)
}

/// Whether the statement gives the number of solutions of each search in turn, perhaps with their
/// sizes.
fn is_table_of_counts(statement: &Statement, answer_checks: &[AnswerCheck]) -> bool {
    let words = statement.words().all;
    let Ok(numbers) = words.iter().map(|it| it.parse()).collect::<Result<Vec<u64>, _>>() else {
        return false;
    };
    let rows = numbers.chunks((numbers.len() / answer_checks.len()).clamp(1, 2));
    rows.len() == answer_checks.len()
        && rows.zip(answer_checks).all(|(row, answer_check)| {
            let is_known = answer_check.claims.iter().any(|it| it.result.is_complete());
            (is_known || answer_check.total == Some(0)) && row.last().copied() == answer_check.total
        })
}
