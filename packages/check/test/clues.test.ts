import { checkPlaces, placesIn, withCheck } from './support.js';

test.each(
  Object.entries({
    'a route, in another language': `
    --- server.py
    - app.route("/users/<id>/avatar")(avatar)
    + app.route("/people/<id>/avatar")(avatar)
    --- web/admin.js
    export const load = (id) =>
      «?fetch('/users/' + id + '/avatar')»;`,
    'an event': `
    --- emit.ts
    - bus.emit('saved', 1);
    + bus.emit('stored', 1);
    --- listen.ts
    «?bus.on('saved', refresh)»;`,
    'an environment variable, in a deployment file': `
    --- settings.py
    - url = os.environ["DB_URL"]
    + url = os.environ["DATABASE_URL"]
    --- compose.yml
    environment:
      «?DB_URL: postgres»`,
    'one that is read as a property': `
    --- settings.ts
    - export const url = process.env.DB_URL;
    + export const url = process.env.DATABASE_URL;
    --- deploy/app.yml
    env:
      «?DB_URL: postgres»`,
    'a settings key, from a settings file': `
    --- config.yml
    - max_retries: 3
    + retry_limit: 3
    --- job.py
    «?retries = config["max_retries"]»`,
    'a script': `
    --- package.json
    {"scripts": {
    -   "lint": "eslint"
    +   "check": "eslint"
    }}
    --- .github/workflows/ci.yml
    steps:
      «?- run: npm run lint»`,
    'a function that a template names': `
    --- basket.py
    - def checkout():
    + def pay_now():
        return ""
    --- templates/base.html
    «?<a href="{{ url_for('basket.checkout') }}">Pay</a>»`,
    'a use of what has a new result type': `
    --- find.ts
    - export function findUser(id: string): User {
    + export function findUser(id: string): User | undefined {
      return users[id];
    }
    --- greet.ts
    import { findUser } from './find';
    export const name = «?findUser('a').name»;`,
    'a use of what throws something new': `
    --- parse.py
    def parse(text):
    -     raise ValueError(text)
    +     raise ParseError(text)
    --- main.py
    from parse import parse
    «?parse("a")»`,
    'a use of what is now deprecated': `
    --- Doc.java
    public class Doc {
    +   @Deprecated
      public void normalise() {}
    }
    --- Use.java
    class Use {
      void run(Doc doc) { «?doc.normalise()»; }
    }`,
    'the old idiom': `
    --- a.py
    - started = datetime.utcnow()
    + started = datetime.now(UTC)
    --- b.py
    def stamp(row):
        «?row.updated = datetime.utcnow()»
        return row`,
    'what handles the sibling of a new field': `
    --- options.go
    package m
    type Options struct {
      Verbose bool
    +   DryRun bool
    }
    --- copy.go
    package m
    func Clone(from Options) Options {
      return Options{
        «?Verbose: from.Verbose,»
      }
    }`,
    'the async twin': `
    --- client.py
    def send(request):
        prepared = prepare(request)
    +     check_size(prepared)
        response = transport.handle(prepared)
        return response
    --- aio.py
    async def send_async(request):
        «?prepared = prepare(request)»
        response = await transport.handle(prepared)
        return response`,
    'the same function for another platform': `
    --- lock_linux.go
    package m
    - func lockFile(path string) error {
    + func lockFile(path string, shared bool) error {
      return flock(path)
    }
    --- lock_windows.go
    package m
    «?func lockFile(path string) error» {
      return lockFileEx(path)
    }`,
  }),
)('%s', (_, fixture) => checkPlaces(fixture));

test('a changelog may keep an old string', async () => {
  const places = await placesIn(`
    --- server.py
    - app.route("/reindex")
    + app.route("/index/rebuild")
    --- CHANGELOG.md
    Added "/reindex".
  `);
  expect(places).toEqual([]);
});

test('a file that always changes with a changed one is named, and one that sometimes does is not', async () => {
  const fixture = `
    --- schema.json
    - {"a": 1}
    + {"b": 2}
    --- docs/fields.md
    Fields
    --- main.py
    run()`;
  const together = ['schema.json', 'docs/fields.md'];
  const places = await placesIn(fixture, [together, [...together, 'main.py'], together, together]);
  expect(places).toMatchObject([
    { path: 'docs/fields.md', kind: 'together', reason: 'its file was in 4 of the last 4 commits to schema.json' },
  ]);
});

test('the tests that reach a change come nearest first', async () => {
  const tests = await withCheck(
    `
    --- tax.ts
    export function vat(net: number) {
    -   return net * 0.19;
    +   return net * 0.2;
    }
    export function duty() {}
    --- cart.ts
    import { vat } from './tax';
    export function total() {
      return vat(1);
    }
    --- test/cart.test.ts
    import { total } from '../cart';
    describe('cart', () => {
      it('adds tax', () => {
        total();
      });
    });
    --- test/tax.test.ts
    import { duty, vat } from '../tax';
    test('is a fifth', () => vat(5));
    test('has no duty', () => duty());`,
    (check) => check.tests(10),
  );
  expect(tests).toEqual([
    { path: 'test/tax.test.ts', name: 'is a fifth', line: 2 },
    { path: 'test/cart.test.ts', name: 'adds tax', line: 3 },
  ]);
});
