import { type Detector, matchAt, type Secret, secretOf } from './detector.js';
import { quotedAt } from './literals.js';
import { isPlaceholder } from './values.js';

/** As in the copy of itself that `kubectl apply` puts in an annotation. */
const ONE_LINE_KIND = '"kind":"Secret"';

/** Every value in the `data` or `stringData` of a Kubernetes Secret is one, whatever its name. */
export const KUBERNETES_SECRETS: Detector = {
  cues: ['kind: Secret', 'kind: "Secret', '"kind": "Secret"', ONE_LINE_KIND],
  find,
};

const KIND = /^([ -]*)"?kind"?: "?Secret"?,?\s*$/m;
const DATA = /^([ -]*)"?(?:data|stringData)"?:(?: \{)?\s*$/;
const FIELD = /^\s*"?[\w.-]+"?:(?: +|\s*$)/;

function find(text: string): Secret[] {
  let offset = 0;
  const inDocuments = text.split(/^(?=---)/m).flatMap((document) => {
    offset += document.length;
    return valuesIn(document, offset - document.length);
  });
  const lines = [...text.matchAll(/^.+/gm)].filter(([line]) => line.includes(ONE_LINE_KIND));
  return [...inDocuments, ...lines.flatMap(({ 0: line, index }) => valuesInJson(line, index))];
}

const JSON_DATA = /"(?:data|stringData)":\{/g;
const JSON_FIELD = /"[\w.-]+":"(?<value>(?:[^"\\]|\\.)*)",?/dy;

function valuesInJson(line: string, offset: number): Secret[] {
  const secrets: Secret[] = [];
  for (const { 0: opening, index } of line.matchAll(JSON_DATA)) {
    let field = matchAt(JSON_FIELD, line, index + opening.length);
    for (; field; field = matchAt(JSON_FIELD, line, field.index + field[0].length)) {
      const { kind, start, end } = secretOf('secret', field);
      if (isValue(line.slice(start, end))) secrets.push({ kind, start: offset + start, end: offset + end });
    }
  }
  return secrets;
}

function isValue(text: string): boolean {
  return text.length >= 4 && !isPlaceholder(text);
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
      if (isValue(line.slice(start, end)))
        secrets.push({ kind: 'secret', start: offset + index + start, end: offset + index + end });
    }
  }
  return secrets;
}
