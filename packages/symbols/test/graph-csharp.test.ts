import { checkUses } from './support.js';

const SHOP = `
    --- Shop/Cart.cs
    namespace App.Shop;
    public partial class Cart : ISaved {
      public void «Save»() {}
    }
    --- Shop/Cart.Factory.cs
    namespace App.Shop;
    partial class Cart {
      public static async Task<Cart> Load<T>() => new();
    }
    --- Shop/Bill.cs
    namespace App.Shop;
    public record Bill(Cart Cart) : ISaved {
      public void Save() {}
    }
    public interface ISaved { void Save(); }
    --- Usings.cs
    global using App.Shop;
    --- Till.cs
    using Basket = App.Shop.Cart;
    namespace App;`;

test.each(
  Object.entries({
    'declared types, properties and partial classes': `
    class Till(Bill bill) {
      Shop.Cart Cart { get; set; }
      async Task Pay(Basket basket, XDocument document, dynamic anything) {
        bill.Save();
        bill.Cart?.«Save»();
        Cart.«Save»();
        basket.«Save»();
        (await Basket.Load<int>()).«Save»();
        var cart = new Bill(null).Cart;
        cart.«Save»();
        document.Save();
        anything.«?Save»();
      }
    }`,
    'collections, patterns and dispatch': `
    class Till {
      void Pay(List<Bill> bills, Dictionary<string, Cart> carts, ISaved item) {
        foreach (var bill in bills) bill.Save();
        bills.Select(one => one.Cart).First().«Save»();
        if (carts.TryGetValue("a", out var found)) found.«Save»();
        if (item is Bill paid) paid.Save();
        item.«ISaved.Save>Save»();
      }
    }`,
  }),
)('C#: %s', (_, code) => checkUses(SHOP + code));

test('C#: extension methods', () =>
  checkUses(`
    --- Text.cs
    static class Text {
      public static string «Tidy»(this Page page, int width) => "";
      public static string Tidy(this string text, int width) => text;
    }
    class Page {}
    class Cover : Page {
      void Show(string title) {
        this.«Tidy»(1);
        Text.«Tidy»(new Page(), 1);
        title.Tidy(1);
      }
    }`));

test('C#: the constructor of a type that a property is named after', () =>
  checkUses(`
    --- Lamp.cs
    class Lamp {
      public «Lamp»(string fuel) {}
      public Lamp(int lumens) : «this»("oil") {}
    }
    class Torch : Lamp {
      Lamp Lamp { get; } = «new»("gas");
      Torch() : «base»("gas") {
        Lamp = new «Lamp»("oil");
        Lamp = new Lamp(40);
      }
    }`));

test('C#: references to a property in an initializer', () =>
  checkUses(
    `
    --- Lamp.cs
    class Lamp { public int «Size» { get; set; } }
    class Tent {
      int Size;
      Lamp Make() => new Lamp { «Size» = 1 };
      Lamp spare = new() { «Size» = 2 };
      int Area() => Size;
    }`,
    'references',
  ));
