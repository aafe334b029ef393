import { GermaneError } from '@germane/core';
import type { Toolbox } from '@germane/engine';
import { checkedInput, inputSchemaOf } from './schemas.js';
import { TextConnection } from './text/text-connection.js';
import type { TextInput, ToolContext } from './tool.js';
import { TOOLS } from './tools.js';

/**
 * The first prompt has these sources already. A look-up must not quote documents or turns, since removing one finds the
 * log entries to delete by what their prompts quote.
 */
const PROMPT_ONLY = ['instructions', 'canvas', 'knowledge', 'recent', 'memories'];

/** The agents' tools, for a model that Germane itself asks. The sources that the user switched off stay off. */
export function agentToolbox(workspace: Omit<ToolContext, 'signal'>, without: readonly string[] = []): Toolbox {
  return {
    tools: TOOLS.map((tool) => ({
      name: tool.name,
      description: tool.description,
      schema: inputSchemaOf(tool, 'text'),
    })),

    open() {
      const connection = new TextConnection();
      return async ({ name, input }, { budget, signal }) => {
        const tool = TOOLS.find((one) => one.name === name);
        if (!tool) throw new GermaneError('usage', `There is no tool named ${name}.`, 'Call one that is listed.');
        const asked: TextInput & { without?: string[] } = checkedInput(tool, 'text', input);
        const limited = {
          ...asked,
          budget: Math.min(asked.budget ?? budget, budget),
          without: [...PROMPT_ONLY, ...without, ...(asked.without ?? [])],
          // A look-up is logged with the request that made it.
          record: false,
        };
        return connection.answer(tool, limited, { ...workspace, signal });
      };
    },
  };
}
