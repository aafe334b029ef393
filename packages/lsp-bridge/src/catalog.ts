import { existsSync } from 'node:fs';
import { join } from 'node:path';

export type ServerId = 'typescript' | 'pyright' | 'gopls' | 'rust-analyzer' | 'clangd' | 'jdtls';

/** What a server's options may depend on. */
export interface LaunchContext {
  readonly root: string;
  /** A folder outside the workspace, for the server's own data. */
  readonly cache: string;
  /** The user lets this workspace's code run. */
  readonly trusted: boolean;
}

export interface ServerDefinition {
  readonly id: ServerId;
  /** Maps Germane's id of each language to the protocol's. */
  readonly languages: Readonly<Record<string, string>>;
  /** Looked for on PATH. Absent for the server that ships with us. */
  readonly program?: string;
  /** Completes "To get it, …". */
  readonly install: string;
  /** Which of the project's code it always runs, such as build scripts. It then starts only in a trusted workspace. */
  readonly runs?: string;
  /** What it and its toolchain take from the environment: variables by name, and programs from PATH. */
  readonly reads?: { readonly variables: RegExp; readonly programs: readonly string[] };
  options(context: LaunchContext): ServerOptions;
  /** Whether a notification says that the server is ready or loading. Absent if the server queues requests itself. */
  readiness?(method: string, params: Readonly<Record<string, unknown>>): boolean | undefined;
  /** It parses each open file on its own, and searches only those that it has finished. */
  readonly parsesApart?: true;
  /** Multiplies the timeout, for a server that is slow to answer. */
  readonly patience?: number;
}

export interface ServerOptions {
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly initialization?: object;
  /** The answers to `workspace/configuration`, nested by section. */
  readonly settings?: object;
}

/** Type acquisition would run npm, and fetch the packages that the repository names. */
const NO_DOWNLOADS = {
  disableAutomaticTypeAcquisition: true,
  tsserver: { automaticTypeAcquisition: { enabled: false } },
};

export const SERVERS: readonly ServerDefinition[] = [
  {
    id: 'typescript',
    languages: { typescript: 'typescript', tsx: 'typescriptreact', javascript: 'javascript' },
    install: 'reinstall Germane with its optional dependencies',
    options: ({ trusted }) => ({
      args: ['--lsp', '--stdio'],
      initialization: { runExternalCode: trusted, userPreferences: NO_DOWNLOADS },
      settings: { 'js/ts': NO_DOWNLOADS, typescript: NO_DOWNLOADS },
    }),
  },
  {
    id: 'pyright',
    languages: { python: 'python' },
    program: 'pyright-langserver',
    install: 'run `npm install -g pyright`',
    reads: { variables: /^(PY|CONDA_PREFIX$|VIRTUAL_ENV$)/, programs: ['python3', 'python'] },
    options: ({ root, trusted }) => ({
      args: ['--stdio'],
      settings: { python: { pythonPath: trusted ? ownPython(root) : undefined, analysis: { autoSearchPaths: true } } },
    }),
    readiness: (method, { message }) =>
      (method === 'window/logMessage' && /^(Found \d+|No) source files?/.test(String(message))) || undefined,
  },
  {
    id: 'gopls',
    languages: { go: 'go' },
    program: 'gopls',
    install: 'run `go install golang.org/x/tools/gopls@latest`',
    reads: { variables: /^(GO(?!OGLE)|CGO_|CC$)/, programs: ['go'] },
    options: ({ trusted }) => ({
      // A go.mod can name a toolchain and modules to fetch, and cgo runs a compiler with the project's flags.
      env: trusted ? undefined : { GOTOOLCHAIN: 'local', GOPROXY: 'off', GONOPROXY: 'none', CGO_ENABLED: '0' },
      initialization: { pullDiagnostics: true },
    }),
  },
  {
    id: 'rust-analyzer',
    languages: { rust: 'rust' },
    program: 'rust-analyzer',
    install: 'run `rustup component add rust-analyzer rust-src`',
    runs: 'build scripts and macros',
    reads: { variables: /^(CARGO|RUST|RA_)/, programs: ['cargo', 'rustc'] },
    options: ({ cache }) => ({
      env: { CARGO_TARGET_DIR: cache },
      initialization: { checkOnSave: false, cachePriming: { enable: false } },
    }),
    readiness: (method, { quiescent }) => (method === 'experimental/serverStatus' ? quiescent === true : undefined),
  },
  {
    id: 'clangd',
    languages: { c: 'c', cpp: 'cpp' },
    program: 'clangd',
    install: "install your system's clangd or LLVM package",
    reads: { variables: /^(CLANGD_|CPATH$|SDKROOT$)|INCLUDE/, programs: ['clang', 'cc'] },
    // The background index would be written into the workspace.
    options: ({ trusted }) => ({
      args: ['--background-index=false', '--log=error', '--limit-references=0', `--enable-config=${trusted}`],
    }),
    parsesApart: true,
  },
  {
    id: 'jdtls',
    languages: { java: 'java' },
    program: 'jdtls',
    install: 'install Eclipse JDT LS, as with `brew install jdtls`',
    runs: 'Maven and Gradle builds',
    reads: { variables: /^(_?JAVA_|JDK_|MAVEN_|GRADLE_)/, programs: ['java'] },
    // Its first search waits until it has indexed the JDK, and reports no progress meanwhile.
    patience: 4,
    options: ({ cache }) => ({
      args: ['--jvm-arg=-Djava.import.generatesMetadataFilesAtProjectRoot=false', '-data', cache],
    }),
    readiness: (method, { type }) => (method === 'language/status' && type === 'ServiceReady') || undefined,
  },
];

export function serverFor(language: string): ServerDefinition | undefined {
  return SERVERS.find(({ languages }) => Object.hasOwn(languages, language));
}

function ownPython(root: string): string | undefined {
  return ['.venv/bin/python', 'venv/bin/python', '.venv/Scripts/python.exe']
    .map((path) => join(root, path))
    .find((path) => existsSync(path));
}
