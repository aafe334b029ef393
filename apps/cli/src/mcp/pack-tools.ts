import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type ChangeSpec, FORMATS, GermaneError, INTENTS, POLICIES, promptText, REVIEW_MODES } from '@germane/core';
import type { AnswerRequest } from '@germane/engine';
import { platform } from '@germane/workspace';
import * as z from 'zod';
import { budgetInput, type Reply, refitted, reply } from './budget.js';
import type { Toolbox } from './toolbox.js';

const PACK_INPUT = {
  budget: budgetInput(6000),
  precise: z.boolean().optional().describe('Wait for the language server: diagnostics, types, checked references'),
  without: z.array(z.string()).optional().describe('Sources to leave out, such as history, tests or instructions'),
  attach: z.array(z.string()).optional().describe('Workspace files to include whole'),
  log: z.string().optional().describe('A stack trace or test output; the code that it points to is included'),
  policy: z.enum(POLICIES).optional(),
  format: z.enum(FORMATS).optional(),
};

const PACK_OUTPUT = {
  context: z.string(),
  sources: z.record(z.string(), z.string()).describe('collected, empty, disabled, timed-out or unavailable'),
};

export function contextTool(toolbox: Toolbox): void {
  toolbox.add({
    name: 'context',
    description:
      'The code needed for a task or question. With a target: that code, with its definitions, callers, tests, errors and similar code.',
    input: {
      task: z.string().describe('What you want to do or know, in plain words'),
      target: z.string().optional().describe('FILE, FILE:LINE, FILE:FIRST-LAST or FILE#Class.method'),
      intent: z.enum(INTENTS).optional().describe("With a target. fix waits for the compiler's errors"),
      ...PACK_INPUT,
    },
    output: PACK_OUTPUT,
    run: ({ task, target, intent, ...options }, signal) =>
      packed(
        toolbox,
        target
          ? { ...options, signal, task: 'edit', target, instruction: task, intent }
          : { ...options, signal, task: 'ask', question: task },
      ),
  });
}

export function reviewTool(toolbox: Toolbox): void {
  toolbox.add({
    name: 'review',
    description:
      'A diff with the code that it may have broken and the code that explains it. Default: all uncommitted work.',
    input: {
      revision: z.string().optional().describe('A commit, A..B or A...B'),
      staged: z.boolean().optional(),
      base: z.string().optional().describe('Everything since the merge base with this branch'),
      diff: z.string().optional().describe('The text of a unified diff'),
      mode: z.enum(REVIEW_MODES).optional(),
      ...PACK_INPUT,
    },
    output: PACK_OUTPUT,
    run: async ({ revision, staged, base, diff, mode, ...options }, signal) => {
      const named: ChangeSpec[] = [
        ...(revision ? [{ kind: 'revisions', range: revision } as const] : []),
        ...(staged ? [{ kind: 'staged' } as const] : []),
        ...(base ? [{ kind: 'branch', base } as const] : []),
        ...(diff ? [{ kind: 'patch', patch: diff } as const] : []),
      ];
      if (named.length > 1)
        throw new GermaneError(
          'usage',
          'The change is named more than once.',
          'Give one of revision, staged, base and diff.',
        );
      return packed(toolbox, { ...options, signal, task: 'review', mode, change: named[0] });
    },
  });
}

async function packed(toolbox: Toolbox, request: AnswerRequest & { readonly budget: number }): Promise<Reply> {
  for (const path of request.attach ?? []) checkInside(toolbox, path);
  return toolbox.engine.gather({ ...request, model: 'none', forAgent: true }, async ({ fit, record }) => {
    const fitted = await refitted(request.budget, async (room) => {
      const pack = await fit(room);
      const { prompt, sources, warnings } = pack;
      const context = promptText(prompt);
      const statuses = Object.fromEntries(sources.map(({ id, status }) => [id, status]));
      return { ...reply({ context, sources: statuses, warnings }, context), used: prompt.tokens, pack };
    });
    record(fitted.pack);
    return fitted;
  });
}

/** A user may attach any file. An agent's read-only calls often go unasked, so they stay in the workspace. */
function checkInside({ engine, directory }: Toolbox, path: string): void {
  if (!platform.holds(engine.root, resolve(realpathSync(directory), path)))
    throw new GermaneError('file-withheld', `${path} is outside the workspace.`, 'Attach only files inside it.');
}
