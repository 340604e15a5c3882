//! A static file server on loopback, which a test can make misbehave.

use anyhow::{Result, anyhow};
use flate2::{Compression, write::GzEncoder};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tiny_http::{Header, Request, Response};

/// What to answer instead of a file.
#[derive(Clone)]
pub enum Reply {
    NotFound,
    /// A content type and a body.
    Body(&'static str, Vec<u8>),
    /// The file, compressed beforehand.
    Gzipped(Vec<u8>),
    /// The start of a file, and then a fault in the connection.
    Cut,
    /// Nothing, until the rule is lifted.
    Wait,
    /// The file, but only after this long.
    Late(Duration),
}

type Rules = Arc<Mutex<Vec<(String, Reply)>>>;

pub struct Server {
    server: Arc<tiny_http::Server>,
    folder: Arc<Mutex<PathBuf>>,
    rules: Rules,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Server {
    /// Serves a folder at `/`, and again at `/a/b/`.
    pub fn start(folder: PathBuf) -> Result<Self> {
        let server =
            Arc::new(tiny_http::Server::http("127.0.0.1:0").map_err(|error| anyhow!(error))?);
        let rules = Rules::default();
        let (asked, folder) = (Arc::new(Mutex::new(Vec::new())), Arc::new(Mutex::new(folder)));
        let served = folder.clone();
        let (listener, known, log) = (server.clone(), rules.clone(), asked.clone());
        std::thread::spawn(move || {
            for request in listener.incoming_requests() {
                log.lock().expect("the log").push(request.url().to_owned());
                let (folder, rules) = (served.lock().expect("the folder").clone(), known.clone());
                std::thread::spawn(move || answer(request, &folder, &rules));
            }
        });
        Ok(Self { server, folder, rules, asked })
    }

    /// Serves another folder from now on.
    pub fn serve(&self, folder: PathBuf) {
        *self.folder.lock().expect("the folder") = folder;
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.server.server_addr())
    }

    /// Answers every path that ends with `ending` this way.
    pub fn replace(&self, ending: &str, reply: Reply) {
        self.rules.lock().expect("the rules").insert(0, (ending.to_owned(), reply));
    }

    /// Sends every file gzipped from now on, as a real host does.
    pub fn compress(&self) -> Result<()> {
        let folder = self.folder.lock().expect("the folder").clone();
        for file in crate::site::files(&folder)? {
            let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
            zipped.write_all(&std::fs::read(&file)?)?;
            let path = file.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
            self.replace(&path, Reply::Gzipped(zipped.finish()?));
        }
        Ok(())
    }

    /// The addresses asked for since the last call.
    pub fn asked(&self) -> Vec<String> {
        std::mem::take(&mut self.asked.lock().expect("the log"))
    }

    pub fn behave(&self) {
        self.rules.lock().expect("the rules").clear();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.behave();
        self.server.unblock();
    }
}

fn answer(request: Request, folder: &Path, rules: &Rules) {
    let path = request.url().split('?').next().unwrap_or_default();
    let path = path.trim_start_matches("/a/b").trim_start_matches('/');
    let path = if path.is_empty() || path.ends_with('/') {
        format!("{path}index.html")
    } else {
        path.to_owned()
    };
    let (kind, mut encoding) =
        (mime_guess::from_path(&path).first_raw().unwrap_or("text/plain"), "identity");
    let found = loop {
        let rule = rules
            .lock()
            .expect("the rules")
            .iter()
            .find(|(ending, _)| path.ends_with(ending))
            .cloned();
        match rule {
            Some((_, Reply::Wait)) => std::thread::sleep(Duration::from_millis(10)),
            Some((_, Reply::Cut)) => {
                let broken = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n4\r\n\0asm\r\nno chunk\r\n";
                let mut writer = request.into_writer();
                return drop(writer.write_all(broken).and_then(|()| writer.flush()));
            }
            Some((_, Reply::NotFound)) => break None,
            Some((_, Reply::Body(kind, body))) => break Some((kind, body)),
            Some((_, Reply::Gzipped(body))) => {
                encoding = "gzip";
                break Some((kind, body));
            }
            _ if path.contains("..") => break None,
            rule => {
                if let Some((_, Reply::Late(delay))) = rule {
                    std::thread::sleep(delay);
                }
                break std::fs::read(folder.join(&path)).ok().map(|body| (kind, body));
            }
        }
    };
    let _ = match found {
        Some((kind, body)) => {
            let [kind, encoding] = [("Content-Type", kind), ("Content-Encoding", encoding)]
                .map(|(name, value)| Header::from_bytes(name, value).expect("a valid header"));
            request.respond(Response::from_data(body).with_header(kind).with_header(encoding))
        }
        None => request.respond(Response::empty(404)),
    };
}
