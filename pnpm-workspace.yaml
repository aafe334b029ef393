packages:
  - packages/*
  - apps/*
  - tooling/*

onlyBuiltDependencies:
  # The version in the lock file. Named alone, it would also run node-gyp for the prebuilt one that the .vsix ships.
  - better-sqlite3@12.11.1
  - hnswlib-node

overrides:
  # npm reads the root's manifest too, and knows no `workspace:`.
  "@germane/test-kit": workspace:*
  # The sharp that Transformers.js asks for downloads libvips at install; this one ships it.
  sharp: ^0.34.5
  protobufjs: ^7.5.4

catalog:
  "@types/better-sqlite3": ^9.6.0
  better-sqlite3: ^12.11.0
  inversify: ^8.3.0
  picomatch: ^4.0.7
  reflect-metadata: ^0.2.2
  rxjs: ^7.8.2
