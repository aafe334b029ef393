import * as vscode from 'vscode';
import { writeUserSetting } from '../settings/read-settings.js';

/** Vectors are kept for each model, so going back to an earlier one embeds only what has changed. */
export async function chooseEmbedder(): Promise<void> {
  const current = vscode.workspace.getConfiguration('germane').get<string | null>('index.embedder');
  const item = await vscode.window.showQuickPick(
    [
      { label: 'The default model', description: 'Small, and runs on this machine', choose: async () => '' },
      { label: 'A model from Hugging Face…', description: 'With ONNX or model2vec weights', choose: askForId },
      { label: 'A model in a folder…', choose: askForFolder },
      { label: 'A model at your endpoint…', description: 'Your code is sent there', choose: askForRemote },
      { label: 'None', description: 'Keywords and symbols alone', choose: async () => 'none' },
    ],
    { placeHolder: `Which model should search by meaning use? Now: ${current || 'the default'}` },
  );
  const chosen = await item?.choose();
  if (chosen !== undefined) await writeUserSetting('index.embedder', chosen || undefined);
}

async function askForId(): Promise<string | undefined> {
  const id = await vscode.window.showInputBox({
    prompt: 'The id of the model. It is downloaded once.',
    placeHolder: 'Xenova/all-MiniLM-L6-v2',
    validateInput: (text) => (/^[^\s/]+\/[^\s/]+$/.test(text.trim()) ? undefined : 'Write it as OWNER/NAME.'),
  });
  return id?.trim();
}

async function askForRemote(): Promise<string | undefined> {
  const prompt = 'The id of the model at germane.index.embedderUrl or, without that, at germane.model.baseUrl.';
  const id = (await vscode.window.showInputBox({ prompt, placeHolder: 'nomic-embed-text' }))?.trim();
  return id ? `openai:${id.replace(/^openai:/, '')}` : undefined;
}

async function askForFolder(): Promise<string | undefined> {
  const folders = await vscode.window.showOpenDialog({
    canSelectFiles: false,
    canSelectFolders: true,
    openLabel: 'Use This Model',
  });
  return folders?.[0]?.fsPath;
}
