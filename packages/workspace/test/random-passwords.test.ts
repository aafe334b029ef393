// biome-ignore-all lint/suspicious/noTemplateCurlyInString: shells and configuration files write variables so
import { noise } from '@germane/test-kit';
import { maskText } from '../src/index.js';

const PER_FORM = Number(process.env.PASSWORDS_PER_FORM ?? 200);
const LETTERS_AND_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

// How each format writes a value.
const escaped = (quote) => (value) => value.replace(new RegExp(`[${quote}\\\\]`, 'g'), '\\$&');
const [double, single] = [escaped('"'), escaped("'")];
const doubled = (value) => value.replaceAll("'", "''");
const shell = (value) => value.replaceAll("'", "'\\''");
const xml = (value) => value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const without = (characters) => (value) => [...value].map((one) => (characters.includes(one) ? '7' : one)).join('');
const bare = (value) => value.replace(/^["'`#\\]/, '7');
const word = (value) => without('"\'`\\')(value.replace(/^\??=/, '7'));

test.each([
  ['compose.yml', 'environment:\n  MYSQL_ROOT_PASSWORD: §\n  PORT: 1', bare],
  ['compose.yml', 'environment:\n  - POSTGRES_PASSWORD=§\n  - PORT=1', bare],
  ['compose.yml', 'DB_PASSWORD: ${DB_PASSWORD:-§}', without('"\'`\\}')],
  ['app.yml', "password: '§' # local", doubled],
  ['app.yml', 'db:\n  password: >-\n    §\n  port: 1', bare],
  ['app.yml', 'db: { user: app, password: §, port: 1 }', without('"\'`\\,{}[]')],
  ['app.yml', 'api_keys:\n  stripe: "§"', double],
  ['pod.yaml', '- name: DB_PASSWORD\n  value: "§"', double],
  ['tls.yaml', 'stringData:\n  stripe: §\nkind: Secret', bare],
  ['tls.yaml', '  {"kind":"Secret","stringData":{"stripe":"§"},"type":"Opaque"}', double],
  ['compose.yml', 'command: ["--requirepass", "§"]', double],
  ['AndroidManifest.xml', '<meta-data\n  android:name="com.maps.API_KEY"\n  android:value="§" />', xml],
  ['wpa_supplicant.conf', 'psk="§"', double],
  ['api.http', 'Authorization: Bearer §', word],
  ['app.properties', 'spring.datasource.password=§\nport=1', bare],
  ['app.ini', '[db]\r\npassword = §\r\nport = 1', bare],
  ['.env.example', 'MAIL_PASSWORD=§', bare],
  ['app.toml', "password = '§'", without("'")],
  ['app.json', '{"user":"app","password":"§","port":1}', double],
  ['appsettings.json', '"Default": "Server=db;Password=§;Pooling=true",', (value) => word(without(';')(value))],
  ['settings.xml', '<password>§</password>', xml],
  ['beans.xml', '<property name="password" value="§"/>', xml],
  ['hibernate.cfg.xml', '<property name="connection.password">§</property>', xml],
  ['Info.plist', '<key>ApiSecret</key>\n<string>§</string>', xml],
  ['main.tf', 'variable "db_password" {\n  type    = string\n  default = "§"\n}', double],
  ['build.gradle', 'storePassword "§"', double],
  ['Dockerfile', 'ENV API_TOKEN §\nRUN make', word],
  ['Makefile', 'DB_PASSWORD ?= §', bare],
  ['run.sh', "export DB_PASS='§'", shell],
  ['run.sh', "mysql -u root -p'§' shop", shell],
  ['run.sh', 'deploy --api-key § --now', word],
  ['run.ps1', "$password = ConvertTo-SecureString '§' -AsPlainText", doubled],
  ['wp-config.php', "define( 'DB_PASSWORD', '§' );", single],
  ['database.php', "'password' => env('DB_PASSWORD', '§'),", single],
  ['settings.py', 'SECRET_KEY = "django-insecure-§"', double],
  ['settings.py', 'SECRET_KEY = (\n    "§"\n)', double],
  ['settings.py', 'password: Optional[str] = Field(default="§")', double],
  ['settings.py', 'STRIPE_KEY = "§"', double],
  ['db.py', 'URL = "postgres://app:§@db/app"', word],
  ['main.go', 'var jwtSecret = []byte("§")', double],
  ['main.rs', 'const API_TOKEN: &\'static str = "§";', double],
  ['Db.java', 'props.put("password", "§");', double],
  ['Db.java', 'DriverManager.getConnection(url, "root", "§");', double],
  ['Mail.cs', 'new NetworkCredential("ann", "§");', double],
  ['app.ts', "const clientSecret =\n  process.env.CLIENT_SECRET || '§';", single],
  ['app.rb', "ENV.fetch('SMTP_PASSWORD') { '§' }", single],
  ['wifi.c', 'static const char password[] = "§";', double],
  ['init.sql', "CREATE USER app IDENTIFIED BY '§';", doubled],
  ['README.md', '- **Password:** `§`', without('`')],
  [undefined, 'login user=ann password=§ failed', word],
])('a random password is masked whole in %s: %j', async (path, form, write) => {
  const faults = [];
  for (let seed = 1; seed <= PER_FORM; seed++) {
    const alphabet = seed % 4 === 0 ? LETTERS_AND_DIGITS : LETTERS_AND_DIGITS + PUNCTUATION;
    const text = form.replace('§', () => write(noise(12 + (seed % 21), seed * 7919 + form.length, alphabet)));
    const masked = (await maskText(text, path)).text.replace(/\[REDACTED:[\w-]+\]/, '§');
    if (masked !== form.replace('django-insecure-', '')) faults.push([text, masked]);
  }
  expect(faults).toEqual([]);
});
