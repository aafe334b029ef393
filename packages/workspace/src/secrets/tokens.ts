import { type Detector, detector } from './detector.js';
import { isRandom } from './randomness.js';
import { isHarmless, isPlaceholder } from './values.js';

const TWILIO_CUES = [...'0123456789abcdef'].map((digit) => `SK${digit}`).join('|');

const SHAPES: readonly [kind: string, cues: string, shape: RegExp][] = [
  ['aws-access-key', 'AKIA|ASIA|ABIA|ACCA', /\b(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b/],
  ['google-api-key', 'AIza', /\bAIza[\w-]{35,}/],
  ['google-oauth-secret', 'GOCSPX-|ya29.', /\bGOCSPX-[\w-]{28,}|\bya29\.[\w.-]{40,}/],
  ['jwt', '.eyJ', /\beyJ(?<!-eyJ)[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/],
  ['stripe-key', 'k_live_|k_test_|whsec_', /\b(?:[sr]k_(?:live|test)_|whsec_)[A-Za-z0-9]{20,}/],
  ['gitlab-token', 'glpat-|glrt-|gldt-|glptt-', /\bgl(?:pat|rt|dt|ptt)-[\w-]{20,}/],
  ['anthropic-key', 'sk-ant-', /\bsk-ant-[a-z]+\d\d-[\w-]{32,}/],
  ['openai-key', 'sk-', /\bsk-(?:(?:proj|svcacct|admin)-[\w-]{32,}|[A-Za-z0-9]{32,})/],
  ['openrouter-key', 'sk-or-', /\bsk-or-v1-[0-9a-f]{64}/],
  ['groq-key', 'gsk_', /\bgsk_[A-Za-z0-9]{48,}/],
  ['huggingface-token', 'hf_', /\bhf_[A-Za-z0-9]{34,}/],
  ['sendgrid-key', 'SG.', /\bSG\.[\w-]{22}\.[\w-]{43}/],
  ['pypi-token', 'pypi-AgE', /\bpypi-AgE[\w-]{50,}/],
  ['rubygems-key', 'rubygems_', /\brubygems_[0-9a-f]{48}/],
  ['docker-token', 'dckr_pat_', /\bdckr_pat_[\w-]{27,}/],
  ['digitalocean-token', '_v1_', /\bdo[opr]_v1_[0-9a-f]{64}/],
  ['databricks-token', 'dapi', /\bdapi[0-9a-f]{32}\b/],
  ['vault-token', 'hvs.|hvb.', /\bhv[sb]\.[\w-]{60,}/],
  ['twilio-key', TWILIO_CUES, /\bSK[0-9a-f]{32}\b/],
  ['age-key', 'AGE-SECRET', /\bAGE-SECRET-KEY-1[0-9A-Z]{58}/],
  ['slack-token', 'xox', /\bxox[ecd]-[\w%/+.-]{40,}/],
  ['telegram-token', ':AA', /:AA(?<=\d{8}:AA)(?<value>[\w-]{33})(?![\w-])/],
  ['square-token', 'sq0', /\bsq0(?:atp|csp)-[\w-]{22,}/],
  ['mailgun-key', 'key-', /\bkey-[0-9a-f]{32}\b/],
  ['new-relic-key', 'NRAK-', /\bNRAK-[A-Z0-9]{27}/],
  ['grafana-token', 'glsa_|glc_', /\bgl(?:sa_\w{41}|c_eyJ[\w+/=]{30,})/],
  ['doppler-token', 'dp.', /\bdp\.(?:pt|st|sa|ct)\.[\w.-]{40,}/],
  ['postman-key', 'PMAK-', /\bPMAK-[0-9a-f]{24}-[0-9a-f]{34}/],
  ['pulumi-token', 'pul-', /\bpul-[0-9a-f]{40}/],
  ['sentry-token', 'sntry', /\bsntry[su]_[\w+/=]{40,}/],
  ['supabase-key', 'sbp_|sb_secret_', /\bsb(?:p_[0-9a-f]{40}|_secret_[\w-]{24,})/],
  ['atlassian-token', 'ATATT3', /\bATATT3[\w=-]{100,}/],
  ['terraform-token', 'atlasv1', /\.atlasv1\.(?<value>[\w=-]{60,})/],
  ['model-api-key', 'xai-|pplx-|r8_', /\b(?:xai-|pplx-|r8_)[A-Za-z0-9]{36,}/],
  [
    'registry-login',
    'auth":|auth=|auth =',
    /(?:"auth": ?"|\b_auth ?= ?)(?<value>(?=[A-Za-z+/]{0,40}[\d=])[A-Za-z0-9+/]{16,}={0,2})/,
  ],
  ['url-signature', 'sig=|Signature=', /[?&](?:sig|X-Amz-Signature)=(?<value>[\w%+/=]{40,})/],
  ['url-token', '://', /:\/\/(?<value>[0-9a-f]{32,64})@/],
  [
    'cookie',
    'sid=|session=|sessionid=|SESSIONID=|SESSID=',
    /\b(?:session(?:id)?|sid|JSESSIONID|PHPSESSID)=(?<value>(?=[A-Za-z%.-]{0,40}\d)[\w%+/.-]{24,}={0,2})(?![\w(])/,
  ],
  ['azure-key', 'Key=', /\b(?:Account|SharedAccess)Key=(?<value>[A-Za-z0-9+/]{40,}={0,2})/],
  ['discord-webhook', 'webhooks/', /\bdiscord(?:app)?\.com\/api\/webhooks\/\d+\/(?<value>[\w-]{60,})/],
  [
    'authorization',
    'Bearer |Basic |Token |token ',
    /\b(?:Bearer|Basic|Token|token) (?<value>(?=[A-Za-z_.+/~-]{0,40}\d[A-Za-z]*\d)[\w.+/~-]{24,}={0,2}|(?<=ion["']?: ["']?\w+ )(?=[a-z_.-]*[A-Z]?[a-z_.-]*\d|\w*[a-z][A-Z]{2})[\w.+/~-]{8,}={0,2})/,
  ],
];

/** People do not escape a password in an address, so it runs to the last `@` that a host follows. */
const URL_PASSWORD =
  /:\/\/[^\s:/?#'"`[]{0,200}:(?<value>(?:(?!:\/\/|["'`][,)])\S){3,200})@(?=[\w.-]+(?:[\s:/?,;"'`)<\\]|$)|[[${])/;
/** The argument after a stock user's name. */
const AFTER_USER = /(["'])(?:root|admin)\1, ?\1(?<value>\S{12,200}?)\1(?=[,)])/;
const DRIVER_PASSWORD =
  /(?:[\s"'`=]\w{1,100}:(?=\S{3,200}@tcp\()|\bjdbc:oracle:\w+:\w+\/)(?<value>\S{3,200})@(?=tcp\(|[\w/(])/;

/** Credentials that their own shape gives away, and that secretlint misses. */
export const TOKENS: readonly Detector[] = [
  ...SHAPES.map(([kind, cues, shape]) => detector(kind, cues, shape, isSample)),
  detector('url-password', '://', URL_PASSWORD, isPortOrPlaceholder),
  detector('password', '@tcp(|jdbc:oracle', DRIVER_PASSWORD, isPlaceholder),
  detector('password', `root',|root",|admin',|admin",`, AFTER_USER, (value) => !isRandom(value) || isHarmless(value)),
];

function isSample(token: string): boolean {
  return /EXAMPLE$|x{8}|X{8}|your[-_]/.test(token);
}

/** In `http://localhost:5173/@vite/client`, what stands between the colon and the `@` is a port and a path. */
function isPortOrPlaceholder(value: string): boolean {
  const isPath = /^\d{2,5}[/?#,;][\w./@=&-]*$/.test(value) || (value.includes('/') && !isRandom(value));
  return isPath || isPlaceholder(value);
}
