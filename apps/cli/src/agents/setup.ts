import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { GermaneError, groupBy } from '@germane/core';
import { writeAll } from '@germane/edits';
import { type Client, clientsOn, type Machine, type Scope } from './clients.js';
import { onFile, readConfigFile } from './config-file.js';
import { type FilePlan, planAdding, planRemoving, type Step } from './file-plan.js';
import { CLIENT_IDS, type ClientId } from './names.js';
import type { Launcher, Part } from './parts/part.js';
import type { Remnants } from './remnants.js';

export interface SetupRequest {
  /** By default, every client that is installed or, for `remove`, every client. */
  readonly client?: ClientId;
  readonly scope: Scope;
  readonly launcher: Launcher;
  readonly hook?: boolean;
  readonly dryRun?: boolean;
  readonly remove?: boolean;
}

export interface ClientOutcome extends Pick<Client, 'id' | 'name' | 'nextStep'> {
  readonly steps: readonly Step[];
  /** Why none of this client's files was changed. */
  readonly error?: GermaneError;
}

interface PlannedFile extends FilePlan {
  readonly file: string;
  readonly before?: Buffer;
  readonly after?: Buffer;
}

/** Connects or disconnects coding agents. All of a client's files are written or none, and one's trouble does not stop the others. */
export class Setup {
  private readonly clients: readonly Client[];

  constructor(
    private readonly machine: Machine,
    private readonly remnants: Remnants,
    private readonly request: SetupRequest,
  ) {
    this.clients = clientsOn(machine);
  }

  get hasClients(): boolean {
    return this.chosen.length > 0;
  }

  run(): ClientOutcome[] {
    const [{ remove, dryRun }, { chosen }] = [this.request, this];
    if (!this.hasClients)
      throw new GermaneError('not-found', 'No coding agent was found.', `Name one of ${CLIENT_IDS.join(', ')}.`);
    // Clients share the skill, which is planned for the first of them alone.
    const taken = new Set(remove ? this.filesInUse(this.clients.filter((one) => !chosen.includes(one))) : []);
    return chosen.map(({ id, name, nextStep, parts }) => {
      const byFile = [...groupBy(parts[this.request.scope], ({ file }) => file)].filter(([file]) => !taken.has(file));
      try {
        const planned = byFile.flatMap(([file, inFile]) => onFile(file, () => this.plan(file, inFile)));
        if (!dryRun) this.write(planned.filter(({ before, after }) => before !== after));
        for (const [file] of byFile) taken.add(file);
        return { id, name, nextStep, steps: planned.flatMap(({ steps }) => steps) };
      } catch (error) {
        if (!(error instanceof GermaneError)) throw error;
        return { id, name, steps: [], error };
      }
    });
  }

  private get chosen(): Client[] {
    const { client: named, remove } = this.request;
    return this.clients.filter(({ id, isInstalled }) => (named ? id === named : remove || isInstalled));
  }

  private plan(path: string, parts: readonly Part[]): PlannedFile[] {
    const { scope, remove, hook } = this.request;
    const file = readConfigFile(path, scope === 'project' ? this.machine.root : undefined);
    // A file that we have no business with need not be valid.
    if (!hook && parts.every(({ kind }) => kind === 'hook') && !file.text?.includes('germane')) return [];
    const remnant = this.remnants.of(file.real);
    const plan = remove ? planRemoving(file, parts, remnant) : planAdding(file, parts, remnant, this.request);
    const after = plan.text === file.text ? file.bytes : plan.text === undefined ? undefined : file.encode(plan.text);
    return [{ ...plan, file: file.real, before: file.bytes, after }];
  }

  private write(planned: readonly PlannedFile[]): void {
    const kept = [
      this.machine.root,
      this.machine.home,
      ...planned.map(({ file }) => this.remnants.of(file).emptyFolder),
    ];
    // A user's own file may come to hold a client's keys.
    const mode = this.request.scope === 'user' ? 0o600 : undefined;
    writeAll(planned.map(({ file, before, after }) => ({ path: file, file, before, after, mode })));
    for (const { file, after, remnant } of planned) {
      this.remnants.set(file, remnant);
      if (!after) removeIfEmpty(dirname(file), kept);
    }
  }

  /** All the files of those clients that have a server called `germane`. */
  private filesInUse(clients: readonly Client[]): string[] {
    return clients
      .map(({ parts }) => parts[this.request.scope])
      .filter((parts) => parts.some((part) => part.kind === 'server' && mayHave(part)))
      .flatMap((parts) => parts.map(({ file }) => file));
  }
}

function mayHave({ file, find }: Part): boolean {
  try {
    return onFile(file, () => find(readConfigFile(file).text ?? '')) !== undefined;
  } catch (error) {
    if (error instanceof GermaneError) return true;
    throw error;
  }
}

/** Goes on upwards, as far as a folder that is to be kept. */
function removeIfEmpty(folder: string, kept: readonly (string | undefined)[]): void {
  if (kept.includes(folder) || !existsSync(folder) || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeIfEmpty(dirname(folder), kept);
}
