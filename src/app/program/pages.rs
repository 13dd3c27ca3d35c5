//! What a program's run gives to be exported.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::ProgramTab;
use super::workbench::Workbench;
use crate::app::AppContext;
use crate::app::export::{Export, Offer, OwnCode, Pages, Subject};
use crate::export::worksheet::{Handout, ProgramSheet, SheetCall};
use crate::export::{Picture, Print, tree};
use crate::i18n::{Localizer, Message, joined};
use crate::message;
use crate::program::Call;
use crate::program::pictures::{self, PictureKind};
use crate::program::recording::Content;
use crate::program::replay::Script;
use crate::scene::{Scene, Switches};
use crate::search::Goal;
use crate::watch::Seek;

impl ProgramTab {
    pub(super) fn script_to_export(&self) -> Option<&Arc<Script>> {
        self.workbench.judged_run().filter(|_| self.view.is_of_workbench())?.script.as_ref()
    }
}

/// The lines that make the calls are the ones that a teacher most often leaves out.
fn own_code(script: &Script) -> OwnCode {
    let inner = script.tree().calls().filter(|call| call.parent().is_some());
    let lines = inner.filter_map(|call| (call.recorded().entry.line? as usize).checked_sub(1));
    OwnCode {
        lines: script.analysis.source.lines().to_vec(),
        usual_gaps: BTreeSet::from_iter(lines),
    }
}

/// `given_call` is the one that the teacher has given in place of the file's own.
fn remarks(script: &Script, given_call: Option<String>) -> Vec<Message> {
    let functions = BTreeSet::from_iter(script.tree().calls().map(|call| &call.function().name));
    let remarks = [
        given_call.map(|call| message!("sheet-given-call", call = call)),
        Some(message!("sheet-own-functions", functions = joined(functions, ", "))),
        script.remark_on_cache(),
        script.analysis.remark_on_order(),
    ];
    remarks.into_iter().flatten().collect()
}

fn sheet_call(call: Call) -> SheetCall {
    const LONGEST_RESULT: usize = 40;
    let heading = call.heading();
    // A node is known by its own value, which is all that its heading shows.
    let is_abridged = heading.replace(", …)", "").contains('…');
    let result = call.returned().filter(|it| it.content() != Content::None && it.is_whole());
    SheetCall {
        result: result.and_then(|it| it.whole_text(LONGEST_RESULT)).filter(|_| !is_abridged),
        heading,
        depth: call.depth(),
        is_leaf: call.is_leaf(),
    }
}

/// The board or the picture as it is on screen.
fn picture_pages(
    script: &Script,
    offer: Option<pictures::Offer>,
    step: usize,
    print: &Print,
) -> Option<Handout> {
    /// In points. A picture's letters are half a unit high.
    const LARGEST_UNIT: f32 = 44.0;
    let switches = &Switches::default();
    let Some(offer) = offer else {
        let draw = |scene: &mut Scene| script.draw(step, scene, None);
        return Some(Handout::of(
            Picture::of_board(script.extent(step)?, switches, &draw).pages(print),
        ));
    };
    let picture = script.picture(&offer, step)?;
    let draw = |scene: &mut Scene| picture.draw_or_explain(script.moment_at(step, None), scene);
    let mut page = Picture::of_board(picture.extent(), switches, &draw);
    page.largest_unit = LARGEST_UNIT;
    // The caption speaks of open calls, and the turtle's of clicks.
    let has_caption = offer.kind != PictureKind::Turtle && step + 1 < script.length();
    page.caption = picture.caveat().or(has_caption.then(|| offer.kind.caption()));
    Some(Handout::of(page.pages(print)))
}

impl Workbench {
    fn watched_step(&self) -> Option<u64> {
        Some(self.watch.view.snapshot()?.step_view.counters().step)
    }

    pub fn offer_to_export(&self, localizer: Localizer, app: &AppContext) -> Offer {
        let title = self.example().map(|example| localizer.tr(&example.title));
        let script = self.judged_run().and_then(|run| run.script.as_deref());
        Offer {
            subject: Subject::Worksheet,
            title: title.unwrap_or_else(|| self.name(localizer)),
            algorithms: Vec::new(),
            algorithm: None,
            goal: Goal::All,
            has_goal: false,
            dialect: app.watch.code,
            style: self.watch.state(&app.watch).tree,
            has_watched: self.watched_step().is_some_and(|step| step > 0),
            code: script.map(own_code),
        }
    }

    pub fn pages_to_export(&self, script: Arc<Script>, export: &Export) -> Pages {
        let Export { subject, print, style, is_as_watched, choices, gaps, .. } = export.clone();
        match subject {
            Subject::Board => {
                let offer = self.watch.picture(&script).cloned();
                let step = self.watched_step().map_or(script.length() - 1, |step| step as usize);
                Box::new(move |_| {
                    Ok(picture_pages(&script, offer, step, &print)
                        .ok_or(message!("export-no-picture"))?)
                })
            }
            Subject::Tree => {
                let moment = is_as_watched.then(|| self.watch.view.moment());
                Box::new(move |cancel_check| {
                    let name = message!("bare", text = script.tree().name());
                    let playback = &mut *script.playback();
                    tree::wind(
                        playback,
                        moment.map_or(tree::WHOLE_SEARCH, Seek::ToMoment),
                        cancel_check,
                    )?;
                    Ok(Handout::of(tree::pages(playback, name, style, &print, cancel_check)?))
                })
            }
            Subject::Worksheet => {
                let given_call = self.trial.run_with.call.clone();
                Box::new(move |_| {
                    let sheet = ProgramSheet {
                        lines: script.analysis.source.lines().to_vec(),
                        output: script.analysis.recording.output.clone(),
                        calls: script.tree().calls().map(sheet_call).collect(),
                        remarks: remarks(&script, given_call),
                        labelling: script.labelling(),
                        has_results_in_tree: !script.has_search(),
                        gaps,
                        choices,
                    };
                    Ok(sheet.make(&mut *script.playback(), &print))
                })
            }
        }
    }
}
