//! `hackenbid query`: a line of JSON in, a line of JSON out, whatever the line holds.

use std::io::{self, BufRead, Read, Write};

use hackenbid_core::Engine;
use hackenbid_core::limits::TEXT_BYTES;
use hackenbid_query::Request;
use hackenbid_query::answers::{Answer, Refusal, RefusalKind};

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
        let answer = request.map_or_else(
            |error| Answer::Refusal { error },
            |request| crate::answer(engine, request),
        );
        let mut text = serde_json::to_vec(&answer)?;
        text.push(b'\n');
        output.write_all(&text)?;
        output.flush()?;
    }
}

fn read_request(line: &[u8]) -> Result<Request, Refusal> {
    let unreadable = |message: String| Refusal::new(RefusalKind::Syntax, message);
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| {
        unreadable("The line is not UTF-8 text. Save the requests as UTF-8.".into())
    })?;
    serde_json::from_str(text.trim_start_matches('\u{feff}').trim()).map_err(|error| {
        if error.is_data() {
            Refusal::invalid(format!("The line is JSON, but not a request: {error}."))
        } else {
            unreadable(format!(r#"The line is not JSON: {error}. A request looks like {{"op": "value", "position": "1/2"}}."#))
        }
    })
}
