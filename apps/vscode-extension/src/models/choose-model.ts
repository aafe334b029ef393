import * as vscode from 'vscode';
import { ownSetting, writeUserSetting } from '../settings/read-settings.js';
import { keyOf } from './current-model.js';

type Item = vscode.QuickPickItem & { readonly choose?: () => PromiseLike<unknown> };

/** Resolves to whether the user chose one. */
export async function chooseModel(): Promise<boolean> {
  const chosen = ownSetting('editor.model');
  const fromEditor = (await vscode.lm.selectChatModels()).map(
    (model): Item => ({
      label: model.name,
      description: `${model.vendor}, ${model.maxInputTokens.toLocaleString('en')} tokens${keyOf(model) === chosen ? ' (current)' : ''}`,
      choose: () => writeUserSetting('editor.model', keyOf(model)).then(() => true),
    }),
  );
  const items: Item[] = [
    { label: 'From VS Code', kind: vscode.QuickPickItemKind.Separator },
    ...fromEditor,
    { label: 'Your own', kind: vscode.QuickPickItemKind.Separator },
    {
      label: 'An endpoint…',
      description: 'OpenAI, Anthropic, Ollama or any that is compatible',
      choose: chooseEndpoint,
    },
  ];
  const item = await vscode.window.showQuickPick(items, { placeHolder: 'Which model answers edits and reviews?' });
  return Boolean(await item?.choose?.());
}

async function chooseEndpoint(): Promise<boolean> {
  const settings = vscode.workspace.getConfiguration('germane');
  const id = await vscode.window.showInputBox({
    prompt: 'The id of the model. “anthropic:” or “openai:” before it chooses the kind of endpoint.',
    value: settings.get('model.id') ?? '',
    ignoreFocusOut: true,
  });
  if (!id?.trim()) return false;
  if (!id.startsWith('anthropic:')) {
    const address = await vscode.window.showInputBox({
      prompt: "The endpoint's address. Leave it empty for the provider's own. “Germane: Set API Key” stores a key.",
      placeHolder: 'http://localhost:11434/v1',
      value: settings.get('model.baseUrl') ?? '',
      ignoreFocusOut: true,
      validateInput: (text) =>
        /^(https?:\/\/\S+)?$/.test(text.trim()) ? undefined : 'Start with http:// or https://.',
    });
    if (address === undefined) return false;
    await writeUserSetting('model.baseUrl', address.trim() || undefined);
  }
  await writeUserSetting('model.id', id.trim());
  await writeUserSetting('editor.model', undefined);
  return true;
}
