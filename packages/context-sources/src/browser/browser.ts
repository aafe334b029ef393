import type { Candidate } from '@germane/core';
import { maskText } from '@germane/workspace';
import type { CodeReader } from '../code-reader.js';
import { Log } from '../common/log.js';
import { type Collection, ContextSource, type Request } from '../context-source.js';
import { lineRenderings } from '../renderings.js';
import { ANY_TASK } from '../weights.js';
import { problemsIn } from './problems.js';

const SECRET_PARAMETER =
  /([?&#][\w.-]{0,40}(?:token|key|secret|password|auth|code|session|sig)[\w.-]{0,40}=)[^\s&#)[]{6,}/gi;
const MAX_REQUESTS_TRACED = 5;
const MAX_SITES_PER_REQUEST = 2;

/** The page in a local Chromium: its address, its errors and failed requests, and the code that they point to. */
export class Browser extends ContextSource {
  readonly id = 'browser';
  readonly tasks = ['edit', 'review', 'ask'] as const;
  override readonly deadlineMs = 5000;

  override isWanted({ browser }: Request): boolean {
    return browser !== undefined;
  }

  async collect(request: Request): Promise<Collection> {
    const { browser: port = 0, code, signal, warn } = request;
    const page = await (await import('./devtools.js')).recordPage(port, signal);
    if (typeof page === 'string') {
      const remedy = `Start Chromium with --remote-debugging-port=${port} and a --user-data-dir of its own, and open the page.`;
      warn(`The browser source is unavailable: ${page}. ${remedy}`);
      return { unavailable: page };
    }
    const problems = problemsIn(page.events);
    const lines = problems.length > 0 ? problems.map(({ text }) => text) : ['No errors or failed requests.'];
    const { inSourceTerms } = await import('./source-maps.js');
    const report = await inSourceTerms([`Page: ${page.url}`, ...lines].join('\n'), page, signal);
    const { text } = await maskText(report.replace(SECRET_PARAMETER, '$1[REDACTED:url-parameter]'));
    const asLog = await new Log().collect({ ...request, log: text });
    const failed = problems.flatMap((problem) => problem.request ?? []).slice(0, MAX_REQUESTS_TRACED);
    return [
      ...(Array.isArray(asLog) ? asLog : []).map((candidate: Candidate) => ({
        ...candidate,
        source: this.id,
        reason: candidate.listing ? `an error points here; ${candidate.note}` : "the page's address and errors",
      })),
      ...failed.flatMap((url) => this.sitesNaming(url, code)),
    ];
  }

  /** A browser does not record which code made a request, so this looks for the lines that spell its path, up to any id. */
  private sitesNaming(url: string, code: CodeReader): Candidate[] {
    const path = URL.canParse(url) ? new URL(url).pathname.replace(/\/[^/]*\d[\da-f-]*(\/.*)?$/i, '') : '';
    if (path.length < 4) return [];
    const sites = code.search(path, { limit: 10 }).flatMap(({ chunk }) => {
      const lines = code.lines(chunk.file.path).slice(chunk.startLine - 1, chunk.endLine);
      const offset = lines.findIndex((line) => line.includes(path));
      return offset >= 0 && chunk.file.kind !== 'prose' ? { file: chunk.file, line: chunk.startLine + offset } : [];
    });
    return sites.slice(0, MAX_SITES_PER_REQUEST).map(({ file, line }) => ({
      source: this.id,
      priority: 'found',
      relevance: ANY_TASK.failedRequest,
      reason: `line ${line} names the path of a failed request`,
      note: `see line ${line}`,
      listing: code.listing(file),
      renderings: lineRenderings(code, file, line, 4),
    }));
  }
}
