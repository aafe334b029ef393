import * as vscode from 'vscode';

export type DraftKind = 'instruction' | 'refinement' | 'question';

export type DraftTexts = Readonly<Partial<Record<DraftKind, string>>>;

/** What the user last typed into each box. It is offered again until something has come of it. */
export class Drafts {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  texts: DraftTexts = {};

  keep(kind: DraftKind, text: string): void {
    this.texts = { ...this.texts, [kind]: text };
    this.changed.fire();
  }

  /** Does nothing if the user has typed something else since. */
  drop(kind: DraftKind, text: string | undefined): void {
    if (this.texts[kind]?.trim() === text?.trim()) this.keep(kind, '');
  }

  /** Resolves to undefined if the user escapes, or enters nothing. */
  async ask(kind: DraftKind, prompt: string): Promise<string | undefined> {
    const text = await vscode.window.showInputBox({
      prompt,
      value: this.texts[kind],
      ignoreFocusOut: true,
      // This is the box's only report of text that is never entered.
      validateInput: (typed) => void this.keep(kind, typed),
    });
    return text?.trim() || undefined;
  }
}
