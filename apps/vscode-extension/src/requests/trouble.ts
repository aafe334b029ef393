import { messageOf } from '@germane/core';

export interface Trouble {
  readonly message: string;
  readonly remedy: string;
}

const COMMANDS: Record<string, string> = {
  '`germane index`': '“Germane: Update Index”',
  '`germane doctor`': '“Germane: Inspect Index”',
};

export function troubleOf(error: unknown): Trouble {
  if (error instanceof Error && 'remedy' in error)
    return { message: inEditorWords(error.message), remedy: inEditorWords(String(error.remedy)) };
  return {
    message: `Something went wrong: ${messageOf(error)}`,
    remedy: 'The Germane output channel has the details.',
  };
}

/** The engine's advice names the commands of the terminal. */
export function inEditorWords(text: string): string {
  return text.replace(/`germane \w+`/g, (command) => COMMANDS[command] ?? command);
}

/** A notification makes a link of `[label](command:…)`, and a message may quote a file or a model. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}
