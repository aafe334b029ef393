import { isCallable, isType, uniqueBy } from '@germane/core';
import { familyOf } from '../language-rules.js';
import {
  type Confidence,
  confirmed,
  type Defined,
  definedOn,
  definitionsIn,
  type Hit,
  hitOn,
  type Inquiry,
  isSame,
  keyOf,
  type Subject,
  startOf,
} from './inquiry.js';
import { GO_INTERFACES, shortNameOf } from './library-symbols.js';
import { likelihoodOf, localNames } from './likelihood.js';
import { ancestryOf, memberOf, membersWithin, ownerOf, supertypeUse } from './lineage.js';
import { filesMentioning } from './mentions.js';
import { subjectOf } from './subjects.js';
import { openMentions } from './uses.js';

interface Implementation {
  readonly definition: Defined;
  readonly confidence: Confidence;
}

const MAX_FILES_OPENED = 200;

/** The types that implement or extend a type, at any depth, or their versions of one of its methods. */
export async function implementationsOf(inquiry: Inquiry): Promise<Hit[]> {
  const { view, subject, lsp, gaps } = inquiry;
  const indexed = indexedImplementations(inquiry).map(({ definition, confidence }) => hitOn(definition, confidence));
  if (!lsp) return indexed;
  const { server, at, homes } = lsp;
  await openMentions(inquiry, lsp);
  await server.open([...new Set(indexed.map(({ path }) => path))].slice(0, MAX_FILES_OPENED));
  const found = await server.implementations(at);
  if (!found) gaps.add(`${server.name} does not search for implementations, so the index answers.`);
  // TypeScript also lists the subject itself, and every expression of its type.
  const places = (found ?? [])
    .map(startOf)
    .filter((place) => !homes.some((home) => keyOf(home) === keyOf(place)))
    .filter((place) => !view.file(place.path) || definedOn(view, place).length > 0);
  // The index matches Go's methods by name alone, and gopls has compared their signatures.
  return [...places.map(confirmed), ...(found && subject.language === 'go' ? [] : indexed)];
}

function indexedImplementations(inquiry: Inquiry): Implementation[] {
  const { subject } = inquiry;
  const [main] = subject.definitions;
  const owner = main && !isType(main.kind) ? ownerOf(inquiry, main) : undefined;
  if (!main || !owner) return implementers(inquiry, subject);
  return implementers(inquiry, subjectOf(owner, inquiry)).flatMap(({ definition: type, confidence }) => {
    const own = membersWithin(inquiry, type).find(({ name }) => name === main.name);
    const definition = own ?? memberOf(inquiry, type, main.name);
    return definition && !isSame(definition, main) ? { definition, confidence } : [];
  });
}

function implementers(inquiry: Inquiry, type: Subject): Implementation[] {
  const [main] = type.definitions;
  if (type.language === 'go') return withMethods(inquiry, type);
  return [
    ...descendantsOf(inquiry, type),
    ...(main?.supertypes?.includes('Protocol') ? withMethods(inquiry, type) : []),
  ];
}

function descendantsOf(inquiry: Inquiry, type: Subject): Implementation[] {
  const found = childrenOf(inquiry, type);
  for (const { definition, confidence } of found) {
    const children =
      definition.kind === 'extension' || definition.local ? [] : childrenOf(inquiry, subjectOf(definition, inquiry));
    for (const child of children) {
      if (found.some((known) => isSame(known.definition, child.definition))) continue;
      found.push(confidence === 'likely' ? child : { ...child, confidence });
    }
  }
  return found;
}

function childrenOf(inquiry: Inquiry, parent: Subject): Implementation[] {
  const { view } = inquiry;
  const files = filesMentioning(parent.name, view, ({ language }) => familyOf(language) === familyOf(parent.language));
  const likelihood = likelihoodOf(inquiry, parent);
  return files.flatMap((file) => {
    const locals = localNames(inquiry, file, parent.name);
    return definitionsIn(view, file).flatMap((definition) => {
      const written = definition.supertypes?.find((name) => locals.has(name));
      const confidence = written && likelihood(file, supertypeUse(inquiry, definition, written))?.confidence;
      return confidence ? { definition, confidence } : [];
    });
  });
}

/** Where types implement an interface without naming it: those that have all its methods, promoted ones included. */
function withMethods(inquiry: Inquiry, type: Subject): Implementation[] {
  const [main] = type.definitions;
  const required = main ? methodsOf(inquiry, main) : (GO_INTERFACES.get(shortNameOf(type)) ?? []);
  if (type.language === 'go' && main && main.kind !== 'interface') return [];
  const owners = required.flatMap((name) =>
    inquiry.view.symbolsNamed(name).flatMap((method) => ownerOf(inquiry, method) ?? []),
  );
  const subtypes = [type, ...[...new Set(owners)].map((owner) => subjectOf(owner, inquiry))].flatMap((parent) =>
    descendantsOf(inquiry, parent),
  );
  return uniqueBy([...owners, ...subtypes.map(({ definition }) => definition)], (one) => keyOf(hitOn(one, 'likely')))
    .filter((one) => one.kind !== 'interface' && one.file.language === type.language && !(main && isSame(one, main)))
    .filter(
      (one) =>
        required.length > 0 &&
        required.every((name) => memberOf(inquiry, one, name) ?? embeddedLibraryMethods(inquiry, one).includes(name)),
    )
    .map((definition) => ({ definition, confidence: 'name-only' }));
}

function methodsOf(inquiry: Inquiry, type: Defined): string[] {
  const declared = ancestryOf(inquiry, type).flatMap((owner) =>
    membersWithin(inquiry, owner).filter(({ kind }) => isCallable(kind)),
  );
  return [...declared.map(({ name }) => name), ...embeddedLibraryMethods(inquiry, type)];
}

/** The methods of the library interfaces that a Go type embeds. */
function embeddedLibraryMethods(inquiry: Inquiry, type: Defined): string[] {
  return ancestryOf(inquiry, type).flatMap((owner) =>
    (owner.supertypes ?? []).flatMap((name) => {
      const { qualifier } = supertypeUse(inquiry, owner, name);
      return GO_INTERFACES.get(qualifier ? `${qualifier}.${name}` : name) ?? [];
    }),
  );
}
