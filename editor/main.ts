// Starts the editor. The app is imported last, because its modules translate their texts as they load.
import './editor.css';
import { applyTheme } from './app/theme';
import { loadMessages } from './language';
import { fetchSetup, setSetup } from './setup';

// The editor can write to the repository, so no other page may show it in a frame.
if (window.top === window) {
  applyTheme();
  const [setup] = await Promise.all([fetchSetup(), loadMessages()]);
  setSetup(setup);
  const { startApp } = await import('./app/app');
  startApp();
}
