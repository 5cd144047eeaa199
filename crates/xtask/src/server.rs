//! A static file server for this machine alone.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub struct Site {
    server: Server,
    folder: PathBuf,
    base: &'static str,
}

impl Site {
    /// Serves `folder` under the path `base`, on `port` or else on any free one.
    pub fn bind(folder: PathBuf, port: u16, base: &'static str) -> Result<Self> {
        let listen = |port| Server::http(("127.0.0.1", port));
        let server = listen(port)
            .or_else(|_| listen(0))
            .map_err(|error| anyhow!("could not listen on localhost: {error}"))?;
        Ok(Self { server, folder, base })
    }

    pub fn address(&self) -> String {
        format!("http://{}{}", self.server.server_addr(), self.base)
    }

    /// Gives its address.
    pub fn serve_in_background(self) -> String {
        let address = self.address();
        std::thread::spawn(move || self.serve());
        address
    }

    pub fn serve(&self) {
        for request in self.server.incoming_requests() {
            let file = file_for(request.url(), self.base).map(|file| self.folder.join(file));
            let response = match file
                .and_then(|file| Some((fs::read(&file).ok()?, content_type(&file)?)))
            {
                Some((bytes, content_type)) => Response::from_data(bytes).with_header(content_type),
                None => Response::from_string("Not found").with_status_code(404),
            };
            // A browser may hang up at any time, and that harms nothing.
            request.respond(response).ok();
        }
    }
}

fn file_for<'a>(url: &'a str, base: &str) -> Option<&'a Path> {
    let relative = url.split('?').next()?.strip_prefix(base)?;
    let file = Path::new(if relative.is_empty() { "index.html" } else { relative });
    file.components().all(|part| matches!(part, Component::Normal(_))).then_some(file)
}

fn content_type(file: &Path) -> Option<Header> {
    let kind = match file.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "woff2" => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", kind).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_site_are_served() {
        assert_eq!(file_for("/a/?x=1", "/a/"), Some(Path::new("index.html")));
        assert_eq!(file_for("/a/fonts/x.woff2", "/a/"), Some(Path::new("fonts/x.woff2")));
        for outside in ["/b/x.js", "/a/../Cargo.toml", "/a//x.js"] {
            assert_eq!(file_for(outside, "/a/"), None, "{outside}");
        }
    }
}
