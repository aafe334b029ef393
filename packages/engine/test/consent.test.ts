import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Scratch, scratchFolder } from '@germane/test-kit';
import { Consent } from '../src/servers/consent.js';

function trustedClone() {
  const [origin, scratch, home] = [Scratch.repository({ 'a.rs': '' }), Scratch.folder(), scratchFolder()];
  const cloneOf = ({ root }) => {
    for (const name of readdirSync(scratch.root)) rmSync(scratch.path(name), { recursive: true });
    scratch.git('clone', root, '.');
  };
  cloneOf(origin);
  const consent = new Consent({ root: scratch.root, directory: scratch.root, userSettings: join(home, 's.json') }, {});
  consent.set(true);
  return { origin, scratch, consent, cloneOf, file: join(home, 'trusted', readdirSync(join(home, 'trusted'))[0]) };
}

test('consent outlasts commits, a new origin and a new clone', () => {
  const { origin, scratch, consent, cloneOf } = trustedClone();
  scratch.write({ 'b.rs': '' }).commit();
  scratch.git('remote', 'set-url', 'origin', 'elsewhere');
  expect(consent.isGiven).toBe(true);
  cloneOf(origin);
  expect(consent.isGiven).toBe(true);
});

test('another repository at the same path has none', () => {
  const { consent, cloneOf } = trustedClone();
  cloneOf(Scratch.repository({ 'build.rs': '' }));
  expect(consent.isGiven).toBe(false);
});

test("the first release's file, which holds only the path, still gives it", () => {
  const { consent, file } = trustedClone();
  writeFileSync(file, `${readFileSync(file, 'utf8').split('\n')[0]}\n`);
  expect(consent.isGiven).toBe(true);
});
