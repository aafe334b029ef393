import * as z from 'zod/mini';
import { POLICIES } from './pack.js';

export const MAX_LOOKUPS = 20;

const count = (least: number, most: number) => z.int().check(z.minimum(least), z.maximum(most));

const serverCommand = (name: string, byDefault = 'it is looked for on PATH') =>
  ({
    schema: z.optional(z.array(z.string()).check(z.minLength(1))),
    expects: 'a list of a program and its arguments',
    default: undefined,
    description: `The command that starts the ${name} language server. By default ${byDefault}.`,
    userOnly: true,
  }) as const;

/** Every setting. A workspace's own file cannot set those marked `userOnly`, since a repository is only data. */
export const SETTINGS = {
  'context.enableSemanticSearch': {
    schema: z.boolean(),
    expects: 'true or false',
    default: true,
    description: 'Search by meaning as well as by keywords.',
  },
  'context.semanticSearchMaxResults': {
    schema: count(1, 5),
    expects: 'a whole number from 1 to 5',
    default: 3,
    description: 'How many whole examples of similar code an edit may show.',
  },
  'context.semanticSearchMinScore': {
    schema: z.optional(z.number().check(z.minimum(-1), z.maximum(1))),
    expects: 'a number from -1 to 1',
    default: undefined,
    description:
      'The cosine similarity under which a match by meaning is ignored. The default is 0.25 for a transformer, 0.35 for a static model and 0.2 for an endpoint.',
  },
  'context.includeLanguageServer': {
    schema: z.boolean(),
    expects: 'true or false',
    default: true,
    description: 'Use language servers, for symbol queries and as context.',
  },
  'context.maxTokens': {
    schema: count(1, 10_000_000),
    expects: 'a whole number from 1 to 10000000',
    default: 50_000,
    description: 'The largest budget that a request gets when it names none.',
  },
  'context.policy': {
    schema: z.enum(POLICIES),
    expects: `one of ${POLICIES.join(', ')}`,
    default: 'value',
    description: 'How the budget is divided.',
  },
  'context.waterfallOrder': {
    schema: z.array(z.string()),
    expects: 'a list of source ids',
    default: [],
    description: 'The sources that the `waterfall` policy serves first, after the selection or diff.',
  },
  'context.recentTurns': {
    schema: count(0, 1000),
    expects: 'a whole number from 0 to 1000',
    default: 6,
    description: 'How many of the last turns of a conversation are sure of a place in the prompt.',
  },
  'context.otherRepositories': {
    schema: z.array(z.string().check(z.minLength(1))),
    expects: 'a list of folders',
    default: [],
    description: 'Other repositories for `search`, `symbol`, `ask` and `check` to read, as with `--with`.',
    userOnly: true,
  },
  'model.id': {
    schema: z.optional(z.string().check(z.minLength(1))),
    expects: 'a model id',
    default: undefined,
    description: 'The model that answers. `openai:` or `anthropic:` before the id chooses the kind of endpoint.',
    variable: 'GERMANE_MODEL',
    userOnly: true,
  },
  'model.baseUrl': {
    schema: z.optional(z.url({ protocol: /^https?$/ })),
    expects: 'an http or https address',
    default: undefined,
    description: 'The address of an OpenAI-compatible endpoint, such as `http://localhost:11434/v1`.',
    variable: 'OPENAI_BASE_URL',
    userOnly: true,
  },
  'model.command': {
    schema: z.optional(z.array(z.string()).check(z.minLength(1))),
    expects: 'a list of a program and its arguments',
    default: undefined,
    description: 'A program that takes the prompt on stdin and answers on stdout, in place of `model.id`.',
    userOnly: true,
  },
  'model.lookups': {
    schema: count(0, MAX_LOOKUPS),
    expects: `a whole number from 0 to ${MAX_LOOKUPS}`,
    default: 0,
    description: 'For how many rounds the model of `--send` and `chat` may look things up, as with `--lookups`.',
    userOnly: true,
  },
  'model.window': {
    schema: z.optional(count(512, 100_000_000)),
    expects: 'a whole number of tokens from 512 up',
    default: undefined,
    description: "The model's context window, where Germane neither knows it nor can ask the endpoint.",
    userOnly: true,
  },
  'model.maxOutputTokens': {
    schema: z.optional(count(16, 10_000_000)),
    expects: 'a whole number of tokens from 16 up',
    default: undefined,
    description: 'The most that a reply may hold, reasoning included. It is sent as `max_tokens` or its equivalent.',
    userOnly: true,
  },
  'model.timeout': {
    schema: count(1, 3600),
    expects: 'a whole number of seconds from 1 to 3600',
    default: 120,
    description: 'How many seconds a model may keep silent before the request is given up.',
    userOnly: true,
  },
  'log.enabled': {
    schema: z.boolean(),
    expects: 'true or false',
    default: true,
    description: 'Keep each request, with its prompt, receipt and answer.',
    userOnly: true,
  },
  'log.maxEntries': {
    schema: count(1, 1_000_000),
    expects: 'a whole number from 1 to 1000000',
    default: 200,
    description: 'How many requests the log of a workspace keeps.',
    userOnly: true,
  },
  'cache.maxMegabytes': {
    schema: count(16, 10_000_000),
    expects: 'a whole number of megabytes from 16 up',
    default: 4096,
    description: 'The size above which the least recently used indexes, parses and vectors are deleted.',
    userOnly: true,
  },
  'index.vectorSearch': {
    schema: z.enum(['auto', 'exact', 'hnsw']),
    expects: 'one of auto, exact, hnsw',
    default: 'auto',
    description: 'How nearest vectors are found. `auto` scans exactly until the index is large.',
  },
  'index.embedder': {
    schema: z.optional(z.string().check(z.minLength(1))),
    expects: 'a model id, a folder, "openai:" and an id, or "none"',
    default: undefined,
    description: 'The embedding model. The default is `Xenova/all-MiniLM-L6-v2`.',
    variable: 'GERMANE_EMBEDDER',
    userOnly: true,
  },
  'index.embedderUrl': {
    schema: z.optional(z.url({ protocol: /^https?$/ })),
    expects: 'an http or https address',
    default: undefined,
    description: "The endpoint of an `openai:` embedder, where it is not the chat model's.",
    userOnly: true,
  },
  'index.vectorStoreUrl': {
    schema: z.optional(z.string().check(z.regex(/^postgres(ql)?:\/\//))),
    expects: 'an address that starts with postgres://',
    default: undefined,
    description: 'A PostgreSQL database with pgvector, where a team shares its vectors.',
    variable: 'GERMANE_VECTOR_STORE',
    userOnly: true,
  },
  'index.maxLocalVectors': {
    schema: count(0, 1_000_000_000),
    expects: 'a whole number from 0 up',
    default: 500_000,
    description: "A workspace with more vectors than this searches the team's store instead of copying them.",
    userOnly: true,
  },
  'service.mode': {
    schema: z.enum(['manual', 'auto', 'off']),
    expects: 'one of manual, auto, off',
    default: 'manual',
    description:
      'Whether commands use the resident service. `manual` uses one that runs, `auto` also starts it, and `off` uses none.',
    variable: 'GERMANE_SERVICE',
    userOnly: true,
  },
  'service.idleTimeout': {
    schema: count(1, 604_800),
    expects: 'a whole number of seconds from 1 to 604800',
    default: 1800,
    description: 'How many seconds the service keeps running with no client.',
    userOnly: true,
  },
  'servers.timeout': {
    schema: count(1, 3600),
    expects: 'a whole number of seconds from 1 to 3600',
    default: 30,
    description: 'How many seconds a language server may keep silent before it is ended.',
    userOnly: true,
  },
  'servers.typescript': serverCommand('TypeScript', 'the one that ships with Germane runs'),
  'servers.pyright': serverCommand('Python'),
  'servers.gopls': serverCommand('Go'),
  'servers.rust-analyzer': serverCommand('Rust'),
  'servers.clangd': serverCommand('C and C++'),
  'servers.jdtls': serverCommand('Java'),
} as const;

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { readonly [K in SettingKey]: z.infer<(typeof SETTINGS)[K]['schema']> };
