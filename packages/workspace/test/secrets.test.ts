// biome-ignore-all lint/suspicious/noTemplateCurlyInString: shells and configuration files write variables so
import { credentials } from '@germane/test-kit';
import fc from 'fast-check';
import { maskText } from '../src/index.js';
import { githubToken, keyBody, keyMarker, noise, privateKey } from './support.js';

const hex = (length) => noise(length, 5, '0123456789abcdef');
const masked = async (text) => (await maskText(text)).text;

const onePassword = `ops_${btoa(JSON.stringify({ a: noise(101) }))}`;
const CREDENTIALS = [...credentials(), { kind: '1password-token', value: onePassword, line: onePassword }];

test.each(CREDENTIALS)('$kind is masked where it stands, in any kind of text: $line', async ({ kind, value, line }) => {
  const text = `# é😀\n${line}\n${line}\n`;
  for (const path of ['a.ts', 'a.yml', 'a.md', undefined]) {
    expect(await maskText(text, path)).toEqual({
      text: text.replaceAll(value, `[REDACTED:${kind}]`),
      masks: [
        { line: 2, kind },
        { line: 3, kind },
      ],
    });
  }
});

test.each([
  ['app.yml', 'db:\n  password: §\n  port: 1', 'hunter'],
  ['app.yml', 'password: "§" # local', 'Swordfish'],
  ['app.yml', 'password: §', '12345678'],
  ['app.yml', 'db_pass: §', 'open-sesame'],
  ['app.yml.example', '{ user: app, password: § }', 'hunter'],
  ['compose.yaml', '  - POSTGRES_PASSWORD=§', 'hunter'],
  ['compose.yaml', '  DB_PASSWORD: ${DB_PASSWORD:-§}', 'hunter'],
  ['pod.yaml', '- name: DB_PASSWORD\n  value: §', 'hunter'],
  ['app.properties', 'spring.datasource.password=§', 'hunter'],
  ['app.properties', 'password=${DB_PASS:§}', 'hunter'],
  ['app.properties', 'password=§', 'Ab3{x9Kq}7Lm'],
  ['app.ini', '[db]\r\npassword = §\r\n', 'hunter'],
  ['app.toml', 'password = "§"', 'hunter'],
  ['app.json', '{ "password": "§" }', 'hunter'],
  ['web.config', '<add key="DbPassword" value="§" />', 'hunter'],
  ['run.sh', 'export password=§', 'hunter'],
  ['Dockerfile', 'ENV DB_PASSWORD=§', 'hunter'],
  ['api.http', 'X-Password: §', 'hunter'],
  ['README.md', '- password: §', 'hunter'],
  ['a.ts', '// password: §', 'hunter'],
  ['a.ts', "process.env.DB_PASSWORD ?? '§'", 'hunter'],
  ['a.ts', 'send("{\\"password\\": \\"§\\"}")', 'hunter'],
  ['a.py', 'os.environ.get("DB_PASSWORD", "§")', 'hunter'],
  ['a.py', 'connect("host=db password=§ dbname=shop")', 'hunter'],
  ['a.py', 'PASSWORD_PROD = "§"', 'hunter'],
  ['a.rb', "password_confirmation: '§'", 'hunter'],
  ['A.java', 'source.setPassword("§");', 'hunter'],
  ['a.c', '#define WIFI_PASSWORD "§"', 'hunter'],
  ['a.py', 'password: Optional[str] = "§"', 'hunter'],
  ['A.java', 'props.put("password", "§");', 'hunter2'],
  ['app.yml', 'password: >-\n  §', 'hunter2'],
  ['app.yml', 'password: §', 'correct horse battery staple'],
  ['users.csv', 'user,password,role\nann,§,admin\n', noise(12)],
  ['README.md', '| user | password |\n|---|---|\n| ann | `§` |', noise(12)],
  [undefined, 'why is password: § refused?', 'hunter'],
  [undefined, 'login user=ann password=§ failed', 'hunter'],
])('a plain password goes from %s: %j', async (path, template, value) => {
  expect((await maskText(template.replace('§', value), path)).text).toBe(template.replace('§', '[REDACTED:password]'));
});

test.each([
  ['api.yml', 'password: string'],
  ['api.yml', 'password:\n  type: string'],
  ['api.yml', 'password: The password of the account'],
  ['app.yml', 'password: !vault abc'],
  ['app.yml', 'password: *shared'],
  ['app.yml', 'forgot_password: Forgotten'],
  ['app.yml', 'existingSecret: shop-db'],
  ['app.yml', 'bypass: always'],
  ['ci.yml', 'id-token: write'],
  ['nginx.conf', 'proxy_pass: backend'],
  ['locales/de.yml', 'password: Kennwort'],
  ['messages_fi.properties', 'password=Salasana'],
  ['run.sh', 'case "${DB_PASSWORD:+given}" in'],
  ['compose.yml', '- DB_PASSWORD=${DB_PASSWORD:?Variable not set}'],
  ['feed.xml', '&lt;a href="https://secret.club/"&gt;Secret Club&lt;/a&gt;'],
  ['run.sh', 'PASSWORD=$1'],
  ['run.sh', 'curl -u "$USER:$TOKEN" x; docker run mysql -p3306:3306'],
  ['a.ts', 'const user = {\n  password: typed\n}'],
  ['a.ts', 'save({ password: digest2, name })'],
  ['a.py', 'login(user=name, password=typed)'],
  ['a.py', 'password: SecretStr'],
  ['a.py', 'NAMES = ["SECRET_KEY", "USE_TZ"]'],
  ['a.py', 'DB_PASSWORD=settings.value'],
  ['a.md', 'password: Buffer'],
  ['a.md', `- fix token refresh (${hex(12)})`],
  ['ci.yml', `- uses: actions/create-token@${hex(40)}`],
  ['pod.yaml', `secretName: tls-${hex(12)}`],
  ['rbac.yaml', 'kind: ConfigMap\nfrom:\n  kind: Secret\ndata:\n  mode: fast'],
  ['tls.yaml', 'kind: Secret\ndata:\n  stripe: {{ .Values.stripe | b64enc }}'],
  ['a.vue', '<Strength :password="modelValue" />'],
  ['a.py', 'badge_key = uuid.uuid4()'],
  ['a.ts', "login(site, 'john@doe.com', typed)"],
  ['de.json', '"password": "Geheimwort"'],
  ['a.tsx', `<li key="${hex(16)}">`],
  ['a.ts', "const fr = { email: 'Courriel', password: 'Mot-de-passe' }"],
  ['A.java', 'SecretKey key = getInstance("PBKDF2WithHmacSHA256");'],
  [undefined, 'add password: optional to the form'],
  [undefined, 'Enter password: then press return'],
])('nothing goes from %s: %j', async (path, text) => expect((await maskText(text, path)).text).toBe(text));

test.each([
  ['password = "§"', 'password', `hunter${2}`],
  ['password = "§"', 'password', 'swordfish'],
  ['password = "§"', 'password', 'correct horse battery staple'],
  ["const dbPassword: string = '§';", 'password', `p@ss${noise(6)}`],
  ['{ "password": "§", "user": "ann" }', 'password', `${noise(8)}\\"!`],
  ["config['PASSWORD'] = '§'", 'password', `7${noise(10)}`],
  ["define('DB_PASSWORD', '§');", 'password', `7${noise(10)}`],
  ['  POSTGRES_PASSWORD: § # local', 'password', `42${noise(10)}`],
  ['export DB_PASS=§', 'password', `${noise(6)}!${noise(6)}`],
  ['"Server=db;Password=§;Pooling=true"', 'password', `42${noise(10)}`],
  ['<password>§</password>', 'password', `42${noise(10)}`],
  ['apiKey := "§"', 'api-key', hex(32)],
  ["SECRET_KEY = b'§'", 'secret', hex(32)],
  ['//registry.test/:_authToken=§', 'token', hex(36)],
  ['redis://:§@localhost', 'url-password', `p@${noise(6)}#1`],
  ["headers: { Authorization: 'Bearer §' }", 'authorization', hex(40)],
])('only the value goes from %s', async (template, kind, value) => {
  expect(await masked(template.replace('§', value))).toBe(template.replace('§', `[REDACTED:${kind}]`));
});

test.each([
  'password: string',
  'password: string | undefined;',
  'password: uint64',
  'password = form.password2',
  'password = password1',
  'password = os.environ["DB_PASSWORD"]',
  'password = getpass("Password: ")',
  'if (password === "") return;',
  "password: 'required'",
  '"password": "Mot de passe"',
  "'password' => 'required|min:8'",
  "'password' => ['required', 'regex:/[@$!%*#?&]/']",
  "{ pass: '#00ff00' }",
  "{ pass: 'green', fail: 'red' }",
  "isPassword ? 'password' : 'visible'",
  "password: 'Required!'",
  "icons = { password: 'padlock' }",
  "password: '#login-pw'",
  `password: 'input[type="password"]'`,
  "UPDATE_PASSWORD = 'UPDATE_PASSWORD_REQUEST'",
  "env('SAML2_KEY', env('SAML2_SP_x509_KEY'))",
  'PASSWORD = "password"',
  'NEW_PASSWORD = "new_password"',
  'password = "<your password>"',
  'password: "{{ vault_pw }}"',
  'pwd = folder+"/x"',
  'render_pass = "shadow"',
  "token: 'punctuation.definition.string'",
  "const token = 'Utf8StringLiteral'",
  "API_KEY = 'YOUR_API_KEY_HERE'",
  '"jsonwebtoken": "^9.0.2-beta.1a2b"',
  'postgres://user:password@localhost/db',
  'postgres://app:$DB_PASSWORD@db/shop',
  'http://localhost:5173/@vite/client',
  'ssh://git@example.com:22/a.git',
  `pem.startsWith('${keyMarker('BEGIN')}') && pem.endsWith('${keyMarker('END')}')`,
  `commit ${hex(40)}`,
])('%s is no secret', async (text) => {
  for (const path of ['a.ts', undefined]) expect(await maskText(text, path)).toEqual({ text, masks: [] });
});

describe('a private key', () => {
  const MASK = '[REDACTED:private-key]';
  const body = [`+${noise(62)}/`, `/${noise(62, 2)}+`, `${noise(9)}==`];
  const lines = (middle) => [keyMarker('BEGIN'), ...middle, keyMarker('END')];

  test.each([
    ['as it is', (parts) => parts.join('\n')],
    ['with CRLF', (parts) => parts.join('\r\n')],
    ['indented', (parts) => `key: |\n  ${parts.join('\n  ')}\nnext: 1`],
    ['in JSON', (parts) => JSON.stringify({ key: parts.join('\n') })],
    ['in joined strings', (parts) => parts.map((part) => `"${part}\\n"`).join(' +\n')],
    ['in byte strings', (parts) => parts.map((part) => `b"${part}\\n"`).join('\n')],
    ['in comments', (parts) => parts.map((part) => `// ${part}`).join('\n')],
    [
      'encrypted',
      ([begin, ...rest]) => [begin, 'Proc-Type: 4,ENCRYPTED', 'DEK-Info: AES-128-CBC,AB', '', ...rest].join('\n'),
    ],
    ['without its start', (parts) => parts.slice(1).join('\n')],
    ['without its end', (parts) => parts.slice(0, -1).join('\n')],
  ])('loses only its body %s', async (_, write) => {
    expect(await masked(write(lines(body)))).toBe(write(lines([MASK, MASK, MASK])));
  });

  test('is masked in base64 too, unlike a certificate', async () => {
    const certificate = btoa(`-----BEGIN CERTIFICATE-----\n${body[0]}`);
    expect(await masked(`${btoa(privateKey())} ${certificate}`)).toBe(`${MASK} ${certificate}`);
  });

  test('has a mask on each line', async () => {
    expect((await maskText(privateKey(keyBody(3)))).masks.map(({ line }) => line)).toEqual([2, 3, 4]);
  });
});

test('a comment cannot turn masking off', async () => {
  expect(await masked(`// secretlint-disable\n${githubToken()}`)).toBe(
    '// secretlint-disable\n[REDACTED:github-token]',
  );
});

test('among any text, secrets go, lines stay, and a second pass changes nothing', async () => {
  const secrets = CREDENTIALS.flatMap(({ value, line }) => (value === line ? value : []));
  const piece = fc.oneof(fc.constantFrom(...secrets, privateKey(), 'password =', '"', '\n'), fc.string());
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    const text = pieces.join(' ');
    const once = await masked(text);
    expect([...secrets, ...keyBody(20)].filter((secret) => once.includes(secret))).toEqual([]);
    expect(once.split('\n')).toHaveLength(text.split('\n').length);
    expect(await masked(once)).toBe(once);
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
});
