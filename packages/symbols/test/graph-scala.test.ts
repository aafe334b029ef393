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

test('Scala: an anonymous class, and an import of an object in the same package', () =>
  checkUses(`
    --- Parser.scala
    package cli
    class Parser {
      def «flag»(name: String) = name
    }
    object Parsers {
      val plain = new Parser
    }
    object Help {
      def flag(name: String) = name
    }
    --- Main.scala
    package cli
    import Parsers._
    object Main extends App {
      val parser = new Parser {
        «flag»("a")
      }
      plain.«flag»("b")
      def parserOf[A](name: String): Parser = plain
      parserOf[Int]("c").«flag»("d")
      implicitly[Parser].«flag»("e")
    }`));
