import { type ChatModel, type Message, promptText } from '@germane/core';
import { tokenOf } from '@germane/service/internal/cancellation';
import * as vscode from 'vscode';
import { modelError } from './model-error.js';

const JUSTIFICATION = 'Germane sends your request, with the code that it chose for it, to this model.';

/** One of VS Code's language models, in the form that the engine takes. */
export function editorModel(model: vscode.LanguageModelChat): ChatModel {
  return {
    id: model.name,
    window: model.maxInputTokens,

    countTokens: async (messages, signal) => model.countTokens(asOneMessage(messages), tokenOf(signal)),

    async *stream(messages, signal) {
      try {
        signal?.throwIfAborted();
        const reply = await model.sendRequest(
          [asOneMessage(messages)],
          { justification: JUSTIFICATION },
          tokenOf(signal),
        );
        for await (const text of reply.text) {
          // VS Code may not tell the provider of a cancellation, so the text can go on.
          signal?.throwIfAborted();
          yield { kind: 'text', text };
        }
      } catch (error) {
        signal?.throwIfAborted();
        throw modelError(model.name, error);
      }
      // VS Code never says why a reply ended, so one that was not cancelled counts as finished.
      signal?.throwIfAborted();
      yield { kind: 'end', finish: 'stop' };
    },
  };
}

/** VS Code has no system role, and some of its providers refuse two user messages in a row. */
function asOneMessage(messages: readonly Message[]): vscode.LanguageModelChatMessage {
  return vscode.LanguageModelChatMessage.User(promptText({ messages }));
}
