const WORDS: readonly (readonly [terminal: RegExp, editor: string])[] = [
  [/`germane index`/g, '“Germane: Update Index”'],
  [/`germane doctor( [^`]*)?`/g, '“Germane: Inspect Index”'],
  [/`germane knowledge add`/g, '“Germane: Add to Knowledge”'],
  [/`germane canvas remove \d+`/g, 'you remove it in the Germane view'],
  [/Run `germane (canvas list|knowledge list|log)`/g, 'Open the Germane view'],
  [/Run `germane outline [^`]*`/g, 'Look at its outline'],
  [/run `germane trust` in it/g, "open its repository's root in a trusted window"],
  [/Name one with --model or GERMANE_MODEL|Set GERMANE_MODEL and its key.*server/g, 'Run “Germane: Choose Model”'],
  [/Set (OPENAI|ANTHROPIC)_API_KEY/g, 'Run “Germane: Set API Key”'],
  [/or OPENAI_BASE_URL for/g, 'or set germane.model.baseUrl for'],
  [/(?<=[Ss]et )GERMANE_EMBEDDER/g, 'germane.index.embedder'],
  [/Give a smaller --budget, or set /g, 'Give a smaller budget, or set germane.'],
  [/Do without --watch: every command/g, 'Turn off germane.editor.backgroundIndex: every request'],
  [/--send and chat use/g, 'requests use'],
  [/review takes only --diff/g, 'nothing can be reviewed'],
];

/** The engine's advice names the commands, options and variables of the terminal. */
export function inEditorWords(text: string): string {
  return WORDS.reduce((reworded, [terminal, editor]) => reworded.replace(terminal, editor), text);
}
