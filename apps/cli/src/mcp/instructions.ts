import type { ReplyForm } from '@germane/service/internal/tools/schemas';

/** How to use the tools, for a client to put in its model's prompt. */
export const INSTRUCTIONS: Record<ReplyForm, string> = {
  structured:
    'Use symbol rather than grep to follow names, several in one call, and context for a question or a bug report. ' +
    'Every answer reflects the files as they are now.',

  text: `One call can do the work of a grep, the reads after it and the next grep. It sees the files as they are now.
- A bug, a flow or a feature: context, with task, find and budget (bug 2000, flow 4500, feature 5500). In find, put all that you would grep for, now or later: likely names of each step, messages, and for a new field or option an existing one like it. A wrong guess costs a word. The reply opens the code around and between the matches, so do not guess at read.
- A review: review, with description, find and budget 4000. It has all that git status and git diff show.
- Callers or references: symbol. Its list ends with all that grep would add.
A reply says which matches it left out, and … marks every cut inside a function, so it needs no check by grep. If code that you need is missing, get all of it in one more context call, with read and find and without task.`,
};
