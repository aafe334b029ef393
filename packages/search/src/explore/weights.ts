import type { Weights } from '../signals.js';

/** What is measured of a passage by itself. A text that few places hold counts for more than a common one. */
export type OwnSignal =
  | 'match' // Its code holds the sought texts, or the caller has asked for it
  | 'matchInDefinition' // The same for its whole definition, comments included
  | 'matchInFile' // The same for its file
  | 'codeOnTopic' // How much of the task's words it has
  | 'nameOnTopic' // The same for its definition's name
  | 'asked' // Its log-odds as an answer to the task's words alone
  | 'size' // The logarithm of its length
  | 'fileSize' // The logarithm of its file's length
  | 'type' // It is part of a type, outside its methods
  | 'data'; // It is in a file of data

/** How strongly the likeliest passages lead to it, as a logarithm. */
export type LinkSignal =
  | 'callee' // They call its function
  | 'used' // They use its type or its constant
  | 'caller' // It uses their definitions
  | 'sameField' // It uses or declares a field that they use
  | 'sameName'; // It is in another file, and has a rare name that they have

export type LeadSignal = OwnSignal | LinkSignal;

export const LEAD_WEIGHTS: Weights<LeadSignal> = {
  matchInFile: 1.2, // gain 11.6
  codeOnTopic: 2, // gain 9.0
  matchInDefinition: 1, // gain 5.3
  sameName: 0.3, // gain 5.0
  match: 1, // gain 4.8
  caller: 0.2, // gain 4.0
  fileSize: -0.3, // gain 3.9
  callee: 0.2, // gain 3.1
  sameField: 0.2, // gain 1.4
  used: 0.3, // gain 1.4
  nameOnTopic: 1.2, // gain 1.3
  size: 0.3, // gain 1.2
  type: -0.6, // gain 0.8
  data: -0.8, // gain 0.4
  asked: 0.05, // fixed
};

export const SPREAD = {
  rounds: 2, // How many times the links are followed, each time from the passages that are then likeliest
  senders: 40, // How many passages that is
  unit: 0.002, // The chance that makes a link's signal start to count
  fullFile: 0.15, // Beyond this chance in one file, its passages count less, so that it cannot drown the rest
};

export const BALANCE = {
  file: 3, // A passage loses this much for the chance of the likelier ones in its file
  definition: 0.1, // And this much for each likelier one in its definition
  text: 0.04, // The passages of one text together have at least this chance
};
