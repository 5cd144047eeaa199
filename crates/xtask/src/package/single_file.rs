//! The built site as one page that runs from disk, where a browser will fetch nothing and import nothing.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use crate::notices::NOTICES;
use crate::shell::{command, copy_folder, files_in, name_within, output, root};
use crate::site::fill;

pub fn page(dist: &Path, workshop: &Path, site: Option<&str>) -> Result<String> {
    let files = files_in(dist)?;
    let main = files.iter().find(|file| file.ends_with("hackenbid.js"));
    let script =
        script(main.and_then(|file| file.parent()).context("the site has no code")?, workshop)?;
    let index = fs::read_to_string(dist.join("index.html"))?;
    let fetches =
        |line: &&str| ["<link ", "<script "].iter().any(|tag| line.trim_start().starts_with(tag));
    let mut page = index.lines().filter(|line| !fetches(line)).collect::<Vec<_>>().join("\n");
    for font in files.iter().filter(|file| file.extension().is_some_and(|kind| kind == "woff2")) {
        fill(&mut page, &name_within(dist, font)?, &data_address("font/woff2", font)?)?;
    }
    let icon = data_address("image/svg+xml", &dist.join("icon.svg"))?;
    let site = site.map(|site| {
        format!(r#"<meta name="hackenbid-site" content="{}" />"#, site.replace('&', "&amp;"))
    });
    let notices = fs::read_to_string(dist.join(NOTICES))?.replace('<', "&lt;");
    for (blank, filled) in [
        (
            "script-src 'self'",
            format!("script-src 'sha256-{}'", BASE64.encode(Sha256::digest(&script))),
        ),
        ("worker-src 'self'", "worker-src blob:".to_owned()),
        ("font-src 'self'", "font-src data:".to_owned()),
        (
            "<title>",
            format!(r#"{}<link rel="icon" href="{icon}" /><title>"#, site.unwrap_or_default()),
        ),
        // In the head, since the app clears the body.
        ("</head>", format!("<template><pre>{notices}</pre></template>\n</head>")),
        ("</body>", format!("<script>{script}</script>\n</body>")),
    ] {
        fill(&mut page, blank, &filled)?;
    }
    Ok(page)
}

fn data_address(media_type: &str, file: &Path) -> Result<String> {
    Ok(format!("data:{media_type};base64,{}", BASE64.encode(fs::read(file)?)))
}

/// The page's script, with the worker's script and every part of the module in it.
fn script(app: &Path, workshop: &Path) -> Result<String> {
    let mut parts = BTreeMap::new();
    for file in
        files_in(app)?.iter().filter(|file| file.extension().is_some_and(|kind| kind == "wasm"))
    {
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&fs::read(file)?)?;
        parts.insert(name_within(app, file)?, BASE64.encode(packed.finish()?));
    }
    copy_folder(app, workshop)?;
    copy_folder(&root().join("web/scripts/single"), &workshop.join("single"))?;
    let bundle = |entry: &str| {
        let options =
            r#"esbuild --bundle --minify --format=iife --define:import.meta.url="file:///""#;
        let inject = format!("--inject:{}", workshop.join("single/parts.js").display());
        output(
            command("npx", options)
                .arg(inject)
                .arg(workshop.join(entry))
                .current_dir(root().join("web")),
        )
        .with_context(|| format!("esbuild could not bundle {entry}"))
    };
    let (parts, worker) =
        (serde_json::to_string(&parts)?, serde_json::to_string(&bundle("worker.js")?)?);
    let script =
        format!("const PARTS = {parts}, WORKER = {worker};\n{}", bundle("single/page.js")?);
    ensure!(
        !script.contains("</script") && !script.contains("<!--"),
        "the script would end its own tag"
    );
    Ok(script)
}
