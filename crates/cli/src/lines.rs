//! `hackenbid query`: a line of JSON in, a line of JSON out, whatever the line holds.

use std::io::{self, BufRead, Read, Write};

use hackenbid_core::Engine;
use hackenbid_core::limits::TEXT_BYTES;
use hackenbid_query::answers::{Answer, Refusal, RefusalKind};
use hackenbid_query::{Request, labs};

/// Room for two positions at their limit, with every byte escaped.
const LINE_BYTES: usize = 16 * TEXT_BYTES;

pub fn serve(
    engine: &mut Engine,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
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
        let mut text = match request {
            Ok(Op::Explorer(request)) => serde_json::to_vec(&crate::answer(engine, request)),
            Ok(Op::Lab(request)) => serde_json::to_vec(&labs::answer(&request.into())),
            Err(error) => serde_json::to_vec(&Answer::Refusal { error }),
        }?;
        text.push(b'\n');
        output.write_all(&text)?;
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

fn read_request(line: &[u8]) -> Result<Op, Refusal> {
    let unreadable = |message: String| Refusal::new(RefusalKind::Syntax, message);
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| {
        unreadable("The line is not UTF-8 text. Save the requests as UTF-8.".into())
    })?;
    read_op(text.trim_start_matches('\u{feff}').trim()).map_err(|error| {
        if error.is_data() {
            Refusal::invalid(format!("The line is JSON, but not a request: {error}."))
        } else {
            unreadable(format!(r#"The line is not JSON: {error}. A request looks like {{"op": "value", "position": "1/2"}}."#))
        }
    })
}
