/** The settings that only the extension has, as its manifest declares them. */
export const OWN_SETTINGS = {
  'editor.model': {
    type: 'string',
    default: '',
    scope: 'machine',
    markdownDescription:
      "The VS Code model that answers edits and reviews, as `vendor/id`. When it is empty, `#germane.model.id#` answers, or else VS Code's first model.",
  },
  'editor.backgroundIndex': {
    type: 'boolean',
    default: true as boolean,
    scope: 'resource',
    markdownDescription:
      'Keep the index and its vectors up to date in the background. Without it, each request indexes what it needs.',
  },
  'editor.checkOnSave': {
    type: 'boolean',
    default: true as boolean,
    scope: 'resource',
    markdownDescription:
      'After a save, show in Problems what the uncommitted change breaks elsewhere. It uses no model.',
  },
};
