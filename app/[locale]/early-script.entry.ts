// The inline script at the top of every page's body. It delays the first paint, so add only what cannot wait for React.
import { recordEditedControls } from '@/components/forms/early-input';
import { deferOffscreenWork } from '@/components/layout/defer-offscreen';
import { replayEarlyPress, replayEarlyTicks } from '@/components/layout/early-press';
import { followLanguageLinks } from '@/components/layout/follow-language-links';
import { keepLineCounts } from '@/components/layout/keep-line-counts';
import { loadScripts } from '@/components/layout/load-scripts';
import { suggestLanguage } from '@/components/layout/suggest-language';
import { markScripting, markScrolling, markVisitor } from '@/components/layout/root-attributes';
import { discardInvalidTheme } from '@/components/layout/stored-theme';
import { ignoreSkippedTransitions } from '@/components/layout/skipped-transitions';
import { syncSavedSearch } from '@/components/stay-search/saved-search';
import { addSearchToLinks } from '@/components/stay-search/search-links';
import { updateDatedElements } from '@/components/ui/dated-elements';
import { SCRIPTS_ID } from '@/lib/browser/page-loading';

// early-script.tsx sets these data attributes.
const { languages, timeZone } = document.currentScript?.dataset as { languages: string; timeZone: string };

// Only an exported page has this template. Under `next dev` and on a server, Next loads the page in its own way.
const scripts = document.getElementById(SCRIPTS_ID);
if (scripts instanceof HTMLTemplateElement) {
  loadScripts(scripts);
  deferOffscreenWork();
  keepLineCounts();
}

// These decide what the first paint shows.
markScripting();
markVisitor();
discardInvalidTheme();
suggestLanguage(languages.split(' '));
updateDatedElements(timeZone);
ignoreSkippedTransitions();

// These respond to the guest before hydration, which takes seconds on a slow connection.
markScrolling();
followLanguageLinks();
replayEarlyPress();
replayEarlyTicks();
recordEditedControls();
syncSavedSearch();
addSearchToLinks();
