import { findSymbol } from '../src/index.js';
import { ALL, checkUses, withIndex } from './support.js';

const usesOf = (name, fixture) =>
  withIndex(fixture, async (where) => {
    const { results } = await findSymbol('references', { name }, ALL, where);
    return results.map(({ path, line, confidence }) => `${path}:${line} ${confidence}`).sort();
  });

test('a component is used by its tags, under any name, and with no import', async () => {
  const fixture = `
    --- components/film/StarRating.vue
    <template><span /></template>
    --- a.vue
    <script setup>import Stars from './components/film/StarRating.vue';</script>
    <template><Stars></Stars></template>
    --- b.vue
    <template>
      <star-rating />
      <FilmStarRating />
    </template>
    --- c.svelte
    <script>import StarRating from 'a-library';</script>
    <StarRating />`;
  expect(await usesOf('StarRating', fixture)).toEqual(
    ['a.vue:1', 'a.vue:2', 'b.vue:2', 'b.vue:3'].map((at) => `${at} likely`),
  );
});

test.each(
  Object.entries({
    "Vue's directives": `
    --- shop.ts
    export class Cart { «save»() {} }
    export class Bill { save() {} }
    --- a.vue
    <script setup lang="ts">
    import { Bill, Cart } from './shop';
    const carts: Cart[] = [];
    const one = new Bill();
    defineProps(['given']);
    </script>
    <template>
      <p v-for="one in carts" :key="one.id">
        <a @click="one.«save»">Go</a>
        {{ one.«save»() }}
      </p>
      <a @click="one.save()" />
      <a @click="given.«?save»()" />
    </template>`,
    "Vue's options": `
    --- a.vue
    <script>
    export default {
      methods: { «save»() {} },
      mounted() { this.«save»(); },
    };
    </script>
    <template><a @click="«save»" /></template>`,
    "Svelte's blocks": `
    --- a.svelte
    <script>
      function «price»() {}
    </script>
    {#if «price»() > 1}
      <a use:«price» />
    {/if}`,
    "SvelteKit's alias": `
    --- src/lib/api.js
    export function «post»() {}
    --- package.json
    {}
    --- src/routes/+page.svelte
    <script>import * as api from '$lib/api.js';</script>
    <a onclick={() => api.«post»()} />`,
    "Nuxt's automatic imports": `
    --- web/composables/cart.ts
    export function «useCart»() {}
    --- web/nuxt.config.ts
    export default {};
    --- web/pages/a.vue
    <script setup>«useCart»();</script>
    --- web/plugins/b.ts
    export default () => «useCart»();`,
  }),
)('%s', (_, fixture) => checkUses(fixture));
