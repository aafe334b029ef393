/**
 * How a text writes its values, which decides what `password: hunter` means. In `code` a bare word is a name or a type,
 * in `config` it is a value, and in a `translation` a label. A `document` quotes both code and configuration. So does a
 * `message`, such as a question or a log, which also quotes them in the middle of a line.
 */
export type Dialect = 'code' | 'config' | 'translation' | 'document' | 'message';

/** A text without a path is a message. */
export function dialectOf(path: string | undefined): Dialect {
  if (path === undefined) return 'message';
  const name = path.slice(path.lastIndexOf('/') + 1).replace(WRAPPING, '');
  if (TRANSLATION.test(path)) return 'translation';
  if (/\.(?:log|out)$/i.test(name)) return 'message';
  if (DOCUMENT.test(name)) return 'document';
  return CONFIG.test(name) && !RUBY_OR_GROOVY.test(name) ? 'config' : 'code';
}

const WRAPPING = /\.(?:example|sample|template|tm?pl|dist|default|local|j2|erb|in|bak|old|orig)$/i;
const TRANSLATION =
  /(?:^|\/)(?:_?locales?|i18n|l10n|langs?|languages|translations?|messages)\/|(?:^|\/)(?:messages|labels|strings)[\w.-]*\.(?:properties|xml|json|ya?ml)$|(?:^|\/)(?!db|ci|qa|pg)[a-z]{2}(?:[-_][a-z]{2})?\.json$|\.(?:pot?|resx|strings|arb|ftl|xlf)$/i;
const DOCUMENT = /\.(?:mdx?|markdown|rst|txt|adoc|org)$|^README$/i;
const CONFIG =
  /\.(?:ya?ml|properties|ini|cfg|cnf|conf|config|env|service|xml|http|(?:ba|z|k|c|fi)?sh|bat|cmd|mk|dockerfile)$|^\.?[^.]+$|^(?:Dockerfile|\.env)\./i;
const RUBY_OR_GROOVY = /^(?:Gem|Rake|Vagrant|Pod|Fast|Jenkins)file$/;
