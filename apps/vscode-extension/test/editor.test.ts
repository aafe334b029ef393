// Installs the .vsix into a clean VS Code, and uses it there. Loading a window is slow, so all the tests share one.
import { canHave, canHaveServer, scratchFolder } from '@germane/test-kit';
import { jest } from '@jest/globals';
import { CodeServer, checkInstalled } from './editor/code-server.js';
import { agentMode } from './scenarios/agent-mode.js';
import { chat } from './scenarios/chat.js';
import { check } from './scenarios/check.js';
import { firstRun, reachHub } from './scenarios/first-run.js';
import { indexing } from './scenarios/indexing.js';
import { inlineEdit } from './scenarios/inline-edit.js';
import { models } from './scenarios/models.js';
import { multiRoot } from './scenarios/multi-root.js';
import { proposals } from './scenarios/proposals.js';
import { restarts } from './scenarios/restarts.js';
import { review } from './scenarios/review.js';
import { servers } from './scenarios/servers.js';
import { inShop } from './scenarios/shop.js';
import { trust, untrusted } from './scenarios/untrusted.js';

jest.setTimeout(360_000);

const hasEditor = await canHave('code-server and Chromium (.ci/install-editor)', checkInstalled);
const hasPyright = hasEditor && (await canHaveServer('pyright'));
const hasHub = hasEditor && (await canHave("the embedding model's hub", reachHub));

(hasEditor ? describe : describe.skip)('in VS Code', () => {
  const fixture = inShop(new CodeServer(scratchFolder()));

  describe('an untrusted folder:', () => untrusted(fixture));
  describe('one folder:', () => {
    beforeAll(() => trust(fixture));
    describe('inline edit', () => inlineEdit(fixture));
    describe('proposals', () => proposals(fixture));
    describe('language servers', () => servers(fixture, hasPyright));
    describe('review', () => review(fixture));
    describe('check', () => check(fixture));
    describe('agent mode', () => agentMode(fixture));
    describe('chat', () => chat(fixture));
    describe('models', () => models(fixture));
    describe('indexing', () => indexing(fixture));
    describe('first run', () => firstRun(fixture, hasHub));
    describe('restarts', () => restarts(fixture));
  });
  describe('several folders:', () => multiRoot(fixture));
});
