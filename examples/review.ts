// Prints a prompt for reviewing the last commit, and why each piece of code is in it.
import { Engine } from '@germane/engine';

await using engine = await Engine.open({ directory: '.' });
const { prompt, items } = await engine.review({ change: { kind: 'revisions', range: 'HEAD' }, budget: 4000 });

for (const { content } of prompt.messages) console.log(content);
for (const { status, source, path, reason } of items) console.log(status, source, path, reason);
