export interface Language {
  readonly id: string;
  readonly name: string;
  readonly kind: 'code' | 'prose' | 'data';
}

/** Files are extensions (`.ts`), whole names in lower case (`makefile`) and interpreters (`#!node`). */
type Row = readonly [id: string, name: string, kind: Language['kind'], files: string];

const ROWS: readonly Row[] = [
  ['typescript', 'TypeScript', 'code', '.ts .mts .cts #!deno #!ts-node #!tsx'],
  ['tsx', 'TSX', 'code', '.tsx'],
  ['javascript', 'JavaScript', 'code', '.js .mjs .cjs .jsx #!node #!nodejs #!bun'],
  ['python', 'Python', 'code', '.py .pyi .pyw .bzl sconstruct sconscript #!python #!pypy #!uv'],
  ['go', 'Go', 'code', '.go'],
  ['rust', 'Rust', 'code', '.rs'],
  ['java', 'Java', 'code', '.java'],
  ['c', 'C', 'code', '.c .h'],
  ['cpp', 'C++', 'code', '.cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .inl .ipp .tpp .cu .cuh .ino'],
  ['csharp', 'C#', 'code', '.cs .csx'],
  ['ruby', 'Ruby', 'code', '.rb .rake .gemspec .ru gemfile rakefile podfile vagrantfile #!ruby'],
  ['php', 'PHP', 'code', '.php .phtml #!php'],
  ['kotlin', 'Kotlin', 'code', '.kt .kts'],
  ['scala', 'Scala', 'code', '.scala .sc .sbt'],
  ['bash', 'Bash', 'code', '.sh .bash .zsh .ksh .bats .bashrc .zshrc #!sh #!bash #!zsh #!dash #!ksh #!bats'],
  ['lua', 'Lua', 'code', '.lua #!lua #!luajit'],
  ['elixir', 'Elixir', 'code', '.ex .exs #!elixir'],
  ['haskell', 'Haskell', 'code', '.hs #!runghc #!runhaskell'],
  ['zig', 'Zig', 'code', '.zig'],
  ['swift', 'Swift', 'code', '.swift #!swift'],
  ['dart', 'Dart', 'code', '.dart'],
  ['objective-c', 'Objective-C', 'code', '.m .mm'],
  ['groovy', 'Groovy', 'code', '.groovy .gradle jenkinsfile #!groovy'],
  ['perl', 'Perl', 'code', '.pl .pm #!perl'],
  ['r', 'R', 'code', '.r #!rscript'],
  ['julia', 'Julia', 'code', '.jl #!julia'],
  ['ocaml', 'OCaml', 'code', '.ml .mli'],
  ['fsharp', 'F#', 'code', '.fs .fsi .fsx'],
  ['erlang', 'Erlang', 'code', '.erl .hrl'],
  ['clojure', 'Clojure', 'code', '.clj .cljs .cljc'],
  ['nim', 'Nim', 'code', '.nim'],
  ['solidity', 'Solidity', 'code', '.sol'],
  ['powershell', 'PowerShell', 'code', '.ps1 .psm1 #!pwsh'],
  ['vue', 'Vue', 'code', '.vue'],
  ['svelte', 'Svelte', 'code', '.svelte'],
  ['astro', 'Astro', 'code', '.astro'],
  ['sql', 'SQL', 'code', '.sql'],
  ['protobuf', 'Protocol Buffers', 'code', '.proto'],
  ['graphql', 'GraphQL', 'code', '.graphql .gql'],
  ['html', 'HTML', 'code', '.html .htm'],
  ['css', 'CSS', 'code', '.css .scss .sass .less .styl'],
  ['terraform', 'Terraform', 'code', '.tf .hcl'],
  ['nix', 'Nix', 'code', '.nix'],
  ['make', 'Make', 'code', '.mk makefile gnumakefile makefile.am #!make'],
  ['cmake', 'CMake', 'code', '.cmake cmakelists.txt'],
  ['dockerfile', 'Dockerfile', 'code', '.dockerfile dockerfile containerfile'],
  ['markdown', 'Markdown', 'prose', '.md .markdown .mdx'],
  ['rst', 'reStructuredText', 'prose', '.rst'],
  ['json', 'JSON', 'data', '.json .jsonc .json5 .jsonl'],
  ['yaml', 'YAML', 'data', '.yaml .yml'],
  ['toml', 'TOML', 'data', '.toml pipfile cargo.lock'],
  ['xml', 'XML', 'data', '.xml .xsd .svg .plist .csproj .props'],
  ['ini', 'INI', 'data', '.ini .cfg .conf .properties .editorconfig'],
  ['gettext', 'Gettext', 'data', '.po .pot'],
  ['csv', 'CSV', 'data', '.csv .tsv'],
];

const PLAIN_TEXT: Language = { id: 'text', name: 'Text', kind: 'prose' };
const entries = ROWS.map(([id, name, kind, files]) => ({ language: { id, name, kind }, files: files.split(' ') }));
const byFile = new Map(entries.flatMap(({ language, files }) => files.map((file) => [file, language] as const)));

export const languages: readonly Language[] = [...entries.map(({ language }) => language), PLAIN_TEXT];

const CPP_ONLY =
  /^[ \t]*(?:namespace(?: [\w:]+)?\s*\{|template ?<|class \w[\w ]*\s*[:{;]|(?:public|protected|private):|using [\w:]+[ ;]|#include <[a-z_]+>)/m;

/** By file name, extension or shebang. Without the text, a `.h` file is C. */
export function languageOf(path: string, text = ''): Language {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase();
  const extension = /\.[^.]+$/.exec(name)?.[0] ?? '';
  const key = extension === '.h' && CPP_ONLY.test(text) ? '.hpp' : extension;
  const variant = (): string => (name.startsWith('dockerfile.') ? 'dockerfile' : `#!${text && interpreterOf(text)}`);
  return byFile.get(name) ?? byFile.get(key) ?? byFile.get(variant()) ?? PLAIN_TEXT;
}

/** `python` for both `#!/usr/bin/python3.12` and `#!/usr/bin/env -S python3 -u`. */
function interpreterOf(text: string): string {
  const words = /^\uFEFF?#!(.{0,200})/.exec(text)?.[1]?.trim().split(/\s+/) ?? [];
  const programs = words.map((word) => word.slice(word.lastIndexOf('/') + 1).toLowerCase());
  return programs.find((word) => word !== 'env' && !/^-|=/.test(word))?.replace(/[\d.]+$/, '') ?? '';
}
