import * as vscode from 'vscode';
import type { Drafts } from '../session/drafts.js';
import { completions, parseInstruction } from './instruction.js';

export interface TypedInstruction {
  readonly text: string;
  /** The user wants to see the prompt before anything is sent. */
  readonly isPreview: boolean;
}

const PREVIEW = { iconPath: new vscode.ThemeIcon('eye'), tooltip: 'Show the context first' };

export function askInstruction(title: string, drafts: Drafts): Promise<TypedInstruction | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { readonly text: string }>();
  const offer = (typed: string): void => {
    picker.items = completions(typed).map((text) => {
      const { intent, instruction } = parseInstruction(text);
      const description = intent === 'edit' || text.includes(' ') ? undefined : instruction;
      return { text, label: text, description, alwaysShow: true };
    });
  };
  // Start from the typed text, since the list may be a keystroke behind.
  const chosenText = (): string => {
    const [first = '', ...others] = completions(picker.value);
    return others.find((text) => text === picker.activeItems[0]?.text) ?? first;
  };
  const draft = drafts.texts.instruction ?? '';
  const placeholder = 'Say what to change, or choose a command';
  Object.assign(picker, { title, placeholder, value: draft, buttons: [PREVIEW], ignoreFocusOut: true });
  offer(draft);
  return new Promise<TypedInstruction | undefined>((resolve) => {
    picker.onDidChangeValue(offer);
    picker.onDidChangeValue((typed) => drafts.keep('instruction', typed));
    picker.onDidAccept(() => resolve({ text: chosenText(), isPreview: false }));
    picker.onDidTriggerButton(() => resolve({ text: chosenText(), isPreview: true }));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}
