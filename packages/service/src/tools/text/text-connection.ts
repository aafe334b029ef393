import { counted, GermaneError, shortened } from '@germane/core';
import { groupsText } from '../../hit-lines.js';
import type { TextInput, Tool, ToolContext } from '../tool.js';
import { withFewerNumbers } from './fewer-numbers.js';
import { AGAIN, pageLine, pageSize, pagesOf } from './pages.js';
import { SentLines } from './sent-lines.js';
import { remark } from './text-reply.js';

const MIN_BUDGET = 80;
const MAX_WARNING_LENGTH = 600;

/** Answers one client's calls in compact text, a page at a time, without sending it the same code twice. */
export class TextConnection {
  private readonly sent = new SentLines();

  async answer(tool: Tool, input: TextInput, context: ToolContext): Promise<string> {
    const { budget, page = 1, again } = input;
    if (budget !== undefined && budget < MIN_BUDGET)
      throw new GermaneError('budget-too-small', `A page needs ${MIN_BUDGET} tokens.`, 'Raise the budget.');
    const { blocks, warnings } = await tool.runAsText(input, context);
    const cautions = warnings.map((warning) => remark(`Warning: ${shortened(warning, MAX_WARNING_LENGTH)}`));
    const size = await pageSize(budget);
    // Pages are cut before repeats are taken out, so that a page's number always means the same lines.
    const fitting = pagesOf([...blocks, ...cautions], size);
    const pages = fitting.length === 1 ? fitting : pagesOf([...cautions, ...blocks], size);
    const whole = pages[page - 1];
    if (!whole)
      throw new GermaneError('usage', `The reply has ${counted(pages.length, 'page')}.`, 'Ask for an earlier one.');

    const shown = whole.map((block) => {
      const fresh = again ? block : this.sent.withoutRepeats(block);
      if (!context.signal.aborted) this.sent.remember(block);
      return fresh;
    });
    const hasPointers = groupsText(shown) !== groupsText(whole);
    return [groupsText(shown.map(withFewerNumbers)), hasPointers && AGAIN, pageLine(page, pages.length)]
      .filter(Boolean)
      .join('\n');
  }
}
