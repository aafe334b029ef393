import { platform } from '@germane/git/internal';
import { BINARY, MINIFIED, type Refusal, SECRET } from './refusal.js';

/** Turns away what may never be shown, even to a user who asks for it by name. */
export function forbiddenByName(path: string): Refusal | undefined {
  if (isSecretFile(path)) return SECRET;
  if (platform.isDevice(path)) return { skipped: 'unreadable', reason: 'has the name of a device' };
  const isGits = /(?:^|\/)\.git(?:\/|$)/i.test(platform.asOpened(path));
  return isGits ? { skipped: 'ignored', reason: 'belongs to git itself' } : undefined;
}

export function isSecretFile(path: string): boolean {
  const opened = platform.asOpened(path);
  return (
    (SECRET_FILE.test(opened) || (TOKEN_FILE.test(opened) && !SCRIPT_OR_TEMPLATE.test(opened))) && !SAMPLE.test(opened)
  );
}

/** Turns away what is no use as context. */
export function uselessByName(path: string): Refusal | undefined {
  if (/(?:^|\/)node_modules\//.test(path)) return { skipped: 'ignored', reason: 'lies in node_modules' };
  const name = path.slice(path.lastIndexOf('/') + 1);
  const extension = name.slice(name.lastIndexOf('.') + 1 || name.length).toLowerCase();
  if (BINARY_EXTENSIONS.has(extension)) return BINARY;
  if (extension === 'lock' || LOCK_FILES.has(name)) return { skipped: 'generated', reason: 'is a lock file' };
  if (/\.(?:[cm]?[jt]s|css)\.map$/.test(name)) return { skipped: 'generated', reason: 'is a source map' };
  return /\.min\.(?:[cm]?js|css)$/.test(name) ? MINIFIED : undefined;
}

const SECRET_NAMES = [
  /\.env(?:[._-][^/]*)?|\.envrc|\.dev\.vars/,
  /\.?secrets?(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties)|\.secrets/,
  /\.?credentials\.(?:json|ya?ml|toml)|client_secret[^/]*\.json|service[-_]?account(?:[-_]?key)?\.json/,
  /id_(?:rsa|dsa|ecdsa|ed25519)(?:_\w+)?|[._]netrc|\.pgpass|\.pypirc|\.htpasswd|\.git-credentials|kubeconfig/,
  /\.aws\/credentials|\.docker\/config\.json|\.kube\/config|\.(?:ssh|gnupg)\/.+/,
  // What was typed into a shell, a REPL or an editor.
  /\.[\w.-]*(?:history|hist|histfile|hst)(?:[-.]\d+)?|(?:fish|bash|zsh|consolehost)_history(?:\.txt)?|\.viminfo|\.\w+_sessions\/.+/,
];
const SECRET_EXTENSION = /\.(?:env|key|pem|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|tfvars)/;
/** Backups count too: editors and `patch` leave them beside the file. */
const SECRET_FILE = new RegExp(
  `(?:(?:^|/)(?:${SECRET_NAMES.map(({ source }) => source).join('|')})|${SECRET_EXTENSION.source})(?:~|\\.(?:bak|backup|old|orig|save|rej))?$`,
  'i',
);
/** A file that is named for the secret in it and is no source file: `.vault-token`, `db_password.txt`, `token.json`. */
const TOKEN_FILE =
  /(?:^|[/._-])(?:token|secret|credentials?|password|api[-_]?key)(?:\.txt)?$|(?:^|\/)\.[\w.-]*(?:tokens?|pass(?:words?|wd)?|creds|[-_]key|auth)(?:\.(?:txt|json|ya?ml))?$|(?:^|\/)(?:(?:access|refresh|o?auth|api)[-_]?tokens?|token|\w+_credentials|credentials\.\w+)\.json$/i;
const SCRIPT_OR_TEMPLATE = /(?:^|\/)(?:s?bin|scripts?|templates?|views?|e?mails?)\/(?:.*\/)?[^./][^/]*$/i;
const SAMPLE = /(?:^|[/._-])(?:example|sample|template|dist)(?:\.(?:env|json|ya?ml|toml|tfvars))?$|\.env\.d\.ts$/i;

const LOCK_FILES = new Set([
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'packages.lock.json',
  'Package.resolved',
  'go.sum',
  'go.work.sum',
  'gradle.lockfile',
  '.terraform.lock.hcl',
]);

const BINARY_EXTENSIONS = new Set(
  [
    'png jpg jpeg gif webp avif bmp ico icns tif tiff heic psd',
    'mp3 mp4 m4a mov avi mkv webm wav ogg flac aac opus',
    'woff woff2 ttf otf eot pdf doc docx xls xlsx ppt pptx odt',
    'zip gz tgz bz2 xz zst br 7z rar tar jar war whl vsix dmg iso lockb',
    'exe dll so dylib o a class pyc wasm node',
    'sqlite sqlite3 parquet onnx safetensors gguf pt npy npz pkl',
  ].flatMap((group) => group.split(' ')),
);
