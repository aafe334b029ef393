import { checkUses } from './support.js';

const CRATE = `
    --- Cargo.toml
    [package]
    name = "shop"
    --- src/lib.rs`;

test.each(
  Object.entries({
    'methods in an indented macro, and a static in lazy_static': `
    mod inner {
        pub struct Cart;
        impl Cart {
            cfg_unix! { pub fn «save»(&self) {} }
        }
    }
    struct Bill;
    impl Bill { fn save(&self) {} }
    lazy_static::lazy_static! {
        static ref CART: inner::Cart = make();
        static ref BILL: Bill = make();
    }
    fn f() {
        CART.«save»();
        BILL.save();
    }`,
    'the branches of cfg_if': `
    struct Cart;
    struct Bill;
    cfg_if! {
        if #[cfg(unix)] {
            impl Cart { fn «save»(&self) {} }
        } else if #[cfg(windows)] {
            impl Bill { fn save(&self) {} }
        } else {
            fn g(bill: Bill, cart: Cart) {
                bill.save();
                cart.«save»();
            }
        }
    }`,
    "calls in a macro's own syntax": `
    struct Cart;
    impl Cart { fn «save»(&self) {} }
    struct Bill;
    impl Bill { fn save(&self) {} }
    fn f(cart: Cart, bill: Bill) {
        assert_eq!(cart.«save»(), "a)");
        tokio::select! {
            _ = cart.«save»() => {}
            _ = bill.save() => {}
            got = next() => got.«?save»(),
        }
    }`,
  }),
)('%s', (_, code) => checkUses(CRATE + code));

test('the flags of bitflags belong to their type', () =>
  checkUses(
    `${CRATE}
    bitflags! {
        pub struct Access: u8 { const «READ» = 1; }
        pub struct Event: u8 { const READ = 1; }
    }
    const A: Access = Access::«READ»;
    const B: Event = Event::READ;`,
    'references',
  ));
