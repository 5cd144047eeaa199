//! `hackenbid query`: a line of JSON in, a line of JSON out, whatever the line holds.

use std::io::{self, BufRead, BufWriter, Read, Write};

use hackenbid_core::Engine;
use hackenbid_core::limits::TEXT_BYTES;
use hackenbid_query::answers::{Answer, Refusal, RefusalKind};
use hackenbid_query::{Request, labs};

use crate::time_limit::{TimeLimit, TimedLabs};

/// Room for two positions at their limit, with every byte escaped.
const LINE_BYTES: usize = 16 * TEXT_BYTES;
/// Items in a line's lists and objects. Each takes far more room once it is read.
const LINE_ITEMS: usize = 100_000;
/// The reader of JSON stops just past this.
const LINE_NESTING: usize = 127;
/// That reader's messages quote what they find, however long.
const QUOTED_CHARACTERS: usize = 400;

pub fn serve(
    engine: &mut Engine,
    limit: TimeLimit,
    mut input: impl BufRead,
    output: impl Write,
) -> io::Result<()> {
    let (mut labs, mut output) = (TimedLabs::new(limit), BufWriter::new(output));
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let request = if line.len() == LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Refusal::new(
                RefusalKind::Limit,
                "The line is too long: the limit for a position's text is 1 MB.",
            ))
        } else {
            read_request(&line)
        };
        match request {
            Ok(Op::Explorer(request)) => {
                serde_json::to_writer(&mut output, &crate::answer(engine, request, limit))
            }
            Ok(Op::Lab(request)) => {
                serde_json::to_writer(&mut output, &labs.answer(&request.into()))
            }
            Err(error) => serde_json::to_writer(&mut output, &Answer::Refusal { error }),
        }?;
        output.write_all(b"\n")?;
        output.flush()?;
    }
}

enum Op {
    Explorer(Request),
    Lab(labs::Request),
}

/// The ops that a type of request knows, if the error is that it does not know this one.
fn known_ops(error: &serde_json::Error) -> Option<String> {
    let message = error.to_string();
    let (_, ops) = message.strip_prefix("unknown variant")?.rsplit_once("expected one of ")?;
    Some(ops.split(" at line").next()?.replace('`', ""))
}

fn read_op(text: &str) -> serde_json::Result<Op> {
    serde_json::from_str(text).map(Op::Explorer).or_else(|error| {
        let Some(explorer) = known_ops(&error) else { return Err(error) };
        serde_json::from_str(text).map(Op::Lab).map_err(|error| match known_ops(&error) {
            Some(labs) => {
                serde::de::Error::custom(format!("the op must be one of {explorer}, {labs}"))
            }
            None => error,
        })
    })
}

/// Looks at the brackets and commas outside strings, before any memory is spent on them.
fn check_shape(line: &[u8]) -> Result<(), Refusal> {
    let (mut bytes, mut is_quoted, mut items, mut depth) = (line.iter(), false, 0, 0usize);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            _ if is_quoted => {}
            b'[' | b'{' => (items, depth) = (items + 1, depth + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => items += 1,
            _ => {}
        }
        if items > LINE_ITEMS || depth > LINE_NESTING {
            let message = format!(
                "The limit for a line of JSON is {LINE_ITEMS} items, nested {LINE_NESTING} deep."
            );
            return Err(Refusal::new(RefusalKind::Limit, message));
        }
    }
    Ok(())
}

fn read_request(line: &[u8]) -> Result<Op, Refusal> {
    let unreadable = |message: String| Refusal::new(RefusalKind::Syntax, message);
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| {
        unreadable("The line is not UTF-8 text. Save the requests as UTF-8.".into())
    })?;
    check_shape(line)?;
    read_op(text.trim_start_matches('\u{feff}').trim()).map_err(|fault| {
        let error: String = fault.to_string().chars().take(QUOTED_CHARACTERS).collect();
        if fault.is_data() {
            Refusal::invalid(format!("The line is JSON, but not a request: {error}."))
        } else {
            unreadable(format!(r#"The line is not JSON: {error}. A request looks like {{"op": "value", "position": "1/2"}}."#))
        }
    })
}
