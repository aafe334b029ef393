import { readFileSync } from 'node:fs';
import { SETTINGS } from '@germane/core/settings';
import { golden } from '@germane/test-kit';
import { createProgram } from '../src/program.js';

const cell = (text) => String(text).replaceAll('|', '\\|');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

/** The part of a page between its marks is `text`. `UPDATE_GOLDEN=1` makes it so. */
function checkPage(name, text) {
  const file = new URL(`../../../docs/${name}`, import.meta.url);
  const [before, after] = readFileSync(file, 'utf8')
    .replaceAll('\r\n', '\n')
    .split(/(?<=<!-- generated -->\n).*(?=<!-- end -->)/s);
  const page = `${before}\n${text}\n\n${after}`;
  expect(unpadded(golden(file, page))).toBe(unpadded(page));
}

/** The formatter lines up the columns of a table. */
const unpadded = (page) => page.replace(/ +/g, ' ').replace(/-{3,}/g, '---');

test('the page of settings is that of the schema', () => {
  const rows = Object.entries(SETTINGS).map(([key, { default: value, description, expects, variable, userOnly }]) => [
    `\`${key}\`${userOnly ? ' †' : ''}`,
    value === undefined ? '' : `\`${JSON.stringify(value)}\``,
    `${description} It is ${expects}.${variable ? ` \`${variable}\` sets it too.` : ''}`,
  ]);
  checkPage('settings.md', table(['Key', 'Default', 'Meaning'], rows));
});

test('the page of commands is that of the program', () => {
  const program = createProgram();
  const help = program.createHelp();
  const commandsOf = (command) => help.visibleCommands(command).filter((one) => one.name() !== 'help');
  const optionRow = (option) => [`\`${option.flags}\``, help.optionDescription(option).replaceAll('"', '')];
  const [ask, review] = ['ask', 'review'].map((name) => program.commands.find((one) => one.name() === name));
  const shared = ask.options.filter(({ flags }) => review.options.some((other) => other.flags === flags));
  const sectionOf = (command, prefix) => {
    const usage = [
      prefix + command.name(),
      ...command.registeredArguments.map((one) => (one.required ? `<${one.name()}>` : `[${one.name()}]`)),
    ];
    const isShared = ({ flags, description }) =>
      shared.some((one) => one.flags === flags && one.description === description);
    const rows = [
      ...command.registeredArguments
        .filter((one) => help.argumentDescription(one))
        .map((one) => [`\`${one.name()}\``, help.argumentDescription(one).replaceAll('"', '')]),
      ...command.options.filter((one) => !isShared(one)).map(optionRow),
    ];
    const sentence = `${command.description().replace(/^./, (first) => first.toUpperCase())}.`;
    const taken = command.options.filter(isShared);
    const missing = shared
      .filter((one) => !taken.some(({ flags }) => flags === one.flags))
      .map(({ long }) => `\`${long}\``);
    const more =
      taken.length === 0
        ? ''
        : ` It takes the prompt options${missing.length > 0 ? `, except ${missing.join(', ')}` : ''}.`;
    const own = [
      `${prefix ? '####' : '###'} \`${usage.join(' ')}\``,
      sentence + more,
      ...(rows.length > 0 ? [table(['Argument', 'Meaning'], rows)] : []),
    ];
    return [...own, ...commandsOf(command).flatMap((inner) => sectionOf(inner, `${command.name()} `))];
  };
  const sections = [
    '### Options of every command',
    table(['Option', 'Meaning'], program.options.map(optionRow)),
    '### Prompt options',
    table(['Option', 'Meaning'], shared.map(optionRow)),
    ...commandsOf(program).flatMap((command) => sectionOf(command, '')),
  ];
  checkPage('cli.md', sections.join('\n\n'));
});
