import type { Action, Advice, Warned } from '@germane/core';

const CHOOSE_EMBEDDER = 'set germane.index.embedder to another model, to a folder or to none.';

const REMEDIES: Record<Action, string> = {
  'update-index': 'Run “Germane: Update Index”.',
  'inspect-index': 'Run “Germane: Inspect Index” to see why.',
  'stop-watching': 'Turn off germane.editor.backgroundIndex: every request brings the index up to date first.',
  'view-outline': 'Look at its outline to see what it defines.',
  'view-stored': 'Open the Germane view to see what is stored.',
  'remove-pin': 'It stays pinned until you remove it in the Germane view.',
  'embed-knowledge': 'Run “Germane: Add to Knowledge” on any one document to embed the rest.',
  'trust-workspace': "If you trust this workspace, open its repository's root in a trusted window.",
  'force-edit': 'Ask again, for the code in full and as edits.',
  'choose-model': 'Run “Germane: Choose Model”.',
  'set-api-key': 'Run “Germane: Set API Key”.',
  'set-api-key-or-server': 'Run “Germane: Set API Key”, or set germane.model.baseUrl for any compatible server.',
  'shrink-prompt': "Give a smaller budget, or set germane.model.window to the model's real window.",
  'choose-embedder': 'Set germane.index.embedder to a hub id (owner/name), to the folder of a model, or to none.',
  'delete-embedder': `If it was downloaded, delete that folder to fetch it again. Or ${CHOOSE_EMBEDDER}`,
  'allow-downloads': `Run “Germane: Update Index” once without HF_HUB_OFFLINE, or ${CHOOSE_EMBEDDER}`,
  'check-network': `Check the network, HF_ENDPOINT and the model's name, or ${CHOOSE_EMBEDDER}`,
};

/** In the editor's words, where the engine's own name a command, flag or variable of the terminal. */
export function remedyOf({ remedy = '', action }: Advice): string {
  return action ? REMEDIES[action] : remedy;
}

/** A result's warnings, each with its remedy in the editor's words. */
export function warningsOf({ warnings, remedies = [] }: Warned): string[] {
  return warnings.map((warning) => {
    const advice = remedies.find(({ remedy }) => warning.endsWith(remedy));
    return advice ? warning.slice(0, -advice.remedy.length) + remedyOf(advice) : warning;
  });
}
