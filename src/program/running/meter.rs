//! Measures what an interpreter, and all the processes that it starts, take of the PC.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::process::Process;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub memory_bytes: u64,
    /// The processor's time, which does not grow when other programs keep the PC busy.
    pub working: Duration,
    /// The time during which none of the processes has worked at all.
    pub waiting: Duration,
}

pub struct Meter {
    /// The system's processes, or `None` if it does not tell. All the time then counts as waiting.
    system: Option<System>,
    /// The processor's time of each process that was ever seen, since it counts after its end.
    times: HashMap<Pid, Duration>,
    usage: Usage,
    measured: Instant,
}

impl Meter {
    /// Listing the system's processes takes some milliseconds.
    const BETWEEN_MEASURES: Duration = Duration::from_millis(100);
    /// A longer gap means that Ariane was not running either, as when the PC sleeps.
    const LONGEST_GAP: Duration = Duration::from_secs(1);

    pub fn start() -> Self {
        Self {
            system: System::new().ok(),
            times: HashMap::new(),
            usage: Usage::default(),
            measured: Instant::now(),
        }
    }

    /// The usage so far, which may be as old as `BETWEEN_MEASURES`.
    pub fn usage(&mut self, process: &Process) -> Usage {
        let gap = self.measured.elapsed();
        if gap < Self::BETWEEN_MEASURES {
            return self.usage;
        }
        self.measured = Instant::now();
        let working_before = self.usage.working;
        self.measure(process);
        if self.usage.working == working_before {
            self.usage.waiting += gap.min(Self::LONGEST_GAP);
        }
        self.usage
    }

    fn measure(&mut self, process: &Process) {
        let Some(system) = &mut self.system else { return };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        self.usage.memory_bytes = 0;
        for member in process.family(system).into_iter().filter_map(|pid| system.process(pid)) {
            self.usage.memory_bytes += member.memory();
            let time = self.times.entry(member.pid()).or_default();
            *time = Duration::from_millis(member.accumulated_cpu_time()).max(*time);
        }
        self.usage.working = self.times.values().sum();
    }
}
