//! `hackenbid table` and `hackenbid classes`.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use hackenbid_core::Engine;
use hackenbid_query::Unanswered;
use hackenbid_query::ops::Rows;
use hackenbid_query::tables::{Diagram, MOST_DRAWN};

use crate::family::FamilyFlags;
use crate::time_limit::TimeLimit;

/// Each row is written as soon as it is found.
pub fn table(flags: &FamilyFlags, engine: &mut Engine, limit: TimeLimit) -> Result<()> {
    let (family, members) = flags.read()?;
    let (mut table, mut rows, mut failures) =
        (csv::Writer::from_writer(io::stdout()), Rows::new(&members), 0);
    let mut heading: Vec<_> =
        members.listed(0).map(|_| "position").into_iter().chain(members.shape.names()).collect();
    heading.extend(["value", "outcome"]);
    heading.extend(["with_marker", "without_marker"].iter().filter(|_| family.has_budget()));
    table.write_record(heading.into_iter().chain(["error"]))?;
    for cell in 0..members.shape.cells() {
        limit.start(engine);
        let row = rows.row(cell, engine);
        failures += usize::from(row.error.is_some());
        let mut cells = Vec::from_iter(members.listed(cell).map(|text| Some(text.to_owned())));
        cells.extend(members.shape.at(cell).iter().map(|value| Some(value.to_string())));
        cells.extend([
            row.value.and_then(|value| value.value),
            row.outcome.map(|outcome| outcome.to_string()),
        ]);
        let thresholds =
            [row.with_marker, row.without_marker].map(|chips| chips.map(|chips| chips.to_string()));
        cells.extend(thresholds.into_iter().filter(|_| family.has_budget()));
        cells.push(row.error.map(|error| error.message));
        table.write_record(cells.into_iter().map(Option::unwrap_or_default))?;
        table.flush()?;
    }
    ensure!(failures == 0, "{failures} rows are incomplete; their last column says why");
    Ok(())
}

pub fn classes(flags: &FamilyFlags, engine: &mut Engine, limit: TimeLimit) -> Result<()> {
    let (family, members) = flags.read()?;
    limit.start(engine);
    let Diagram { classes, covers, undecided } = match Diagram::of(&family, engine) {
        Ok(diagram) => diagram,
        Err(Unanswered::Refused(refusal)) => bail!(refusal),
        Err(Unanswered::Paused) => unreachable!("an engine pauses only when its fuel is limited"),
    };
    let mut lines = vec![format!("Games: {}. Classes: {}.", members.shape.cells(), classes.len())];
    for (index, class) in classes.iter().enumerate() {
        let below = covers.iter().flatten().filter(|[above, _]| *above == index);
        let below: Vec<_> = below.map(|[_, below]| (below + 1).to_string()).collect();
        let mut facts = vec![format!("members: {}", class.members.len())];
        facts.extend(class.number.as_ref().map(|number| format!("the number {number}")));
        facts.extend(
            class.is_invertible.map(|has| if has { "invertible" } else { "no inverse" }.into()),
        );
        facts.extend((!below.is_empty()).then(|| format!("just above {}", below.join(" "))));
        lines.push(format!("{:>4}. {}  ({})", index + 1, class.simplest, facts.join("; ")));
    }
    lines.extend(undecided.iter().map(|[first, second]| {
        format!("Undecided: class {} against class {}.", first + 1, second + 1)
    }));
    lines.extend(
        covers
            .is_none()
            .then(|| format!("The limit for finding the order is {MOST_DRAWN} classes.")),
    );
    Ok(lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}
