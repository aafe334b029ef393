import { SETTINGS } from '@germane/core/settings';
import { TOOLS } from '@germane/service/internal/tools/tools';
import * as z from 'zod';
import contributes from '../manifest/contributes.json' with { type: 'json' };
import own from '../package.json' with { type: 'json' };
import { OWN_SETTINGS } from './settings/own-settings.js';

type Setting = (typeof SETTINGS)[keyof typeof SETTINGS];

const FOLDER = z.string().optional().describe('The name of the workspace folder, where there are several');

/** The package.json inside the .vsix. It is written at every build, so its settings and tools cannot drift. */
export function manifest(): object {
  const { description, license, version } = own;
  const settings = [
    ...Object.entries(SETTINGS).map(([key, about]) => [key, declarationOf(about)] as const),
    ...Object.entries(OWN_SETTINGS),
  ];
  const properties = Object.fromEntries(settings.map(([key, about]) => [`germane.${key}`, about]));
  return {
    name: 'germane',
    publisher: 'germane',
    displayName: 'Germane',
    description,
    version,
    license,
    icon: 'media/icon.png',
    categories: ['AI', 'Chat'],
    engines: { vscode: '^1.104.0' },
    main: 'dist/extension.cjs',
    files: ['dist', 'media', '*.md', '*.txt'],
    extensionKind: ['workspace'],
    activationEvents: ['onStartupFinished', 'onWebviewPanel:germane.panel'],
    capabilities: {
      virtualWorkspaces: { supported: false, description: 'Germane reads files from a disk.' },
      untrustedWorkspaces: {
        supported: 'limited',
        description:
          "Nothing starts or is sent until you ask, no language server is run, and the workspace's settings are ignored.",
        restrictedConfigurations: Object.keys(properties),
      },
    },
    contributes: {
      ...contributes,
      configuration: { title: 'Germane', properties },
      languageModelTools: TOOLS.map((tool) => ({
        name: `germane_${tool.name}`,
        toolReferenceName: `germane_${tool.name}`,
        canBeReferencedInPrompt: true,
        displayName: `Germane: ${tool.title}`,
        modelDescription: tool.description,
        userDescription: tool.description,
        inputSchema: jsonSchemaOf(z.object({ ...tool.input, folder: FOLDER })),
      })),
    },
  };
}

/** VS Code gives a setting without a default the zero value of its type. So an optional one defaults to '' or to null. */
function declarationOf(setting: Setting): object {
  const schema = jsonSchemaOf(setting.schema);
  const unset =
    schema.type === 'string' && !schema.enum
      ? { default: '', minLength: undefined, format: undefined }
      : { type: [schema.type, 'null'], default: null };
  return {
    ...schema,
    ...(setting.default === undefined ? unset : { default: setting.default }),
    markdownDescription: setting.description,
    scope: 'userOnly' in setting ? 'machine' : 'resource',
  };
}

function jsonSchemaOf(schema: z.core.$ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
  return rest;
}
