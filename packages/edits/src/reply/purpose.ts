import { languageOf, languages } from '@germane/syntax';
import type { CodeBlock } from './edit.js';
import { pathsIn, SPEAKS_OF_NEW_FILE } from './naming.js';

/** What the sentence before a code block says that it is. */
export type Purpose = 'whole file' | 'new file' | 'part' | 'change' | 'example' | 'remark' | 'unsaid';

/** The first that matches decides. Paths in the sentence read as the word "file". */
const CUES: readonly [Purpose, RegExp][] = [
  ['new file', /^\W*(?:\w+,? )?create (?:a |the )?(?:new )?file/],
  [
    'example',
    /\b(?:for example|for instance|e\.g|example(?! file)|usage|something like)\b|^\W*(?:before|old|original|current|output)\b|^\W*(?:in file,? )?(?:find|replace(?: this)?|instead of)\W*$|\b(?:old|original|current) (?:code|version|file)\W*$/,
  ],
  [
    'whole file',
    /\b(?:complete|full|entire|whole),?(?: (?:updated|new|revised|corrected|fixed))? (?:file|contents?|version of(?: the)? file)\b|\b(?:replace|overwrite|rewrite) (?:the |your )?(?:contents? of (?:the )?)?file(?: file)?(?: with\b|\W*$)|\bin full\b/,
  ],
  [
    'part',
    /\b(?:add|append|insert|put|paste)(?!\w)(?! (?:an? |the )?(?:new )?file).* (?:to|of) (?:the |your )?(?:\w+ of )?file|\b(?:snippet|excerpt|relevant|partial|continued|at the (?:top|end|bottom))\b/,
  ],
  ['new file', SPEAKS_OF_NEW_FILE],
  [
    'new file',
    /\b(?:save|saved|put|place|write|goes|lives)\b.*\b(?:as|in|into|at|to) (?:the |a )?file|\b(?:add|new|here is|here's)(?: the| an?| your)? file|^\W*(?:and |then |finally,? )?file\W*(?:[(:–—-].*)?$/,
  ],
  ['example', /\b(?:use|call|run|import|invoke|try|test) (?:it|them|this)\b|\b(?:looks?|reads?) like\b/],
  ['remark', /\b(?:currently|used to|prints?|can|could|would|might)\b/],
  ['change', /\b(?:add|updat|chang|replac|modif|edit|fix|rewrit|remov|mak|set|should|becom)\w{0,4}\b|^\W*after\b/],
  ['remark', /\b(?:is|are|was|has|have|does|lies|happens|comes)\b/],
];

export function purposeOf({ sentence = '', path, line }: CodeBlock): Purpose {
  const words = pathsIn(sentence)
    .reduce((text, mention) => text.replaceAll(mention, 'file'), sentence)
    .replace(/[`*]/g, '')
    .toLowerCase();
  const last = words
    .split(/(?<=[.!?]) /)
    .slice(-2)
    .join(' ');
  const purpose = CUES.find(([, cue]) => cue.test(last))?.[0] ?? 'unsaid';
  // Near a block that has a title, only a sentence that leads up to it can take it for less than a file.
  const isAside = path !== undefined && !/[:：]\W*$/.test(sentence) && !/^\W*\w+\W*$/.test(sentence);
  if (purpose === 'example' || purpose === 'part') return isAside ? 'remark' : purpose;
  return line !== undefined && line > 1 ? 'part' : purpose;
}

/** Whether the sentence that leads up to a block asks for it to be written somewhere. Commands are there to be run. */
export function isMeantAsChange(block: CodeBlock): boolean {
  const { language, sentence = '' } = block;
  if (SHELL.test(language) || !isKnownLanguage(block) || !/[:：]\W*$/.test(sentence)) return false;
  const purpose = purposeOf(block);
  return purpose === 'new file' || purpose === 'whole file' || (purpose !== 'example' && ORDER.test(sentence));
}

/** "Then change it:" asks for something, and "With this change it works:" does not. */
const ORDER = /(?:^|\. )\W*(?:\w+,? )?(?<!(?:the|this|that|an?) )(?:add|append|insert|update|change|replace)\b[^.]*$/i;

const SHELL = /^(?:(?:ba|z|fi)?sh|shell.*|console|terminal|cmd|bat|powershell|ps1?|pwsh)$/;
/** Models label one of these as another. */
const RELATED = [
  ['typescript', 'tsx', 'javascript', 'vue', 'svelte', 'astro'],
  ['html', 'xml', 'vue', 'svelte', 'astro', 'php'],
  ['c', 'cpp', 'objective-c'],
  ['ini', 'toml'],
  ['markdown', 'rst'],
];

/** Whether a block is in another language than a file, as a command that runs the file is, or what that prints. */
export function isOtherLanguage({ language, lines }: CodeBlock, path: string): boolean {
  const own = languageOf(path, lines[0]);
  if (/^(?:\$|>>>) /.test(lines[0] ?? '') || /^(?:output|log|pycon)$/.test(language)) return true;
  if (SHELL.test(language)) {
    const isSettings = lines.every((line) => /^\s*(?:#|(?:export )?[\w.-]+=|\S*$)/.test(line));
    return !/^(?:bash|powershell|make|dockerfile)$/.test(own.id) && !(own.kind !== 'code' && isSettings);
  }
  if (/^(?:text|txt|plaintext)$/.test(language)) return own.kind === 'code' && own.id !== 'dockerfile';
  const labelled = idOf(language);
  if (labelled === 'text' || own.id === 'text' || labelled === own.id) return false;
  return !RELATED.some((family) => family.includes(labelled) && family.includes(own.id));
}

export function isKnownLanguage({ language }: CodeBlock): boolean {
  return idOf(language) !== 'text';
}

/** A fence is labelled with a language's name or with its extension. */
function idOf(label: string): string {
  return languages.find(({ id }) => id === label)?.id ?? languageOf(`.${label}`).id;
}

/** Whether a block is commands that would write, move or remove files. */
export function changesFilesByShell({ language, lines }: CodeBlock): boolean {
  const command = /^(?:\$ )?(?:git )?(?:rm|mv|cp|touch|tee|sed -i)\b|^(?:cat|echo|printf)\b[^>]{0,200}>/;
  return (language === '' || SHELL.test(language)) && lines.some((line) => command.test(line));
}
