import { checkPlaces, placesIn } from './support.js';

test.each(
  Object.entries({
    'a removed function: its import and its use': `
    --- tax.ts
    - export function vat(net: number) {}
    export function duty() {}
    --- cart.ts
    «import { vat } from './tax';»
    «vat(1)»;
    --- other.ts
    function vat() {}
    export const own = vat();`,
    'not what the parser loses after a fault further up': `
    --- tax.c
    static const struct rate rates[] = {
    + #define RATE(name) ENTRY(f_ ## name, "_" #name, 3),
    + RATES
    + #undef RATE
    +   ENTRY(f_low, "low", 1) {
      {f_vat, "vat", 1},
    };
    static int vat(int net) {
      return net;
    }
    int total(int net) {
      return vat(net);
    }
    --- cart.c
    int due() { return total(1); }`,
    'only suspect where a new macro may define it': `
    --- Cargo.toml
    [package]
    name = "m"
    --- src/lib.rs
    mod cart;
    - pub fn vat() {}
    + taxes!();
    --- src/cart.rs
    fn total() { «?crate::vat()»; }`,
    'a function that is commented out': `
    --- tax.ts
    + /*
    export function vat(net: number) {}
    + */
    export function duty() {}
    --- cart.ts
    «import { vat } from './tax';»`,
    'in another Go module only if that is built against this folder': `
    --- go.mod
    module example.com/shop
    --- tax/tax.go
    package tax
    - func Vat() {}
    func Duty() {}
    --- released/go.mod
    module example.com/released
    require example.com/shop v1.2.0
    --- released/main.go
    package main
    import "example.com/shop/tax"
    func main() { «?tax.Vat()» }
    --- local/go.mod
    module example.com/local
    require example.com/shop v1.2.0
    replace example.com/shop => ../
    --- local/main.go
    package main
    import "example.com/shop/tax"
    func main() { «tax.Vat()» }`,
    'a renamed method, on its type alone': `
    --- store.py
    class Store:
    -     def fetch_all(self):
    +     def load_all(self):
            pass
    class Cache:
        def fetch_all(self):
            pass
    --- use.py
    from store import Cache, Store
    def run(store: Store, cache: Cache):
        «store.fetch_all()»
        cache.fetch_all()`,
    'a function that moved, for those who import it from its old home': `
    --- old.py
    - def slug(text):
    -     return text
    def keep():
        pass
    --- new.py
    + def slug(text):
    +     return text
    --- use.py
    import old
    «old.slug("a")»`,
    'not one that its old home passes on': `
    --- old.py
    - def slug(text):
    -     return text
    + from new import slug
    --- new.py
    + def slug(text):
    +     return text
    --- use.py
    from old import slug
    slug("a")`,
    'nor one that moved within its package': `
    --- go.mod
    module example.com/m
    --- a.go
    package m
    - func levy() {}
    - func duty() {}
    --- b.go
    + package m
    + func levy() {}
    --- use.go
    package m
    func run() {
      levy()
      «duty()»
    }`,
    'nor one that its own file now imports from a library': `
    --- build.ts
    - const manifest = read();
    + import { manifest } from 'a-library';
    export const name = manifest.name;`,
    'nor a private import that a Rust file drops': `
    --- Cargo.toml
    [package]
    name = "m"
    --- src/lib.rs
    - use std::u64;
    const MOST: u64 = u64::MAX;`,
    'a dropped re-export': `
    --- geo/distance.ts
    export function haversine() {}
    export function area() {}
    --- geo/index.ts
    - export { area, haversine as gap } from './distance';
    + export { area } from './distance';
    --- tour.ts
    import { area } from './geo';
    «import { gap } from './geo';»
    «gap()»;`,
    'a dropped wildcard re-export': `
    --- geo/distance.ts
    export function haversine() {}
    --- geo/index.ts
    - export * from './distance';
    export const unit = 1;
    --- tour.ts
    «import { haversine } from './geo';»`,
    'a default export that is now named': `
    --- slug.ts
    - export default function makeSlug() {}
    + export function makeSlug() {}
    --- post.ts
    «import slugify from './slug';»
    «slugify()»;`,
    'a function that is no longer exported': `
    --- tax.ts
    - export function vat() {}
    + function vat() {}
    export const own = vat();
    --- cart.ts
    «import { vat } from './tax';»
    «vat()»;`,
    'one that is left out of a list of exports': `
    --- tax.ts
    function vat() {}
    function duty() {}
    - export { duty, vat };
    + export { duty };
    --- cart.ts
    «import { vat } from './tax';»`,
    'a method that is now private': `
    --- Safe.java
    public class Safe {
    -   public void unlock() {}
    +   private void unlock() {}
      void own() { unlock(); }
    }
    --- Thief.java
    class Thief {
      void run(Safe safe) { «safe.unlock()»; }
    }`,
    'a Rust item that lost pub, outside its module alone': `
    --- Cargo.toml
    [package]
    name = "m"
    --- src/lib.rs
    mod net;
    fn run() { «net::dial()»; }
    --- src/net.rs
    mod tls;
    - pub fn dial() {}
    + fn dial() {}
    --- src/net/tls.rs
    fn run() { super::dial(); }`,
    'a removed variant and field': `
    --- Cargo.toml
    [package]
    name = "m"
    --- src/lib.rs
    mod user;
    pub enum Size {
        Small,
    -     Large,
    }
    pub struct Cup {
        pub size: Size,
    -     pub lid: bool,
    }
    --- src/user.rs
    use crate::{Cup, Size};
    fn run(cup: Cup) {
        let size = «Size::Large»;
        let has = «cup.lid»;
    }`,
    'the import of a deleted file': `
    --- setup.ts
    - globalThis.ready = true;
    --- main.ts
    «import './setup';»`,
    'the import of a renamed file': `
    --- tax.py>levy.py
    def vat():
        pass
    --- cart.py
    «from tax import vat»
    «vat()»`,
    'not a method that is still inherited': `
    --- shape.ts
    export class Shape {
      area() {}
    }
    export class Square extends Shape {
    -   area() {}
    }
    --- use.ts
    import { Square } from './shape';
    new Square().area();`,
    'a method of a class with a catch-all is only suspect': `
    --- proxy.py
    class Proxy:
    -     def refresh_all(self):
    -         pass
        def __getattr__(self, name):
            return name
    --- use.py
    from proxy import Proxy
    «?Proxy().refresh_all()»`,
    'not a helper that the language has gained': `
    --- go.mod
    module example.com/m
    --- a.go
    package m
    - func min(a, b int) int { return a }
    --- use.go
    package m
    var least = min(1, 2)`,
  }),
)('%s', (_, fixture) => checkPlaces(fixture));

test("the uses of a removed override of a library's method are not named at all", async () => {
  const places = await placesIn(`
    --- bag.py
    class Bag(dict):
    -     def get(self, key, default=None):
    -         return super().get(key, default)
        def size(self):
            return len(self)
    --- use.py
    from bag import Bag
    bag = Bag()
    bag.get("a")
  `);
  expect(places).toEqual([]);
});

test.each([
  ['was replaced by levy', '+ export function levy() {}', ''],
  ['moved to levy.ts', '', '--- levy.ts\n    + export function vat() {}'],
  ['was removed', '', ''],
])('the reason says that it %s', async (fate, added, other) => {
  const [{ reason }] = await placesIn(`
    --- cart.ts
    import { vat } from './tax';
    --- tax.ts
    export const rate = 1;
    - export function vat() {}
    ${added}
    ${other}
  `);
  expect(reason).toBe(`vat ${fate}`);
});
