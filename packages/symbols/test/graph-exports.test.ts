import { checkUses } from './support.js';

test.each(
  Object.entries({
    'a chain of renamed exports': `
    --- a.ts
    export function «haversine»() {}
    --- b.ts
    export { haversine as gap } from './a';
    --- c.ts
    import { gap as span } from './b';
    export { span as reach };
    --- d.ts
    export * from './c';
    export * as geo from './b';
    --- main.ts
    import { reach as far, geo } from './d';
    import * as all from './d';
    «far»();
    geo.«gap»();
    all.«reach»();
    function other(gap) { gap(); }`,
    'a name that becomes the default, and a name again': `
    --- a.ts
    function «slug»() {}
    export { slug as default };
    --- b.ts
    export { default } from './a';
    --- c.ts
    export { default as tidy } from './b';
    --- main.ts
    import clean from './b';
    import { tidy } from './c';
    import { default as neat } from './a';
    «clean»();
    «tidy»();
    «neat»();`,
    'an import that is exported as the default': `
    --- a.ts
    export function «slug»() {}
    --- b.ts
    import { slug } from './a';
    export default slug;
    --- c.ts
    import { slug } from './a';
    const unrelated = 1; export {
      unrelated, slug,
    };
    --- main.ts
    import clean from './b';
    import { slug as tidy } from './c';
    «clean»();
    «tidy»();`,
    'an anonymous default function': `
    --- a.ts
    export «default» async function () {}
    --- b.ts
    export default () => 1;
    --- main.ts
    import first from './a';
    import second from './b';
    «first»();
    second();`,
    'a method of an anonymous default class': `
    --- a.ts
    export default class { «run»() {} }
    --- b.ts
    export default class { run() {} }
    --- main.ts
    import A from './a';
    import B from './b';
    new A().«run»();
    new B().run();`,
    'a method of a default object': `
    --- a.js
    export default { «run»() {}, stop() { this.«run»(); } };
    --- b.js
    export default { run() {} };
    --- main.js
    import a from './a';
    import b from './b';
    a.«run»();
    b.run();`,
    'a function in a default object': `
    --- a.js
    function «run»() {}
    export default { run, start: run };
    --- main.js
    import a from './a';
    a.«run»();
    a.«start»();`,
    'a default instance': `
    --- a.ts
    class Api { «load»() {} }
    class Other { load() {} }
    export default new Api();
    --- main.ts
    import api from './a';
    api.«load»();`,
    'dynamic imports': `
    --- a.ts
    export function «load»() {}
    --- b.ts
    export function load() {}
    --- main.ts
    async function one() {
      const { load: get } = await import('./a');
      «get»();
      const a = await import('./a');
      a.«load»();
      (await import('./a')).«load»();
      (await import('./b')).load();
      import('./a').then((m) => m.«load»());
    }`,
    'a lazy component': `
    --- Page.tsx
    export default function «Page»() {}
    --- main.tsx
    import { lazy } from 'react';
    const Later = lazy(() => import('./Page'));
    const App = () => <«Later» />;`,
    'export =': `
    --- a.ts
    function «plan»() {}
    export = plan;
    --- main.ts
    import route = require('./a');
    import other from './a';
    «route»();
    «other»();`,
    'an anonymous CommonJS function': `
    --- a.js
    module.exports = function () {}; // Its name is «default».
    --- main.js
    const plan = require('./a');
    «plan»();`,
    'CommonJS properties': `
    --- a.js
    function «weigh»() {}
    exports.measure = weigh;
    module.exports.weigh = weigh;
    --- b.js
    module.exports = { ...require('./a'), scale: require('./a').weigh };
    --- c.js
    exports.parcel = require('./a');
    exports.heft = require('./a').weigh;
    --- main.js
    const a = require('./a');
    const { measure } = require('./a');
    const b = require('./b');
    const c = require('./c');
    a.«measure»();
    a.«weigh»();
    «measure»();
    require('./a').«weigh»();
    b.«weigh»();
    b.«scale»();
    c.parcel.«weigh»();
    c.«heft»();`,
    'a function that an index file passes on': `
    --- a.js
    exports = module.exports = create;
    function «create»() {}
    --- index.js
    module.exports = require('./a');
    --- main.js
    var make = require('./');
    var app = «make»();`,
    'an object that is exported as it is made': `
    --- a.js
    var app = exports = module.exports = {};
    app.«listen» = function listen() {};
    app.start = function () { this.«listen»(); };
    --- b.js
    var other = module.exports = {};
    other.listen = function () {};
    --- main.js
    var a = require('./a');
    var b = require('./b');
    a.«listen»();
    b.listen();`,
    "Python's renamed imports": `
    --- geo/distance.py
    def «haversine»(): ...
    --- geo/__init__.py
    from .distance import haversine as gap
    span = gap
    --- main.py
    import geo
    from geo import gap as far, span
    «far»()
    geo.«gap»()
    «span»()`,
    "Rust's renamed uses": `
    --- Cargo.toml
    [package]
    name = "sonar"
    --- src/echo.rs
    pub fn «measure»() {}
    --- src/lib.rs
    mod echo;
    mod chart;
    pub use echo::measure as depth;
    pub mod prelude {
        pub use crate::echo::measure as sound;
    }
    --- src/chart.rs
    use crate::{depth as deep, prelude::*};
    fn plot() {
        «deep»();
        crate::«depth»();
        «sound»();
        crate::prelude::«sound»();
    }`,
  }),
)('%s', (_, fixture) => checkUses(fixture));
