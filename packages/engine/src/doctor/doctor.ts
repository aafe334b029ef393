import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { CodeIndex } from '@germane/code-index';
import {
  type Action,
  type Advice,
  counted,
  Embedder,
  GermaneError,
  isSkipped,
  messageOf,
  splitLines,
} from '@germane/core';
import { isModelPresent } from '@germane/embeddings';
import { censusOf, UserDatabase } from '@germane/memory';
import { namesEndpoint } from '@germane/models';
import { languageOf, parseSource } from '@germane/syntax';
import { canUseHnsw } from '@germane/vector-store';
import { Workspace } from '@germane/workspace';
import { injectable } from 'inversify';
import { Models } from '../answers/models.js';
import { Host } from '../host/host.js';
import { Places } from '../host/places.js';
import { ChunkVectors } from '../indexing/chunk-vectors.js';
import { NamedFiles } from '../input/named-files.js';
import { Configuration } from '../settings/configuration.js';
import type { Check, Diagnosis } from './diagnosis.js';
import { ServerChecks } from './server-checks.js';

/** A string is the detail of a check that passed. */
type Verdict = string | Omit<Check, 'id'>;

/** Tests each local part by running it. It indexes and downloads nothing, and asks no model's endpoint. */
@injectable()
export class Doctor {
  constructor(
    private readonly places: Places,
    private readonly workspace: Workspace,
    private readonly files: NamedFiles,
    private readonly index: CodeIndex,
    private readonly embedder: Embedder,
    private readonly vectors: ChunkVectors,
    private readonly servers: ServerChecks,
    private readonly configuration: Configuration,
    private readonly models: Models,
    private readonly userData: UserDatabase,
    private readonly host: Host,
  ) {}

  async examine(path?: string): Promise<Diagnosis> {
    const probes: Record<string, () => Promise<Verdict>> =
      path === undefined
        ? {
            git: () => this.git(),
            parsers,
            index: () => this.storedIndex(),
            model: () => this.model(),
            hnsw,
            team: () => this.team(),
            data: () => this.data(),
            chat: () => this.chat(),
          }
        : { path: () => this.path(path) };
    const checks: Check[] = [];
    for (const [id, probe] of Object.entries(probes)) {
      const verdict = await probe().catch(brokenBy);
      checks.push({ id, ...(typeof verdict === 'string' ? { status: 'ok', detail: verdict } : verdict) });
    }
    if (path === undefined) checks.push(...(await this.servers.checks()));
    return { checks, warnings: this.configuration.warnings };
  }

  private async git(): Promise<Verdict> {
    const { root } = this.places;
    const version = await this.workspace.gitVersion();
    const effect = `${this.host.editor ? 'nothing can be reviewed' : 'review takes only --diff'}, and there is no history`;
    if (!version) return missing(`git is not on PATH, so ${effect}`, 'Install git.');
    if (!existsSync(join(root, '.git')))
      return missing(`${root} is not a git repository, so ${effect}`, 'Run `git init`.');
    return this.workspace.checkRepository().then(
      () => `${version}, in ${root}`,
      ({ message, remedy }: GermaneError) => missing(`${message} So ${effect}`, remedy),
    );
  }

  private async storedIndex(): Promise<Verdict> {
    const view = this.index.view();
    try {
      const { files, chunks } = view.stats();
      const vectors = files > 0 ? (await this.vectors.stats(view)).vectors : undefined;
      const detail = `${counted(files, 'file')} and ${counted(chunks, 'chunk')} in ${this.places.workspaceCache}`;
      if (!vectors || vectors.embedded === vectors.wanted) return files > 0 ? detail : 'empty until the first command';
      return missing(
        `${detail}; no vector for ${counted(vectors.wanted - vectors.embedded, 'chunk')}`,
        'Run `germane index`.',
        'update-index',
      );
    } finally {
      view.close();
    }
  }

  private async model(): Promise<Verdict> {
    const model = this.configuration.embedder?.model;
    if (!model) return 'search by meaning is switched off';
    if (namesEndpoint(model)) return `${model} is asked for vectors at the endpoint that you configured`;
    if (!isModelPresent(model, this.places.models)) {
      if (isAbsolute(model)) return missing(`${model} holds no model, so keywords alone answer`, 'Check the path.');
      return missing(
        `${model} is not on this machine, so keywords alone answer`,
        'Run `germane index` to fetch it.',
        'update-index',
      );
    }
    const [vector] = await this.embedder.embed(['a probe']);
    return `${model} gives vectors of ${vector?.length} dimensions`;
  }

  private async team(): Promise<Verdict> {
    const url = this.configuration.settings['index.vectorStoreUrl'];
    if (!url) return 'no store is shared, so vectors stay on this machine';
    const store = (URL.canParse(url) && new URL(url).host) || 'the address that you set';
    if (this.configuration.embedder)
      return `${this.host.editor ? 'updating the index' : '`germane index`'} shares vectors through PostgreSQL at ${store} (not tried)`;
    return missing(`the store at ${store} is not used`, 'Switch search by meaning on.');
  }

  private async data(): Promise<Verdict> {
    const census = censusOf(this.userData);
    if (!census) return `nothing is stored yet in ${this.places.workspaceData}`;
    const counts = Object.entries(census).map(([name, count]) => `${name} ${count}`);
    return `${this.userData.path} is sound: ${counts.join(', ')}`;
  }

  private async chat(): Promise<Verdict> {
    try {
      const users = this.host.editor ? 'requests' : '--send and chat';
      const program = this.models.command?.findProgram();
      if (program) return `${users} use the program ${program} (not tried)`;
      const { name = 'the only model', host } = this.models.destination() ?? {};
      if (host) return `${users} use ${name} at ${host} (not tried)`;
      const remedy = 'Set GERMANE_MODEL and its key, or OPENAI_BASE_URL for your own server.';
      return missing('no model is named, so prompts are printed but cannot be sent', remedy, 'choose-model');
    } catch (error) {
      if (error instanceof GermaneError && error.code === 'model-unavailable')
        return missing(error.message, error.remedy, error.action);
      throw error;
    }
  }

  private async path(written: string): Promise<Verdict> {
    const path = this.files.inWorkspace(written);
    const snapshot = await this.workspace.workTree();
    if (this.files.isFolder(written)) {
      const count = [...snapshot.files.keys()].filter((other) => path === '' || other.startsWith(`${path}/`)).length;
      const skipped = count === 0 ? await this.workspace.explain(`${path}/file`) : undefined;
      const why = skipped && skipped.skipped !== 'missing' ? `: a file there ${skipped.reason}` : '';
      return count > 0
        ? `${written} holds ${counted(count, 'file')} to index`
        : missing(`no file in ${written} counts${why}`);
    }
    const file = await snapshot.read(path);
    if (isSkipped(file)) return missing(`${path} is not indexed: it ${file.reason}`);
    const { id, name } = languageOf(path, file.text);
    const { definitions, chunks } = await parseSource(file.text, id);
    const counts = `${counted(splitLines(file.text).length, 'line')}, ${counted(definitions.length, 'definition')}, ${counted(chunks.length, 'chunk')}`;
    return `${path} is indexed as ${name} (${file.encoding}): ${counts}, ${counted(file.masks.length, 'masked secret')}`;
  }
}

async function parsers(): Promise<Verdict> {
  const { definitions } = await parseSource('def probe(): pass\n', 'python');
  return definitions.length === 1
    ? 'tree-sitter and its grammars load'
    : brokenBy(new Error('a known source gave no definition'));
}

async function hnsw(): Promise<Verdict> {
  if (canUseHnsw()) return 'hnswlib-node loads';
  return missing(
    'hnswlib-node does not load, so even a very large index is scanned exactly',
    'Install a C++ compiler, then reinstall Germane.',
  );
}

function missing(detail: string, remedy?: string, action?: Action): Verdict {
  return { status: 'missing', detail, remedy, action };
}

function brokenBy(error: unknown): Verdict {
  const { remedy = 'Reinstall Germane.', action }: Advice = error instanceof GermaneError ? error : {};
  return { status: 'broken', detail: messageOf(error), remedy, action };
}
