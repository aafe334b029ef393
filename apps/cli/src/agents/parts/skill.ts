import { join } from 'node:path';
import type { Part } from './part.js';

const MARK = '<!-- `germane setup` owns this file. Delete this line to keep your own changes. -->';

const SKILL = `---
name: germane
description: Use the germane tools before grep to find where code is defined, called or implemented, to trace a flow or a bug report, and after editing to find what the change broke or forgot.
---

${MARK}

The \`germane\` MCP server follows names by their types, and always sees the files as they are now.

| To | Call |
| --- | --- |
| Find definitions, callers, references or implementations | \`symbol\`, with all the names in one call |
| See how one function reaches another | \`symbol\` with the query \`path\` |
| Start on a question or a bug report | \`context\` |
| Read several definitions and grep for several texts at once | \`context\` with \`read\` and \`find\` |
| Find code whose name you do not know | \`search\` |
| Get to know a file or a folder | \`outline\` |
| Finish a change | \`check\`. What it lists under Breaks is proven, and the rest are guesses |

A list of callers ends with the lines that grep would add, so no grep is needed after it. Grep is still the tool for ignored files.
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
