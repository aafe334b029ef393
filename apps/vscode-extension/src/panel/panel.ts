import type { HostMessage, PageMessage, RequestView, Tab } from '@germane/panel/protocol';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { chooseModel } from '../models/choose-model.js';
import type { Notices } from '../notices.js';
import type { Run } from '../requests/run.js';
import { openPlace } from './open-place.js';
import { pageMessage } from './page-message.js';
import { shell } from './shell.js';

/** A live request, or an entry from the log. */
type Subject = Run | { readonly view: RequestView };

/** The webview. It shows one request at a time, and holds nothing that the request does not. */
export class Panel implements vscode.Disposable {
  private host?: vscode.WebviewPanel;
  private shown?: { readonly engine: FolderEngine; readonly subject: Subject; readonly run?: Run };
  private listening?: vscode.Disposable;
  /** The tab that was asked for, until the page has heard. */
  private tab?: Tab;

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

  /** Shows the answer as it comes or, where nothing was sent, the prompt. */
  async send(engine: FolderEngine, run: Run): Promise<void> {
    this.show(engine, run, 'answer');
    const { kind } = await run.send();
    if ((kind === 'no-model' || kind === 'ready') && this.shown?.run === run) this.reveal('context');
  }

  reveal(tab: Tab): void {
    this.tab = this.host?.visible ? undefined : tab;
    this.host ??= this.create();
    this.host.reveal();
    this.post({ kind: 'show', request: this.shown?.subject.view, tab });
  }

  /** Where a file can open without covering the panel. */
  get otherColumn(): vscode.ViewColumn {
    const groups = [vscode.window.tabGroups.activeTabGroup, ...vscode.window.tabGroups.all];
    const own = this.host?.visible ? this.host.viewColumn : undefined;
    return groups.find(({ viewColumn }) => viewColumn !== own)?.viewColumn ?? vscode.ViewColumn.Beside;
  }

  dispose(): void {
    this.listening?.dispose();
    this.host?.dispose();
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
    const host = vscode.window.createWebviewPanel('germane.panel', 'Germane', column, options);
    const { webview } = host;
    const asset = (name: string): vscode.Uri => vscode.Uri.joinPath(this.media, name);
    const served = (name: string): string => webview.asWebviewUri(asset(name)).toString();
    host.iconPath = asset('tab.svg');
    webview.html = shell({ script: served('panel.js'), styles: served('panel.css'), source: webview.cspSource });
    webview.onDidReceiveMessage(
      this.notices.guarded(async (data: unknown) => {
        const message = pageMessage(data);
        if (message) await this.obey(message);
      }),
    );
    host.onDidDispose(() => {
      this.host = undefined;
    });
    return host;
  }

  private async obey(message: PageMessage): Promise<unknown> {
    const { engine, subject, run } = this.shown ?? {};
    switch (message.kind) {
      case 'ready':
        this.post({ kind: 'show', request: subject?.view, tab: this.tab });
        this.tab = undefined;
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
    void this.host?.webview.postMessage(message);
  }
}
