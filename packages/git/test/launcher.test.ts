import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, isRunning, scratchFolder } from '@germane/test-kit';
import { Launcher } from '../src/system/launcher.js';

const NEVER = new AbortController().signal;
const shell = (script, env = {}) => ({ program: '/bin/sh', args: ['-c', script], cwd: '/', env });

const launchers = [];
afterEach(() => Promise.all(launchers.splice(0).map((launcher) => launcher.dispose())));

/** Runs commands until some other process starts one. */
async function withProcess(launcher = new Launcher({ debug: () => undefined })) {
  launchers.push(launcher);
  for (;;) {
    const launcherPid = Number((await launcher.run(shell('echo $PPID'), undefined, NEVER)).stdout);
    if (launcherPid !== process.pid) return { launcher, launcherPid };
  }
}

/** A command that writes down its id and waits. */
function sleeper() {
  const note = join(scratchFolder(), 'pid');
  const pid = () => (existsSync(note) ? Number(readFileSync(note, 'utf8')) : 0);
  return { command: shell('echo $$ > "$NOTE"; exec /bin/sleep 600', { NOTE: note }), pid };
}

(process.platform === 'linux' ? describe : describe.skip)('the launcher process, which only Linux needs', () => {
  test('passes on input, output and status, of several commands at once', async () => {
    const { launcher } = await withProcess();
    const input = 'é\0"$(x)\n'.repeat(50_000);
    const endings = await Promise.all([
      launcher.run(shell('/bin/cat'), input, NEVER),
      launcher.run(shell('echo "$WORD" >&2; exit 3', { WORD: 'no' }), undefined, NEVER),
    ]);
    expect(endings).toEqual([
      { status: 0, stdout: input, stderr: '' },
      { status: 3, stdout: '', stderr: 'no\n' },
    ]);
  });

  test('says why a command did not start', async () => {
    const { launcher } = await withProcess();
    const run = launcher.run({ ...shell(''), program: '/absent' }, undefined, NEVER);
    await expect(run).rejects.toMatchObject({ code: 'ENOENT' });
  });

  test('ends a command that is cancelled', async () => {
    const [{ launcher }, { command, pid }, cancel] = [await withProcess(), sleeper(), new AbortController()];
    const run = launcher.run(command, undefined, cancel.signal);
    await eventually(pid);
    cancel.abort('enough');
    await expect(run).rejects.toBe('enough');
    await eventually(() => !isRunning(pid()));
  });

  test('loses no command by dying, and is replaced', async () => {
    const { launcher, launcherPid } = await withProcess();
    const script = `if [ $PPID = ${launcherPid} ]; then kill -9 ${launcherPid}; else echo again; fi`;
    expect((await launcher.run(shell(script), undefined, NEVER)).stdout).toBe('again\n');
    expect((await withProcess(launcher)).launcherPid).not.toBe(launcherPid);
  });

  test('is gone after disposal', async () => {
    const { launcher, launcherPid } = await withProcess();
    await launcher.dispose();
    expect(isRunning(launcherPid)).toBe(false);
  });

  describe('of a host', () => {
    function host(rest) {
      const script = `
        import { Launcher } from ${JSON.stringify(new URL('../dist/system/launcher.js', import.meta.url))};
        const run = ((launcher) => (command) => launcher.run(command, '', new AbortController().signal))(new Launcher());
        let launcherPid = process.pid;
        while (launcherPid === process.pid) launcherPid = Number((await run(${JSON.stringify(shell('echo $PPID'))})).stdout);
        console.log(String(launcherPid));
        ${rest}`;
      const child = spawn(process.execPath, ['--input-type=module', '-e', script]);
      return {
        child,
        exit: once(child, 'exit'),
        launcherPid: once(child.stdout, 'data').then(([text]) => Number(`${text}`)),
      };
    }

    test('does not keep it alive, and ends with it', async () => {
      const { exit, launcherPid } = host('');
      const pid = await launcherPid;
      expect(await exit).toEqual([0, null]);
      await eventually(() => !isRunning(pid));
    });

    test('ends, with its commands, when the host is killed', async () => {
      const { command, pid } = sleeper();
      const { child, launcherPid } = host(`await run(${JSON.stringify(command)});`);
      await eventually(pid);
      const pids = [await launcherPid, pid()];
      expect(pids.map(isRunning)).toEqual([true, true]);
      child.kill('SIGKILL');
      await eventually(() => !pids.some(isRunning));
    });
  });
});
