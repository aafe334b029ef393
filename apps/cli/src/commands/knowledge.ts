import { counted } from '@germane/core';
import type { KnowledgeDocument } from '@germane/engine';
import type { Command } from '../command.js';
import { printable } from '../terminal.js';
import { clipped, localTime, table } from '../views/table.js';

export function knowledgeCommand(program: Command): void {
  const knowledge = program
    .command('knowledge')
    .description('keep documents for prompts to draw on')
    .examples('germane knowledge add ~/specs/payments.pdf docs/', 'germane knowledge remove 3');

  knowledge
    .command('add')
    .description('add Markdown, text, HTML or PDF; adding a file again replaces it')
    .argument('<path...>', 'files, or folders of them')
    .run(async ({ engine, signal, show }, paths: string[]) =>
      show(await engine.knowledge.addAll(paths, { signal }), ({ documents }) => documentsText('Added', documents)),
    );

  knowledge
    .command('list')
    .description('show the documents')
    .run(async ({ engine, show }) =>
      show({ documents: await engine.knowledge.list(), warnings: [] }, ({ documents }) =>
        table(
          documents.map(({ id, addedAt, passages, source, title }) => [
            id,
            localTime(addedAt),
            counted(passages, 'passage'),
            source,
            clipped(title),
          ]),
          'No document has been added.',
        ),
      ),
    );

  knowledge
    .command('remove')
    .description('delete a document, and the logged requests that quote it')
    .argument('<document>', 'an id, a source, or a folder of sources')
    .run(async ({ engine, show }, document: string) =>
      show({ removed: await engine.knowledge.remove(document), warnings: [] }, ({ removed }) =>
        documentsText('Removed', removed),
      ),
    );
}

function documentsText(verb: string, documents: readonly KnowledgeDocument[]): string {
  return documents
    .map(({ id, source, passages }) =>
      printable(`${verb} ${source} (document ${id}, ${counted(passages, 'passage')}).`),
    )
    .join('\n');
}
