//! Runs a person's own program on an input, with no shell.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use signal_hook::consts::TERM_SIGNALS;
use tempfile::TempDir;

use crate::format::error::Error;
use crate::limits::{MAX_OUTPUT_BYTES, MIB};
use crate::words::phrase::{Quote, printable};
use crate::words::terminal::Shrinking;

/// The argument that stands for the input's path.
const PLACEHOLDER: &str = "{}";
const BETWEEN_LOOKS: Duration = Duration::from_millis(1);
/// Characters of a crash's last line that are repeated.
const LAST_WORDS: usize = 200;

/// Why a run gave no output.
pub struct Failure {
    pub error: Error,
    /// Whether no other input will do better.
    pub is_fatal: bool,
}

impl Failure {
    /// The failure of the program on one input.
    pub fn from_run(fault: Shrinking) -> Self {
        Self { error: Error::new(fault), is_fatal: false }
    }

    fn fatal(fault: Shrinking) -> Self {
        Self { error: Error::new(fault), is_fatal: true }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        failure.error
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::fatal(Shrinking::NoFiles { cause: error.to_string() })
    }
}

/// A program and its arguments. Its input and output are files, so that no pipe can fill.
pub struct Program<'a> {
    words: &'a [OsString],
    folder: TempDir,
    is_interrupted: Arc<AtomicBool>,
}

impl<'a> Program<'a> {
    /// `words` is not empty.
    pub fn new(words: &'a [OsString]) -> Result<Self, Failure> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for &signal in TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        Ok(Self { words, folder: TempDir::new()?, is_interrupted })
    }

    /// What it prints for `input`, within so many `seconds`.
    pub fn run(&self, input: &str, seconds: f64) -> Result<String, Failure> {
        let [input_path, output, errors] =
            ["input.txt", "output", "errors"].map(|name| self.folder.path().join(name));
        fs::write(&input_path, input)?;
        let mut command = self.command(&input_path)?;
        command.stdout(File::create(&output)?).stderr(File::create(&errors)?);
        let mut child = command.spawn().map_err(|error| {
            let program = Quote::new(&self.words[0].to_string_lossy());
            Failure::fatal(Shrinking::CannotStart { program, cause: error.to_string() })
        })?;
        let status = self.wait(&mut child, seconds, [&output, &errors]);
        stop(&mut child);
        let text = |path: &Path| {
            fs::read(path).map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned())
        };
        match status? {
            status if status.success() => Ok(text(&output)?),
            status => Err(Failure::from_run(crash(status, &text(&errors)?))),
        }
    }

    fn command(&self, input: &Path) -> io::Result<Command> {
        let mut command = Command::new(&self.words[0]);
        let arguments = &self.words[1..];
        command.args(
            arguments.iter().map(|word| if word == PLACEHOLDER { input.as_os_str() } else { word }),
        );
        let takes_a_path = arguments.iter().any(|word| word == PLACEHOLDER);
        command.stdin(if takes_a_path { Stdio::null() } else { File::open(input)?.into() });
        // In a group of its own, whatever it starts can be stopped with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        Ok(command)
    }

    fn wait(
        &self,
        child: &mut Child,
        seconds: f64,
        files: [&Path; 2],
    ) -> Result<ExitStatus, Failure> {
        let start = Instant::now();
        loop {
            let status = child.try_wait()?;
            if self.is_interrupted.load(Ordering::Relaxed) {
                return Err(Failure::fatal(Shrinking::Interrupted));
            }
            for file in files {
                if fs::metadata(file)?.len() > MAX_OUTPUT_BYTES as u64 {
                    return Err(Failure::from_run(Shrinking::TooMuchOutput {
                        mib: MAX_OUTPUT_BYTES / MIB,
                    }));
                }
            }
            if let Some(status) = status {
                return Ok(status);
            }
            if start.elapsed().as_secs_f64() > seconds {
                return Err(Failure::from_run(Shrinking::Hang { seconds: seconds.to_string() }));
            }
            std::thread::sleep(BETWEEN_LOOKS);
        }
    }
}

/// Ends a program and all that it has started. They may have ended already.
fn stop(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
    let _ = child.wait();
}

fn crash(status: ExitStatus, errors: &str) -> Shrinking {
    let status = status.to_string();
    // Rust's panics end in advice on backtraces.
    let is_cause = |line: &&str| !line.trim().is_empty() && !line.starts_with("note:");
    match errors.lines().rfind(is_cause) {
        Some(line) => {
            let words = printable(&line[..line.floor_char_boundary(LAST_WORDS)]);
            Shrinking::CrashSaying { status, words }
        }
        None => Shrinking::Crash { status },
    }
}
