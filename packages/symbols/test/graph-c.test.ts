import { checkUses } from './support.js';

const SHOP = `
    --- shop/cart.cc
    #include "all.h"
    namespace shop {
    void Cart::«Save»(int copies) {}
    void SHOP_INLINE Cart::Close() { «Save»(); }
    }
    --- shop/cart.h
    namespace shop {
    class Saved {
     public:
      virtual void Save(int copies = 1) = 0;
    };
    class Cart : public Saved {
     public:
      void Save(int copies = 1) override;
      void Close();
    };
    struct Bill {
      void Save() {}
      Cart* cart;
    };
    Cart* Open();
    }
    --- shop/all.h
    #include "cart.h"
    --- till.cc
    #include "shop/all.h"
    using namespace shop;`;

test.each(
  Object.entries({
    'declared types, through headers and namespaces': `
    void Pay(const Bill& shop, Saved* item, pugi::Document document) {
      shop.Save();
      shop.cart->«Save»();
      shop::Open()->«Save»(2);
      auto* val = new shop::Cart();
      val->«Save»();
      item->«Saved.Save>Save»();
      document.Save();
    }`,
    'smart pointers and containers': `
    template <typename T> struct Holder { T* Get(); };
    void Pay(std::unique_ptr<Cart> owned, std::vector<Bill>* bills, Cart carts[]) {
      owned->«Save»();
      (*owned).«Save»();
      bills->front().Save();
      for (auto& bill : *bills) bill.cart->«Save»();
      carts[1].«Save»();
      std::vector<Bill> shelves[2];
      shelves[0][1].cart->«Save»();
      Holder<Bill>().Get()->cart->«Save»();
    }`,
    'macros and test fixtures': `
    #define FLUSH(item) (item)->«?Save»()
    class TillTest { Cart cart_; };
    TEST_F(TillTest, Pays) {
      cart_.«Save»();
    }`,
  }),
)('C++: %s', (_, code) => checkUses(SHOP + code));

test('C++: every way to call one of several constructors', () =>
  checkUses(`
    --- lamp.cc
    #include "lamp.h"
    Lamp::«Lamp»(int lumens, int hours) {}
    Lamp::Lamp() {}
    --- lamp.h
    class Lamp {
     public:
      Lamp();
      Lamp(int lumens, int hours = 1);
    };
    --- tent.cc
    #include "lamp.h"
    struct Torch : Lamp {
      Torch() : «Lamp»(1) {}
    };
    void Pitch(int lumens) {
      Lamp dark;
      «Lamp» a(1, 2);
      «Lamp» b{1};
      «Lamp» c(lumens, lumens);
      new «Lamp»(1);
      std::make_unique<«Lamp»>(1);
      Lamp copy(dark);
    }`));

test('C++: a name from the root passes over a method', () =>
  checkUses(`
    --- file.cc
    int «close»(int fd) { return 0; }
    struct File {
      void close(int fd) {
        ::«close»(fd);
        close(fd);
      }
    };`));

test('C: a call means the definition behind its prototype, and not a static namesake', () =>
  checkUses(`
    --- queue.c
    #include "queue.h"
    int «drain»(void) { return 0; }
    --- queue.h
    int drain(void);
    --- main.c
    #include "queue.h"
    #define FINISH() «drain»()
    int main(void) { return «drain»(); }
    --- pipe.c
    static int drain(void) { return 1; }
    int flush(void) { return drain(); }`));

test('C: a call through a pointer may reach the function that is stored in it', () =>
  checkUses(`
    --- disk.c
    #include "ops.h"
    static int «disk_read»(void) { return 0; }
    const struct ops disk = { .read = disk_read };
    --- ops.h
    struct ops { int (*read)(void); };
    struct hooks { int (*read)(void); };
    typedef struct device { const struct ops *ops; struct hooks hooks; } device_t;
    --- main.c
    #include "ops.h"
    int poll(device_t *device) {
      device->hooks.read();
      return device->ops->«ops.read>read»();
    }`));

test('C: references to a field', () =>
  checkUses(
    `
    --- shapes.c
    struct box {
      union { int «size»; float scale; } as;
    };
    struct list { int size; };
    int area(struct box *boxes, struct list *list) {
      struct list empty = { .size = 0 };
      list->size++;
      return boxes[0].as.«size»;
    }`,
    'references',
  ));
