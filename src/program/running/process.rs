//! A process that ends, with its children, when this does.
//!
//! It writes to temporary files and not to pipes, so it never waits for Ariane, and a child that
//! keeps a stream open never makes Ariane wait.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use sysinfo::{Pid, System};

pub struct Process {
    child: Child,
    /// Writes the request, and then holds standard input open: the recorder ends when it closes.
    feeder: Option<JoinHandle<ChildStdin>>,
    streams: Streams,
    /// Windows ends all the job's processes once it is dropped, even if Ariane crashes.
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

pub struct Streams {
    pub output: File,
    pub errors: File,
}

impl Process {
    pub fn start(mut command: Command, folder: &Path) -> io::Result<Self> {
        let streams = Streams { output: tempfile::tempfile()?, errors: tempfile::tempfile()? };
        command.current_dir(folder).stdin(Stdio::piped());
        command.stdout(streams.output.try_clone()?).stderr(streams.errors.try_clone()?);
        #[cfg(windows)]
        windows::hide_console(&mut command);
        let child = command.spawn()?;
        Ok(Self {
            #[cfg(windows)]
            job: windows::job_for(&child).ok(),
            child,
            feeder: None,
            streams,
        })
    }

    /// Writes the request on a thread, because a process that is stuck would never read it.
    pub fn feed(&mut self, request: String) -> io::Result<()> {
        let Some(mut input) = self.child.stdin.take() else { return Ok(()) };
        self.feeder = Some(thread::Builder::new().spawn(move || {
            // If the process has died, the recording says so.
            writeln!(input, "{request}").ok();
            input
        })?);
        Ok(())
    }

    /// Returns true once the process has ended.
    pub fn wait_a_moment(&mut self) -> bool {
        thread::sleep(Duration::from_millis(5));
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub fn output_bytes(&self) -> u64 {
        length_of(&self.streams.output)
    }

    pub fn error_bytes(&self) -> u64 {
        length_of(&self.streams.errors)
    }

    /// The process and all that it has started. Windows' parent identifiers are of no use here,
    /// since a process keeps that of a parent that has ended, which is then given again.
    #[cfg(windows)]
    pub fn family(&self, _: &System) -> Vec<Pid> {
        match self.job.as_ref().and_then(|job| job.query_process_id_list().ok()) {
            Some(members) => members.into_iter().map(Pid::from).collect(),
            None => vec![Pid::from_u32(self.child.id())],
        }
    }

    /// The process and all that it has started.
    #[cfg(not(windows))]
    pub fn family(&self, system: &System) -> Vec<Pid> {
        /// The list is not made in one instant, and so may have a loop.
        const MOST_GENERATIONS: usize = 32;
        let own = Pid::from_u32(self.child.id());
        let parent_of = |pid: &Pid| system.process(*pid)?.parent();
        let is_ours = |pid: &Pid| {
            std::iter::successors(Some(*pid), parent_of).take(MOST_GENERATIONS).any(|it| it == own)
        };
        system.processes().keys().copied().filter(is_ours).collect()
    }

    /// Ends the process if need be, and returns what it has written.
    pub fn finish(mut self) -> io::Result<Streams> {
        self.end();
        let Streams { output, errors } = &self.streams;
        Ok(Streams { output: output.try_clone()?, errors: errors.try_clone()? })
    }

    fn end(&mut self) {
        // These fail only if the process has ended already.
        self.child.kill().ok();
        self.child.wait().ok();
        // Its standard input closes as soon as the feeder has nothing left to write.
        self.feeder = None;
        #[cfg(windows)]
        drop(self.job.take());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn length_of(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

pub fn last_line(mut file: &File) -> io::Result<String> {
    const LONGEST: u64 = 2000;
    file.seek(SeekFrom::Start(length_of(file).saturating_sub(LONGEST)))?;
    let mut end = Vec::new();
    file.take(LONGEST).read_to_end(&mut end)?;
    Ok(String::from_utf8_lossy(&end).trim().lines().last().unwrap_or_default().to_owned())
}

#[cfg(windows)]
mod windows {
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job, JobError};

    pub fn hide_console(command: &mut Command) {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        command.creation_flags(CREATE_NO_WINDOW);
    }

    /// Windows 7 refuses a job if Ariane is itself in one. The process is then ended alone.
    pub fn job_for(child: &Child) -> Result<Job, JobError> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        job.assign_process(child.as_raw_handle() as isize)?;
        Ok(job)
    }
}
