import type { Caller } from '@germane/service/internal/protocol';
import * as vscode from 'vscode';
import type { ChosenModel } from '../requests/run.js';
import { ownSetting } from '../settings/read-settings.js';
import { editorModel } from './editor-model.js';

/** The model that the user chose, or else their endpoint, or else the first that VS Code has. */
export async function currentModel(engine: Caller): Promise<ChosenModel | undefined> {
  const chosen = ownSetting('editor.model');
  const endpoint = chosen ? undefined : await engine.call('model', undefined);
  if (endpoint) return { name: endpoint.id };
  // Asked each time, since `onDidChangeChatModels` does not report every change.
  const model = (await vscode.lm.selectChatModels()).find((one) => !chosen || keyOf(one) === chosen);
  if (model) return chosenModel(model);
  return chosen ? { name: chosen, isMissing: true } : undefined;
}

export function keyOf({ vendor, id }: vscode.LanguageModelChat): string {
  return `${vendor}/${id}`;
}

export function chosenModel(model: vscode.LanguageModelChat): ChosenModel {
  return { name: model.name, editorModel: editorModel(model) };
}
