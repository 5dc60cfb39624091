//! `--timeout`, for the commands that search for a position.

use std::time::Duration;

use super::other_engine::seconds;

#[derive(clap::Args)]
pub struct SearchTimeout {
    /// How long `reach` may look for a first way to a position
    #[arg(long = "timeout", value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub limit: Duration,
}
