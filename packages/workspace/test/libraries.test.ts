import { isLibrary } from '../src/index.js';

test.each([
  '../node_modules/hono/index.d.ts',
  '../../code/extensions/typescript/lib/lib.es5.d.ts',
  '../venv/lib/python3.12/site-packages/flask/app.py',
  'C:/Python312/Lib/os.py',
  '../pylance/dist/typeshed-fallback/stdlib/os/__init__.pyi',
  '../../usr/local/go/src/fmt/print.go',
  '../../usr/share/go-1.22/src/fmt/print.go',
  '../../opt/homebrew/Cellar/go/1.22.0/libexec/src/fmt/print.go',
  '../go/pkg/mod/golang.org/x/text@v0.3.0/doc.go',
  '../.cargo/registry/src/index/serde-1.0.0/src/lib.rs',
  '../.rustup/toolchains/stable/lib/rustlib/src/rust/library/core/src/option.rs',
  '../../usr/include/stdio.h',
  '../../usr/lib/jvm/java-21/src/java/util/List.java',
  '../../usr/src/rustc-1.85.0/library/core/src/option.rs',
  '../../usr/lib/gcc/x86_64-linux-gnu/12/include/stddef.h',
])('%s is of a library', (path) => expect(isLibrary(path)).toBe(true));

test.each(['../billing/src/keys.ts', '../firmware/include/keys.h', '../django/src/settings.py', '../notes.d.ts'])(
  "%s is the user's own",
  (path) => expect(isLibrary(path)).toBe(false),
);
