import { checkUses } from './support.js';

const SHOP = `
    --- lib/cart.rb
    module Shop
      class Cart
        def «save»(now = true)
        end

        def self.save
          new.«save»
        end

        def close
          «save»
        end
      end
    end
    --- lib/bill.rb
    module Shop
      class Bill
        attr_reader :cart

        def initialize
          @cart = Cart.new
        end

        def save
        end
      end
    end
    --- lib/till.rb`;

test.each(
  Object.entries({
    'constructors and assignments': `
    def pay(anything)
      bill = Shop::Bill.new
      bill.save
      bill.cart.«save» false
      Shop::Cart.save
      anything.«?save»
    end`,
    'subclasses, and classes that are opened again': `
    class Shop::Cart
      def empty
        «save»(false)
      end
    end
    class Basket < ::Shop::Cart
      def save(now = true)
        «super»
      end
    end`,
  }),
)('Ruby: %s', (_, code) => checkUses(SHOP + code));

test('Ruby: a constructor is called by new and by super', () =>
  checkUses(`
    --- kiln.rb
    class Kiln
      def «initialize»(heat:)
      end

      def self.cold
        «new»(heat: 0)
      end
    end
    class Oven < Kiln
      def initialize
        «super»(heat: 1)
      end
    end
    Kiln.«new» heat: 2
    Oven.new`));

test('Ruby: a module calls the method of a class that includes it', () =>
  checkUses(`
    --- kiln.rb
    class Kiln
      include Fired

      def «heat»
      end
    end
    module Fired
      def fire
        «Fired.heat>heat»
      end
    end`));

test('Ruby: a module that very many files open', () =>
  checkUses(`
    --- cart.rb
    module Shop
      class Cart
        def «save»
        end
      end
    end
    ${Array.from({ length: 20 }, (_, i) => `--- part${i}.rb\n    module Shop; def save; end; end`).join('\n    ')}
    --- till.rb
    Shop::Cart.new.«save»`));

test("Ruby: a method called default, which overrides a module's", () =>
  checkUses(`
    --- kiln.rb
    class Kiln
      include Fired

      def «default»
      end
    end
    --- fired.rb
    module Fired
      def fire
        «Fired.default>default»
      end

      def default
      end
    end`));
