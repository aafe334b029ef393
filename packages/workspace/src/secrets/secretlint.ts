import type { Detector, Secret } from './detector.js';

/**
 * The secretlint rules in use, by the end of their id, each with the start of what it can find. The preset's other
 * rules report whole URLs, key blocks or files where only a value should go, or let a comment turn detection off.
 */
const RULES: Record<string, { readonly kind: string; readonly hint: RegExp }> = {
  github: { kind: 'github-token', hint: /gh[pousr]_\w{36}|github_pat_\w{82}/ },
  npm: { kind: 'npm-token', hint: /npm_\w{36}/ },
  slack: { kind: 'slack-token', hint: /x(?:ox[bpaor]|app)-\w+-|hooks\.slack\.com\/services\/T/ },
  openai: { kind: 'openai-key', hint: /T3BlbkFJ/ },
  anthropic: { kind: 'anthropic-key', hint: /sk-ant-api0/ },
  linear: { kind: 'linear-key', hint: /lin_api_\w{32}/ },
  sendgrid: { kind: 'sendgrid-key', hint: /SG\.\w{16}/ },
  shopify: { kind: 'shopify-token', hint: /shp(?:pa|ca|at|ss)_\w{32}/ },
  '1password': { kind: '1password-token', hint: /ops_ey/ },
};

const ANY_HINT = new RegExp(
  Object.values(RULES)
    .map(({ hint }) => hint.source)
    .join('|'),
);

type Scanner = (text: string) => Promise<Secret[]>;
let scanner: Promise<Scanner> | undefined;

const CUES = 'ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ npm_ xox xapp- hooks.slack T3BlbkFJ sk-ant- lin_api_ SG. shp ops_ey';

export const SECRETLINT: Detector = { cues: CUES.split(' '), find };

/** Loads secretlint only for a text in which it may find something. */
async function find(text: string): Promise<Secret[]> {
  if (!ANY_HINT.test(text)) return [];
  scanner ??= loadScanner();
  return (await scanner)(text);
}

async function loadScanner(): Promise<Scanner> {
  const { secretLintProfiler } = await import('@secretlint/profiler');
  const { lintSource } = await import('@secretlint/core');
  const preset = await import('@secretlint/secretlint-rule-preset-recommend');
  // The profiler keeps every mark and searches them all at each new one.
  secretLintProfiler.mark = (): void => undefined;
  const rules = preset.rules
    .map((rule) => ({ id: rule.meta.id.replace('@secretlint/secretlint-rule-', ''), rule }))
    .filter(({ id }) => id in RULES);
  return async (content) => {
    const source = { content, filePath: 'text', contentType: 'text' } as const;
    const { messages } = await lintSource({ source, options: { config: { rules }, noPhysicFilePath: true } });
    return messages.map(({ ruleId, range: [start, end] }) => ({ kind: RULES[ruleId]?.kind ?? 'secret', start, end }));
  };
}
