import { checkPlaces, placesIn } from './support.js';

const CARGO = `--- Cargo.toml
    [package]
    name = "m"`;
const GO_MOD = `--- go.mod
    module example.com/m`;

test('a call that lacks a new argument breaks, and says why', async () => {
  const places = await placesIn(`
    --- tax.ts
    - export function vat(net: number) {
    + export function vat(net: number, rate: number) {
      return net;
    }
    --- cart.ts
    import { vat } from './tax';
    export class Cart {
      total() {
        return vat(40);
      }
    }
  `);
  expect(places).toEqual([
    {
      path: 'cart.ts',
      line: 4,
      symbol: 'Cart.total',
      certainty: 'breaks',
      kind: 'call',
      reason: 'vat now needs 2 arguments; this call gives 1',
      cause: { path: 'tax.ts', line: 1 },
      code: 'return vat(40);',
    },
  ]);
});

test.each(
  Object.entries({
    'only the calls on the changed type': `
    --- a.ts
    export class Oven {
    -   start(heat: number) {}
    +   start(heat: number, fan: boolean) {}
    }
    export class Car {
      start(gear: number) {}
    }
    --- b.ts
    import { Car, Oven } from './a';
    export function go(x: Oven, y: Car, z: any, rest: [number, boolean]) {
      «x.start(180)»;
      y.start(1);
      x.start(...rest);
    }`,
    'a renamed keyword, and not the positional call': `
    --- ship.py
    - def quote(weight, express=False):
    + def quote(weight, rush=False):
        return weight
    --- cart.py
    from ship import quote
    quote(2, True)
    «quote(2, express=True)»
    quote(2, **options)`,
    'a method that lost a parameter': `
    --- pen.py
    class Pen:
    -     def draw(self, x, y):
    +     def draw(self, x):
            pass
    --- use.py
    from pen import Pen
    def sketch(pen: Pen):
        «pen.draw(1, 2)»
        Pen.draw(pen, 1)`,
    'a parameter that is now keyword-only': `
    --- ship.py
    - def quote(weight, rush=False):
    + def quote(weight, *, rush=False):
        return weight
    --- cart.py
    import ship
    «ship.quote(2, True)»
    ship.quote(2, rush=True)`,
    'a constructor, through its class and a subclass': `
    --- barn.py
    class Barn:
    -     def __init__(self, stalls):
    +     def __init__(self, stalls, loft):
            pass
    --- plan.py
    from barn import Barn
    class Shed(Barn):
        pass
    class Hut(Barn):
        def __init__(self):
            «super().__init__(1)»
    «Barn(12)»
    «Shed(2)»
    Hut()`,
    "a class's first constructor": `
    --- clock.ts
    export class Clock {
    +   constructor(zone: string) {}
      now() {}
    }
    --- use.ts
    import { Clock } from './clock';
    «new Clock()»;`,
    'a required field of a data class': `
    --- order.py
    from dataclasses import dataclass
    @dataclass
    class Order:
        item: str
    +     count: int
    +     note: str = ""
    --- shop.py
    from order import Order
    «Order("tea")»
    «Order(item="tea")»
    Order("tea", 2)`,
    'a component of a record': `
    --- Point.java
    - public record Point(int x) {}
    + public record Point(int x, int y) {}
    --- Use.java
    class Use {
      Object origin() { return «new Point(0)»; }
    }`,
    'a removed overload, where no other fits': `
    --- Tax.java
    public class Tax {
      static int levy(int net) { return 1; }
    -   static int levy(int net, int rate) { return 2; }
    }
    --- Bill.java
    public class Bill {
      int due() { return Tax.levy(3); }
      int owed() { return «Tax.levy(3, 4)»; }
    }`,
    'a Go function, but not a call whose argument gives all': `
    ${GO_MOD}
    --- dial.go
    package m
    - func Dial(host string) {}
    + func Dial(host string, port int) {}
    --- use.go
    package m
    func run() {
      «Dial("a")»
      Dial(address())
    }`,
    'a Rust method and a tuple struct': `
    ${CARGO}
    --- src/lib.rs
    mod user;
    - pub struct Id(pub u32);
    + pub struct Id(pub u32, pub u8);
    impl Id {
    -     pub fn bump(&self) {}
    +     pub fn bump(&self, by: u32) {}
    }
    --- src/user.rs
    use crate::Id;
    fn run(id: Id) {
        «id.bump()»;
        let other = «Id(1)»;
    }`,
    'a Rust literal without a new field, unless it takes the rest': `
    ${CARGO}
    --- src/lib.rs
    mod user;
    pub struct Config {
        pub host: String,
    +     pub port: u16,
    }
    impl Config {
        fn new(host: String) -> Self {
            «Self { host }»
        }
    }
    --- src/user.rs
    use crate::Config;
    fn make(base: Config) -> Config {
        let a = «Config {»
            host: String::new(),
        };
        let Config { host, .. } = a;
        Config { host, ..base }
    }`,
    'an object literal without a new required property': `
    --- options.ts
    export interface Options {
      host: string;
      debug?: boolean;
    +   port: number;
    +   label?: string;
    }
    export function connect(options: Options) {}
    --- use.ts
    import { connect, type Options } from './options';
    const local: Options = «{ host: 'a' }»;
    const copy: Options = { ...local, host: 'b' };
    const whole: Options = { host: 'b', port: 1 };
    «connect({»
      host: 'c',
    });
    function make(): Options {
      return «{ host: 'd' }»;
    }
    const { host }: Options = local;`,
    'an element without a new required prop': `
    --- Row.tsx
    interface Props {
      label: string;
    +   index: number;
    }
    export function Row({ label }: Props) {
      return <li>{label}</li>;
    }
    --- List.tsx
    import { Row } from './Row';
    export const one = «<Row label="a" />»;
    export const two = <Row label="a" index={1} />;
    export const three = (props) => <Row {...props} />;`,
    'plain JavaScript, which runs any call, is only suspect': `
    --- tax.js
    - export function vat(net) {}
    + export function vat(net, rate) {}
    --- cart.js
    import { vat } from './tax.js';
    «?vat(40)»;`,
    'a new decorator may supply the argument': `
    --- job.py
    - def run(task):
    + @with_session
    + def run(session, task):
        pass
    --- use.py
    from job import run
    «?run("a")»`,
    'a new optional parameter breaks nothing': `
    --- tax.ts
    - export function vat(net: number) {}
    + export function vat(net: number, rate = 0.2) {}
    --- cart.ts
    import { vat } from './tax';
    «?vat(40)»;`,
  }),
)('%s', (_, fixture) => checkPlaces(fixture));

test('a renamed positional parameter and a changed constant break nothing', async () => {
  const places = await placesIn(`
    --- Tax.java
    public class Tax {
    -   static final int RATE = 19;
    -   static int levy(int n) { return 1; }
    +   static final int RATE = 20;
    +   static int levy(int net) { return 1; }
    }
    --- Bill.java
    public class Bill {
      int due() { return Tax.levy(Tax.RATE); }
    }
  `);
  expect(places.filter(({ certainty, reason }) => certainty === 'breaks' || /signature/.test(reason))).toEqual([]);
});
