import { type ChatModel, type Embedder, Logger } from '@germane/core';
import { type Access, connectModel, describeModel, endpointEmbedder, hostOf } from '@germane/models';
import { injectable } from 'inversify';
import { Host } from '../host/host.js';
import { Places } from '../host/places.js';
import type { ModelLimits } from '../packs/model-budget.js';
import { Configuration } from '../settings/configuration.js';
import { CommandModel } from './command-model.js';

/** Resolves the model that a request or the settings name. Keys are read here, from the environment, and are never a setting. */
@injectable()
export class Models {
  constructor(
    private readonly configuration: Configuration,
    private readonly host: Host,
    private readonly places: Places,
    private readonly logger: Logger,
  ) {}

  /** Uses no network. Undefined where no model is named. */
  async limits(named?: string | ChatModel): Promise<ModelLimits | undefined> {
    const model = this.commandOr(named);
    if (typeof model === 'object') return model;
    const name = this.nameOf(model);
    return name === undefined ? undefined : describeModel(name, this.access);
  }

  async connect(named?: string | ChatModel, signal?: AbortSignal): Promise<ChatModel> {
    const model = this.commandOr(named);
    return typeof model === 'object' ? model : connectModel(this.nameOf(model), this.access, signal);
  }

  /** Undefined where neither a model nor a server is named. */
  async configured(
    model?: string | ChatModel,
    signal?: AbortSignal,
  ): Promise<Pick<ChatModel, 'id' | 'window'> | undefined> {
    if (this.commandOr(model) === undefined && this.nameOf() === undefined && this.access.openai.baseUrl === undefined)
      return undefined;
    const { id, window } = await this.connect(model, signal);
    return { id, window };
  }

  /** Uses no network. Undefined where neither a model nor a server is named. */
  destination(): { readonly name?: string; readonly host: string } | undefined {
    const name = this.nameOf();
    return name || this.access.openai.baseUrl ? { name, host: hostOf(name ?? '', this.access) } : undefined;
  }

  /** The program of `model.command`, if the user has set one. */
  get command(): CommandModel | undefined {
    const command = this.configuration.settings['model.command'];
    const { timeoutMs, window } = this.access;
    return command && new CommandModel({ command, root: this.places.root, env: this.host.env, timeoutMs, window });
  }

  embedder(name: string): Embedder {
    const { openai, ...access } = this.access;
    const baseUrl = this.configuration.settings['index.embedderUrl'] ?? openai.baseUrl;
    return endpointEmbedder(name, { ...access, openai: { ...openai, baseUrl } }, this.logger);
  }

  /** The user's program answers, unless a request names another model. */
  private commandOr(model?: string | ChatModel): string | ChatModel | undefined {
    const { command } = this;
    return command && (model === undefined || model === command.id) ? command : model;
  }

  private nameOf(name = this.configuration.settings['model.id']): string | undefined {
    return name === 'none' ? undefined : name;
  }

  private get access(): Access {
    const { settings } = this.configuration;
    const variable = (name: string): string | undefined => this.host.env[name]?.trim() || undefined;
    return {
      openai: { baseUrl: settings['model.baseUrl'], apiKey: variable('OPENAI_API_KEY') },
      anthropic: {
        baseUrl: variable('ANTHROPIC_BASE_URL'),
        apiKey: variable('ANTHROPIC_API_KEY'),
        authToken: variable('ANTHROPIC_AUTH_TOKEN'),
      },
      timeoutMs: settings['model.timeout'] * 1000,
      maxOutputTokens: settings['model.maxOutputTokens'],
      window: settings['model.window'],
    };
  }
}
