import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PREFIX = here('../../../../.cache/code-server');
const run = promisify(execFile);

export const onPath = (program) => execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim();

/** Throws unless `.ci/install-editor` has done its work. */
export async function checkInstalled() {
  accessSync(join(PREFIX, 'bin/code-server'));
  onPath('chromium');
}

const QUIET = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'workbench.enableExperiments': false,
  'workbench.settings.enableNaturalLanguageSearch': false,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.reduceMotion': 'on',
  'typescript.disableAutomaticTypeAcquisition': true,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'files.autoSave': 'off',
  'files.hotExit': 'off',
  'security.workspace.trust.startupPrompt': 'never',
  'chat.disableAIFeatures': false,
};

/** What the download of a model needs on this network. */
const NETWORK = /^(HF_ENDPOINT|NODE_EXTRA_CA_CERTS|(https?|no)_proxy)$/i;

/** A clean VS Code in one folder, far from the checkout. Its PATH has git and a shell, and no Node or compiler. */
export class CodeServer {
  constructor(home) {
    this.home = home;
    this.socket = join(home, 'test.sock');
    this.env = {
      HOME: home,
      PATH: join(home, 'bin'),
      GERMANE_HOME: join(home, 'germane'),
      EXTENSIONS_GALLERY: '{}',
      TEST_SOCKET: this.socket,
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => NETWORK.test(name))),
    };
  }

  /** Builds the .vsix, unless GERMANE_VSIX names one, and installs it beside the scripted model. */
  async install() {
    mkdirSync(this.env.PATH);
    for (const program of ['git', 'sh']) symlinkSync(onPath(program), join(this.env.PATH, program));
    const [ours, scripted] = [
      process.env.GERMANE_VSIX ?? join(this.home, 'germane.vsix'),
      join(this.home, 'model.vsix'),
    ];
    const vsce = [here('../../node_modules/@vscode/vsce/vsce'), 'package', '--out', scripted];
    await Promise.all([
      process.env.GERMANE_VSIX ?? run(process.execPath, [here('../../scripts/vsix.js'), ours]),
      run(process.execPath, [...vsce, '--no-dependencies', '--allow-missing-repository', '--skip-license'], {
        cwd: here('scripted-model'),
      }),
    ]);
    await run(...this.command('--install-extension', ours, '--install-extension', scripted));
  }

  /** Resolves to its address. */
  async start({ settings = {}, asksForTrust = false } = {}) {
    this.writeSettings(settings);
    const flags = [
      '--disable-telemetry',
      '--disable-update-check',
      '--disable-proxy',
      ...(asksForTrust ? [] : ['--disable-workspace-trust']),
    ];
    const [program, args, options] = this.command('--bind-addr', '127.0.0.1:0', '--auth', 'none', ...flags);
    this.child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    this.exited = once(this.child, 'exit');
    process.once('exit', () => void this.stop());
    for await (const line of createInterface(this.child.stdout)) {
      const address = /listening on (http:\S+)/.exec(line)?.[1];
      if (!address) continue;
      setImmediate(() => this.child?.stdout.resume());
      return address;
    }
    throw new Error('code-server ended before it listened.');
  }

  /** Settings of the scope `machine` are read from the server's own file. */
  writeSettings(settings) {
    for (const scope of ['User', 'Machine']) {
      const own = Object.entries({ ...QUIET, ...settings }).filter(
        ([key]) => key.startsWith('germane.') === (scope === 'Machine'),
      );
      mkdirSync(join(this.home, 'data', scope), { recursive: true });
      writeFileSync(join(this.home, 'data', scope, 'settings.json'), JSON.stringify(Object.fromEntries(own)));
    }
  }

  /** Ends its whole process group. */
  async stop() {
    const { child, exited } = this;
    this.child = undefined;
    if (child?.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGKILL');
    await exited;
  }

  /** The wrapper in bin/ would take whichever Node is on PATH. */
  command(...args) {
    const folders = ['--user-data-dir', join(this.home, 'data'), '--extensions-dir', join(this.home, 'extensions')];
    const entry = join(PREFIX, 'share/code-server/out/node/entry.js');
    return [join(PREFIX, 'bin/node'), [entry, ...folders, ...args], { cwd: this.home, env: this.env }];
  }
}
