import { fileFilter } from '../src/file-filter.js';

const PATHS = {
  shop: 'app/(shop)/[slug]/page.tsx',
  plain: 'app/shop/page.tsx',
  rest: 'app/docs/[[...rest]]/page.ts',
  post: 'app/(.)photo/[post-id].tsx',
  copy: 'old (copy)/a.py',
  template: '{{cookiecutter.name}}/b.py',
};

test.each([
  ['app/(shop)/**', 'shop'],
  ['**/(shop)/[slug]/*.tsx', 'shop'],
  ['app/\\(shop\\)/**', 'shop'],
  ['app/{(shop),shop}/**', 'shop plain'],
  ['app/@(shop|docs)/**', 'plain rest'],
  ['app/(shop|docs)/**', 'plain rest'],
  ['app/docs/[[...rest]]/*.[jt]s', 'rest'],
  ['app/(.)photo/*', 'post'],
  ['[post-id].*', 'post'],
  ['old (copy)/*.py', 'copy'],
  ['{{cookiecutter.name}}/**', 'template'],
  ['[ab].py', 'copy template'],
  ['!app/**/[[...rest]]/**', 'shop plain post copy template'],
])('%s admits %s', async (path, expected) => {
  const admits = await fileFilter({ path });
  expect(Object.keys(PATHS).filter((name) => admits({ path: PATHS[name] }))).toEqual(expected.split(' '));
});
