// Starts the editor. The app is imported last, because its modules translate their texts as they load.
import './editor.css';
import { applyTheme } from './app/theme';
import { loadMessages } from './language';
import { readSetup, setSetup } from './setup';

// The editor can write to the repository, so no other page may show it in a frame.
if (window.top === window) {
  applyTheme();
  const setup = readSetup(document);
  setSetup(setup);
  await loadMessages(setup.catalogues);
  const { startApp } = await import('./app/app');
  startApp();
}
