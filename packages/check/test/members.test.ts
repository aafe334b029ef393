import { checkPlaces } from './support.js';

const CARGO = `--- Cargo.toml
    [package]
    name = "m"`;

test.each(
  Object.entries({
    'a class without the new member of its interface': `
    --- store.ts
    export interface Store {
      load(id: string): string;
    +   evict(id: string): void;
    +   warm?(): void;
    }
    --- stores.ts
    import type { Store } from './store';
    export class «Disk» implements Store {
      load(id: string) { return id; }
    }
    class Evicting {
      evict(id: string) {}
    }
    export class Memory extends Evicting implements Store {
      load(id: string) { return id; }
    }
    export abstract class Remote implements Store {
      load(id: string) { return id; }
    }
    export class «Cloud» extends Remote {}`,
    'a Java class, unless the method has a default': `
    --- Store.java
    public interface Store {
      String load();
    +   void evict();
    +   default void warm() {}
    }
    --- Disk.java
    public class «Disk» implements Store, java.io.Serializable {
      public String load() { return ""; }
    }
    --- Done.java
    public class Done implements Store {
      public String load() { return ""; }
      public void evict() {}
    }`,
    'a Python class without a new abstract method, unless it was abstract': `
    --- base.py
    from abc import ABC, abstractmethod
    class Mailer(ABC):
        @abstractmethod
        def deliver(self): ...
    +     @abstractmethod
    +     def hang_up(self): ...
    +     def greet(self): ...
    --- smtp.py
    from base import Mailer
    class «Smtp»(Mailer):
        def deliver(self):
            pass
    class Queued(Mailer):
        pass`,
    'an impl without the new method of its trait': `
    ${CARGO}
    --- src/lib.rs
    mod dog;
    pub trait Pet {
        fn name(&self) -> String;
    +     fn age(&self) -> u8;
    +     fn greet(&self) {}
    }
    --- src/dog.rs
    use crate::Pet;
    pub struct Dog;
    «impl Pet for Dog» {
        fn name(&self) -> String { String::new() }
    }`,
    'a Go type that is returned as the interface; one that only had its methods is suspect': `
    --- go.mod
    module example.com/m
    --- picker.go
    package m
    type Picker interface {
      PickHost(n int) int
    +   Label() string
    }
    --- first.go
    package m
    type «First» struct{}
    func (First) PickHost(n int) int { return 0 }
    func Default() Picker { return First{} }
    --- last.go
    package m
    type «?Last» struct{}
    func (Last) PickHost(n int) int { return n }`,
    'a class that removes a member which its interface requires': `
    --- Store.java
    public interface Store {
      String load();
    }
    --- Disk.java
    public class «Disk» implements Store {
    -   @Override
    -   public String load() { return ""; }
    }`,
    'an override with the old number of parameters': `
    --- Shape.java
    public class Shape {
    -   void draw(int x) {}
    +   void draw(int x, int y) {}
    }
    --- Dot.java
    public class Dot extends Shape {
      @Override
      void «draw»(int x) {}
    }`,
    "an override with a parameter's old type": `
    ${CARGO}
    --- src/lib.rs
    mod dog;
    pub trait Pet {
    -     fn feed(&self, grams: u32);
    +     fn feed(&self, grams: f64);
    }
    --- src/dog.rs
    pub struct Dog;
    impl crate::Pet for Dog {
        fn «feed»(&self, grams: u32) {}
    }`,
    'an override of a method that is gone': `
    --- Shape.java
    public class Shape {
    -   void draw() {}
    +   void paint() {}
    }
    --- Dot.java
    public class Dot extends Shape {
      @Override
      void «draw»() {}
    }`,
    'a Python override that cannot take a new required argument': `
    --- shape.py
    class Shape:
    -     def draw(self):
    +     def draw(self, canvas):
            pass
    --- dot.py
    from shape import Shape
    class Dot(Shape):
        def «draw»(self):
            pass
    class Line(Shape):
        def draw(self, *args):
            pass`,
    'a TypeScript override may take fewer': `
    --- shape.ts
    export interface Shape {
    -   draw(x: number): void;
    +   draw(x: number, y: number): void;
    }
    --- dot.ts
    import type { Shape } from './shape';
    export class Dot implements Shape {
      «?draw»(x: number) {}
    }`,
  }),
)('%s', (_, fixture) => checkPlaces(fixture));
