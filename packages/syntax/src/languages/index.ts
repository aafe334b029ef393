import { code, type LanguageRecord } from '../language-record.js';
import { bash } from './bash.js';
import { c, cpp } from './c.js';
import { csharp } from './csharp.js';
import { dart } from './dart.js';
import { ecmascript } from './ecmascript.js';
import { elixir } from './elixir.js';
import { go } from './go.js';
import { haskell } from './haskell.js';
import { java, kotlin, scala } from './jvm.js';
import { common, hashed, typeFirst } from './line-dialects.js';
import { lua } from './lua.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';
import { sql } from './sql.js';
import { swift } from './swift.js';
import { terraform } from './terraform.js';
import { zig } from './zig.js';

/** Every language. A record that needs functions of its own stands in a file beside this one. */
export const RECORDS: readonly LanguageRecord[] = [
  ...ecmascript,
  ...[python, go, rust, java, c, cpp, csharp, ruby, php, kotlin, scala, bash, lua, elixir, haskell, zig],
  ...[swift, dart, sql, terraform],
  { ...code('objective-c', 'Objective-C', '.m .mm'), lines: typeFirst, ecosystem: 'c' },
  { ...code('groovy', 'Groovy', '.groovy .gradle jenkinsfile #!groovy'), lines: typeFirst, ecosystem: 'jvm' },
  { ...code('perl', 'Perl', '.pl .pm #!perl'), lines: hashed },
  { ...code('r', 'R', '.r #!rscript'), lines: hashed },
  { ...code('julia', 'Julia', '.jl #!julia'), lines: hashed },
  { ...code('ocaml', 'OCaml', '.ml .mli'), lines: { ...common, comments: /\(\*[\s\S]*?(?:\*\)|$)/g } },
  { ...code('fsharp', 'F#', '.fs .fsi .fsx'), lines: common },
  { ...code('erlang', 'Erlang', '.erl .hrl'), lines: { ...common, comments: /%.*/g } },
  { ...code('clojure', 'Clojure', '.clj .cljs .cljc'), lines: { ...common, comments: /;.*/g } },
  { ...code('nim', 'Nim', '.nim'), lines: hashed },
  { ...code('solidity', 'Solidity', '.sol'), lines: common },
  { ...code('powershell', 'PowerShell', '.ps1 .psm1 #!pwsh'), lines: hashed },
  { ...code('protobuf', 'Protocol Buffers', '.proto'), lines: common },
  { ...code('graphql', 'GraphQL', '.graphql .gql'), lines: hashed },
  code('html', 'HTML', '.html .htm'),
  code('css', 'CSS', '.css .scss .sass .less .styl'),
  code('nix', 'Nix', '.nix'),
  code('make', 'Make', '.mk makefile gnumakefile makefile.am #!make'),
  code('cmake', 'CMake', '.cmake cmakelists.txt'),
  code('dockerfile', 'Dockerfile', '.dockerfile dockerfile containerfile'),
  { id: 'markdown', name: 'Markdown', kind: 'prose', files: '.md .markdown .mdx' },
  { id: 'rst', name: 'reStructuredText', kind: 'prose', files: '.rst' },
  { id: 'json', name: 'JSON', kind: 'data', files: '.json .jsonc .json5 .jsonl' },
  { id: 'yaml', name: 'YAML', kind: 'data', files: '.yaml .yml' },
  { id: 'toml', name: 'TOML', kind: 'data', files: '.toml pipfile cargo.lock' },
  { id: 'xml', name: 'XML', kind: 'data', files: '.xml .xsd .svg .plist .csproj .props' },
  { id: 'ini', name: 'INI', kind: 'data', files: '.ini .cfg .conf .properties .editorconfig' },
  { id: 'gettext', name: 'Gettext', kind: 'data', files: '.po .pot' },
  { id: 'csv', name: 'CSV', kind: 'data', files: '.csv .tsv' },
];
