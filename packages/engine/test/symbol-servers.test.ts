import { existsSync } from 'node:fs';
import { canHaveServer } from '@germane/test-kit';
import { section, whyEmpty } from './support.js';
import { changesOf, GO_SHOP, placesOf, shared } from './symbol-support.js';

const suite = async (id) => ((await canHaveServer(id)) ? describe : describe.skip);
const fix = async ({ engine }, target) => {
  const pack = await engine.edit({ target, instruction: 'fix', intent: 'fix' });
  return section(pack, 'Diagnostics') ?? whyEmpty(pack, 'Diagnostics');
};

(await suite('pyright'))('pyright', () => {
  const world = shared(`
    --- pyrightconfig.json
    { "include": ["src"] }
    --- src/shop/__init__.py
    from .store import save as save
    --- src/shop/store.py
    def save(item: int) -> int:
        return item

    class Disk:
        def save(self) -> None: ...

    class Tape(Disk): ...

    def broken() -> int:
        return "one"
    --- tests/test_store.py
    import shop
    from shop.store import Disk

    def test_it(disk: Disk, unknown):
        shop.save(1)
        disk.save()
        unknown.save()
        print(unknown.save)
  `);

  test('finds a caller outside its own include list', async () => {
    expect((await world.places('callers', 'store.save', { kind: 'function' }))[0]).toBe('tests/test_store.py:5');
  });

  test('leaves a call on an untyped receiver in doubt, and says so', async () => {
    const answer = await world.ask('callers', 'Disk.save');
    expect(placesOf(answer)).toEqual(['tests/test_store.py:6', expect.stringMatching(/^tests\/test_store.py:7 /)]);
    expect(answer).toMatchObject({
      complete: false,
      warnings: [expect.stringContaining('neither confirm nor rule out 1')],
    });
  });

  test('a rename leaves that call alone, and lists it first', async () => {
    const { leftovers, complete } = await world.engine.rename({ name: 'Disk.save', to: 'keep' });
    expect([leftovers[0], complete]).toMatchObject([{ text: 'unknown.save()', suspect: true }, false]);
  });

  test('subclasses are found', async () => {
    expect((await world.ask('implementations', 'Disk')).results).toMatchObject([{ symbol: 'Tape' }]);
  });

  test('gives the type of a parameter', async () => {
    expect(await world.places('type', 'disk', { in: 'tests/test_store.py', line: 6 })).toEqual(['src/shop/store.py:4']);
  });

  test('renames through a re-export', async () => {
    const { files } = await world.engine.rename({ name: 'save', kind: 'function', to: 'keep' });
    expect(files.flatMap(({ diff }) => diff.match(/^\+[^+].*/gm))).toEqual([
      '+from .store import keep as keep',
      '+def keep(item: int) -> int:',
      '+    shop.keep(1)',
    ]);
  });

  test('reports its own message, until the file is mended', async () => {
    expect(await fix(world, 'src/shop/store.py:10')).toContain('is not assignable to return type "int"');
    world.scratch.write({ 'src/shop/store.py': 'def broken() -> int:\n    return 1\n' });
    expect(await fix(world, 'src/shop/store.py:2')).toMatch(/^None/);
  });
});

(await suite('gopls'))('gopls', () => {
  const world = shared(GO_SHOP);

  test.each([
    ['implementations', 'io.Writer', ['sink/sink.go:3', 'sink/sink.go:7', 'sink/sink.go:17']],
    ['implementations', 'error', ['sink/sink.go:13']],
    ['implementations', 'Flusher', ['sink/sink.go:7']],
    ['implementations', 'Flusher.Write', ['sink/sink.go:5']],
    ['callers', '(*Log).Write', ['main.go:12']],
    ['callers', 'json.Marshal', ['main.go:11']],
    ['callees', 'main', ['sink/sink.go:5', 'sink/sink.go:11']],
  ])('the %s of %s', async (query, name, places) => {
    const answer = await world.ask(query, name);
    expect(placesOf(answer)).toEqual(places);
    expect(answer.results.slice(0, places.length).filter(({ path }) => path.startsWith('../'))).toEqual([]);
  });

  test("shows a library's definition", async () => {
    expect((await world.ask('definition', 'json.Marshal')).results).toMatchObject([
      { path: expect.stringMatching(/encoding\/json\/\w+\.go$/), signature: expect.stringContaining('func Marshal(') },
    ]);
    await expect(world.ask('definition', 'json.Marshall')).rejects.toMatchObject({ code: 'symbol-not-found' });
  });

  test('settles which method a line calls', async () => {
    expect(await world.places('definition', 'Write', { in: 'main.go', line: 13 })).toEqual(['sink/sink.go:11']);
  });

  test('renames, or says why not', async () => {
    expect(changesOf(await world.engine.rename({ name: 'Pen.Write', to: 'Draw' }))).toEqual([
      'main.go 1',
      'sink/sink.go 1',
    ]);
    await expect(world.engine.rename({ name: 'Pen.Write', to: 'draw' })).rejects.toThrow(
      /gopls will not rename.*unexported/,
    );
  });

  test('reports its own message', async () => {
    expect(await fix(world, 'broken/broken.go:3')).toContain('cannot use "one"');
  });

  test('sees a new file', async () => {
    world.scratch.write({ 'sink/more.go': 'package sink\n\nfunc more() { Pen{}.Write("b") }\n' });
    expect(await world.places('callers', 'Pen.Write')).toEqual(['sink/more.go:3', 'main.go:13']);
  });
});

(await suite('rust-analyzer'))('rust-analyzer', () => {
  const world = shared(`
    --- Cargo.toml
    [package]
    name = "shop"
    version = "0.1.0"
    edition = "2021"
    --- build.rs
    fn main() { std::fs::write("built", "").unwrap(); }
    --- src/lib.rs
    pub mod shapes;
    use shapes::{Area, Square};

    pub fn total(square: &Square) -> u32 {
        square.area()
    }

    pub fn broken() -> u32 {
        true
    }
    --- src/shapes.rs
    pub trait Area {
        fn area(&self) -> u32;
    }

    pub struct Square;

    impl Area for Square {
        fn area(&self) -> u32 { 1 }
    }
  `);

  test('does not start, and so runs no build script, until the user consents', async () => {
    const { warnings } = await world.ask('definition', 'total');
    expect(warnings).toEqual([expect.stringContaining('germane trust')]);
    expect(existsSync(world.scratch.path('built'))).toBe(false);
    world.engine.trust(true);
    expect(await world.places('definition', 'total')).toEqual(['src/lib.rs:4']);
    expect(existsSync(world.scratch.path('built'))).toBe(true);
  });

  describe('with consent', () => {
    beforeAll(() => void world.engine.trust(true));

    test.each([
      ['implementations', 'Area', ['src/shapes.rs:7']],
      ['implementations', 'Area::area', ['src/shapes.rs:8']],
      ['callers', 'Square::area', ['src/lib.rs:5']],
    ])('the %s of %s', async (query, name, places) => expect(await world.places(query, name)).toEqual(places));

    test('renames a method with its trait', async () => {
      expect(changesOf(await world.engine.rename({ name: 'Area::area', to: 'size' }))).toEqual([
        'src/lib.rs 1',
        'src/shapes.rs 2',
      ]);
    });

    test('reports its own message', async () => {
      expect(await fix(world, 'src/lib.rs:9')).toContain('expected u32, found bool');
    });
  });
});

(await suite('clangd'))('clangd', () => {
  const world = shared(`
    --- tax.h
    int vat(int net);
    --- tax.c
    #include "tax.h"
    int vat(int net) { return net / 5; }
    --- cart.c
    #include "tax.h"
    int due(void) { return vat(40); }
    int broken(void) { return missing; }
    --- macros.c
    #include "tax.h"
    #ifdef NEVER
    #define TWICE(x) (2 * vat(x))
    #endif
    --- other.c
    static int vat(int net) { return net; }
    int own(void) { return vat(1); }
    --- shapes.cpp
    struct Shape { virtual int area() = 0; };
    struct Square : Shape {
      int area() override { return 1; }
    };
  `);

  test.each([
    ['callers', 'vat', { in: 'tax.c' }, ['cart.c:2', 'macros.c:3']],
    ['definition', 'vat', { in: 'cart.c' }, ['tax.c:2', 'tax.h:1']],
    ['implementations', 'Shape::area', {}, ['shapes.cpp:3']],
  ])('the %s of %s', async (query, name, hints, places) =>
    expect(await world.places(query, name, hints)).toEqual(places),
  );

  test('renames across files, and lists the function of the same name that it left', async () => {
    const renaming = await world.engine.rename({ name: 'vat', in: 'tax.c', to: 'levy' });
    expect(changesOf(renaming)).toEqual(['cart.c 1', 'macros.c 1', 'tax.c 1', 'tax.h 1']);
    expect(renaming.leftovers.map(({ path }) => path)).toEqual(['other.c', 'other.c']);
  });

  test('reports its own message, and notices a change to a header', async () => {
    expect(await fix(world, 'cart.c:3')).toContain("undeclared identifier 'missing'");
    world.scratch.write({ 'tax.h': 'int vat(int net);\nextern int missing;\n' });
    expect(await fix(world, 'cart.c:3')).toMatch(/^None/);
  });

  test('leaves nothing in the workspace', () => {
    expect(world.scratch.git('status', '--porcelain', '--ignored')).not.toMatch(/^(\?\?|!!)/m);
  });
});
