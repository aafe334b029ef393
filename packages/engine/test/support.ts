import { formatRange, promptText } from '@germane/core';
import { parseMarked, Scratch, scratchFolder } from '@germane/test-kit';
import { Engine } from '../src/index.js';

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((engine) => engine.dispose())));

/** An engine with a home of its own, on keywords alone. The caller disposes of it. */
export function openEngine({ root }, { env = {}, ...options } = {}) {
  const fullEnv = { GERMANE_HOME: scratchFolder(), GERMANE_EMBEDDER: 'none', ...env };
  return Engine.open({ directory: root, env: fullEnv, ...options });
}

/** The same, disposed of after the test. */
export async function open(scratch, options = {}) {
  const engine = await openEngine(scratch, options);
  opened.push(engine);
  return engine;
}

/** The pack for editing the fixture's «marked» lines. */
export async function edit(fixture, options = {}, engineOptions = {}) {
  const { files, marks } = parseMarked(fixture);
  const [{ path, startLine, endLine }] = marks;
  const engine = await open(Scratch.repository(files), engineOptions);
  return engine.edit({ target: `${path}:${startLine}-${endLine}`, instruction: 'improve this', ...options });
}

export const ask = async (fixture, question, options = {}, engineOptions = {}) =>
  (await open(Scratch.folder(fixture), engineOptions)).ask({ question, ...options });

export const review = async (scratch, options = {}) => (await open(scratch)).review(options);

/** The ranges that a source got into the prompt. */
export const shownBy = ({ items }, id) =>
  items
    .filter(({ source, status, startLine }) => source === id && status !== 'dropped' && startLine)
    .map((item) => `${item.path}:${formatRange(item)}`);

export const filesShownBy = (pack, id) => [...new Set(shownBy(pack, id).map((place) => place.replace(/:[\d-]+$/, '')))];

export const textOf = ({ prompt }) => `${promptText(prompt)}\n`;

/** What the prompt has under one heading. */
export const section = (pack, title) => textOf(pack).split(`\n## ${title}\n`)[1]?.split('\n## ')[0].trimEnd();

/** What the line of empty sections says of one: its cause, and any reason in brackets. */
export function whyEmpty(pack, title) {
  const sentence = section(pack, 'Not shown')
    .split(/(?<=\.) /)
    .find((one) => one.includes(title));
  const [, cause, reason = ''] = new RegExp(`^([^:]+):.*?${title}( \\(.*?\\)(?=[,.]))?`).exec(sentence) ?? [];
  return cause + reason;
}

export const failure = (code, words) => ({
  code,
  message: expect.stringContaining(words),
  remedy: expect.stringMatching(/\w/),
});
