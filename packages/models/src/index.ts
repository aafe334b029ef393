export { type Access, connectModel, describeModel, endpointEmbedder, hostOf, namesEndpoint } from './connect.js';
export { ContextTooLong } from './endpoint/failures.js';
export { anchorFindings } from './findings/anchor.js';
export type { Claim } from './findings/claim.js';
export { ProseStream } from './findings/prose-stream.js';
export { type ReviewReply, readReview } from './findings/read-review.js';
export { withReasoningApart } from './reasoning.js';
