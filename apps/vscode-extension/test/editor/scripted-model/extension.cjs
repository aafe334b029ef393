const { rmSync } = require('node:fs');
const { createServer } = require('node:http');
const { json } = require('node:stream/consumers');
const vscode = require('vscode');

const changed = new vscode.EventEmitter();

/** A reply is its text, or `{ text, error, hangs }` for one that goes on to fail or never ends. */
const model = { replies: [], prompts: [], isThere: true, window: 64_000, changed };

const textOf = (message) =>
  typeof message === 'string' ? message : message.content.map(({ value }) => value).join('');

const provider = {
  onDidChangeLanguageModelChatInformation: changed.event,
  provideLanguageModelChatInformation: () => {
    const about = {
      id: 'one',
      name: 'Scripted',
      family: 'scripted',
      version: '1',
      capabilities: { toolCalling: true },
    };
    const limits = { maxInputTokens: model.window, maxOutputTokens: 4000 };
    return model.isThere ? [{ ...about, ...limits, isUserSelectable: true, isDefault: true }] : [];
  },
  provideTokenCount: async (_, message) => Math.ceil(textOf(message).length / 4),
  async provideLanguageModelChatResponse(_, messages, __, progress, token) {
    model.prompts.push(messages.map(textOf).join('\n'));
    const reply = model.replies.shift() ?? { error: 'the test gave no reply' };
    const { text = '', error, hangs } = typeof reply === 'string' ? { text: reply } : reply;
    for (const piece of text.match(/.{1,40}/gs) ?? []) progress.report(new vscode.LanguageModelTextPart(piece));
    if (error) throw vscode.LanguageModelError[error]?.() ?? new Error(error);
    if (hangs) await new Promise((resolve) => token.onCancellationRequested(resolve));
  },
};

/** Runs the test's functions. The socket is in the test's own folder, which only its user can enter. */
async function evaluate(request, response) {
  const { source, argument } = await json(request);
  try {
    response.end(JSON.stringify({ value: await new Function(`return ${source}`)()({ vscode, model }, argument) }));
  } catch (error) {
    response.end(JSON.stringify({ error: String(error) }));
  }
}

exports.activate = () => {
  vscode.lm.registerLanguageModelChatProvider('scripted', provider);
  rmSync(process.env.TEST_SOCKET, { force: true });
  createServer(evaluate).listen(process.env.TEST_SOCKET);
};
