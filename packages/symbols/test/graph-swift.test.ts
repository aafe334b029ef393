import { checkUses } from './support.js';

/** Two types with a method of one name, so that only a receiver's type can tell their calls apart. */
const SHOP = `
    --- Sources/Shop.swift
    class Cart {
      func «save»() {}
      static let shared = Cart()
    }
    struct Bill {
      func save() {}
      var cart: Cart? { nil }
      func carts(after day: Int) async throws -> [Cart] { [] }
      func open(_ then: (Cart) -> Void) {}
    }
    --- Sources/Main.swift`;

test.each(
  Object.entries({
    'declared and evident types': `
    func pay(with cart: Cart, _ bill: Bill, anything: Any) async throws {
      cart.«save»()
      bill.save()
      bill.cart?.«save»()
      Cart.shared.«save»()
      for one in try await bill.carts(after: 1) { one.«save»() }
      guard let held = anything as? Bill else { return }
      held.save()
      guard case let .paid(sum) = state else { return }
      sum.«?save»()
      if let cart = held.cart {
        cart
          .«save»()
      }
    }`,
    'a type that is passed, and a keyword as a name': `
    func make<T>(_ type: T.Type) -> T { fatalError() }
    extension Bill { static let \`default\` = Bill() }
    func pay() {
      make(Cart.self).«save»()
      make(Bill.self).save()
      Bill.default.save()
    }`,
    closures: `
    func pay(bills: [Bill]) {
      bills.forEach { $0.save() }
      bills[0].open { $0.«save»() }
      bills[0].open { cart in cart.«save»() }
    }`,
    'extensions and subclasses': `
    extension Cart {
      #if DEBUG
      func twice() { «save»() }
      #endif
    }
    extension Bill {
      func twice() { save() }
    }
    final class Basket: Cart {
      func fill() { self.«save»() }
    }`,
  }),
)('%s', (_, code) => checkUses(SHOP + code));

test.each(
  Object.entries({
    'labels choose among overloads': `
    --- a.swift
    class Cart {
      «init»(of items: [Int], note: String = "") {}
      init(empty: Bool) {}
    }
    --- b.swift
    let a = «Cart»(of: [1])
    let b = Cart(empty: true)`,
    'a trailing closure is a call': `
    --- a.swift
    func «later»(after delay: Int = 0, _ work: () -> Void) {}
    --- b.swift
    func blink() {
      «later» { print(1) }
      «later»(after: 1) { print(1) }
    }`,
    "a protocol's calls reach its implementations": `
    --- a.swift
    struct Disk {}
    extension Disk: Store {
      func «save»() {}
    }
    protocol Store { func save() }
    func keep<S: Store>(one: S, other: any Store) {
      one.«Store.save>save»()
      other.«Store.save>save»()
    }`,
    "an extension of a library's type": `
    --- a.swift
    extension String {
      func «slug»() -> String { self }
    }
    --- b.swift
    extension String {
      var path: String { «slug»() }
    }
    func f(title: String) { title.«slug»() }`,
  }),
)('%s', (_, fixture) => checkUses(fixture));
