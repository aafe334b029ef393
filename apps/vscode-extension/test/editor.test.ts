// Installs the .vsix into a clean VS Code, and uses it there. A picture of how each test ended goes in .cache/editor-tests.
import { canHave, scratchFolder } from '@germane/test-kit';
import { jest } from '@jest/globals';
import { CodeServer, checkInstalled } from './editor/code-server.js';
import { agentMode } from './scenarios/agent-mode.js';
import { chat } from './scenarios/chat.js';
import { indexing } from './scenarios/indexing.js';
import { inlineEdit } from './scenarios/inline-edit.js';
import { models } from './scenarios/models.js';
import { multiRoot } from './scenarios/multi-root.js';
import { restarts } from './scenarios/restarts.js';
import { review } from './scenarios/review.js';
import { inShop } from './scenarios/shop.js';
import { untrusted } from './scenarios/untrusted.js';

jest.setTimeout(360_000);

const hasEditor = await canHave('code-server and Chromium (.ci/install-editor)', checkInstalled);

(hasEditor ? describe : describe.skip)('in VS Code', () => {
  const server = new CodeServer(scratchFolder());
  beforeAll(() => server.install());

  describe('one folder:', () => {
    const fixture = inShop(server);
    describe('inline edit', () => inlineEdit(fixture));
    describe('review', () => review(fixture));
    describe('models', () => models(fixture));
    describe('restarts', () => restarts(fixture));
    describe('agent mode', () => agentMode(fixture));
    describe('chat', () => chat(fixture));
    describe('indexing', () => indexing(fixture));
  });
  describe('several folders:', () => multiRoot(server));
  describe('an untrusted folder:', () => untrusted(server));
});
