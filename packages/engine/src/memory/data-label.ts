import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Fingerprint, unlessFailed } from './fingerprint.js';

/** Says which workspace a data folder belongs to. */
export interface Label extends Fingerprint {
  readonly root: string;
  /** The identities of earlier owners, which may have been moved and not deleted. */
  readonly formerOwners?: readonly string[];
}

/** The identity and the path, on a line each, and then the whole label as JSON. The first release wrote no JSON. */
const FILE = 'workspace';

export function readLabel(folder: string): Label | undefined {
  const [, identity, root, json] = /^(\S+)\n(.+?)\n(\{[^\n]*\}\n)?$/s.exec(textIn(folder) ?? '') ?? [];
  if (!root) return undefined;
  const label = { identity: identity === 'undefined' ? undefined : identity, root };
  try {
    return json ? { ...JSON.parse(json), ...label } : label;
  } catch {
    return label;
  }
}

/** Does nothing where the folder does not exist or cannot be written. */
export function writeLabel(folder: string, label: Label): void {
  const text = `${label.identity}\n${label.root}\n${JSON.stringify(label)}\n`;
  if (textIn(folder) === text) return;
  const draft = join(folder, `${FILE}.${process.pid}.new`);
  unlessFailed(() => {
    writeFileSync(draft, text, { mode: 0o600 });
    renameSync(draft, join(folder, FILE));
  });
}

function textIn(folder: string): string | undefined {
  return unlessFailed(() => readFileSync(join(folder, FILE), 'utf8'));
}
