import { fromShell, launcherIn, toShell } from '../launcher.js';
import { type ClientId, HOOK_SECONDS, MOMENTS, type Moment } from '../names.js';
import { type JsonPath, valueAt, withoutValue, withValue } from './json-text.js';
import type { Launcher, Part } from './part.js';

export interface HookFormat {
  /** The client's name for each moment. */
  readonly events: Readonly<Record<Moment, string>>;
  /** An item of the array at `hooks.EVENT`. */
  entry(command: string, seconds: number): object;
  /** The file must say `"version": 1`. */
  readonly isVersioned?: boolean;
}

interface Handler {
  readonly path: JsonPath;
  readonly launcher: Launcher;
}

/** Runs `germane hook` at the start and at the end of each turn. */
export function turnHook(file: string, client: ClientId, { events, entry, isVersioned }: HookFormat): Part {
  const handlerFor = (text: string, moment: Moment): Handler | undefined => {
    const path = ['hooks', events[moment]];
    return handlersIn(valueAt(text, path), path, client)[0];
  };
  // Status 2 would block the agent, and a release without this command exits with it. Windows's shells share no such operator.
  const commandFor = (launcher: Launcher, moment: Moment): string =>
    toShell([...launcher, 'hook', client, moment]) + (process.platform === 'win32' ? '' : ' || true');
  return {
    kind: 'hook',
    file,
    find(text) {
      const [start, end] = MOMENTS.map((moment) => handlerFor(text, moment));
      // Half a hook has no launcher, so that `setup` writes it again.
      return (start || end) && { isOurs: true, launcher: start && end?.launcher };
    },
    add(text, launcher) {
      let added = isVersioned && valueAt(text, ['version']) === undefined ? withValue(text, ['version'], 1) : text;
      for (const moment of MOMENTS)
        added = withValue(
          added,
          ['hooks', events[moment], -1],
          entry(commandFor(launcher, moment), HOOK_SECONDS[moment]),
        );
      return added;
    },
    remove(text) {
      let rest = text;
      for (const moment of MOMENTS) {
        const handler = handlerFor(rest, moment);
        if (handler) rest = withoutValue(rest, handler.path);
      }
      return isVersioned && rest !== text && withoutValue(rest, ['version']) === '' ? '' : rest;
    },
    preview: (launcher) =>
      MOMENTS.map((moment) => `hooks.${events[moment]}: ${commandFor(launcher, moment)}`).join('\n'),
  };
}

/** Our handlers in an array, or in the groups that some clients keep them in. */
function handlersIn(items: unknown, path: JsonPath, client: ClientId): Handler[] {
  return (Array.isArray(items) ? items : []).flatMap((item, i) => {
    const { command, hooks } = Object(item);
    const words = fromShell(String(command));
    const launcher = launcherIn(words);
    const isOurs = launcher && words[launcher.length] === 'hook' && words[launcher.length + 1] === client;
    return isOurs ? [{ path: [...path, i], launcher }] : handlersIn(hooks, [...path, i, 'hooks'], client);
  });
}
