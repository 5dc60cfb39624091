//! What one call of the command costs, as a whole process.

use std::{
    env, fmt,
    process::Command,
    time::{Duration, Instant},
};

use dune_rules::report::style::say;
use nix::sys::{
    resource::{Usage, UsageWho, getrusage},
    time::TimeValLike,
};
use serde::{Deserialize, Serialize};

use crate::Result;

/// Makes the benchmark a small parent of one call, since the system keeps one peak of memory for all children.
pub const METER: &str = "--meter";
const MAX_RSS_UNIT: f64 = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };

#[derive(Serialize, Deserialize)]
pub struct Cost {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_bytes: f64,
    pub last_line: String,
}

impl Cost {
    /// The middle one, by wall time, of so many calls.
    pub fn median(calls: usize, arguments: &[&str]) -> Result<Cost> {
        let call = |_| -> Result<Cost> {
            let metered = Command::new(env::current_exe()?).arg(METER).args(arguments).output()?;
            serde_json::from_slice(&metered.stdout).map_err(|_| String::from_utf8_lossy(&metered.stderr).into())
        };
        let mut costs = (0..calls).map(call).collect::<Result<Vec<_>>>()?;
        costs.sort_by_key(|cost| cost.wall);
        Ok(costs.swap_remove(calls / 2))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [wall, cpu] = [self.wall, self.cpu].map(|time| time.as_secs_f64() * 1000.0);
        write!(f, "{wall:.1} ms, {cpu:.1} ms of CPU, {:.1} MiB", self.peak_bytes / f64::from(1 << 20))
    }
}

/// Makes the call and prints its cost. A call that fails has not done all its work, so it is not measured.
pub fn meter(arguments: &[String]) -> Result<()> {
    let began = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_dune-rules")).args(arguments).output()?;
    let (wall, usage) = (began.elapsed(), getrusage(UsageWho::RUSAGE_CHILDREN)?);
    let last_line = String::from_utf8_lossy(&output.stdout).lines().last().unwrap_or_default().to_owned();
    if !output.status.success() {
        return Err(format!("`dune-rules {}` failed: {last_line}", arguments.join(" ")).into());
    }
    let peak_bytes = usage.max_rss() as f64 * MAX_RSS_UNIT;
    say(serde_json::to_string(&Cost { wall, cpu: cpu(&usage), peak_bytes, last_line })?);
    Ok(())
}

pub fn own_cpu() -> Result<Duration> {
    Ok(cpu(&getrusage(UsageWho::RUSAGE_SELF)?))
}

fn cpu(usage: &Usage) -> Duration {
    Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds().unsigned_abs())
}
