/** Which model to use, from the user's own settings. */
export abstract class EmbedderChoice {
  /** A hub id (`owner/name` or `owner/name@revision`), or an absolute folder. */
  abstract readonly model: string;
  /** A mirror of the Hugging Face hub. */
  abstract readonly hubEndpoint?: string;
  /** Sent to that hub, and to no host that it redirects to. */
  abstract readonly hubToken?: string;
  /** Never download. */
  abstract readonly offline: boolean;
}
