import { checkPlaces } from './support.js';

test.each(
  Object.entries({
    "a Kotlin constructor that keeps the calls which the class's header lost": `
    --- Lamp.kt
    - class Lamp(val lumens: Int) {
    + class Lamp(val lumens: Int, val hours: Int) {
    +   constructor(lumens: Int) : this(lumens, 1)
    }
    --- Tent.kt
    val lamp = Lamp(40)`,
    'a Kotlin block, which fills the last parameter': `
    --- Retry.kt
    - fun retry(block: () -> Unit) {}
    - fun repeatFor(block: () -> Unit) {}
    + fun retry(times: Int = 3, block: () -> Unit) {}
    + fun repeatFor(times: Int, block: () -> Unit) {}
    --- Main.kt
    fun main() {
      retry { }
      «repeatFor» { }
    }`,
    'a C++ constructor, and not the copy': `
    --- lamp.hpp
    struct Lamp {
    - Lamp(int lumens) {}
    + Lamp(int lumens, int hours) {}
    };
    --- tent.cc
    #include "lamp.hpp"
    void Pitch() {
      «Lamp» first(1);
      Lamp copy(first);
    }`,
    'a C# extension method, however it is called': `
    --- Text.cs
    class Page {}
    static class Text {
    - public static void Pad(this Page page, int width) {}
    + public static void Pad(this Page page, int width, char fill) {}
    }
    --- Cover.cs
    class Cover {
      void Show(Page page) {
        page.«Pad»(1);
        Text.«Pad»(page, 1);
      }
    }`,
    'a C# record that is made without its name': `
    --- Lamp.cs
    - record Lamp(int Lumens);
    + record Lamp(int Lumens, int Hours);
    --- Tent.cs
    class Tent {
      Lamp lamp = «new»(1);
    }`,
  }),
)('%s', (_, fixture) => checkPlaces(fixture));
