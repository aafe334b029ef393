import { checkPlaces } from './support.js';

test.each(
  Object.entries({
    'a Rust match, unless it has a catch-all or is of another enum': `
    --- Cargo.toml
    [package]
    name = "m"
    --- src/lib.rs
    mod price;
    pub enum Size {
        Small,
        Large(u8),
    +     Huge,
    }
    pub enum Cup { Small, Large }
    --- src/price.rs
    use crate::{Cup, Size};
    fn price<'a>(size: &'a Size) -> &'a str {
        «match size» {
            // Size::Huge => "never",
            Size::Small => { "{" }
            Size::Large(_) => "large",
        }
    }
    fn both(size: Size) {
        «match size» { Size::Small | Size::Large(_) => {} }
    }
    fn wild(size: Size) -> u8 {
        match size {
            Size::Small => 1,
            Size::Large(n) if n > 1 => 2,
            other => 3,
        }
    }
    fn convert(cup: Cup) -> Size {
        match cup {
            Cup::Small => Size::Small,
            Cup::Large => Size::Large(1),
        }
    }`,
    'a Java switch expression; a statement is only suspect': `
    --- Size.java
    public enum Size {
      SMALL,
    +   HUGE,
      LARGE
    }
    --- Price.java
    class Price {
      int of(Size size) {
        return «switch (size)» {
          case SMALL, LARGE -> 1;
        };
      }
      void show(Size size) {
        System.out.println();
        System.out.println();
        «?switch (size)» {
          case SMALL: break;
          case LARGE: break;
        }
      }
    }`,
    'a Kotlin when': `
    --- Size.kt
    enum class Size {
        SMALL,
    +     HUGE,
        LARGE
    }
    --- Price.kt
    fun price(size: Size) = «when (size)» {
        Size.SMALL -> 1
        Size.LARGE -> 3
    }
    fun cheap(size: Size) = when (size) {
        Size.SMALL -> 1
        Size.LARGE -> 3
        else -> 0
    }`,
    'a TypeScript switch over a union that asserts never': `
    --- shape.ts
    interface Circle { kind: 'circle' }
    interface Square { kind: 'square' }
    + interface Star { kind: 'star' }
    - export type Shape = Circle | Square;
    + export type Shape = Circle | Square | Star;
    --- area.ts
    import type { Shape } from './shape';
    export function area(shape: Shape) {
      «switch (shape.kind)» {
        case 'circle': return 1;
        case 'square': return 2;
        default: {
          const unreachable: never = shape;
        }
      }
    }`,
    'a Go switch over constants is suspect': `
    --- level.go
    package m
    type Level int
    const (
      Quiet Level = iota
      Loud
    +   Deafening
    )
    --- show.go
    package m
    func Show(l Level) {
      «?switch l» {
      case Quiet:
      case Loud:
      }
    }`,
    'a Swift switch, unless it has a default': `
    --- Size.swift
    enum Size {
      case small
      case large
    +   case huge
    }
    --- Price.swift
    func price(_ size: Size) -> Int {
      «switch size» {
      case .small: return 1
      case .large: return 2
      }
    }
    func rough(_ size: Size) -> Int {
      switch size {
      case .small: return 1
      default: return 2
      }
    }`,
    'a Dart switch expression': `
    --- size.dart
    enum Size {
      small,
    +   huge,
      large,
    }
    --- price.dart
    import 'size.dart';
    int price(Size size) => «switch (size)» {
      Size.small => 1,
      Size.large => 2,
    };`,
    'a Python match is suspect': `
    --- size.py
    from enum import Enum
    class Size(Enum):
        SMALL = 1
        LARGE = 2
    +     HUGE = 3
    --- price.py
    from size import Size
    def price(size):
        «?match size»:
            case Size.SMALL:
                return 1
            case Size.LARGE:
                return 2`,
  }),
)('%s', (_, fixture) => checkPlaces(fixture));
