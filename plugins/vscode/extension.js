// Starts `shapecheck server` for the selected Python environment. All the rest is the protocol's.

const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const DOCUMENTS = ["file", "untitled", "vscode-notebook-cell"].map((scheme) => ({ scheme, language: "python" }));
const EXECUTABLE = process.platform === "win32" ? "shapecheck.exe" : "shapecheck";

let client;

/** The environments that Microsoft's Python extension knows, if it is installed. */
async function pythonEnvironments() {
  return (await vscode.extensions.getExtension("ms-python.python")?.activate())?.environments;
}

async function selectedPython(environments) {
  const active = environments?.getActiveEnvironmentPath(vscode.workspace.workspaceFolders?.[0]);
  return active && (await environments.resolveEnvironment(active))?.executable.uri?.fsPath;
}

/** The command that is installed beside an interpreter. conda on Windows keeps it one folder down. */
function commandOf(python) {
  const candidates = [".", "Scripts"].map((folder) => path.join(path.dirname(python), folder, EXECUTABLE));
  return candidates.find((candidate) => fs.existsSync(candidate));
}

async function start(environments, outputChannel) {
  await deactivate();
  const settings = vscode.workspace.getConfiguration("shapecheck");
  const python = await selectedPython(environments);
  const command = settings.get("path") || (python && commandOf(python)) || "shapecheck";
  const args = ["server", ...(python ? ["--python", python] : []), ...settings.get("arguments")];
  client = new LanguageClient("shapecheck", { command, args }, { documentSelector: DOCUMENTS, outputChannel });
  await client.start();
}

function explain(error) {
  vscode.window.showErrorMessage(
    `shapecheck did not start: ${error.message ?? error}. Install it with its lsp extra, or set shapecheck.path.`,
  );
}

async function activate(context) {
  const environments = await pythonEnvironments();
  const output = vscode.window.createOutputChannel("shapecheck");
  let starting = Promise.resolve();
  const restart = () => (starting = starting.then(() => start(environments, output)).catch(explain));
  context.subscriptions.push(
    output,
    vscode.commands.registerCommand("shapecheck.restart", restart),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("shapecheck") && restart()),
    ...(environments ? [environments.onDidChangeActiveEnvironmentPath(restart)] : []),
  );
  await restart();
}

async function deactivate() {
  if (client?.isRunning()) {
    await client.dispose();
  }
}

module.exports = { activate, deactivate };
