import { checkUses } from './support.js';

const SHOP = `
    --- go.mod
    module example.com/app
    --- shop/shop.go
    package shop
    type Cart struct{}
    func (c *Cart) «Save»() error { return nil }
    func Open() (*Bill, *Cart) { return nil, nil }
    type Bill struct{ Cart *Cart }
    func (b Bill) Save() error { return nil }
    --- main.go
    package main
    import (
      "example.com/app/shop"
      "github.com/gorilla/sessions"
    )`;

test.each(
  Object.entries({
    'declared types and fields': `
    func pay(cart *shop.Cart, bill shop.Bill) {
      cart.«Save»()
      bill.Save()
      bill.Cart.«Save»()
    }`,
    'literals, new and assertions': `
    func pay(anything any) {
      a, b := &shop.Cart{}, new(shop.Bill)
      a.«Save»()
      b.Save()
      anything.(*shop.Cart).«Save»()
    }`,
    'each of several results': `
    func pay() {
      first, second := shop.Open()
      first.Save()
      second.«Save»()
    }`,
    'what a slice or a map holds': `
    func pay(carts []*shop.Cart, bills map[string]shop.Bill) {
      for _, one := range carts {
        one.«Save»()
      }
      bills["a"].Save()
    }`,
    'methods promoted from an embedded type': `
    type Basket struct{ *shop.Cart }
    type Trolley struct{ *shop.Cart }
    func (Trolley) Save() error { return nil }
    func pay(basket Basket, trolley Trolley) {
      basket.«Save»()
      trolley.Save()
      trolley.Cart.«Save»()
    }`,
    'an interface, only if the type has all its methods': `
    type Saver interface{ Save() error }
    type Store interface {
      Save() error
      Load() error
    }
    func pay(saver Saver, store Store) {
      saver.«Saver.Save>Save»()
      store.Save()
    }`,
    "a table of test cases, whose fields hide no package's name": `
    func pay() {
      tests := []struct{ shop shop.Bill }{}
      for _, test := range tests {
        test.shop.Save()
        _, cart := shop.Open()
        cart.«Save»()
      }
    }`,
    'outside types': `
    func store(session *sessions.Session) {
      session.Save()
      sessions.NewSession().Save()
    }`,
  }),
)('Go: %s', (_, code) => checkUses(SHOP + code));
