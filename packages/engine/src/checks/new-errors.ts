import { type Dependent, dependentsOf, type ExaminedChange, type Finding } from '@germane/check/internal';
import { counted, groupBy, shortened } from '@germane/core';
import { type Diagnostic, type Outcome, serverFor } from '@germane/lsp-bridge';
import type { LanguageServers } from '@germane/symbols';

/** The servers, shown some texts in place of those files' own. */
type ServersShown = (instead?: ReadonlyMap<string, string>) => LanguageServers;

const MAX_FILES = 100;
const MAX_MESSAGE_LENGTH = 200;

/** The errors that language servers report in the changed files and their dependents, and did not before the change. */
export async function newErrors(
  change: ExaminedChange,
  serversShown: ServersShown,
): Promise<{ findings: Finding[]; gaps: string[]; lookedFor: string[] }> {
  const all = dependentsOf(change).filter(({ file }) => serverFor(file.language) && !file.repository);
  const groups = groupBy(all.slice(0, MAX_FILES), ({ file }) => serverFor(file.language));
  const findings: Finding[] = [];
  const gaps: string[] = [];
  let checked = 0;
  for (const group of groups.values()) {
    const outcome = await newErrorsIn(group, change, serversShown);
    if ('value' in outcome) findings.push(...outcome.value);
    else gaps.push(`No language server checked the change: ${outcome.trouble}. ${outcome.remedy ?? ''}`.trim());
    if ('value' in outcome) checked += group.length;
  }
  if (all.length > MAX_FILES && checked > 0)
    gaps.push(`A language server checked only ${checked} of ${all.length} dependent files.`);
  return {
    findings,
    gaps,
    lookedFor: checked > 0 ? [`a language server's new errors in ${counted(checked, 'file')}`] : [],
  };
}

async function newErrorsIn(
  dependents: readonly Dependent[],
  { files }: ExaminedChange,
  serversShown: ServersShown,
): Promise<Outcome<Finding[]>> {
  const servers = serversShown();
  const now = await errorsIn(dependents, servers);
  if (!('value' in now) || now.value.length === 0) return 'value' in now ? { value: [] } : now;
  const earlierTexts = files.flatMap(({ file, earlier, diff }) =>
    file && (earlier || diff.change === 'added') ? [[file.path, earlier?.lines.join('\n') ?? ''] as const] : [],
  );
  const failing = dependents.filter(({ file }) => now.value.some(({ path }) => path === file.path));
  const before = await errorsIn(failing, serversShown(new Map(earlierTexts)));
  if (!('value' in before)) return before;

  // Lines move and messages quote changed types, so an error is old if its file had one of its code on a line of that text.
  const keyIn =
    (from: (path: string) => readonly string[]) =>
    ({ path, start, code, message }: Diagnostic): string =>
      [path, code ?? message, from(path)[start.line - 1]?.trim()].join('\0');
  const linesNow = (path: string): readonly string[] =>
    files.find(({ diff }) => diff.path === path)?.listing.lines ?? servers.unmaskedLines(path);
  const old = groupBy(
    before.value,
    keyIn((path) => files.find(({ diff }) => diff.path === path)?.earlier?.lines ?? linesNow(path)),
  );
  const fresh = now.value.filter((error) => !old.get(keyIn(linesNow)(error))?.pop());
  const findings = fresh.map(async ({ path, start, message }): Promise<Finding> => {
    const { cause } = failing.find(({ file }) => file.path === path) as Dependent;
    const [summary = ''] = (await servers.mask(message, [path, cause.path])).split('\n');
    return {
      path,
      line: start.line,
      certainty: 'breaks',
      kind: 'diagnostic',
      reason: shortened(summary, MAX_MESSAGE_LENGTH),
      cause,
    };
  });
  return { value: await Promise.all(findings) };
}

function errorsIn(dependents: readonly Dependent[], servers: LanguageServers): Promise<Outcome<Diagnostic[]>> {
  const paths = dependents.map(({ file }) => file.path);
  return servers.use(dependents[0]?.file.language ?? '', async (server) => {
    await server.open(paths);
    const all = await Promise.all(paths.map((path) => server.diagnostics(path)));
    return all.flat().filter(({ severity }) => severity === 'error');
  });
}
