/** Where package managers and toolchains keep other people's code. */
const HOMES = [
  /node_modules|(?:site|dist)-packages|typeshed[\w-]*|lib\/python[\d.]*|python[\d.]*\/lib/,
  /pkg\/mod|(?:go|golang|goroot)(?:[-@]?[\d.]+)?\/(?:[\d.]+\/)?(?:libexec\/|x64\/|arm64\/)?src|sdk\/go[^/]+\/src/,
  /\.?cargo\/(?:registry|git)|rustlib|src\/rustc-[\d.]+/,
  /(?:usr|usr\/local|homebrew|clang\/[\d.]+|(?:gcc|msvc|cellar)\/.+|sysroot|windows kits\/[\d.]+)\/include|include\/c\+\+|\w+\.framework/,
  /(?:open)?jdk[-@\d.]*\/(?:lib\/)?src|jvm\/[^/]+|gems|lib\/ruby|\.m2|\.gradle|\.nuget|\.pub-cache/,
];
const LIBRARY = new RegExp(
  `(?:^|/)(?:${HOMES.map(({ source }) => source).join('|')})/|/lib(?:\\.[\\w.]+)?\\.d\\.ts$`,
  'i',
);

/**
 * Whether a file belongs to an installed library. An import can lead a language server to any source file on the
 * machine, so of those outside the root, only these may be shown.
 */
export function isLibrary(path: string): boolean {
  return LIBRARY.test(path);
}
