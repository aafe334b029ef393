import { Scratch, scratchFolder, serverEnvironment } from '@germane/test-kit';
import { open, openEngine } from './support.js';

/** The options of an engine that can find the installed servers, and waits for them however busy the machine is. */
const withServers = ({ env = {}, settings = {}, ...options } = {}) => ({
  env: { ...serverEnvironment, GERMANE_HOME: scratchFolder(), GERMANE_EMBEDDER: 'none', ...env },
  settings: { 'servers.timeout': 300, ...settings },
  ...options,
});

export const openWithServers = (scratch, options = {}) => open(scratch, withServers(options));

/** One workspace and one engine for all the tests of a suite, so that its server starts once. */
export function shared(fixture, options = {}) {
  const world = {
    scratch: undefined,
    engine: undefined,
    ask: (query, name, hints = {}) => world.engine.symbol({ query, name, ...hints }),
    places: async (query, name, hints = {}) => placesOf(await world.ask(query, name, hints)),
  };
  beforeAll(async () => {
    world.scratch = Scratch.repository(fixture);
    world.engine = await openEngine(world.scratch, withServers(options));
  });
  afterAll(() => world.engine.dispose());
  return world;
}

/** The workspace's results, with the confidence of those that no server confirmed. */
export const placesOf = ({ results }) =>
  results
    .filter(({ path }) => !path.startsWith('../'))
    .map(({ path, line, confidence }) => `${path}:${line}${confidence === 'confirmed' ? '' : ` ${confidence}`}`);

export const changesOf = ({ files }) => files.map(({ path, edits }) => `${path} ${edits}`);

export const GO_SHOP = `
  --- go.mod
  module example.invalid/shop

  go 1.21
  --- sink/sink.go
  package sink

  type Log struct{}

  func (l *Log) Write(p []byte) (int, error) { return len(p), nil }

  type Audit struct{ *Log }

  type Pen struct{}

  func (Pen) Write(word string) {}

  type Full struct{}

  func (Full) Error() string { return "full" }

  type Flusher interface {
    Write(p []byte) (int, error)
    Flush()
  }

  func (Audit) Flush() {}
  --- main.go
  package main

  import (
    js "encoding/json"

    out "example.invalid/shop/sink"
  )

  func main() {
    log := &out.Log{}
    data, _ := js.Marshal(1)
    log.Write(data)
    out.Pen{}.Write("a")
  }
  --- broken/broken.go
  package broken

  func broken() int { return "one" }
`;
