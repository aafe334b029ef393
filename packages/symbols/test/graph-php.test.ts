import { checkUses } from './support.js';

const SHOP = `
    --- src/Cart.php
    <?php
    namespace App\\Shop;
    class Cart implements Saved {
      public function «save»(): void {}
      public static function empty(): static { return new static(); }
    }
    --- src/Bill.php
    <?php
    namespace App\\Shop;
    class Bill implements Saved {
      public ?Cart $cart;
      public function save(): void {}
    }
    --- src/Saved.php
    <?php
    namespace App\\Shop;
    interface Saved { public function save(): void; }
    --- src/Till.php
    <?php
    namespace App;
    use App\\Shop\\{Bill, Cart as Basket, Saved};
    use Vendor\\Session;`;

test.each(
  Object.entries({
    'declared types, promoted and assigned properties': `
    class Till {
      private $last;
      public function __construct(private Basket $cart, Bill $bill) {
        $this->last = $bill;
      }
      public function pay(Bill $cart, Session $session, $anything) {
        $this->cart->«save»();
        $this->last->save();
        $cart->cart?->«save»();
        $session->save();
        $anything->«?save»();
      }
    }`,
    'constructors, results and qualified names': `
    function pay(Shop\\Cart $relative, \\App\\Shop\\Bill $absolute) {
      $relative->«save»();
      $absolute->save();
      (new Bill)->save();
      Basket::empty()->«save»();
    }`,
    'types in comments': `
    /**
     * @param array<string, Basket> $carts
     * @return Bill[]
     */
    function pay(array $carts): array {
      foreach ($carts as $key => $cart) $cart->«save»();
      foreach (pay([]) as $bill) $bill->save();
      /** @var Basket $found */
      $found = unserialize('');
      $found->«save»();
    }`,
    'tests of a type, and dispatch': `
    class Till {
      private Session $store;
      public function pay(Saved $item) {
        $item->«Saved.save>save»();
        if ($this->store instanceof Basket) $this->store->«save»();
      }
    }`,
  }),
)('PHP: %s', (_, code) => checkUses(SHOP + code));

test('PHP: a constructor is called by new, by a subclass and through one', () =>
  checkUses(`
    --- Valve.php
    <?php
    namespace App;
    class Exception extends \\Exception {
      public function «__construct»(int $code) {
        parent::__construct();
      }
      public static function make() { return new «self»(1); }
    }
    class Leak extends Exception {}
    class Burst extends Exception {
      public function __construct() {
        parent::«__construct»(2);
      }
    }
    --- main.php
    <?php
    new \\App\\«Exception»(code: 1);
    new App\\«Leak»(1);
    new App\\Burst();
    new \\Exception();`));

test('PHP: a trait overrides the base class and implements an interface', () =>
  checkUses(`
    --- shop.php
    <?php
    trait Saves {
      public function «save»() {}
    }
    interface Saved { public function save(); }
    class Model { public function save() {} }
    class Cart extends Model implements Saved { use Saves; }
    function pay(Cart $cart, Saved $saved) {
      $cart->«save»();
      $saved->«Saved.save>save»();
    }`));

test("PHP: an import starts from the root, whatever the file's namespace holds", () =>
  checkUses(`
    --- Client.php
    <?php
    namespace App\\Http;
    class Client { public function «send»() {} }
    --- main.php
    <?php
    namespace App;
    use Http\\Client;
    function run(Client $theirs, Http\\Client $ours) {
      $theirs->send();
      $ours->«send»();
    }`));
