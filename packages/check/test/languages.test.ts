import { checkPlaces } from './support.js';

test.each(
  Object.entries({
    'C: a call, once the prototype has changed too': `
    --- grid.h
    - void grid_clear(int x);
    + void grid_clear(int x, int y);
    - void grid_reset(void);
    --- grid.c
    #include "grid.h"
    - void grid_clear(int x) {}
    + void grid_clear(int x, int y) {}
    - void grid_reset(void) {}
    --- screen.c
    #include "grid.h"
    void redraw(void) {
      «grid_clear(1)»;
      «grid_reset()»;
    }`,
    'C++: not a call that a default on the prototype covers': `
    --- pen.hpp
    class Pen {
     public:
    -   void draw(int x);
    +   void draw(int x, int y = 0);
    };
    --- pen.cpp
    #include "pen.hpp"
    - void Pen::draw(int x) {}
    + void Pen::draw(int x, int y) {}
    --- main.cpp
    #include "pen.hpp"
    void run(Pen& pen) { pen.draw(1); }`,
    'C++: a class without a new pure virtual method': `
    --- shape.hpp
    class Shape {
     public:
      virtual int area() = 0;
    +   virtual int edges() const = 0;
    };
    --- dot.hpp
    #include "shape.hpp"
    class «Dot» : public Shape {
      int area() override { return 0; }
    };`,
    'C#: a member of an interface, and a constructor': `
    --- Store.cs
    public interface IStore {
      string Load();
    +   int Count { get; }
    }
    public class Cache {
    -   public Cache(int size) {}
    +   public Cache(int size, string name) {}
    }
    --- Disk.cs
    public class «Disk» : IStore, System.IDisposable {
      public string Load() => "";
      public void Dispose() {}
      object Make() => «new Cache(1)»;
    }`,
    'Kotlin: a primary constructor, unless another fits, and a trailing lambda': `
    --- Lantern.kt
    package camp
    - class Lantern(val lumens: Int) {
    + class Lantern(val lumens: Int, val fuel: String) {
        constructor() : this(1, "oil")
    }
    - fun retry(times: Int) {}
    + fun retry(times: Int, work: () -> Unit) {}
    --- Tent.kt
    package camp
    fun pitch() {
        «Lantern(40)»
        Lantern()
        retry(1) { }
        «retry(1)»
    }`,
    'PHP: a missing argument and a missing method, but not an extra argument': `
    --- src/Valve.php
    <?php
    namespace App;
    interface Part {
        public function fit();
    +     public function drain();
    }
    class Valve {
    -     public function __construct(int $bore) {}
    -     public function turn(int $by) {}
    +     public function __construct(int $bore, string $metal) {}
    +     public function turn() {}
    }
    --- src/Pipe.php
    <?php
    namespace App;
    class «Pipe» implements Part {
        public function fit() {
            $valve = «new Valve(3)»;
            $valve->turn(1);
        }
    }`,
    'Ruby: a method of a constructed object': `
    --- lib/pump.rb
    class Pump
    -   def prime(litres)
    +   def prime(litres, pressure)
      end
    end
    --- lib/well.rb
    require_relative 'pump'
    pump = Pump.new
    «pump.prime(3)»`,
  }),
)('%s', (_, fixture) => checkPlaces(fixture));
