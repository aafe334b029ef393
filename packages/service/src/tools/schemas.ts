// The tools' schemas, in the part of JSON Schema that every client and model provider accepts.
import { GermaneError } from '@germane/core';
import * as z from 'zod';
import type { Tool } from './tool.js';

export type ReplyForm = 'structured' | 'text';

export interface ObjectSchema {
  readonly type: 'object';
  readonly [keyword: string]: unknown;
}

const TEXT_INPUT = {
  budget: z.int().min(1).optional(),
  page: z.int().min(1).optional(),
  again: z.boolean().optional(),
};

export function inputSchemaOf(tool: Tool, form: ReplyForm): ObjectSchema {
  if (form === 'structured') return portable(z.strictObject(tool.input), 'input');
  const listed = Object.entries(inputOf(tool, form)).filter(([key]) => !tool.unlisted?.includes(key));
  return portable(z.object(Object.fromEntries(listed)), 'input');
}

export function outputSchemaOf({ output }: Tool): ObjectSchema {
  return portable(z.looseObject({ ...output, warnings: z.array(z.string()) }), 'output');
}

/** The input with its defaults, or an error that names each argument that is wrong. */
export function checkedInput(tool: Tool, form: ReplyForm, input: unknown): Record<string, unknown> {
  const { data, error } = z.strictObject(inputOf(tool, form)).safeParse(input ?? {});
  if (!error) return data;
  const faults = error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new GermaneError('usage', `${faults.join('; ')}.`, "Follow the tool's input schema.");
}

function inputOf({ input, textInput }: Tool, form: ReplyForm): z.ZodRawShape {
  return form === 'structured' ? input : { ...input, ...TEXT_INPUT, ...textInput };
}

/** Some clients refuse a schema that names its dialect, and some providers one with `propertyNames`. */
function portable(schema: z.ZodObject, io: 'input' | 'output'): ObjectSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      delete jsonSchema.propertyNames;
      if (jsonSchema.type !== 'integer') return;
      delete jsonSchema.maximum;
      delete jsonSchema.minimum;
    },
  });
  return { ...json, type: 'object' };
}
