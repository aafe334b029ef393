import { meaningIn, withIndex } from './support.js';

const TWO_VATS = `
    --- eu/tax.ts
    export function vat() {}
    --- uk/tax.ts
    export function vat() {}`;

test.each([
  [
    'a named import',
    'uk/tax.ts vat',
    `${TWO_VATS}
    --- eu/cart.ts
    import { vat } from '../uk/tax.js';
    «vat»();`,
  ],
  [
    'an alias',
    'uk/tax.ts vat',
    `${TWO_VATS}
    --- cart.ts
    import { vat as levy } from './uk/tax';
    «levy»();`,
  ],
  [
    'a namespace import',
    'eu/tax.ts vat',
    `${TWO_VATS}
    --- cart.ts
    import * as rates from './eu/tax';
    rates.«vat»();`,
  ],
  [
    'a chain of re-exports',
    'uk/tax.ts vat',
    `${TWO_VATS}
    --- uk/index.ts
    export { vat as levy } from './tax';
    --- index.ts
    export * from './uk';
    export * from './index';
    --- cart.ts
    import { levy } from './index';
    «levy»();`,
  ],
  [
    'require',
    'uk/tax.ts vat',
    `${TWO_VATS}
    --- cart.js
    const { vat } = require('./uk/tax');
    «vat»();`,
  ],
  [
    'an outside package',
    '',
    `${TWO_VATS}
    --- cart.ts
    import { vat } from 'taxes';
    «vat»();`,
  ],
  [
    'a definition in the same file',
    'cart.ts vat',
    `${TWO_VATS}
    --- cart.ts
    function vat() {}
    «vat»();`,
  ],
  [
    'a name of another language',
    '',
    `${TWO_VATS}
    --- cart.py
    «vat»()`,
  ],
  [
    'a default import',
    'tax.ts vat',
    `
    --- tax.ts
    export default function vat() {}
    --- cart.ts
    import vat from './tax';
    «vat»();`,
  ],
  [
    'this',
    'cart.ts Cart.total',
    `
    --- bill.ts
    export class Bill { total() {} }
    --- cart.ts
    class Cart {
      total() {}
      pay() { this.«total»(); }
    }`,
  ],
  [
    'a Python package that passes a name on',
    'shop/tax.py vat',
    `
    --- shop/__init__.py
    from .tax import vat
    --- shop/tax.py
    def vat(): pass
    --- old.py
    def vat(): pass
    --- cart.py
    import shop
    shop.«vat»()`,
  ],
  [
    'a Python module imported from its package',
    'shop/tax.py vat',
    `
    --- shop/__init__.py
    --- shop/tax.py
    def vat(): pass
    --- shop/old.py
    def vat(): pass
    --- shop/cart.py
    from . import tax
    tax.«vat»()`,
  ],
  [
    'a Go package',
    'uk/tax.go Vat',
    `
    --- go.mod
    module example.com/shop
    --- eu/tax.go
    package eu
    func Vat() {}
    --- uk/tax.go
    package uk
    func Vat() {}
    --- main.go
    package main
    import "example.com/shop/uk"
    func main() { uk.«Vat»() }`,
  ],
  [
    'a Go neighbour',
    'eu/tax.go vat',
    `
    --- eu/tax.go
    package eu
    func vat() {}
    --- uk/tax.go
    package uk
    func vat() {}
    --- eu/cart.go
    package eu
    func total() { «vat»() }`,
  ],
  [
    'a Rust use',
    'src/uk.rs vat',
    `
    --- Cargo.toml
    [package]
    name = "shop"
    --- src/eu.rs
    pub fn vat() {}
    --- src/uk.rs
    pub fn vat() {}
    --- src/lib.rs
    mod eu;
    mod uk;
    use crate::uk::vat;
    fn total() { «vat»(); }`,
  ],
  [
    'a Java import',
    'uk/Tax.java Tax.vat',
    `
    --- eu/Tax.java
    package eu;
    public class Tax { public static void vat() {} }
    --- uk/Tax.java
    package uk;
    public class Tax { public static void vat() {} }
    --- Cart.java
    import uk.Tax;
    class Cart { void total() { Tax.«vat»(); } }`,
  ],
  [
    'a C# using',
    'Uk/Tax.cs Tax',
    `
    --- Eu/Tax.cs
    namespace Eu;
    public class Tax {}
    --- Uk/Tax.cs
    namespace Uk;
    public class Tax {}
    --- Cart.cs
    using Uk;
    class Cart { «Tax» tax; }`,
  ],
  [
    'a PHP use',
    'Uk/Tax.php Tax',
    `
    --- Eu/Tax.php
    <?php namespace Eu;
    class Tax {}
    --- Uk/Tax.php
    <?php namespace Uk;
    class Tax {}
    --- cart.php
    <?php use Uk\\Tax;
    $tax = new «Tax»();`,
  ],
  [
    'a C function of another file, and not a static one',
    'tax.c vat',
    `
    --- tax.c
    int vat(void) { return 1; }
    --- old.c
    static int vat(void) { return 2; }
    --- cart.c
    int total(void) { return «vat»(); }`,
  ],
  [
    'a Ruby class method',
    'tax.rb Tax.rate',
    `
    --- tax.rb
    class Tax
      def self.rate; end
    end
    --- post.rb
    class Post
      def self.rate; end
    end
    --- cart.rb
    Tax.«rate»()`,
  ],
])('%s means "%s"', async (_, meaning, fixture) => expect(await meaningIn(fixture)).toBe(meaning));

const usesIn = (fixture) =>
  withIndex(fixture, ({ names, view }, [{ path, text }]) => {
    const uses = names.usesOf(view.symbolsNamed(text).find(({ file }) => file.path === path));
    return uses.filter(({ chance }) => chance > 0.5).map(({ file, line, kind }) => `${file.path}:${line} ${kind}`);
  });

test('uses follow aliases, and leave out those of a namesake', async () => {
  const uses = await usesIn(`
    --- eu.ts
    export function «vat»() {}
    --- uk.ts
    export function vat() {}
    --- a.ts
    import { vat as levy } from './eu';
    levy();
    --- b.ts
    import { vat } from './uk';
    vat();`);
  expect(uses).toEqual(['a.ts:1 import', 'a.ts:2 call']);
});
