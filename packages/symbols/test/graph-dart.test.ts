import { checkUses } from './support.js';

/** Two types with a method of one name, so that only a receiver's type can tell their calls apart. */
const SHOP = `
    --- shop/lib/src/cart.dart
    class Cart {
      void «save»() {}
      Cart.empty();
    }
    class Bill {
      void save() {}
      late final Cart cart;
      List<Cart> get carts => [];
      Future<Cart?> load({required int id, bool fresh = false}) async => null;
    }
    --- shop/lib/shop.dart
    export 'src/cart.dart';
    --- app/lib/main.dart
    import 'package:shop/shop.dart';`;

test.each(
  Object.entries({
    'declared and evident types': `
    void pay(Cart cart, dynamic anything, {required Bill bill}) async {
      cart.«save»();
      bill.save();
      bill.cart.«save»();
      Cart.empty().«save»();
      final loaded = await bill.load(id: 1);
      loaded?.«save»();
      for (final one in bill.carts) { one.«save»(); }
      bill.carts.forEach((one) => one.«save»());
      (anything as Bill).save();
      anything.«?save»();
    }`,
    "callbacks, and a library's base class": `
    typedef Visit = void Function(Bill bill, Cart cart);
    void each(Visit visit) {}
    void pay() => each((bill, cart) {
      bill.save();
      cart.«save»();
    });
    class Page { final Cart cart; }
    class PageState extends State<Page> {
      void tap() => widget.cart.«save»();
    }`,
    cascades: `
    void pay(Bill bill) {
      final same = bill
        ..cart.«save»()
        ..save();
      same.save();
    }`,
    'extensions and mixins': `
    extension Twice on Cart {
      void twice() => «save»();
    }
    mixin Paid on Bill {
      void pay() => save();
    }`,
    'a part has the imports of its library': `
    part 'pay.dart';
    --- app/lib/pay.dart
    part of 'main.dart';
    void pay(Cart cart, Bill bill) {
      cart.«save»();
      bill.save();
    }`,
  }),
)('%s', (_, code) => checkUses(SHOP + code));

test('each constructor has its own callers', () =>
  checkUses(`
    --- lib/member.dart
    class Member {
      const Member(int age);
      factory Member.«fromJson»(Map json) => Member(1);
    }
    --- lib/main.dart
    import 'member.dart' as m;
    final a = m.Member.«fromJson»({});
    final b = const m.Member(2);`));
