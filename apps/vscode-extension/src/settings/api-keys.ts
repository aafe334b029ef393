import * as vscode from 'vscode';

const PROVIDERS = [
  { label: 'OpenAI', description: 'or any compatible endpoint', name: 'OPENAI_API_KEY' },
  { label: 'Anthropic', name: 'ANTHROPIC_API_KEY' },
];

/** The keys of the user's endpoints, kept in VS Code's secret storage. */
export class ApiKeys implements vscode.Disposable {
  private cached?: Promise<Record<string, string>>;
  private readonly listening: vscode.Disposable;

  constructor(private readonly secrets: vscode.SecretStorage) {
    this.listening = secrets.onDidChange(() => {
      this.cached = undefined;
    });
  }

  /** By the name of their environment variable. */
  all(): Promise<Record<string, string>> {
    this.cached ??= Promise.all(PROVIDERS.map(async ({ name }) => [name, await this.secrets.get(name)])).then((keys) =>
      Object.fromEntries(keys.filter(([, key]) => key)),
    );
    return this.cached;
  }

  /** Resolves to whether a key was stored. */
  async ask(): Promise<boolean> {
    const provider = await vscode.window.showQuickPick(PROVIDERS, { placeHolder: 'Whose key is it?' });
    if (!provider) return false;
    const prompt = `The ${provider.label} key. Leave it empty to delete the stored one.`;
    const key = (await vscode.window.showInputBox({ prompt, password: true, ignoreFocusOut: true }))?.trim();
    if (key) await this.secrets.store(provider.name, key);
    else if (key === '') await this.secrets.delete(provider.name);
    this.cached = undefined;
    return Boolean(key);
  }

  dispose(): void {
    this.listening.dispose();
  }
}
