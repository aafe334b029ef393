import { SETTINGS } from '@germane/core/settings';
import { manifest } from '../src/manifest.js';
import { chosenValue } from '../src/settings/chosen-value.js';

const { contributes, capabilities } = JSON.parse(JSON.stringify(manifest()));
const { properties } = contributes.configuration;

test.each(Object.entries(SETTINGS))('the manifest declares %s as the schema does', (key, setting) => {
  const declared = properties[`germane.${key}`];
  expect(declared.markdownDescription).toBe(setting.description);
  expect(declared.scope).toBe(setting.userOnly ? 'machine' : 'resource');
  expect(String(declared.type)).toMatch(/^[a-z]+(,null)?$/);
  expect(chosenValue({ globalValue: declared.default }, {})).toEqual(setting.default);
  expect(capabilities.untrustedWorkspaces.restrictedConfigurations).toContain(`germane.${key}`);
});

test('the manifest has limits and choices', () => {
  expect(properties['germane.context.semanticSearchMaxResults']).toMatchObject({
    type: 'integer',
    minimum: 1,
    maximum: 5,
  });
  expect(properties['germane.index.vectorSearch'].enum).toEqual(['auto', 'exact', 'hnsw']);
});

test('every menu and key names a declared command', () => {
  const used = [...Object.values(contributes.menus).flat(), ...contributes.keybindings].flatMap(
    ({ command }) => command ?? [],
  );
  expect(contributes.commands.map(({ command }) => command)).toEqual(expect.arrayContaining(used));
});

test.each([
  [{ userOnly: false, isTrusted: true }, 'folder'],
  [{ userOnly: true, isTrusted: true }, 'user'],
  [{ userOnly: false, isTrusted: false }, 'user'],
])('with %j, the value is that of the %s', (rules, value) => {
  expect(chosenValue({ globalValue: 'user', workspaceValue: 'workspace', workspaceFolderValue: 'folder' }, rules)).toBe(
    value,
  );
});

test('false is a value, and a default is none', () => {
  expect(chosenValue({ globalValue: true, workspaceValue: false }, { isTrusted: true })).toBe(false);
  expect(chosenValue({ defaultValue: 3 }, { isTrusted: true })).toBeUndefined();
});
