import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isOnPath } from './launcher.js';
import { CLIENT_IDS, type ClientId } from './names.js';
import { type HookFormat, turnHook } from './parts/hook.js';
import type { Part } from './parts/part.js';
import { commandAndArgs, jsonServer, SERVE, type ServerEntry, tomlServer } from './parts/server.js';
import { skillIn } from './parts/skill.js';

export type Scope = 'project' | 'user';

/** Where the clients' files are. */
export interface Machine {
  readonly root: string;
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
}

export interface Client {
  readonly id: ClientId;
  readonly name: string;
  readonly isInstalled: boolean;
  readonly parts: Readonly<Record<Scope, readonly Part[]>>;
  /** What the user must still do in the client, once a part is written. */
  readonly nextStep?: string;
}

interface Description extends Pick<Client, 'name' | 'nextStep'>, Record<Scope, Part[]> {
  /** The folder of the user's files, which shows that the client is installed. */
  readonly folder: string;
}

const stdio: ServerEntry = (launcher) => ({ type: 'stdio', ...commandAndArgs(launcher) });
/** An editor may start a server in any folder, and fills in this variable. */
const inEditor: ServerEntry = (launcher) => ({
  type: 'stdio',
  ...commandAndArgs(launcher, '-C', `\${workspaceFolder}`),
});

const CLAUDE_HOOKS: HookFormat = {
  events: { start: 'UserPromptSubmit', end: 'Stop' },
  entry: (command, timeout) => ({ hooks: [{ type: 'command', command, timeout }] }),
};
const CURSOR_HOOKS: HookFormat = {
  events: { start: 'beforeSubmitPrompt', end: 'stop' },
  entry: (command, timeout) => ({ command, timeout }),
  isVersioned: true,
};
const GEMINI_HOOKS: HookFormat = {
  events: { start: 'BeforeAgent', end: 'AfterAgent' },
  entry: (command, seconds) => CLAUDE_HOOKS.entry(command, seconds * 1000),
};
const COPILOT_HOOKS: HookFormat = {
  events: CLAUDE_HOOKS.events,
  entry: (command, timeout) => ({ type: 'command', command, timeout }),
  isVersioned: true,
};

const DESCRIPTIONS: Record<ClientId, (machine: Machine) => Description> = {
  claude({ root, home, env }) {
    const folder = resolve(env.CLAUDE_CONFIG_DIR || join(home, '.claude'));
    const partsIn = (own: string, servers: string): Part[] => [
      jsonServer(servers, 'mcpServers', stdio),
      skillIn(join(own, 'skills')),
      turnHook(join(own, 'settings.json'), 'claude', CLAUDE_HOOKS),
    ];
    return {
      name: 'Claude Code',
      folder,
      project: partsIn(join(root, '.claude'), join(root, '.mcp.json')),
      user: partsIn(folder, resolve(env.CLAUDE_CONFIG_DIR || home, '.claude.json')),
      nextStep: "Claude Code asks you to approve a project's server when it next starts.",
    };
  },

  codex({ root, home, env }) {
    const folder = resolve(env.CODEX_HOME || join(home, '.codex'));
    const partsIn = (own: string, top: string): Part[] => [
      tomlServer(join(own, 'config.toml')),
      sharedSkill(top),
      turnHook(join(own, 'hooks.json'), 'codex', CLAUDE_HOOKS),
    ];
    return {
      name: 'Codex',
      folder,
      project: partsIn(join(root, '.codex'), root),
      user: partsIn(folder, home),
      nextStep:
        "Codex reads a project's files only if you trust it, and runs a hook once you have trusted that in /hooks.",
    };
  },

  cursor({ root, home }) {
    const partsIn = (top: string): Part[] => [
      jsonServer(join(top, '.cursor/mcp.json'), 'mcpServers', inEditor),
      sharedSkill(top),
      turnHook(join(top, '.cursor/hooks.json'), 'cursor', CURSOR_HOOKS),
    ];
    return { name: 'Cursor', folder: join(home, '.cursor'), project: partsIn(root), user: partsIn(home) };
  },

  gemini({ root, home, env }) {
    const ownHome = resolve(env.GEMINI_CLI_HOME || home);
    const partsIn = (top: string): Part[] => [
      jsonServer(join(top, '.gemini/settings.json'), 'mcpServers', commandAndArgs),
      sharedSkill(top),
      turnHook(join(top, '.gemini/settings.json'), 'gemini', GEMINI_HOOKS),
    ];
    return {
      name: 'Gemini CLI',
      folder: join(ownHome, '.gemini'),
      project: partsIn(root),
      user: partsIn(ownHome),
      nextStep: 'Gemini CLI starts servers only in a folder that you trust.',
    };
  },

  copilot({ root, home, env }) {
    const folder = resolve(env.COPILOT_HOME || join(home, '.copilot'));
    const allTools: ServerEntry = (launcher) => ({ ...stdio(launcher), tools: ['*'] });
    const hookIn = (own: string): Part => turnHook(join(own, 'hooks/germane.json'), 'copilot', COPILOT_HOOKS);
    return {
      name: 'Copilot',
      folder,
      project: [
        jsonServer(join(root, '.vscode/mcp.json'), 'servers', inEditor),
        jsonServer(join(root, '.github/mcp.json'), 'mcpServers', allTools),
        sharedSkill(root),
        hookIn(join(root, '.github')),
      ],
      user: [jsonServer(join(folder, 'mcp-config.json'), 'mcpServers', allTools), sharedSkill(home), hookIn(folder)],
      nextStep: "Copilot's CLI reads a project's server only in a folder that you trust.",
    };
  },

  opencode({ root, home, env }) {
    const folder = resolve(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode');
    const serverIn = (own: string): Part =>
      jsonServer(
        join(own, existsSync(join(own, 'opencode.jsonc')) ? 'opencode.jsonc' : 'opencode.json'),
        'mcp',
        (launcher) => ({ type: 'local', command: [...launcher, ...SERVE] }),
      );
    return {
      name: 'opencode',
      folder,
      project: [serverIn(root), sharedSkill(root)],
      user: [serverIn(folder), sharedSkill(home)],
    };
  },
};

export function clientsOn(machine: Machine): Client[] {
  return CLIENT_IDS.map((id) => {
    const { folder, project, user, ...names } = DESCRIPTIONS[id](machine);
    return { id, ...names, isInstalled: existsSync(folder) || isOnPath(id, machine.env), parts: { project, user } };
  });
}

/** Every client but Claude Code reads this folder. */
function sharedSkill(top: string): Part {
  return skillIn(join(top, '.agents/skills'));
}
