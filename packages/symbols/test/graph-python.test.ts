import { checkUses } from './support.js';

const SHOP = `
    --- shop.py
    class Cart:
        def «save»(self): ...
        @classmethod
        def empty(cls):
            return cls()
    class Bill:
        def __init__(self):
            self.cart = Cart()
        def save(self): ...
        @property
        def last(self) -> "Cart": ...
    --- main.py
    from shop import Bill, Cart`;

test.each(
  Object.entries({
    annotations: `
    def pay(cart: Cart, bill: Bill, maybe: Cart | None, anything):
        cart.«save»()
        bill.save()
        maybe.«save»()
        anything.«?save»()`,
    'constructors, and a variable that is assigned again': `
    def pay():
        item = Cart()
        item.«save»()
        item = Bill()
        item.save()`,
    'fields that __init__ assigns, and properties': `
    def pay(bill: Bill):
        bill.cart.«save»()
        bill.last.«save»()`,
    'return values, stated or evident': `
    def new_bill() -> Bill: ...
    new_bill().save()
    Cart.empty().«save»()`,
    'what a collection holds': `
    def pay(carts: list[Cart], bills: dict[str, Bill]):
        [one.«save»() for one in carts]
        for name, one in bills.items():
            one.save()`,
    'supertypes, in the order of their resolution': `
    class CartFirst(Cart, Bill):
        def save(self):
            super().«save»()
    class BillFirst(Bill, Cart): ...
    class Basket(Cart): ...
    BillFirst().save()
    Basket().«save»()`,
    'a method called through its class': `
    def pay(anything):
        Cart.«save»(anything)
        Bill.save(anything)`,
    'a test of the type of a variable or a field': `
    def pay(item, error: OSError):
        if isinstance(item, Bill):
            item.save()
        if isinstance(error.cause, Cart):
            error.cause.«save»()`,
    'outside types': `
    import numpy
    from PIL.Image import Image
    def store(image: Image):
        image.save()
        numpy.save()`,
    'arguments that the method cannot take': `
    def pay(anything):
        anything.save("to", "file")`,
  }),
)('Python: %s', (_, code) => checkUses(SHOP + code));

test("Python: a dictionary's method is not likely a class's, though their names end alike", () =>
  checkUses(`
    --- config.py
    class Config:
        def «get»(self, key): ...
    def read(config, local_config):
        config.«get»("a")
        local_config.«?get»("a")`));

test('Python: a call through a base class or a protocol may reach each implementation', () =>
  checkUses(`
    --- http.py
    from base import Base
    class Http(Base):
        def «send»(self): ...
    --- base.py
    from typing import Protocol
    class Sender(Protocol):
        def send(self): ...
    class Base:
        def send(self): ...
        def retry(self):
            self.«Base.send>send»()
    class Ftp(Base):
        def send(self): ...
    def upload(sender: Sender, ftp: Ftp):
        sender.«Sender.send>send»()
        ftp.send()`));
