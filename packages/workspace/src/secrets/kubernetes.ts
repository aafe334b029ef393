import type { Detector, Secret } from './detector.js';
import { quotedAt } from './literals.js';
import { isPlaceholder } from './values.js';

/** Every value in the `data` or `stringData` of a Kubernetes Secret is one, whatever its name. */
export const KUBERNETES_SECRETS: Detector = { cues: ['kind: Secret', 'kind: "Secret', '"kind": "Secret"'], find };

const KIND = /^([ -]*)"?kind"?: "?Secret"?,?\s*$/m;
const DATA = /^([ -]*)"?(?:data|stringData)"?:(?: \{)?\s*$/;
const FIELD = /^\s*"?[\w.-]+"?:(?: +|\s*$)/;

function find(text: string): Secret[] {
  let offset = 0;
  return text.split(/^(?=---)/m).flatMap((document) => {
    offset += document.length;
    return valuesIn(document, offset - document.length);
  });
}

function valuesIn(document: string, offset: number): Secret[] {
  const secrets: Secret[] = [];
  const depth = KIND.exec(document)?.[1]?.length;
  /** The indentation of the fields, while the lines are those of the data. Lines that lie deeper continue a value. */
  let fieldIndent: number | undefined;
  for (const { 0: line, index } of depth === undefined ? [] : document.matchAll(/^.*\S/gm)) {
    const indent = line.search(/\S/);
    if (/^\s*(?:#|\{\{)/.test(line)) continue;
    if (indent <= (depth ?? 0)) fieldIndent = DATA.exec(line)?.[1]?.length === depth ? Infinity : undefined;
    else if (fieldIndent !== undefined) {
      fieldIndent = Math.min(fieldIndent, indent);
      const at = indent === fieldIndent ? (FIELD.exec(line)?.[0].length ?? line.length) : indent;
      const { start, end } = quotedAt(line, at) ?? { start: at, end: line.replace(/\s#.*/, '').trimEnd().length };
      const value = line.slice(start, end);
      if (value.length >= 4 && !isPlaceholder(value))
        secrets.push({ kind: 'secret', start: offset + index + start, end: offset + index + end });
    }
  }
  return secrets;
}
