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
  }),
)('TypeScript: %s', (_, code) => checkUses(SHOP + code));
