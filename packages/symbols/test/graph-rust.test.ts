import { checkUses } from './support.js';

const SHOP = `
    --- Cargo.toml
    [package]
    name = "app"
    --- src/shop.rs
    pub struct Cart;
    impl Cart {
        pub fn «save»(&self) {}
        pub fn open() -> Result<Self, String> { Ok(Cart) }
    }
    pub struct Bill { pub cart: Cart }
    impl Bill {
        pub fn save(&self) {}
    }
    --- src/main.rs
    mod shop;
    use crate::shop::{Bill, Cart};`;

test.each(
  Object.entries({
    'declared types, through references and smart pointers': `
    fn pay(cart: &mut Cart, boxed: Box<Cart>, bill: &Bill) {
        cart.«save»();
        boxed.«save»();
        bill.save();
        bill.cart.«save»();
    }`,
    'literals, results and a variable that hides another': `
    fn pay() -> Result<(), String> {
        let item = Cart::open()?;
        item.«save»();
        let item = Bill { cart: item };
        item.save();
        Cart::open().unwrap().«save»();
        Ok(())
    }`,
    patterns: `
    enum Paper { Open(Cart), Closed(Bill) }
    fn pay(paper: Paper, maybe: Option<Cart>) {
        if let Some(one) = maybe { one.«save»(); }
        match paper {
            Paper::Open(one) => one.«save»(),
            Paper::Closed(one) => one.save(),
        }
    }`,
    'what a collection holds': `
    fn pay(carts: Vec<Cart>, bills: &[Bill]) {
        carts.iter().for_each(|one| one.«save»());
        for one in bills { one.save(); }
    }`,
    Deref: `
    struct Basket(Cart);
    impl std::ops::Deref for Basket {
        type Target = Cart;
        fn deref(&self) -> &Cart { &self.0 }
    }
    fn pay(basket: Basket) { basket.«save»(); }`,
    'paths, and the arguments of a macro': `
    fn pay(cart: Cart, bill: Bill) {
        Cart::«save»(&cart);
        Bill::save(&bill);
        assert_eq!(cart.«save»(), ());
    }`,
    'after a macro that makes items': `
    struct Till;
    impl Till {
        commands!(open, "Open \`it\`", close, "Close");
        fn pay(&self, cart: Cart) { cart.«save»(); }
    }`,
    'a local does not hide a module': `
    fn pay(shop: Bill, carts: HashMap<Mode, Cart>) {
        shop::Cart::open().unwrap().«save»();
        carts[&Mode::Open].«save»();
    }`,
    "a library's wrapper may pass on what it holds": `
    fn pay(one: once_cell::sync::Lazy<Cart>) { one.«?save»(); }`,
    'outside types': `
    fn store(picture: image::RgbImage) { picture.save(); }`,
  }),
)('Rust: %s', (_, code) => checkUses(SHOP + code));

test('Rust: a call through a trait object or a bound may reach each implementation', () =>
  checkUses(`
    --- src/lib.rs
    trait Store { fn save(&self); }
    struct Disk;
    struct Cloud;
    impl Store for Disk { fn «save»(&self) {} }
    impl Store for Cloud { fn save(&self) {} }
    fn close<S: Store>(object: &dyn Store, bounded: S, cloud: Cloud) {
        object.«Store.save>save»();
        bounded.«Store.save>save»();
        cloud.save();
    }`));

test("Rust: what the workspace adds to a library's type may be called on any other, which may deref to it", () =>
  checkUses(`
    --- src/lib.rs
    trait Words { fn count_words(&self); }
    impl Words for str { fn «count_words»(&self) {} }
    fn read(text: &str, owned: String) {
        text.«count_words»();
        owned.«?count_words»();
    }`));

test("Rust: a name is not taken for a library's where a wildcard import could not be followed", () =>
  checkUses(`
    --- tests/suite/helpers.rs
    pub fn «press_keys»() {}
    --- tests/suite/write.rs
    use super::*;
    fn writes() { «?press_keys»(); }`));

test('a call on a value of unknown type is left out if it has an argument too many', () =>
  checkUses(`
    --- src/lib.rs
    pub struct Editor;
    impl Editor {
        pub fn «scroll»(&self, id: u32) {}
    }
    pub struct View;
    impl View {
        pub fn scroll(&self, id: u32, margin: u32) {}
    }
    fn run(editor: Editor) {
        let (first, second) = current!(editor);
        first.scroll(1, 2);
        second.«scroll»(1);
        Editor::«scroll»(&editor, 1);
    }
  `));
