//! The flags that choose a family of games.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::{ArgGroup, Args};
use hackenbid_core::Budget;
use hackenbid_query::tables::{Family, Listed, Members, Source, read_ranges};

use crate::{positions, report};

#[derive(Args)]
#[command(group(ArgGroup::new("members").required(true)))]
pub struct ListedFlags {
    /// Every row of Toppling Dominoes up to this length
    #[arg(long, group = "members", value_name = "LENGTH")]
    rows: Option<u32>,
    /// Every Hackenbush stalk up to this length
    #[arg(long, group = "members", value_name = "LENGTH")]
    stalks: Option<u32>,
    /// Every Domineering board of this size, such as 3x3, with any cells filled
    #[arg(long, group = "members", value_name = "SIZE")]
    boards: Option<String>,
    /// Every tree born by this day, up to day 2; or with --sample, random ones up to day 6
    #[arg(long, group = "members")]
    day: Option<u32>,
    /// Positions from a file, one to a line, or from standard input for -
    #[arg(long, group = "members")]
    file: Option<PathBuf>,
    /// Let rows and stalks have green pieces too
    #[arg(long, conflicts_with_all = ["boards", "day", "file"])]
    green: bool,
    /// How many different trees to draw
    #[arg(long, value_name = "COUNT", conflicts_with_all = ["rows", "stalks", "boards", "file"])]
    sample: Option<usize>,
    /// The same seed always draws the same sample
    #[arg(long, default_value_t = 1, requires = "sample")]
    seed: u64,
}

impl ListedFlags {
    pub fn listed(&self) -> Result<Listed> {
        let has_green = self.green;
        Ok(match *self {
            Self { rows: Some(length), .. } => Listed::Rows { length, has_green },
            Self { stalks: Some(length), .. } => Listed::Stalks { length, has_green },
            Self { boards: Some(ref size), .. } => Listed::Boards(size.clone()),
            Self { day: Some(day), sample: Some(count), seed, .. } => {
                Listed::Sample { day, count, seed }
            }
            Self { day: Some(day @ 0..=2), .. } => Listed::Day(day),
            Self { file: Some(ref path), .. } => Listed::Pasted(positions::text(path)?),
            _ => bail!("after day 2 there are too many trees to list; add --sample COUNT"),
        })
    }
}

#[derive(Args)]
pub struct FamilyFlags {
    /// A position with parameters, such as "cutcake(m x n)"
    #[arg(group = "members", allow_hyphen_values = true, conflicts_with_all = ["green", "sample"])]
    position: Option<String>,
    /// What each parameter runs through, such as m:1..3,n:1..5. The total budget is tb
    #[arg(long, default_value = "", hide_default_value = true)]
    ranges: String,
    #[command(flatten)]
    listed: ListedFlags,
    /// The chips that the players hold between them
    #[arg(long, value_name = "CHIPS", allow_hyphen_values = true)]
    total_budget: Option<Budget>,
}

impl FamilyFlags {
    /// Prints any note on how it was read.
    pub fn read(&self) -> Result<(Family, Members)> {
        let source = match &self.position {
            Some(text) => Source::Position(text.clone()),
            None => Source::Listed(self.listed.listed()?),
        };
        let family =
            Family { source, ranges: read_ranges(&self.ranges)?, total: self.total_budget };
        let members =
            family.members().map_err(|refusal| match self.position.as_ref().zip(refusal.at) {
                Some((text, at)) => anyhow!(report::pointing(&refusal.message, text, at)),
                None => refusal.into(),
            })?;
        report::tell(members.note.clone());
        Ok((family, members))
    }
}
