import * as vscode from 'vscode';
import { withoutImages, withTagsAsText } from './inert-text.js';

/** A comment by Germane. Its Markdown is not trusted, so VS Code renders no HTML in it and no link to a command. */
export function commentOf(markdown: string, icon: vscode.Uri, label?: string): vscode.Comment {
  return {
    author: { name: 'Germane', iconPath: icon },
    label,
    body: new vscode.MarkdownString(withoutImages(withTagsAsText(markdown))),
    mode: vscode.CommentMode.Preview,
  };
}
