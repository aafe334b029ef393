import type { Intent } from '@germane/core';

export interface Instruction {
  readonly intent: Intent;
  readonly instruction: string;
}

/** What each slash command asks for when nothing follows it. */
const SLASH_COMMANDS = {
  fix: 'Fix the problems in this code',
  explain: 'Explain this code',
  test: 'Write tests for this code',
  doc: 'Document this code',
} as const;

/** Text that starts with any other slash, such as a path, is an ordinary instruction. */
export function parseInstruction(typed: string): Instruction {
  const [, name = '', rest = ''] = /^\/(\w+)(?:\s+(.*))?$/s.exec(typed.trim()) ?? [];
  const command = name.toLowerCase();
  if (!Object.hasOwn(SLASH_COMMANDS, command)) return { intent: 'edit', instruction: typed.trim() };
  const intent = command as keyof typeof SLASH_COMMANDS;
  return { intent, instruction: rest || SLASH_COMMANDS[intent] };
}

/** The slash commands that start with the typed text or, if there are none, the text itself. */
export function completions(typed: string): string[] {
  const commands = Object.keys(SLASH_COMMANDS).map((name) => `/${name}`);
  const begun = commands.filter((command) => command.startsWith(typed.trim().toLowerCase()));
  return begun.length > 0 ? begun : [typed.trim()];
}
