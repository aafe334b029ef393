/** A fixture of two files, one of which calls the other. */
export const SHOP = `
  --- src/tax.ts
  /** The tax on a net price. */
  export function vat(net: number): number {
    return net * 0.2;
  }
  --- src/cart.ts
  import { vat } from './tax';

  export class Cart {
    prices: number[] = [];

    total(): number {
      const net = this.prices.reduce((sum, price) => sum + price, 0);
      return net + vat(net);
    }
  }
`;
