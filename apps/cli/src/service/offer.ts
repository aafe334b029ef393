import { GermaneError } from '@germane/core';
import { SettingsEditor } from '@germane/engine';
import { stopService } from './status.js';

export interface ServiceChoice {
  readonly service?: boolean;
  readonly remove?: boolean;
  readonly dryRun?: boolean;
}

export interface ServiceOutcome {
  /** The setting as it is afterwards. Absent if the settings cannot be read. */
  readonly mode?: unknown;
  /** What was done, or what could be. */
  readonly text: string;
  readonly warnings: readonly string[];
}

const KEY = 'service.mode';
const OFFER = 'Add --service to keep an engine warm between commands, shared by agents and hooks. It stops when idle.';
const REMINDER = 'The service still starts on demand. Add --service to end that too.';

/** The service's part of `setup`. It changes the user's setting only when `--service` asks for that. */
export async function setUpService(root: string, { service, remove, dryRun }: ServiceChoice): Promise<ServiceOutcome> {
  const editor = new SettingsEditor({ directory: root });
  if (!service) {
    const mode = await modeIn(editor);
    const isWorthSaying = mode === (remove ? 'auto' : 'manual');
    return { mode, text: isWorthSaying ? (remove ? REMINDER : OFFER) : '', warnings: [] };
  }
  if (dryRun) {
    const text = remove ? `Would unset ${KEY}, and stop this workspace's service.` : `Would set ${KEY} to auto.`;
    return { mode: await modeIn(editor), text, warnings: [] };
  }
  const { settings, warnings } = await (remove ? editor.unset(KEY, 'user') : editor.set(KEY, 'auto', 'user'));
  const text = remove
    ? `Unset ${KEY}${(await stopService(root)) ? ", and stopped this workspace's service" : ''}.`
    : `Set ${KEY} to auto, so in each of your workspaces the next command starts the service.`;
  return { mode: settings[0]?.value, text, warnings };
}

/** Agents can be set up whatever is wrong with the settings. */
async function modeIn(editor: SettingsEditor): Promise<unknown> {
  try {
    return (await editor.show(KEY)).settings[0]?.value;
  } catch (error) {
    if (error instanceof GermaneError) return undefined;
    throw error;
  }
}
