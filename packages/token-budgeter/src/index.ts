export type { Candidate, Layout, ReceiptItem } from '@germane/core';
export { type Fit, type FitOptions, fitToBudget } from './fit.js';
export { type Pass, type Policy, policyNamed, type Reduction } from './policies.js';
export { countMessages, loadTokenizer, type Tokenizer } from './tokenizer.js';
