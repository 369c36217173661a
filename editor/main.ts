// The editor's page. It is an app of its own: the public site holds nothing of it.
import './editor.css';
import './no-eval';
import { accessToken } from './cms/session';
import { startCms } from './cms/start';
import { showBar } from './components/bar';
import { createHost } from './repository/hosts';
import { openSite } from './repository/site';
import { SETUP_FILE, type EditorSetup } from './setup';

const setup = (await (await fetch(`/${SETUP_FILE}`)).json()) as EditorSetup;
openSite(setup, createHost(setup.repository, accessToken));
showBar();
await startCms(setup);
