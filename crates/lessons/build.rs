//! Lists the files in `course`, so that adding a lesson needs no Rust.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=course");
    let mut names = Vec::new();
    for entry in fs::read_dir("course")? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".md").map(str::to_owned));
    }
    names.sort();
    let row = |name: &String| {
        // The number only sets the order, so lessons can move without breaking links.
        let slug = name.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches('-');
        let file = format!("/course/{name}.md");
        format!("({slug:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))),")
    };
    let rows: String = names.iter().map(row).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("course.rs"), format!("&[{rows}]"))?)
}
