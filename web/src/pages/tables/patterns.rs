//! The periods in a table, and how sure each is.

use hackenbid_core::reading::{Parametric, Recurrence};
use hackenbid_query::ops;
use hackenbid_query::tables::{Period, Range, Source, TOTAL};
use hackenbid_query::words::named;
use yew::prelude::*;

use super::entries::Fact;
use super::snapshot::{Shared, Snapshot};
use crate::solver::{Status, use_answer_when};
use crate::state::tabulation::Show;

/// The rows, or columns, of a grid that are searched.
const MOST_LINES: usize = 100;
const MOST_OPEN: usize = 4;

#[derive(Clone, PartialEq)]
struct Finding {
    part: Show,
    /// The parameter along which it runs, and its value where the period starts.
    along: String,
    start: i64,
    length: usize,
    gain: [f64; 3],
    evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    /// Up to this value of the parameter.
    Observed(i64),
    LooksBack(u64),
    Heaps,
}

#[derive(Properties, PartialEq)]
pub struct PatternsProps {
    pub snapshot: Shared,
}

#[component]
pub fn Patterns(PatternsProps { snapshot }: &PatternsProps) -> Html {
    let recurrence = use_memo(snapshot.family.clone(), |_| recurrence(snapshot));
    let rule = if let Some(Recurrence::Heaps(rule)) = &*recurrence {
        Some(rule.to_string())
    } else {
        None
    };
    let is_asked = rule.is_some() && snapshot.show == Show::Value;
    let heaps =
        use_answer_when(ops::Heaps { rule: rule.unwrap_or_default(), up_to: 0.into() }, is_asked);
    let proved =
        heaps.ready().filter(|_| is_asked).and_then(|table| table.period.zip(table.preperiod));
    let ranges = &snapshot.shape.ranges;
    let has_no_answers = snapshot.filling.cells.iter().flatten().all(|cell| cell.fault.is_some());
    if has_no_answers || snapshot.is_listed() || !(1..=2).contains(&ranges.len()) {
        return Html::default();
    }
    // Each finding, with the values of the other parameter for which it holds.
    let mut groups: Vec<(Finding, Option<Range>)> = Vec::new();
    for along in (0..ranges.len()).rev() {
        let other = ranges.get(1 - along);
        let parts = snapshot
            .parts()
            .into_iter()
            .filter(|&part| part == snapshot.show || part == Show::Strip);
        for part in parts.filter(|part| part.is_at_auction() || ranges[along].name != TOTAL) {
            for line in 0..other.map_or(1, |other| MOST_LINES.min(other.count() as usize)) {
                let first = other.map_or(0, |_| line * snapshot.shape.stride(Some(1 - along)));
                let found = match proved.filter(|_| part == Show::Value) {
                    Some((length, start)) => {
                        let along = ranges[along].name.clone();
                        Some(Finding {
                            part,
                            along,
                            start: start as i64,
                            length,
                            gain: [0.0; 3],
                            evidence: Evidence::Heaps,
                        })
                    }
                    None => find(snapshot, part, along, first, (*recurrence).as_ref()),
                };
                let here = other.map(|other| Range {
                    first: other.first + line as i64,
                    last: other.first + line as i64,
                    ..other.clone()
                });
                match (groups.last_mut(), found, here) {
                    (Some((last, Some(lines))), Some(found), Some(here))
                        if *last == found && lines.last + 1 == here.first =>
                    {
                        lines.last += 1
                    }
                    (_, found, here) => groups.extend(found.map(|found| (found, here))),
                }
            }
        }
    }
    let item = |(finding, lines): &(Finding, Option<Range>)| {
        let is_proved = !matches!(finding.evidence, Evidence::Observed(_));
        let place = lines.as_ref().filter(|lines| {
            !ranges.contains(lines) || lines.name != TOTAL || finding.part.is_at_auction()
        });
        let place = place.map(|Range { name, first, last }| {
            if first == last {
                format!("{name} = {first}: ")
            } else {
                format!("{name} = {first} to {last}: ")
            }
        });
        html! {
            <li data-period={finding.length.to_string()} data-start={finding.start.to_string()} data-proved={is_proved.to_string()}>
                <span class="aside">{ place }</span>{ finding.claim(snapshot) }{ " " }
                <span class={classes!("evidence", is_proved.then_some("proved"))}>{ finding.evidence() }</span>
            </li>
        }
    };
    let (open, folded) = groups.split_at(groups.len().min(MOST_OPEN));
    html! {
        <section class="patterns" aria-label="Patterns">
            <h3>{ "Patterns" }</h3>
            if groups.is_empty() && snapshot.filling.status != Status::Working {
                <p class="aside">{ "No period shows in these cells. A longer range may have one." }</p>
            }
            <ul>{ for open.iter().map(item) }</ul>
            if !folded.is_empty() { <details><summary>{ format!("{} more", folded.len()) }</summary><ul>{ for folded.iter().map(item) }</ul></details> }
            if ranges.len() == 2 && ranges.iter().any(|range| range.count() > MOST_LINES as u64) {
                <p class="key">{ format!("At most {MOST_LINES} rows and {MOST_LINES} columns are searched.") }</p>
            }
        </section>
    }
}

/// What ties the positions together, if they have one parameter besides the total.
fn recurrence(snapshot: &Snapshot) -> Option<Recurrence> {
    let (Source::Position(text), names) = (&snapshot.family.source, snapshot.shape.names()) else {
        return None;
    };
    let [name] = names.iter().copied().filter(|&name| name != TOTAL).collect::<Vec<_>>()[..] else {
        return None;
    };
    // The total is left out, since a position that used it would have another recurrence at each.
    let last = snapshot.shape.ranges.iter().find(|range| range.name == name)?.last;
    Parametric::read(text, &[name]).ok()?.recurrence(name, &[last])
}

/// The period in the line that starts at the cell `first`, as far as its cells are known without a gap.
fn find(
    snapshot: &Snapshot,
    part: Show,
    along: usize,
    first: usize,
    recurrence: Option<&Recurrence>,
) -> Option<Finding> {
    let range = &snapshot.shape.ranges[along];
    let cells = (first..)
        .step_by(snapshot.shape.stride(Some(along)))
        .take(range.count() as usize)
        .map(|index| snapshot.cell(index));
    let term = |cell| Fact::of(cell?, part)?.term();
    let skipped = cells.clone().take_while(|&cell| term(cell).is_none()).count();
    let terms: Vec<_> = cells.skip(skipped).map_while(term).collect();
    let (period, origin) = (Period::of(&terms)?, range.first + skipped as i64);
    let is_recurrent = range.name != TOTAL && !matches!(part, Show::Temperature | Show::Operator);
    let evidence = match recurrence {
        Some(&Recurrence::Finite { reach, from })
            if is_recurrent
                && period.is_proved(terms.len(), reach, from.saturating_add_signed(-origin)) =>
        {
            Evidence::LooksBack(reach)
        }
        _ => Evidence::Observed(origin + terms.len() as i64 - 1),
    };
    Some(Finding {
        part,
        along: range.name.clone(),
        start: origin + period.start as i64,
        length: period.length,
        gain: period.gain,
        evidence,
    })
}

/// An amount that is exact as an `f64`, as a fraction.
fn fraction(amount: f64) -> String {
    let places = (0..60).find(|&places| (amount * 2f64.powi(places)).fract() == 0.0).unwrap_or(0);
    let over = (amount * 2f64.powi(places)).to_string().replace('-', "−");
    if places == 0 { over } else { format!("{over}/{}", 1u64 << places) }
}

impl Finding {
    fn claim(&self, snapshot: &Snapshot) -> Html {
        let subject = match self.part {
            Show::Value => "The value".into(),
            Show::Winner => "The winner".into(),
            Show::Temperature => "The temperature".into(),
            Show::Strip if self.gain == [0.0; 3] && self.along != TOTAL => "The strip".into(),
            Show::Thresholds | Show::Strip => named("The number of chips that Blue needs"),
            Show::Operator => snapshot.title.clone(),
        };
        let [first, second, third] = self.gain.map(fraction);
        let gain = if self.part.is_at_auction() {
            format!("{first} with the marker and {second} without")
        } else {
            let parts = [first, format!("{second}·↑"), format!("{third} in its nimber")]
                .into_iter()
                .zip(self.gain);
            parts
                .filter(|(_, amount)| *amount != 0.0)
                .map(|(part, _)| part)
                .collect::<Vec<_>>()
                .join(" and ")
        };
        let (start, period) =
            (format!(" from {} = {}", self.along, self.start), format!("period {}", self.length));
        let (verb, pattern, end) = match (self.length, self.gain == [0.0; 3]) {
            (1, true) => (" is ", "constant".into(), start),
            (1, false) => (" ", format!("gains {gain}"), format!(" at each step{start}")),
            (_, true) => (" has ", period, start),
            (_, false) => (" has ", period, format!("{start}, gaining {gain} each time")),
        };
        html! { <>{ subject }{ verb }<strong>{ pattern }</strong>{ end }{ "." }</> }
    }

    fn evidence(&self) -> String {
        match self.evidence {
            Evidence::Observed(last) => format!("Only observed, up to {} = {last}.", self.along),
            Evidence::LooksBack(reach) => format!(
                "Proved: a move looks back at most {reach}, and the pattern has held for that long."
            ),
            Evidence::Heaps => "Proved, from the rule’s Grundy values.".into(),
        }
    }
}
