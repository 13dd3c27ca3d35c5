//! The worksheet of a user's own program.

use std::collections::{BTreeMap, BTreeSet};

use super::counts::{self, Count};
use super::study::{LONGEST_DONE_WHOLE, USUAL_START, call_tree, room_for_tree};
use super::tree::{self, TreeTask};
use super::{Choices, Exercise, Handout, Heading, Obstacle, Plan, Writer, listing};
use crate::engine::Target;
use crate::export::Print;
use crate::export::flow::BODY;
use crate::i18n::{Message, joined};
use crate::message;
use crate::watch::{Playback, Seek};

const MOST_RESULTS: usize = 12;
const MOST_PRINTED_LINES: usize = 8;

pub struct ProgramSheet {
    pub lines: Vec<String>,
    /// The indices of the lines to complete.
    pub gaps: BTreeSet<usize>,
    pub output: String,
    /// In the order in which they begin.
    pub calls: Vec<SheetCall>,
    /// Which calls count, and what is unusual about them.
    pub remarks: Vec<Message>,
    /// What each node of the tree is to be labelled with.
    pub labelling: Message,
    /// The tree of a board has none.
    pub has_results_in_tree: bool,
    pub choices: Choices,
}

pub struct SheetCall {
    pub heading: String,
    /// This is `None` if it returns nothing, or if its heading or its result is abridged.
    pub result: Option<String>,
    pub depth: usize,
    pub is_leaf: bool,
}

impl ProgramSheet {
    /// The calls whose heading is enough to tell their result. They are sorted, since their own
    /// order would give the tree away.
    fn results(&self, followed: usize) -> Vec<Count> {
        let mut results = BTreeMap::<_, BTreeSet<_>>::new();
        for SheetCall { heading, result, .. } in &self.calls {
            results.entry(heading).or_default().insert(result);
        }
        let mut asked = BTreeMap::new();
        for SheetCall { heading, result, .. } in &self.calls[..followed] {
            if results[heading].len() == 1 && asked.len() < MOST_RESULTS {
                asked.extend(result.as_ref().map(|result| ((heading.len(), heading), result)));
            }
        }
        let count = |((_, call), result): ((_, &String), _)| {
            Count::of(message!("count-result", call = call.as_str()), result)
        };
        asked.into_iter().map(count).collect()
    }

    fn counts(&self) -> [Count; 3] {
        let leaves = self.calls.iter().filter(|call| call.is_leaf).count();
        [
            Count::of(message!("count-calls"), self.calls.len()),
            Count::of(message!("count-childless"), leaves),
            Count::of(message!("count-open-calls"), self.levels(self.calls.len())),
        ]
    }

    fn levels(&self, followed: usize) -> usize {
        self.calls[..followed].iter().map(|call| call.depth + 1).max().unwrap_or(1)
    }

    fn plan(&self) -> Plan {
        let usual =
            if self.calls.len() <= LONGEST_DONE_WHOLE { self.calls.len() } else { USUAL_START };
        let followed = self.choices.calls.map_or(usual, usize::from).min(self.calls.len());
        let is_cut_short = followed < self.calls.len();
        let obstacle = |exercise| match exercise {
            Exercise::Listing | Exercise::Tree => None,
            Exercise::Results => (self.results(followed).is_empty())
                .then_some(Obstacle::NotForBoard(message!("exercise-no-results"))),
            Exercise::Counts => {
                is_cut_short.then_some(Obstacle::NotForBoard(message!("exercise-not-whole")))
            }
            _ => Some(Obstacle::NotForProblem),
        };
        let obstacles =
            Exercise::ALL.into_iter().filter_map(|it| Some((it, obstacle(it)?))).collect();
        let usual = [Exercise::Tree, Exercise::Results, Exercise::Counts];
        let mut exercises = self.choices.exercises.clone().unwrap_or(usual.into());
        exercises.retain(|&it| obstacle(it).is_none());
        let lacks_gaps = self.gaps.is_empty() && exercises.contains(&Exercise::Listing);
        let advice = lacks_gaps.then_some(message!("export-advice-no-gap"));
        Plan {
            exercises,
            obstacles,
            calls: followed as u16,
            is_cut_short,
            advice,
            ..Plan::default()
        }
    }

    fn asks_results_in_tree(&self, plan: &Plan) -> bool {
        self.has_results_in_tree
            && plan.exercises.is_superset(&[Exercise::Tree, Exercise::Results].into())
    }

    fn write_code(&self, writer: &mut Writer, has_gaps: bool) {
        if has_gaps {
            writer.begin(Exercise::Listing, &[message!("task-own-listing")], 0.0);
        }
        for (index, code) in self.lines.iter().enumerate() {
            if has_gaps && self.gaps.contains(&index) {
                listing::gap_line(writer, code, None);
            } else if has_gaps || !writer.is_key() {
                listing::write_line(&mut writer.flow, code);
            }
        }
        writer.flow.skip(4.0);
        writer.flow.paragraph(&joined(self.remarks.iter().map(|it| writer.tr(it)), " "), BODY);
    }

    /// It is all that tells a student what the missing lines are for.
    fn write_output(&self, writer: &mut Writer) {
        let count = self.output.lines().count();
        let title = match count {
            0 => return,
            1..=MOST_PRINTED_LINES => message!("sheet-own-output"),
            _ => message!("sheet-own-output-start", count = count),
        };
        writer.flow.skip(6.0);
        writer.flow.paragraph(&writer.tr(title), BODY);
        for line in self.output.lines().take(MOST_PRINTED_LINES) {
            listing::write_line(&mut writer.flow, line);
        }
    }

    fn write(&self, writer: &mut Writer, plan: &Plan, tree: &TreeTask) {
        let has = |exercise| plan.exercises.contains(&exercise);
        let has_gaps = has(Exercise::Listing) && !self.gaps.is_empty();
        self.write_code(writer, has_gaps);
        if has_gaps || writer.is_key() {
            self.write_output(writer);
        }
        if has(Exercise::Tree) {
            tree::exercise(writer, tree);
        }
        // A list of the calls would give the tree away, so their results are asked in it.
        if has(Exercise::Results) && !self.asks_results_in_tree(plan) {
            let results = self.results(plan.calls.into());
            counts::ask(writer, Exercise::Results, &[], &results);
        }
        if has(Exercise::Counts) {
            counts::ask(writer, Exercise::Counts, &[message!("task-count-whole")], &self.counts());
        }
    }

    /// If the program makes several first calls, the root of the playback's tree is the program.
    pub fn make(&self, playback: &mut dyn Playback, print: &Print) -> Handout {
        let plan = self.plan();
        let above = usize::from(self.calls.iter().skip(1).any(|call| call.depth == 0));
        let nodes = usize::from(plan.calls) + above;
        if plan.is_cut_short {
            playback.go(Seek::To(Target::Node(nodes as u64 + 1)));
            playback.go(Seek::Back);
        } else {
            playback.go(Seek::To(Target::END));
        }
        let call_tree = call_tree(playback, nodes, room_for_tree(print), print.localizer);
        let drawn = call_tree.calls.saturating_sub(above);
        let mut task = vec![message!("task-tree-calls"), self.labelling.clone()];
        task.extend(self.asks_results_in_tree(&plan).then_some(message!("task-tree-results")));
        task.extend((above > 0).then_some(message!("task-tree-forest")));
        task.extend((drawn < self.calls.len()).then(|| message!("sheet-stop", number = drawn + 1)));
        let levels = self.levels(drawn) + above;
        let tree = TreeTask { diagram: &call_tree.diagram, levels, level_names: &[], task };

        let heading =
            Heading { title: print.title.clone(), note: "", letter: None, seed: 0, print };
        let mut handout = Handout { sheet: Vec::new(), key: Vec::new(), plan: plan.clone() };
        handout
            .add(&heading, self.choices.is_double_sided, |writer| self.write(writer, &plan, &tree));
        handout
    }
}
