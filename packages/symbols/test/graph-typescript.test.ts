import { checkUses } from './support.js';

/** Two classes with a method of one name, so that only a receiver's type can tell their calls apart. */
const SHOP = `
    --- shop.ts
    export class Cart {
      «save»(): void {}
      static empty(): Cart { return new Cart(); }
    }
    export class Bill {
      save(): void {}
      cart = new Cart();
    }
    --- main.ts
    import { Bill, Cart } from './shop';`;

test.each(
  Object.entries({
    'declared types': `
    function pay(cart: Cart, bill: Bill, maybe: Cart | undefined, anything) {
      cart.«save»();
      bill.save();
      maybe?.«save»();
      anything.«?save»();
    }`,
    constructors: `
    const cart = new Cart();
    cart.«save»();
    new Bill().save();`,
    'fields and parameter properties': `
    class Till {
      constructor(private readonly cart: Cart, private readonly bill: Bill) {}
      close() {
        this.cart.«save»();
        this.bill.save();
        this.bill.cart.«save»();
      }
    }`,
    'return values, stated or evident': `
    const bill = () => new Bill();
    async function load(): Promise<Cart> { return Cart.empty(); }
    Cart.empty().«save»();
    bill().save();
    (await load()).«save»();`,
    'an inner variable hides an outer one': `
    function pay(item: Cart, bills: Bill[]) {
      for (const item of bills) item.save();
      item.«save»();
    }`,
    'what a collection holds': `
    function pay(carts: Cart[], bills: Map<string, Bill>) {
      carts[0].«save»();
      carts.filter(Boolean).forEach((one) => one.«save»());
      carts[bills.size ? 0 : 1].«save»();
      bills.get('a')?.save();
    }`,
    'type parameters': `
    class Box<T> { constructor(readonly item: T) {} }
    function pay<C extends Cart>(cart: Box<Cart>, bill: Box<Bill>, bounded: C) {
      cart.item.«save»();
      bill.item.save();
      bounded.«save»();
    }`,
    'supertypes, and an override that hides them': `
    class Basket extends Cart {}
    class Trolley extends Cart {
      save() {
        super.«save»();
      }
    }
    new Basket().«save»();
    new Trolley().save();`,
    'a callback on something unknown': `
    function pay(anything) {
      anything.filter((one) => one.isOpen).map((one) => one.«?save»());
    }`,
    'a test of the type of a variable or a field': `
    function pay(item: object, event: { error: Error }) {
      if (item instanceof Cart) item.«save»();
      if (event.error instanceof Cart) event.error.«save»();
    }`,
    'outside types': `
    import { Document } from 'mongoose';
    function store(document: Document, canvas: CanvasRenderingContext2D) {
      document.save();
      canvas.save();
    }`,
  }),
)('TypeScript: %s', (_, code) => checkUses(SHOP + code));

test('TypeScript: a call through an interface may reach each implementation, and one on a sibling cannot', () =>
  checkUses(`
    --- store.ts
    interface Store { save(): void }
    class Disk implements Store { «save»() {} }
    class Cloud implements Store { save() {} }
    function close(any: Store, disk: Disk, cloud: Cloud) {
      any.«Store.save>save»();
      disk.«save»();
      cloud.save();
    }`));

test("TypeScript: the language's own names mean nothing in the workspace", () =>
  checkUses(`
    --- errors.ts
    export class «Error» {}
    export const ours = new «Error»();
    --- main.ts
    export const theirs = new Error();`));
