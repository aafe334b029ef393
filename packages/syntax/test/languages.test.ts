import { languageOf } from '../src/index.js';
import { RECORDS } from '../src/languages/index.js';

test.each([
  ['src/types.d.ts', '', 'typescript'],
  ['App.JSX', '', 'javascript'],
  ['lib/CMakeLists.txt', '', 'cmake'],
  ['Dockerfile.dev', '', 'dockerfile'],
  ['dockerfile.go', '', 'go'],
  ['v1.py/notes', '', 'text'],
  ['constructor', '', 'text'],
  ['bin/run', '#!/usr/bin/env -S DEBUG=1 python3.12 -u\n', 'python'],
  ['bin/run', '#! /bin/sh\r\n', 'bash'],
  ['run.rb', '#!/bin/sh\n', 'ruby'],
  ['a.h', '/* The class of a job. */\n#ifdef __cplusplus\nextern "C" {\n#endif\n', 'c'],
  ['a.h', '#include <vector>\n', 'cpp'],
  ['a.h', 'class Job : public Task {\n', 'cpp'],
  ['a.h', 'inline void jobs::Job::run() {}\n', 'cpp'],
  ['a.h', '/*\n * As Job::run() does.\n */\n', 'c'],
])('%s holding %j is %s', (path, text, id) => {
  expect(languageOf(path, text).id).toBe(id);
});

test('no two records claim one id or one kind of file', () => {
  const claims = RECORDS.flatMap(({ id, files }) => [`id ${id}`, ...files.split(' ')]);
  expect(claims).toEqual([...new Set(claims)]);
});
