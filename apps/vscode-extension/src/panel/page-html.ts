import { randomBytes } from 'node:crypto';

export interface Assets {
  readonly script: string;
  readonly styles: string;
  /** The origin that the editor serves them from. */
  readonly source: string;
}

/** The page's HTML. Its content security policy allows one script and our styles, and no image, font, frame, form or request. */
export function pageHtml({ script, styles, source }: Assets): string {
  const nonce = randomBytes(18).toString('base64');
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${source}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Germane</title>
    <link rel="stylesheet" href="${styles}">
  </head>
  <body>
    <div id="root"></div>
    <script nonce="${nonce}" src="${script}"></script>
  </body>
</html>`;
}
