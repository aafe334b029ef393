import type { IndexedSymbol } from '@germane/code-index';
import { type Candidate, groupBy, qualifiedName, roleOf, uniqueBy } from '@germane/core';
import type { Use } from '@germane/symbols';
import type { CodeReader } from '../code-reader.js';
import type { ReviewRequest } from '../context-source.js';
import { lineRenderings } from '../renderings.js';
import { RISKS } from '../weights.js';
import { type ChangedFile, isAdded } from './change-under-review.js';
import type { ContractChange } from './contract-changes.js';

const MAX_CONTRACTS = 60;
const MAX_SITES = 30;
const MAX_TEST_SITES = 3;
const MAX_FILES_LISTED = 6;
const MAX_LINES_LISTED = 12;

/** For each changed signature and removed name: what it was, and the uses that the diff did not touch. */
export function risksOf({ code, change }: ReviewRequest): Candidate[] {
  const changedAt = new Map((change.whole ?? change.files).map((changed) => [changed.diff.path, changed]));
  const contracts = change.files.flatMap(({ contracts }) => contracts).slice(0, MAX_CONTRACTS);
  return contracts.flatMap((contract) => {
    const uses = untouchedUses(code, contract, changedAt);
    if (uses.length === 0 && (contract.now === undefined || roleOf(contract.symbol.file.path) === 'test')) return [];
    const shown = [
      ...uses.filter((use) => !isTest(use)).slice(0, MAX_SITES),
      ...uses.filter(isTest).slice(0, MAX_TEST_SITES),
    ];
    return [summary(contract, uses), ...shown.map((use, rank) => site(code, contract, use, rank))];
  });
}

function untouchedUses(
  code: CodeReader,
  { symbol, now }: ContractChange,
  changedAt: ReadonlyMap<string, ChangedFile>,
): Use[] {
  const isField = (other: IndexedSymbol): boolean =>
    other.kind === 'field' && qualifiedName(other) === qualifiedName(symbol);
  const sharesNameWithField = symbol.kind === 'method' && code.symbolsOf(symbol.file).some(isField);
  const isAtRisk = ({ file, line, kind, chance }: Use): boolean => {
    if (sharesNameWithField && kind !== 'call') return false;
    const changed = changedAt.get(file.path);
    // A removed name is wrong wherever it still stands, on a new line too.
    return (
      chance >= RISKS.minChance && (now === undefined || (kind !== 'import' && !(changed && isAdded(changed, line))))
    );
  };
  const uses = uniqueBy(code.usesOf(symbol).filter(isAtRisk), ({ file, line }) => `${file.path}:${line}`);
  return uses.sort((a, b) => Number(isTest(a)) - Number(isTest(b)));
}

function summary({ symbol, was, now }: ContractChange, uses: readonly Use[]): Candidate {
  const files = [...groupBy(uses, ({ file }) => file.path)].map(([path, inFile]) => {
    const lines = inFile.slice(0, MAX_LINES_LISTED).map(({ line }) => line);
    return `${path}:${lines.join(',')}${inFile.length > lines.length ? ',…' : ''}`;
  });
  const more = files.length > MAX_FILES_LISTED ? ` and ${files.length - MAX_FILES_LISTED} more files` : '';
  const reason = `${qualifiedName(symbol)} ${now === undefined ? 'is gone from' : 'has a new signature in'} ${symbol.file.path}`;
  const text = [
    reason,
    `was: ${was}`,
    ...(now === undefined ? [] : [`now: ${now}`]),
    uses.length > 0
      ? `untouched uses (${uses.length}): ${files.slice(0, MAX_FILES_LISTED).join('; ')}${more}`
      : 'no untouched use was found',
  ].join('\n');
  const relevance = uses.length > 0 ? RISKS.summary : RISKS.summaryWithoutUses;
  return {
    source: 'references',
    priority: 'found',
    risk: true,
    relevance,
    reason,
    renderings: [{ detail: 'signature', worth: 1, text }],
  };
}

function site(code: CodeReader, { symbol, now }: ContractChange, use: Use, rank: number): Candidate {
  const name = qualifiedName(symbol);
  return {
    source: 'references',
    priority: 'found',
    risk: true,
    relevance: (isTest(use) ? RISKS.siteInTest : RISKS.site) / (1 + (rank / 5) ** 2),
    reason:
      now === undefined
        ? `line ${use.line} still uses ${name}, which is gone`
        : `line ${use.line} uses ${name}, whose signature changed`,
    note: now === undefined ? `still uses ${name}` : `uses ${name}`,
    listing: code.listing(use.file),
    renderings: lineRenderings(code, use.file, use.line, 2),
  };
}

function isTest({ file }: Use): boolean {
  return roleOf(file.path) === 'test';
}
