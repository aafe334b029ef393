import { noise } from './random.js';

/** A made-up credential. They are put together at run time, so that no scanner takes this repository for a leak. */
export interface Credential {
  /** The `kind` in its mask, `[REDACTED:kind]`. */
  readonly kind: string;
  /** The text that the mask replaces. */
  readonly value: string;
  /** The value in the context that makes it recognisable as a secret. */
  readonly line: string;
  /** A random part of the value: a text that lacks it has not leaked the credential. */
  readonly core: string;
}

const ALPHABETS: Record<string, string | undefined> = {
  h: '0123456789abcdef',
  u: 'ABCDEFGHJKLMNPQ234567',
  w: 'bcdfghjkmnqrtvwz',
};

/** `{36}` is that many letters and digits; `h` makes them hex, `u` upper case and `w` one plain word. «» mark a value. */
const FORMS: Record<string, readonly string[]> = {
  'github-token': ['ghp_{36}', 'ghs_{36}', 'github_pat_{82}'],
  'npm-token': ['npm_{36}'],
  'slack-token': ['xoxb-1234567890-{24}', 'xapp-1-{24}', 'xoxc-{60}'],
  'openai-key': ['sk-{20}T3Blbk{0}FJ{20}', 'sk-proj-{90}'],
  'anthropic-key': ['sk-ant-api03-{93}AA', 'sk-ant-admin01-{60}'],
  'linear-key': ['lin_api_{40}'],
  'sendgrid-key': ['SG.{22}.{43}'],
  'shopify-token': ['shpat_{32h}'],
  'aws-access-key': ['AKIA{16u}', 'ASIA{16u}'],
  'aws-secret-key': ['aws_secret_access_key = «{20}/4{18}»'],
  'google-api-key': ['AIza{35}'],
  'google-oauth-secret': ['GOCSPX-{28}', 'ya29.{60}'],
  jwt: ['eyJ{20}.eyJ{30}.{43}'],
  'stripe-key': ['sk_live_{24}', 'rk_test_{24}', 'whsec_{32}'],
  'gitlab-token': ['glpat-{20}'],
  'openrouter-key': ['sk-or-v1-{64h}'],
  'groq-key': ['gsk_{52}'],
  'huggingface-token': ['hf_{34}'],
  'pypi-token': ['pypi-AgE{80}'],
  'rubygems-key': ['rubygems_{48h}'],
  'docker-token': ['dckr_pat_{27}'],
  'digitalocean-token': ['dop_v1_{64h}'],
  'databricks-token': ['dapi{32h}'],
  'vault-token': ['hvs.{90}'],
  'twilio-key': ['SK{32h}'],
  'age-key': ['AGE-SECRET-KEY-1{58u}'],
  'telegram-token': ['bot123456789:AA«{33}»'],
  'square-token': ['sq0atp-{22}'],
  'mailgun-key': ['key-{32h}'],
  'new-relic-key': ['NRAK-{27u}'],
  'grafana-token': ['glsa_{32}_{8h}'],
  'doppler-token': ['dp.pt.{43}'],
  'postman-key': ['PMAK-{24h}-{34h}'],
  'pulumi-token': ['pul-{40h}'],
  'sentry-token': ['sntryu_{64h}'],
  'supabase-key': ['sbp_{40h}'],
  'atlassian-token': ['ATATT3{180}'],
  'terraform-token': ['{14}.atlasv1.«{67}»'],
  'model-api-key': ['xai-{80}', 'pplx-{48}', 'r8_{37}'],
  'registry-login': ['"auth": "«{26}==»"'],
  'url-signature': ['https://files.test/a?sv=1&sig=«{44}»'],
  'url-token': ['https://«{40h}»@git.test/a.git'],
  cookie: ['Cookie: theme=dark; sessionid=«7{31}»'],
  'azure-key': ['AccountName=a;AccountKey=«{86}==»;'],
  'discord-webhook': ['https://discord.com/api/webhooks/12/«{68}»'],
  authorization: ['Authorization: Bearer «{40h}»', 'Authorization: Token «{40h}»', 'Authorization: Basic «Y2{13}=»'],
  'url-password': ['postgres://app:«{12w}»@db.test:5432/shop'],
  'api-key': ['X-API-Key: «{32h}»'],
  secret: ['client_secret = "«{32h}»"'],
  password: [
    'password = "«{12w}»"',
    "{ user: 'app', password: '«{12w}»' }",
    'PGPASSWORD=«{12w}» psql',
    'Server=db;Password=«{12w}»;Pooling=true',
    'jdbc:mysql://db.test/shop?user=app&password=«{12w}»',
    'curl -s -u ann:«{12w}» https://api.test',
    'mysql -u root -p«{12w}» shop',
    'sshpass -p «{12w}» ssh -p 2222 host',
    'redis-cli -h cache -a «{12w}»',
    'deploy --db-password «{12w}» --now',
    'redis-server --requirepass «{12w}»',
    'ENV DB_PASSWORD «{12w}»',
    'machine git.test login ann password «{12w}»',
    "CREATE USER app IDENTIFIED BY '«{12w}»';",
    "ALTER ROLE app WITH PASSWORD '«{12w}»';",
    'the password is «{12w}42»',
    'app:«{12w}»@tcp(db:3306)/shop',
    'jdbc:oracle:thin:app/«{12w}»@db:1521',
    'get(url, auth=("ann", "«{12w}»"))',
    '<password>«{12w}»</password>',
  ],
};

/** One credential of every form. Another seed gives other values. */
export function credentials(seed = 1): Credential[] {
  let draw = seed * 1000;
  const random = (_: string, length: string, alphabet: string): string =>
    noise(Number(length), ++draw, ALPHABETS[alphabet]);
  return Object.entries(FORMS).flatMap(([kind, forms]) =>
    forms.map((form) => {
      const marked = form.replace(/\{(\d+)([huw]?)\}/g, random);
      const value = /«(.*)»/.exec(marked)?.[1] ?? marked;
      return { kind, value, line: marked.replace(/[«»]/g, ''), core: value.slice(-14, -2) };
    }),
  );
}

/** Put together at run time, so that no scanner takes this repository for a leak. */
export const TOKEN: string = ['ghp', 'k3Jd9Qw7Zx2Lm5Vb8Nc4Rt6Yh1Ps0GfAe7Uq'].join('_');
