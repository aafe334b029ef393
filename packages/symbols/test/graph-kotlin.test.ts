import { checkUses } from './support.js';

const SHOP = `
    --- shop/Shop.kt
    package shop
    class Cart : Saved {
      override fun «save»(now: Boolean) {}
      fun add() = apply { println() }
      companion object {
        fun empty() = Cart()
      }
    }
    class Bill(val cart: Cart?) : Saved {
      override fun save(now: Boolean) {}
    }
    interface Saved {
      fun save(now: Boolean = true)
    }
    fun shopping(block: Cart.() -> Unit) {}
    fun eachBill(limit: Int = 1, block: (Bill) -> Unit) {}
    --- till/Till.kt
    package till
    import shop.*
    import shop.Cart as Basket
    import org.hibernate.Session`;

test.each(
  Object.entries({
    'declared types, properties and results': `
    class Till(private val bill: Bill) {
      val cart by lazy { Basket.empty() }
      fun pay(session: Session, anything: Any) {
        bill.save(true)
        bill.cart!!.«save»(true)
        cart.add().«save»(now = true)
        session.save(true)
        if (anything is Cart) anything.«save»(true)
      }
    }`,
    'blocks, with their own it and this': `
    fun pay(bill: Bill, carts: List<Cart>) {
      bill.cart?.let { it.«save»(true) }
      bill.also { one -> one.save(true) }
      carts.forEach { it.«save»(true) }
      eachBill { it.save(true) }
      with(bill) { save(true) }
      Cart().apply { «save»(true) }
      shopping { «save»(true) }
    }
    fun Cart.checkOut() = «save»(true)`,
    'dispatch, and default values that an override inherits': `
    fun pay(item: Saved, cart: Cart) {
      item.«Saved.save>save»()
      cart.«save»()
    }`,
  }),
)('Kotlin: %s', (_, code) => checkUses(SHOP + code));

test('Kotlin: extension functions', () =>
  checkUses(`
    --- text/Text.kt
    package text
    fun String.«tidy»() = trim()
    fun Int.tidy() = this
    class Page {
      fun tidy() {}
    }
    --- main/Main.kt
    package main
    import text.Page
    import text.tidy
    import text.tidy as clean
    fun show(title: String, count: Int, page: Page) {
      title.«tidy»()
      "a".«clean»()
      count.tidy()
      page.tidy()
    }`));

test('Kotlin: a secondary constructor beside the primary one', () =>
  checkUses(`
    --- Lamp.kt
    open class Lamp(val lumens: Int) {
      «constructor»(fuel: String) : this(1)
    }
    class Torch : «Lamp»("gas")
    val bright = Lamp(40)
    val oil = «Lamp»("oil")`));

test('Kotlin: a Java getter that is read as a property', () =>
  checkUses(`
    --- Lamp.java
    public class Lamp {
      public int «getSize»() { return 1; }
    }
    --- Tent.kt
    fun fits(lamp: Lamp, pegs: List<Int>): Boolean {
      val count = pegs.size
      return lamp.«size» < count
    }`));
