import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { askServer, stopServer } from './connection.js';

export interface LoggedCall {
  /** `sh`, `answer` or the name of a tool. */
  readonly action: string;
  readonly argument: string;
  readonly output: string;
}

/** Agents' clients cut a command's output at about this length. */
const MAX_OUTPUT = 30_000;

/** One task, done in one way. Its name is the task's id and then the way. */
export class Trial {
  private readonly tree: string;
  private readonly socket: string;

  constructor(
    private readonly folder: string,
    private readonly name: string,
  ) {
    this.tree = join(folder, 'trees', name.replace(/-\w+$/, ''));
    this.socket = join(folder, `${name}.sock`);
  }

  async act(action: string, argument: string): Promise<string> {
    const call: LoggedCall = { action, argument, output: await this.outputOf(action, argument).catch(String) };
    mkdirSync(join(this.folder, 'logs'), { recursive: true });
    appendFileSync(join(this.folder, 'logs', `${this.name}.jsonl`), `${JSON.stringify(call)}\n`);
    return call.output;
  }

  /** What a client puts in its model's prompt: the server's instructions and its tools. */
  async toolsText(): Promise<string> {
    const { instructions } = await askServer(this.server, 'initialize', {});
    const { tools = [] } = await askServer(this.server, 'tools/list', {});
    await stopServer(this.socket);
    const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    return `${instructions}\n\n${JSON.stringify(listed)}`;
  }

  private get server(): Parameters<typeof askServer>[0] {
    return { socket: this.socket, tree: this.tree, home: join(this.folder, 'home') };
  }

  private async outputOf(action: string, argument: string): Promise<string> {
    if (action === 'answer') return stopServer(this.socket).then(() => 'Handed in.');
    if (action === 'sh') {
      const { stdout, stderr } = spawnSync('bash', ['-c', argument], { cwd: this.tree, encoding: 'utf8' });
      return (stdout + stderr).slice(0, MAX_OUTPUT);
    }
    if (!this.name.endsWith('-tools')) throw new Error('This trial has only sh and answer.');
    const { content = [] } = await askServer(this.server, 'tools/call', {
      name: action,
      arguments: JSON.parse(argument || '{}'),
    });
    return content.map(({ text }) => text).join('\n');
  }
}
