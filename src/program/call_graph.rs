//! Which of the recorded functions was seen to call which.

use std::collections::BTreeSet;

use super::Recording;

pub struct CallGraph {
    /// Each edge is a caller, then a function that it calls.
    edges: BTreeSet<[u32; 2]>,
    /// The functions that were called, in the order of their first calls.
    called: Vec<u32>,
}

impl CallGraph {
    pub fn of(recording: &Recording) -> Self {
        let mut graph = Self { edges: BTreeSet::new(), called: Vec::new() };
        for call in &recording.calls {
            if let Some(parent) = call.parent {
                graph.edges.insert([recording.calls[parent as usize].function, call.function]);
            }
            if !graph.called.contains(&call.function) {
                graph.called.push(call.function);
            }
        }
        graph
    }

    pub fn called(&self) -> &[u32] {
        &self.called
    }

    /// One function for each family. A function comes before its helpers.
    pub fn families(&self) -> Vec<u32> {
        let mut heads: Vec<u32> = Vec::new();
        for &function in &self.called {
            if !heads.iter().any(|&head| self.family(head).contains(&function)) {
                heads.push(function);
            }
        }
        let callers = |function: u32| {
            heads.iter().filter(|&&head| head != function && self.leads(head, function)).count()
        };
        let mut sorted = heads.clone();
        sorted.sort_by_cached_key(|&function| callers(function));
        sorted
    }

    /// Whether the first function was seen to call the second, be it by way of others.
    pub fn leads(&self, caller: u32, function: u32) -> bool {
        self.reached_from(caller).contains(&function)
    }

    fn reached_from(&self, function: u32) -> BTreeSet<u32> {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![function];
        while let Some(caller) = waiting.pop() {
            let callees = self.edges.range([caller, 0]..=[caller, u32::MAX]).map(|edge| edge[1]);
            waiting.extend(callees.filter(|&callee| reached.insert(callee)));
        }
        reached
    }

    /// A function, and those that it is mutually recursive with.
    pub fn family(&self, function: u32) -> BTreeSet<u32> {
        let mut family = self.reached_from(function);
        family.retain(|&other| self.reached_from(other).contains(&function));
        family.insert(function);
        family
    }
}
