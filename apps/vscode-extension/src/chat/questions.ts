import { randomUUID } from 'node:crypto';
import type { Engines } from '../connection/engines.js';
import type { FolderEngine } from '../connection/folder-engine.js';
import type { Panel } from '../panel/panel.js';
import type { AskJob } from '../requests/job.js';
import type { Run } from '../requests/run.js';
import type { Runs } from '../requests/runs.js';
import type { Drafts } from '../session/drafts.js';
import { refuseIfContinued, TURNS_PER_EXCHANGE } from './turns.js';

/** A conversation in the panel. Unlike the chat view, it works with the user's endpoint and with no model. */
export class Questions {
  constructor(
    private readonly engines: Engines,
    private readonly runs: Runs,
    private readonly panel: Panel,
    private readonly drafts: Drafts,
  ) {}

  async ask(): Promise<void> {
    const engine = await this.engines.pick();
    const question = engine && (await this.drafts.ask('question', `Ask about ${engine.folder.name}`));
    if (!engine || !question) return;
    const conversation = `panel-${randomUUID()}`;
    await this.panel.send(this.runOf(engine, { task: 'ask', question, conversation, earlier: [] }));
  }

  runOf(engine: FolderEngine, job: AskJob): Run {
    const { task, question, conversation, earlier } = job;
    const request = { task, question, conversation, earlierTurns: earlier.length * TURNS_PER_EXCHANGE };
    const run: Run = this.runs.create(engine, {
      task,
      job,
      earlier,
      title: question,
      prepare: async (purpose) => {
        if (purpose === 'send') await refuseIfContinued(run, request);
        return { request };
      },
      onAnswer: async () => this.drafts.drop('question', question),
      followUp: (text) => {
        const answered = run.finished ? [{ question, answer: run.finished.shown.answer }] : [];
        return this.panel.send(this.runOf(engine, { ...job, question: text, earlier: [...earlier, ...answered] }));
      },
    });
    return run;
  }
}
