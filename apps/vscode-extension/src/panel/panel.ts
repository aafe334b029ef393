import type { HostMessage, PageMessage, RequestView, Tab } from '@germane/panel/protocol';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { chooseModel } from '../models/choose-model.js';
import type { Notices } from '../notices.js';
import type { Run } from '../requests/run.js';
import { openPlace } from './open-place.js';
import { pageHtml } from './page-html.js';
import { parsePageMessage } from './page-message.js';

/** A live request, or an entry from the log. */
type Subject = Run | { readonly view: RequestView };

/** The webview. It shows one request at a time, whose state lives in the request and not in the page. */
export class Panel implements vscode.Disposable {
  private webviewPanel?: vscode.WebviewPanel;
  private shown?: { readonly engine: FolderEngine; readonly subject: Subject; readonly run?: Run };
  private listening?: vscode.Disposable;
  /** The tab to open once the page has loaded. */
  private pendingTab?: Tab;

  constructor(
    private readonly media: vscode.Uri,
    private readonly notices: Notices,
  ) {}

  show(engine: FolderEngine, subject: Subject, tab: Tab): void {
    const run = 'listen' in subject ? subject : undefined;
    this.listening?.dispose();
    this.listening = run?.listen((message) => this.post(message));
    this.shown = { engine, subject, run };
    this.reveal(tab);
  }

  /** Shows the answer as it streams, or the prompt if nothing was sent. */
  async send(engine: FolderEngine, run: Run): Promise<void> {
    this.show(engine, run, 'answer');
    const { kind } = await run.send();
    if ((kind === 'no-model' || kind === 'ready') && this.shown?.run === run) this.reveal('context');
  }

  reveal(tab: Tab): void {
    this.pendingTab = this.webviewPanel?.visible ? undefined : tab;
    this.webviewPanel ??= this.create();
    this.webviewPanel.reveal();
    this.post({ kind: 'show', request: this.shown?.subject.view, tab });
  }

  /** Where a file can open without covering the panel. */
  get otherColumn(): vscode.ViewColumn {
    const groups = [vscode.window.tabGroups.activeTabGroup, ...vscode.window.tabGroups.all];
    const own = this.webviewPanel?.visible ? this.webviewPanel.viewColumn : undefined;
    return groups.find(({ viewColumn }) => viewColumn !== own)?.viewColumn ?? vscode.ViewColumn.Beside;
  }

  dispose(): void {
    this.listening?.dispose();
    this.webviewPanel?.dispose();
  }

  private create(): vscode.WebviewPanel {
    const options = {
      enableScripts: true,
      enableForms: false,
      enableFindWidget: true,
      localResourceRoots: [this.media],
    };
    const column =
      vscode.window.tabGroups.activeTabGroup.tabs.length > 0 ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    const webviewPanel = vscode.window.createWebviewPanel('germane.panel', 'Germane', column, options);
    const { webview } = webviewPanel;
    const asset = (name: string): vscode.Uri => vscode.Uri.joinPath(this.media, name);
    const urlOf = (name: string): string => webview.asWebviewUri(asset(name)).toString();
    webviewPanel.iconPath = asset('tab.svg');
    webview.html = pageHtml({ script: urlOf('panel.js'), styles: urlOf('panel.css'), source: webview.cspSource });
    webview.onDidReceiveMessage(
      this.notices.showingErrors(async (data: unknown) => {
        const message = parsePageMessage(data);
        if (message) await this.handle(message);
      }),
    );
    webviewPanel.onDidDispose(() => {
      this.webviewPanel = undefined;
    });
    return webviewPanel;
  }

  private async handle(message: PageMessage): Promise<unknown> {
    const { engine, subject, run } = this.shown ?? {};
    switch (message.kind) {
      case 'ready':
        this.post({ kind: 'show', request: subject?.view, tab: this.pendingTab });
        this.pendingTab = undefined;
        return;
      case 'open':
        return engine && subject && openPlace(engine, subject.view, message, this.otherColumn);
      case 'recompute':
        return run?.build(message.choices);
      case 'send':
        return run?.send();
      case 'cancel':
        return run?.cancel();
      case 'choose-model':
        return (await chooseModel()) && run?.build();
      case 'copy':
        return vscode.env.clipboard.writeText(message.text);
      case 'open-link':
        // VS Code asks first, unless the user trusts the domain.
        return vscode.env.openExternal(vscode.Uri.parse(message.url, true));
    }
  }

  private post(message: HostMessage): void {
    void this.webviewPanel?.webview.postMessage(message);
  }
}
