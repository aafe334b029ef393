import { checkUses } from './support.js';

test('Scala: declared types, and calls without parentheses', () =>
  checkUses(`
    --- Shop.scala
    class Cart {
      def «total»: Int = 1
      def due = «total»
    }
    class Bill(val cart: Cart) {
      def total: Int = 2
    }
    object Till {
      def pay(bill: Bill) = {
        bill.total
        bill.cart.«total»
        val cart = new Cart
        cart.«total»
      }
    }`));

test("Scala: an implicit class adds to a library's type", () =>
  checkUses(`
    --- Text.scala
    object Text {
      implicit class Loud(text: String) {
        def «shout»: String = text
      }
    }
    --- Main.scala
    import Text._
    object Main {
      def greet(name: String) = name.«shout»
    }`));
