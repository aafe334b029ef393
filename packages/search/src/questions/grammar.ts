import { namesIn, splitLines, termsOfName } from '@germane/core';
import { parseQuery, type Query } from '../chunks/query.js';

/** The ways of asking that frame a subject. Each word in them is a fair search term anywhere else. */
const FRAMES = [
  /^(?:(?:please|(?:can|could|would) you|i(?: would|'d)? (?:want|need|like) to (?:know|understand)|help me(?: understand)?)[ ,]+)+/i,
  /^(?:(?:give|show|tell|walk|take) (?:me|us)(?: through)?|explain|describe|summari[sz]e)\b(?=.)/i,
  /\bwhat happens (?:when|if|after|before)\b|\b(?:gets?|go(?:es)?) from\b(?=.* to )/i,
  /(?<=^\s*how (?:do|can|should|would) (?:i|we|you|one) )(?:use|call)\b/i,
  /\b(?:(?:in|of|across|throughout) )?(?:this|the|our) (?:code ?base|repo(?:sitory)?|source code)\b/gi,
  /\b(?:works?|implemented|defined|located|done|happens?)(?=[\s?.]*$| in\b)(?<=^(?:how|where)\b.*)/i,
];

/** What an issue's form and its links add to the reporter's words. A link to a line of a file stays. */
const FORM = [/<!--[\s\S]*?-->/g, /https?:\/\/(?!\S+#L\d)\S+/g, /(?<=\n)(?:#{2,} .*|\*\*[^*\n]+\*\*:?[ \t\r]*)$/gm];

/** Words that only join others, beyond those that every search leaves out. */
const FUNCTION_WORDS = new Set(
  `across actually also although am because between both during either exactly however instead just many may might much
  must neither nor only please rather really still thank thanks though through throughout upon using versus very
  whether whose within without`.split(/\s+/),
);

/** What a question is about: its text without the phrases that make it a question or a filled-in form. */
export function subjectOfQuestion(question: string): string {
  const patterns = isParagraph(question) ? FRAMES : FORM;
  const subject = patterns.reduce((text, pattern) => text.replace(pattern, ' ').trim(), question.trim());
  return subject || question;
}

/** A question is one paragraph. A report has a title and a body, or pasted output. */
export function isParagraph(text: string): boolean {
  return splitLines(text).filter((line) => line.trim()).length <= 2 && !/\S\s*\n\s*\n\s*\S/.test(text);
}

export function parseQuestion(question: string): Query {
  const query = parseQuery(subjectOfQuestion(question));
  const isGrammar = (word: string): boolean =>
    FUNCTION_WORDS.has(word.toLowerCase()) && !question.includes(`\`${word}`);
  const dropped = new Set(namesIn(query.text).filter(isGrammar).flatMap(termsOfName));
  const terms = new Map([...query.terms].filter(([term]) => !dropped.has(term)));
  return terms.size > 0 ? { ...query, terms } : query;
}
