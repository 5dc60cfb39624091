//! A client of the YAML language server, over its standard input and output.

use std::{
    env,
    io::{BufRead, BufReader, Read, Write, stderr},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::Folder;

/// Where `.ci/run` installs the server, from the target folder.
const INSTALLED: &str = "yaml-language-server/node_modules/yaml-language-server/bin/yaml-language-server";

const PATIENCE: Duration = Duration::from_secs(120);

/// The server, at work in a folder that `init` has made.
pub struct Server {
    process: Child,
    messages: Receiver<Value>,
    folder: TempDir,
    /// Numbers the documents and the requests.
    count: usize,
}

fn read_message(output: &mut BufReader<ChildStdout>) -> Option<Value> {
    let headers: Vec<String> = output.lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = headers.iter().find_map(|line| line.strip_prefix("Content-Length: "))?;
    serde_json::from_reader(output.take(length.parse().ok()?)).ok()
}

impl Server {
    /// None if the server is not installed, unless `YAML_LANGUAGE_SERVER` names it.
    pub fn start() -> Option<Server> {
        let installed = Some(Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name(INSTALLED)).filter(|it| it.exists());
        let Some(script) = env::var_os("YAML_LANGUAGE_SERVER").map(PathBuf::from).or(installed) else {
            // Not `eprintln!`, which the test harness would swallow.
            let note =
                "skipped: no YAML language server; .ci/run installs it, or set YAML_LANGUAGE_SERVER to its script\n";
            stderr().write_all(note.as_bytes()).unwrap();
            return None;
        };
        // The server matches no file pattern under a folder whose name starts with a dot, as that of a `Folder` does.
        let folder = TempDir::with_prefix("editor").unwrap();
        Folder::new().run(&["init", folder.path().to_str().unwrap()]).assert(0, &[]);
        let mut node = Command::new("node");
        let mut process = node.arg(script).arg("--stdio").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, (sender, messages)) = (BufReader::new(process.stdout.take().unwrap()), channel());
        thread::spawn(move || while read_message(&mut output).is_some_and(|message| sender.send(message).is_ok()) {});

        let mut server = Server { process, messages, folder, count: 0 };
        let root = server.address("");
        let capabilities = json!({ "workspace": { "configuration": true } });
        server.request("initialize", json!({ "processId": null, "rootUri": root, "capabilities": capabilities }));
        server.notify("initialized", json!({}));
        // The server tells of a mistake against the schema once it has its settings and the schema.
        assert_ne!(server.faults(&["titel: A test\n".into()]), [[""; 0]], "the server does not use the schema");
        Some(server)
    }

    /// The folder of the scenarios.
    pub fn scenarios(&self) -> PathBuf {
        self.folder.path().join("scenarios")
    }

    fn address(&self, name: &str) -> String {
        let path = self.folder.path().join(name).to_string_lossy().replace('\\', "/");
        format!("file:///{}", path.trim_start_matches('/'))
    }

    /// Those that `init` wrote for VS Code, with no catalogue of schemas, so that the server contacts no host.
    fn settings(&self) -> Value {
        let written = std::fs::read(self.folder.path().join(".vscode/settings.json")).unwrap();
        let written: Value = serde_json::from_slice(&written).unwrap();
        let off = json!({ "enable": false });
        json!({ "schemas": written["yaml.schemas"], "schemaStore": off, "kubernetesCRDStore": off })
    }

    fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        let body = message.to_string();
        let framed = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.process.stdin.as_mut().unwrap().write_all(framed.as_bytes()).expect("the server has stopped");
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    /// The next answer or notice. The server's own requests are answered on the way.
    fn receive(&mut self) -> Value {
        loop {
            let message = self.messages.recv_timeout(PATIENCE).expect("the server has stopped or is silent");
            let (Some(id), Some(_)) = (message.get("id"), message.get("method")) else { return message };
            let sections = message["params"]["items"].as_array().into_iter().flatten();
            let result = sections.map(|item| if item["section"] == "yaml" { self.settings() } else { Value::Null });
            self.send(json!({ "id": id, "result": Value::from_iter(result) }));
        }
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        self.count += 1;
        self.send(json!({ "id": self.count, "method": method, "params": params }));
        loop {
            let mut message = self.receive();
            if message["id"] == self.count {
                assert_eq!(message["error"], Value::Null);
                return message["result"].take();
            }
        }
    }

    /// Opens a new scenario, and gives its address.
    fn open(&mut self, text: &str) -> String {
        self.count += 1;
        let address = self.address(&format!("scenarios/{}.yaml", self.count));
        let document = json!({ "uri": address, "languageId": "yaml", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        address
    }

    /// The items that the server offers with the cursor between `before` and `after`.
    pub fn completions(&mut self, before: &str, after: &str) -> Vec<Value> {
        let document = json!({ "uri": self.open(&format!("{before}{after}")) });
        let column = before.rsplit('\n').next().unwrap().len();
        let position = json!({ "line": before.matches('\n').count(), "character": column });
        let mut list =
            self.request("textDocument/completion", json!({ "textDocument": document, "position": position }));
        self.notify("textDocument/didClose", json!({ "textDocument": document }));
        serde_json::from_value(list["items"].take()).unwrap()
    }

    /// What the server underlines in each text.
    pub fn faults(&mut self, texts: &[String]) -> Vec<Vec<String>> {
        let addresses: Vec<String> = texts.iter().map(|text| self.open(text)).collect();
        let mut faults = vec![None; texts.len()];
        while faults.contains(&None) {
            let notice = &self.receive()["params"];
            if let Some(index) = addresses.iter().position(|address| notice["uri"] == *address) {
                let found = notice["diagnostics"].as_array().unwrap().iter();
                faults[index] = Some(found.map(|fault| fault["message"].to_string()).collect());
            }
        }
        faults.into_iter().flatten().collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
