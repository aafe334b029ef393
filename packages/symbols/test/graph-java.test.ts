import { checkUses } from './support.js';

const SHOP = `
    --- shop/Cart.java
    package shop;
    public class Cart implements Saved {
      public void «save»() {}
      public static Cart empty() { return new Cart(); }
    }
    --- shop/Bill.java
    package shop;
    public class Bill implements Saved {
      Cart cart;
      public void save() {}
    }
    --- shop/Saved.java
    package shop;
    public interface Saved { void save(); }
    --- shop/Till.java
    package shop;
    import java.util.*;
    import org.hibernate.Session;`;

test.each(
  Object.entries({
    'declared types, fields and casts': `
    class Till {
      Bill item;
      void pay(Cart item, Object anything) {
        item.«save»();
        this.item.save();
        this.item.cart.«save»();
        ((Bill) anything).save();
      }
    }`,
    'constructors and return values': `
    class Till {
      void pay() {
        var bill = new Bill();
        bill.save();
        Cart.empty().«save»();
      }
    }`,
    'what a collection holds': `
    class Till {
      void pay(List<Cart> carts, Map<String, Bill> bills) {
        carts.get(0).«save»();
        carts.forEach(one -> one.«save»());
        bills.get("a").save();
      }
    }`,
    'supertypes, with and without a receiver': `
    class Till extends Cart {
      void pay() { «save»(); }
    }
    class Trolley extends Cart {
      public void save() { super.«save»(); }
      void pay() { save(); }
    }`,
    dispatch: `
    class Till {
      void pay(Saved any) { any.«Saved.save>save»(); }
    }`,
    'outside types': `
    class Till {
      void pay(Session session) { session.save(); }
    }`,
  }),
)('Java: %s', (_, code) => checkUses(SHOP + code));

test('Java: the number and the types of its arguments choose an overload', () =>
  checkUses(`
    --- Log.java
    class Log {
      void «add»(String text) {}
      void add(int count) {}
      void add(Log other) {}
      void add(String text, int count) {}
      void fill(String name) {
        «add»("a");
        «add»(name);
        add(1);
        add(this);
        add(name, 1);
      }
    }`));

test('Java: a character chooses an overload, in a chain that starts with new', () =>
  checkUses(`
    --- Pen.java
    class Pen {
      void «write»(int code) {}
      void write(String text) {}
      Pen refill() { return this; }
      static void sign() {
        var pen = new Pen().refill();
        pen.«write»('a');
        pen.write("a");
      }
    }`));
