import { namesIn } from '@germane/core';
import { isParagraph, subjectOfQuestion } from '@germane/search/internal';
import type { CodeReader } from '../code-reader.js';

/** Its words ask for a look at the whole. */
const SURVEY =
  /^(overview|architecture|structured?|organi[sz](ed|ation)|layout|tour|summary|introduction|entry|onboarding)$/i;
const WHOLE = /^(project|code ?base|repo|repository|app|application|library|package|tool|program)$/i;
/** Words that may stand around those without naming a subject. */
const FILLER = new Set(
  `a about all an and are big brief code do does for folder general give high how i in is it its laid level look main me
  module new of on out overall part parts picture point points quick s should start the this to what where with work works`.split(
    /\s+/,
  ),
);

const FLOW =
  /\b(?:call (?:chain|path|stack|sequence)|chain of calls|flows?\b|life ?cycle|what happens (?:when|after|if)|trace (?:the|how|a)\b|step by step|end to end|walk (?:me|us) through)/i;
const FROM_TO =
  /(?:^|, )(?:how|what|which|where|trace|show|walk|explain|describe)\b(.*?)\bfrom (.+?) (?:to|into|until) ([^,]+)/i;
const REACHES =
  /^how (?:does|do|can|is|are) (.+?) (?:reach|(?:get|lead|come)s? to|end up (?:in|at|calling)|call)(?:es|s)? (.+)/i;
const MOVES =
  /\b(?:gets?|go(?:es)?|travels?|flows?|pass(?:es|ed)?|moves?|leads?|propagates?|path|way|chain|calls?|trace|happens?|walk)\b/i;
const WHY =
  /(?:^|[.?!,] )(?:(?:and|but|so) )?why\b|\b(?:reason|rationale|motivation|history) (?:for|behind|of)\b|^(?:when|who)\b.*\b(?:add|introduc|chang|wr[oi]t)/i;

/** The folder that a question wants an overview of, which is empty for the whole workspace. Undefined for any other question. */
export function overviewScope(question: string, code: CodeReader): string | undefined {
  if (!isParagraph(question)) return undefined;
  const written = question.split(/[\s`'"?,]+/).map((word) => word.replace(/^\.\/|[/.]+$/g, ''));
  const isFolder = (word: string): boolean => code.files.some(({ path }) => path.startsWith(`${word}/`));
  const words = (text: string): string[] => namesIn(text).filter((word) => !FILLER.has(word.toLowerCase()));
  const all = words(question);
  if (!all.some((word) => SURVEY.test(word)) && !/\bth(is|e) \w+/i.exec(question)?.[0].split(' ').some(isWhole))
    return undefined;
  const folder = written.find((word) => word !== '' && !FILLER.has(word) && !isWhole(word) && isFolder(word)) ?? '';
  const rest = words(subjectOfQuestion(question).replace(folder, ''));
  return rest.every((word) => SURVEY.test(word) || isWhole(word)) ? folder : undefined;
}

/** The two ends of the flow that a question asks about. Where it names none, each is the whole question. */
export function endsOfFlow(question: string): { from: string; to: string } | undefined {
  if (!isParagraph(question)) return undefined;
  const [, lead = '', start, end] = FROM_TO.exec(question) ?? [];
  if (start && end && MOVES.test(lead)) return { from: start, to: end };
  const [, from, to] = REACHES.exec(question) ?? [];
  if (from && to && !/^(i|we|you|one)$/i.test(from)) return { from, to };
  return FLOW.test(question) ? { from: question, to: question } : undefined;
}

export function asksWhy(question: string): boolean {
  return isParagraph(question) && WHY.test(question);
}

function isWhole(word: string): boolean {
  return WHOLE.test(word);
}
