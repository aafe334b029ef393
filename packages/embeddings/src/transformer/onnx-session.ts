import { readFileSync } from 'node:fs';
import { messageOf } from '@germane/core';
import onnx, { type InferenceSession } from 'onnxruntime-node';

/** Optimising the graph triples the time to load and gains nothing. Processes use more cores better than threads do. */
const OPTIONS = { graphOptimizationLevel: 'disabled', intraOpNumThreads: 1, interOpNumThreads: 1 } as const;
/** The newest version of the file format (the IR) that ONNX Runtime 1.14 accepts. */
const NEWEST_IR = 8;
/** A file begins with this protobuf tag, and then its IR version in one byte. */
const IR_TAG = 0x08;

/**
 * Exporters stamp a file with the newest IR version that they know, though the later ones only add types that an encoder
 * does not use. So a file that is refused for its version is loaded with an older stamp, and the runtime still refuses any
 * type or operator that it lacks.
 */
export async function openSession(weights: string): Promise<InferenceSession> {
  try {
    return await onnx.InferenceSession.create(weights, OPTIONS);
  } catch (error) {
    const bytes = /IR version/.test(messageOf(error)) ? readFileSync(weights) : undefined;
    if (bytes?.[0] !== IR_TAG) throw error;
    bytes[1] = NEWEST_IR;
    return onnx.InferenceSession.create(bytes, OPTIONS);
  }
}
