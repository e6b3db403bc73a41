import { createRequire as bundleRequire } from 'node:module';
const require = bundleRequire(import.meta.url);

// src/text.ts
import { createHash } from "node:crypto";
import { getSystemErrorMap } from "node:util";
function sha256(text) {
  return createHash("sha256").update(text).digest("hex");
}
function shortHash(text) {
  return sha256(text).slice(0, 16);
}
function compareCodeUnits(a, b) {
  return a < b ? -1 : Number(a > b);
}
function compareVersions(a, b) {
  const [ours, theirs] = [a.match(/\d+/g) ?? [], b.match(/\d+/g) ?? []];
  for (const [index, number] of ours.entries()) {
    const difference = Number(number) - Number(theirs[index] ?? -1);
    if (difference !== 0) return difference;
  }
  return ours.length - theirs.length;
}
function figure(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(number, noun) {
  return number === 1 ? noun : `${noun}s`;
}
function linesOf(text) {
  return text.split(/\r?\n/);
}
function jsonEscape(text) {
  const units = text.split("");
  return units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function fileErrorOf(error) {
  return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? messageOf(error);
}
function isDuration(text) {
  return /^[-+]?((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+$/.test(text);
}

// src/limits.ts
var MiB = 1024 * 1024;
var limits = {
  fileBytes: 32 * MiB,
  renderBytes: 128 * MiB,
  renderMilliseconds: 9e4,
  /** Of a step that has no limit of its own: a git command, which may fetch in a partial clone, or loading jq. */
  stallMilliseconds: 3e5,
  /** A template can ask for any amount of memory before it prints a byte. */
  renderMemoryBytes: 900 * MiB,
  /** Links can make a few folders look like very many. */
  chartFiles: 1e5,
  subchartDepth: 10,
  kustomizationDepth: 100,
  pluginConfigFiles: 1e3,
  linksInPath: 40,
  fetchedRepositoryBytes: 512 * MiB,
  /** Of downloads that name further downloads. */
  downloadDepth: 20,
  yamlDepth: 200,
  yamlAliasNodes: 1e6,
  /** Of a file or a render's output. src/yaml/size.ts says what a mark is. */
  yamlMarks: 12e5,
  yamlDocumentMarks: 4e5,
  /** Of text that needs a full syntax tree: to explain an error, to take what only Go takes, or to be edited. */
  yamlTreeMarks: 25e4,
  yamlDocuments: 5e4,
  yamlRepeatedKeys: 1e4,
  applications: 5e4,
  /** Of one set. Rows that a post-selector or a merge drops still cost time. */
  generatorRows: 5e5,
  applicationDepth: 20,
  /** Of the edited charts, kustomizations and folders that no Application deploys. */
  loneSources: 20,
  /** Of blocks, parentheses, template calls and values. It keeps every recursion well within the stack. */
  templateDepth: 250,
  templateSteps: 1e6,
  /** Of all the sets of a run, not counting the first `setTemplateSteps` of each. */
  runTemplateSteps: 3e7,
  setTemplateSteps: 1e5,
  templateBytes: 8 * MiB,
  jqMilliseconds: 1e3,
  /** For an expression that is slow on every object, though within the limit on each. */
  jqOvertimeMilliseconds: 1e4,
  /** Fixed by the build of jq-wasm. */
  jqMemoryBytes: 256 * MiB
};
var LimitError = class extends Error {
};
function mebibytes(bytes) {
  return `${bytes / MiB} MiB`;
}

// src/render/remote/fetch.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";

// src/render/run/environment.ts
import { join } from "node:path";
var basics = /^(PATH|PATHEXT|HOME|USERPROFILE|SYSTEMROOT|XDG_(CONFIG|DATA)_HOME|(ASDF|MISE)_\w*(DIR|VERSION))$/i;
var access = /^((HTTPS?|ALL|NO)_PROXY|SSL_CERT_\w+|SSH_AUTH_SOCK|GIT_(SSH\w*|SSL_\w+|ASKPASS|CONFIG_\w+)|HELM_\w+|DOCKER_CONFIG|XDG_\w+|DBUS_SESSION_BUS_ADDRESS|(LOCAL)?APPDATA|USER|(AWS|AZURE|CLOUDSDK|GOOGLE)_\w+)$/i;
function inherited(...patterns) {
  const tokens = [process.env.GITHUB_TOKEN, process.env.GH_TOKEN, process.env["INPUT_GITHUB-TOKEN"]];
  const withoutTokens = (value = "") => tokens.reduce((text, token) => token ? text.replaceAll(token, "") : text, value);
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => patterns.some((pattern) => pattern.test(name))).map(([name, value]) => [name, basics.test(name) ? value : withoutTokens(value)])
  );
}
function renderEnvironment(scratch) {
  const nowhere = join(scratch, "none");
  const proxy = "http://no..network";
  return {
    ...inherited(basics),
    TMPDIR: scratch,
    TEMP: scratch,
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    GIT_ALLOW_PROTOCOL: "none",
    KUBECONFIG: nowhere,
    KUSTOMIZE_PLUGIN_HOME: nowhere,
    HELM_PLUGINS: nowhere,
    HELM_CONFIG_HOME: nowhere,
    HELM_CACHE_HOME: nowhere,
    HELM_DATA_HOME: nowhere,
    // A render is short-lived, and much of its time would go into collecting garbage.
    GOGC: "800",
    GOMEMLIMIT: "640MiB"
  };
}
function fetchEnvironment(scratch) {
  return {
    ...inherited(basics, access),
    TMPDIR: scratch,
    TEMP: scratch,
    GIT_ALLOW_PROTOCOL: "https:http:ssh:git",
    GIT_TERMINAL_PROMPT: "0",
    HELM_PLUGINS: join(scratch, "none")
  };
}

// src/render/remote/fetch.ts
function refusal(message) {
  return { status: "failed", message };
}
var gitUrl = /^((https?|ssh|git):\/\/[\w[][^\s]*|\w[\w.-]*@\w[\w.-]*:[^\s:-][^\s]*)$/;
async function fetchCommit({ url, revision }, { tool, folder, workspace }) {
  if (!gitUrl.test(url)) return refusal("only https, http, ssh and git URLs are fetched");
  if (!/^(\w[\w./+@-]*)?$/.test(revision)) return refusal("its revision is not a branch, a tag or a commit");
  const store = join2(folder, "git");
  const git = (...args) => workspace.run(tool.path, [`--git-dir=${store}`, ...args], fetchEnvironment(folder));
  const created = await git("init", "--quiet", "--bare", "--template=");
  if (created.status !== "done") return created;
  mkdirSync(join2(store, "info"), { recursive: true });
  writeFileSync(join2(store, "info/attributes"), "* -export-ignore -export-subst -filter -text -ident\n");
  const fetch = (...args) => git("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...args);
  const archive = (commit) => git("archive", "--format=tgz", "-1", "--prefix=top/", commit);
  const shallow = await fetch("--depth=1", "--", url, revision || "HEAD");
  if (shallow.status === "done") return archive("FETCH_HEAD");
  if (shallow.status === "limit" || !/^[\da-f]{7,40}$/.test(revision)) return shallow;
  const whole = await fetch("--", url, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*");
  return whole.status === "done" ? archive(revision) : whole;
}

export {
  sha256,
  shortHash,
  compareCodeUnits,
  compareVersions,
  figure,
  plural,
  linesOf,
  jsonEscape,
  messageOf,
  fileErrorOf,
  isDuration,
  limits,
  LimitError,
  mebibytes,
  renderEnvironment,
  fetchEnvironment,
  refusal,
  fetchCommit
};
