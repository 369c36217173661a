// The editor's entry point. The editor is a separate app, and the public site includes none of its code.
import './editor.css';
import './no-eval';
import { accessToken } from './cms/session';
import { startCms } from './cms/start';
import { mountStatusBar } from './components/status-bar';
import { t } from './language';
import { createHost } from './repository/hosts';
import { openSite } from './repository/site';
import { SETUP_FILE, type EditorSetup } from './setup';

// Not every host sends X-Frame-Options, and a page that framed the editor could trick staff into clicking in it.
if (window.top === window.self) {
  const setup = (await (await fetch(`/${SETUP_FILE}`)).json()) as EditorSetup;
  openSite(setup, createHost(setup.repository, accessToken));
  mountStatusBar();
  await startCms(setup);
} else {
  document.body.textContent = t('app.openInOwnTab');
}
