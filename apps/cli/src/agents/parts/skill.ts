import { join } from 'node:path';
import { INSTRUCTIONS } from '../../mcp/instructions.js';
import type { Part } from './part.js';

const MARK = '<!-- `germane setup` owns this file. Delete this line to keep your own changes. -->';

const SKILL = `---
name: germane
description: Use the germane tools before grep to find where code is defined, called or implemented, to trace a flow or a bug report, and after editing to find what the change broke or forgot.
---

${MARK}

These are tools of the \`germane\` MCP server. ${INSTRUCTIONS.text}

After editing, call \`check\`. What it lists under Breaks is proven, and the rest are guesses. Grep is still the tool for ignored files.
`;

/** Tells an agent when to use the tools. `folder` holds the client's skills. */
export function skillIn(folder: string): Part {
  return {
    kind: 'skill',
    file: join(folder, 'germane', 'SKILL.md'),
    find: (text) => (text === '' ? undefined : { isOurs: text.includes(MARK) }),
    add: () => SKILL,
    remove: (text) => (text.includes(MARK) ? '' : text),
    preview: () => SKILL.trimEnd(),
  };
}
