import { checkUses } from './support.js';

test.each(
  Object.entries({
    'wrapped components': `
    --- a.tsx
    import { forwardRef, memo } from 'react';
    import { connect } from 'react-redux';
    function «Avatar»() {}
    export const Small = memo(forwardRef(Avatar));
    export default connect(() => ({}))(Avatar);
    --- main.tsx
    import Big, { Small } from './a';
    const one = <«Big» />;
    const two = <«Small»></Small>;`,
    'a component that is written in its wrapper': `
    --- a.tsx
    export const «Field» = React.forwardRef<A, B>((props, ref) => <input />);
    --- main.tsx
    import * as ui from './a';
    const one = <ui.«Field» />;`,
    'a named function in a default wrapper': `
    --- a.tsx
    export default memo(function «Row»() {});
    --- main.tsx
    import Line from './a';
    const one = <«Line» />;`,
    'an anonymous function in a default wrapper': `
    --- a.tsx
    export «default» memo(() => <p />);
    --- main.tsx
    import Line from './a';
    const one = <«Line» />;`,
    'a component that hangs on another': `
    --- a.tsx
    function «Item»() {}
    export function Menu() {}
    Menu.Entry = Item;
    export const List = Object.assign(Menu, { Row: Item });
    --- main.tsx
    import { Menu, List } from './a';
    const one = <Menu.«Entry» />;
    const two = <List.«Row» />;`,
    "a store's action": `
    --- store.ts
    import { create } from 'zustand';
    export const useLamp = create()((set, get) => ({
      «dim»: (step) => set({ step }),
    }));
    --- main.ts
    import { useLamp } from './store';
    function a() {
      const { dim } = useLamp();
      «dim»(1);
    }
    function b() {
      useLamp.getState().«dim»(1);
      const dim = useLamp((state) => state.dim);
      «dim»(1);
    }`,
    "a factory's function": `
    --- a.ts
    export function useCounter() {
      function «bump»() {}
      const twice = () => «bump»();
      return { bump, twice };
    }
    export function useOther() {
      return { bump() {} };
    }
    --- main.ts
    import { useCounter, useOther } from './a';
    const { bump } = useCounter();
    «bump»();
    function f() {
      useCounter().«bump»();
      useOther().bump();
    }`,
    'a wrapped function that a hook hands out': `
    --- a.ts
    import { useCallback } from 'react';
    export function useCounter() {
      const «bump» = useCallback(() => {}, []);
      const api = { bump };
      return api;
    }
    --- main.ts
    import { useCounter } from './a';
    function f() {
      useCounter().«bump»();
    }`,
    'an action among options': `
    --- a.ts
    import { defineStore } from 'pinia';
    export const useCart = defineStore('cart', {
      actions: {
        «refill»() {},
        reset() { this.«refill»(); },
      },
    });
    --- main.ts
    import { useCart } from './a';
    useCart().«refill»();`,
    'type arguments, templates and decorators': `
    --- a.ts
    export function «tag»<T>(...parts): any {}
    --- main.ts
    import { tag } from './a';
    «tag»<Map<string, number>>(1);
    «tag»\`a\`;
    «tag»<string>\`a\`;
    «tag»?.();
    «tag»!();
    await «tag»<string>();
    «tag».call(null, 1);
    «tag».apply(null, []);
    @«tag»
    class A {
      @«tag»() b;
    }
    const passed = [tag];`,
    'overload signatures': `
    --- a.ts
    export function «read»(a: string): string;
    export function read(a: number, b: number): number;
    export function read(a, b?) {}
    --- main.ts
    import { read } from './a';
    «read»('a');
    «read»(1, 2);`,
    constructors: `
    --- a.ts
    export default class Pump {
      «constructor»(rate: number) {}
      static make() { return new «this»(1); }
    }
    --- main.ts
    import Motor from './a';
    class Quiet extends Motor {}
    class Loud extends Motor {
      constructor() {
        «super»(2);
      }
    }
    new «Motor»(1);
    new «Quiet»(1);
    new Loud();`,
    prototypes: `
    --- van.js
    function Van() {}
    Van.prototype.«load» = function () {};
    Van.prototype.fill = function () {
      this.«load»();
      var self = this;
      later(function () { self.«load»(); });
    };
    function Ship() { this.van = new Van(); }
    Ship.prototype = {
      load: function () { this.van.«load»(); },
      fill() { this.load(); },
    };
    module.exports = { Van, Ship };
    --- main.js
    const { Van, Ship } = require('./van');
    new Van().«load»();
    new Ship().load();
    new Ship().van.«load»();
    Van.prototype.«load».call(other);`,
    'prototypes that inherit': `
    --- van.js
    const util = require('util');
    function Van() {}
    Van.prototype.«load» = function () {};
    function Ship() {}
    Ship.prototype.load = function () {};
    function Truck() {}
    Truck.prototype = Object.create(Van.prototype);
    function Bus() {}
    util.inherits(Bus, Van);
    new Truck().«load»();
    new Bus().«load»();
    new Ship().load();`,
    'methods that a constructor function assigns': `
    --- van.js
    function Van() {
      this.«load» = function () {};
    }
    function Ship() {
      this.load = () => {};
    }
    new Van().«load»();
    new Ship().load();`,
  }),
)('%s', (_, fixture) => checkUses(fixture));

test('taking a member under another name is a use of it', () =>
  checkUses(
    `
    --- a.ts
    class Cart { «save»() {} }
    class Bill { save() {} }
    function f(cart: Cart, bill: Bill) {
      const { «save»: store } = cart;
      const { save: keep } = bill;
    }`,
    'references',
  ));
