//! A program may make several searches, and only then print what each of them has found.

use super::hearing::{Heard, Hearing, Worth};
use crate::program::answer::{Outlet, Statement};

/// What is printed after a search is first heard as being about that search. If it is not true of
/// it, it is given to another search that it is true of.
pub fn share_out(hearings: &mut [Hearing]) {
    if hearings.len() < 2 {
        return;
    }
    for rank in 0..hearings.len() {
        for statement in hearings[rank].submission.statements {
            let is_its = |other: &Statement| std::ptr::eq(other, statement);
            let mut heard = hearings[rank].heard.iter().filter(|it| is_its(it.statement));
            let is_fine = heard.all(|it| it.worth.is_true() || it.worth.is_neutral());
            let comes_later = matches!(statement.outlet, Outlet::PrintedAfter | Outlet::Returned);
            if is_fine || !comes_later {
                continue;
            }
            let mut others = hearings.iter().enumerate().filter(|&(other, _)| other != rank);
            let is_about_other =
                statement.is_printed() && others.any(|(_, it)| fits(statement, it));
            let worth = match hearings[rank].total {
                Some(total) if is_table_of_counts(statement, &hearings[..=rank]) => {
                    Worth::RightCount(total)
                }
                // This search's own answer must then be printed too.
                _ if is_about_other => Worth::NoClaim,
                _ => continue,
            };
            hearings[rank].heard.retain(|it| !is_its(it.statement));
            hearings[rank].heard.push(Heard { statement, worth, is_aside: false });
        }
    }
}

/// Whether it gives that search's answer, or shows the board that the search is about to be given.
fn fits(statement: &Statement, hearing: &Hearing) -> bool {
    let worths = hearing.submission.claims_of(statement).into_iter().map(|it| hearing.worth_of(it));
    let worths = Vec::from_iter(worths);
    let was_found = |worth: &Worth| hearing.heard.iter().any(|it| it.worth == *worth);
    let fits =
        |it: &Worth| it.is_complete() || *it == Worth::Untouched || it.is_true() && was_found(it);
    !worths.is_empty() && worths.iter().all(fits)
}

/// Whether it gives the number of solutions of each search in turn, perhaps with their sizes.
fn is_table_of_counts(statement: &Statement, hearings: &[Hearing]) -> bool {
    let words = statement.words().all;
    let Ok(numbers) = words.iter().map(|it| it.parse()).collect::<Result<Vec<u64>, _>>() else {
        return false;
    };
    let rows = numbers.chunks((numbers.len() / hearings.len()).clamp(1, 2));
    rows.len() == hearings.len()
        && rows.zip(hearings).all(|(row, hearing)| {
            let is_known = hearing.heard.iter().any(|it| it.worth.is_complete());
            (is_known || hearing.total == Some(0)) && row.last().copied() == hearing.total
        })
}
