import type { HostMessage, PageMessage, RequestView, Tab } from '@germane/panel/protocol';
import * as vscode from 'vscode';
import type { FolderEngine } from '../connection/folder-engine.js';
import { chooseModel } from '../models/choose-model.js';
import type { Notices } from '../notices.js';
import { Run } from '../requests/run.js';
import { openPlace } from './open-place.js';
import { pageHtml } from './page-html.js';
import { parsePageMessage } from './page-message.js';

/** A live request, or an entry from the log. */
type Subject = Run | { readonly engine: FolderEngine; readonly view: RequestView };

export const PANEL = 'germane.panel';

/** The webview. It shows one request at a time, whose state lives in the request and not in the page. */
export class Panel implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when it shows another request, or is closed. */
  readonly onDidChange = this.changed.event;
  private webviewPanel?: vscode.WebviewPanel;
  private isClosed = false;
  private subject?: Subject;
  private listening?: vscode.Disposable;
  /** The tab to open once the page has loaded. */
  private pendingTab?: Tab;

  constructor(
    private readonly media: vscode.Uri,
    private readonly notices: Notices,
  ) {}

  /** The request that it shows, if its tab is there or is about to be brought back. */
  get shownRun(): Run | undefined {
    return this.isClosed ? undefined : this.run;
  }

  private get run(): Run | undefined {
    return this.subject instanceof Run ? this.subject : undefined;
  }

  show(subject: Subject, tab: Tab): void {
    this.setSubject(subject);
    this.reveal(tab);
  }

  /** Takes up an earlier window's request, unless the user has already made another. It does not open the panel. */
  resume(run: Run): void {
    if (this.subject) return;
    this.setSubject(run);
    this.post({ kind: 'show', request: run.view });
  }

  private setSubject(subject: Subject): void {
    this.subject = subject;
    this.listening?.dispose();
    this.listening = this.run?.listen((message) => this.post(message));
    this.changed.fire();
  }

  /** Shows the answer as it streams, or the prompt if nothing was sent. */
  async send(run: Run): Promise<void> {
    this.show(run, 'answer');
    const { kind } = await run.send();
    if ((kind === 'no-model' || kind === 'ready') && this.run === run) this.reveal('context');
  }

  reveal(tab: Tab): void {
    this.pendingTab = this.webviewPanel?.visible ? undefined : tab;
    // The message goes first, so that the page does not wait for the window to move the focus.
    this.post({ kind: 'show', request: this.subject?.view, tab });
    if (this.webviewPanel) this.webviewPanel.reveal();
    else this.adopt(this.create());
  }

  /** Takes over a tab, such as the one that VS Code brings back after a reload. */
  adopt(webviewPanel: vscode.WebviewPanel): void {
    if (this.webviewPanel) {
      webviewPanel.dispose();
      return;
    }
    [this.webviewPanel, this.isClosed] = [webviewPanel, false];
    this.changed.fire();
    const { webview } = webviewPanel;
    const asset = (name: string): vscode.Uri => vscode.Uri.joinPath(this.media, name);
    const urlOf = (name: string): string => webview.asWebviewUri(asset(name)).toString();
    webviewPanel.iconPath = asset('tab.svg');
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [this.media] };
    webview.html = pageHtml({ script: urlOf('panel.js'), styles: urlOf('panel.css'), source: webview.cspSource });
    webview.onDidReceiveMessage(
      this.notices.showingErrors(async (data: unknown) => {
        const message = parsePageMessage(data);
        if (message) await this.handle(message);
      }),
    );
    webviewPanel.onDidDispose(() => {
      [this.webviewPanel, this.isClosed] = [undefined, true];
      this.changed.fire();
    });
  }

  /** Where a file can open without covering the panel. */
  get otherColumn(): vscode.ViewColumn {
    const groups = [vscode.window.tabGroups.activeTabGroup, ...vscode.window.tabGroups.all];
    // It goes by the tabs, since after a reload the panel's is there before VS Code hands it over.
    const isPanel = (input: unknown): boolean =>
      input instanceof vscode.TabInputWebview && input.viewType.endsWith(PANEL);
    return groups.find(({ activeTab }) => !isPanel(activeTab?.input))?.viewColumn ?? vscode.ViewColumn.Beside;
  }

  /** The tab stays, for VS Code to bring back in the next window. */
  dispose(): void {
    this.listening?.dispose();
  }

  private create(): vscode.WebviewPanel {
    const column =
      vscode.window.tabGroups.activeTabGroup.tabs.length > 0 ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    return vscode.window.createWebviewPanel(PANEL, 'Germane', column, { enableFindWidget: true });
  }

  private async handle(message: PageMessage): Promise<unknown> {
    const { subject, run } = this;
    switch (message.kind) {
      case 'ready':
        this.post({ kind: 'show', request: subject?.view, tab: this.pendingTab });
        this.pendingTab = undefined;
        return;
      case 'open':
        return subject && openPlace(subject, message, this.otherColumn);
      case 'fix':
        return run?.options.fixFinding?.(message.index);
      case 'follow-up':
        return run?.options.followUp?.(message.text);
      case 'recompute':
        return run?.build(message.choices);
      case 'send':
        return run?.send();
      case 'cancel':
        return run?.cancel();
      case 'choose-model':
        return (await chooseModel()) && run?.build();
      case 'set-api-key':
        return (await vscode.commands.executeCommand('germane.setApiKey')) && run?.send();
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
