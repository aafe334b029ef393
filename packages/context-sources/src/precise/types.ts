import type { IndexedSymbol } from '@germane/code-index';
import { type Candidate, hasLine, isType, linesIn, qualifiedName, shortened, uniqueBy } from '@germane/core';
import { type Point, type Server, serverFor } from '@germane/lsp-bridge';
import { pointOn, startOf } from '@germane/symbols';
import { isLibrary } from '@germane/workspace';
import type { Collection, EditRequest, Request } from '../context-source.js';
import { EditSource, NEW_FILE } from '../edit/edit-source.js';
import { definitionRenderings } from '../renderings.js';
import { SERVER_TYPES } from '../weights.js';

interface Name {
  readonly name: string;
  readonly at: Point;
}

const MAX_NAMES = 30;
const MAX_HOVER_LENGTH = 400;
const MAX_TYPE_LINES = 24;
const ASSIGNED = /(?<![\w$.])[a-z_$][\w$]*(?= :?= )/gi;

/** What a language server knows of the names in the selection: their hovers, and the definitions of their types. */
export class Types extends EditSource {
  readonly id = 'types';

  override isWanted(request: Request): boolean {
    return request.task === 'edit' && request.servers.areOn && serverFor(request.file.language) !== undefined;
  }

  protected async collectFor(request: EditRequest): Promise<Collection> {
    if (request.isNew) return NEW_FILE;
    const outcome = await request.servers.use(request.file.language, (server) => {
      const names = namesIn(request);
      return Promise.all(
        names.flatMap((name) => [this.typeOf(request, server, name), this.hover(request, server, name)]),
      );
    });
    if ('trouble' in outcome) return { unavailable: outcome.trouble };
    return uniqueBy(outcome.value.flat(), ({ listing, renderings }) => JSON.stringify([listing?.path, renderings]));
  }

  private async typeOf({ code, file, range }: EditRequest, server: Server, { name, at }: Name): Promise<Candidate[]> {
    const types = (await server.typeDefinition(at)).map(startOf).flatMap(({ path, line }): IndexedSymbol[] => {
      const typeFile = code.file(path);
      if (!typeFile || (typeFile === file && hasLine(range, line))) return [];
      return code.symbolsOf(typeFile).filter(({ nameLine, kind }) => nameLine === line && isType(kind));
    });
    return types.map((type) => ({
      source: this.id,
      priority: 'found',
      relevance: SERVER_TYPES.type,
      reason: `${qualifiedName(type)}: the type of ${name} on line ${at.line}`,
      listing: code.listing(type.file),
      renderings: definitionRenderings(code, type, MAX_TYPE_LINES, 0.4),
    }));
  }

  /** A hover can show a constant's value, so none is given for a name that is defined in a withheld file. */
  private async hover({ code, file, servers }: EditRequest, server: Server, { name, at }: Name): Promise<Candidate[]> {
    const [hover, targets] = await Promise.all([server.hover(at), server.definition(at)]);
    const definingPaths = targets.map(({ path }) => path);
    if (!hover || definingPaths.some((path) => !code.file(path) && !isLibrary(path))) return [];
    const masked = await servers.mask(hover, [file.path, ...definingPaths, ...code.importsOf(file.path)]);
    const declaration = declarationIn(masked);
    if (/:\s*(any|Any|Unknown)$/.test(declaration)) return [];
    const isIndexed = definingPaths.some((path) => path !== file.path && code.file(path));
    return [
      {
        source: this.id,
        priority: 'found',
        relevance: isIndexed ? SERVER_TYPES.hoverOfIndexed : SERVER_TYPES.hover,
        reason: `the hover of ${name} on line ${at.line}`,
        renderings: [{ detail: 'signature', worth: 1, text: `Line ${at.line}, ${name}: ${declaration}` }],
      },
    ];
  }
}

/** The variables that the selection assigns, the names that it uses, and the receivers of its members. */
function namesIn({ code, file, range, servers }: EditRequest): Name[] {
  const { references } = code.syntax(file.path);
  const all = [
    ...linesIn(code.lines(file.path), range).flatMap((text, i) =>
      (text.match(ASSIGNED) ?? []).map((name) => ({ name, line: range.startLine + i })),
    ),
    ...references.flatMap((use) => (use.qualifier ? [{ name: use.qualifier, line: use.line }, use] : [use])),
  ];
  return uniqueBy(
    all.filter(({ line }) => hasLine(range, line)),
    ({ name }) => name,
  )
    .slice(0, MAX_NAMES)
    .flatMap((use) => {
      const at = pointOn({ ...code.internals, servers }, { path: file.path, line: use.line }, use);
      return at ? { name: use.name, at } : [];
    });
}

/** The code that stands before the documentation, on one line. */
function declarationIn(hover: string): string {
  const blocks = [...hover.matchAll(/```\w*\n([\s\S]*?)\n?```/g)].map(([, text = '']) => text);
  // rust-analyzer gives the module a block of its own, before the declaration.
  const code = blocks.find((text) => /\s/.test(text.trim())) ?? blocks[0] ?? hover;
  const line = code
    .replace(/(^|\s)\/\/.*$/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  return shortened(line, MAX_HOVER_LENGTH);
}
