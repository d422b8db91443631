import { formatList, formatNumber } from '@longrun/words';
import { say } from '@longrun/words/table';
import { createApp } from 'vue';
import { guardDoubleTaps } from './controls/double-tap.ts';
import { rescueLostFocus } from './controls/focus.ts';
import { followLanguage } from './language/language.ts';
import App from './shell/App.vue';
import { followAppearance } from './settings/appearance.ts';
import { afterFirstDeal } from './shell/later.ts';
import { openAddress } from './links/open-address.ts';
import './styles/themes.css';
import './styles/base.css';
import './styles/controls.css';

/** Each step is a task of its own, so that a slow phone is never held up for long. */
async function start(steps: (() => unknown)[]): Promise<void> {
  for (const step of steps) {
    await new Promise((resume) => setTimeout(resume));
    await step();
  }
}

/** The first use of each is slow, and together they would double the task that draws the table. */
const WARM_UPS = [() => formatNumber(0), () => formatList([say('tableau', { count: 0 })])];

guardDoubleTaps();
rescueLostFocus();
void start([
  followAppearance,
  followLanguage,
  ...WARM_UPS,
  openAddress,
  () => createApp(App).mount('#app'),
]);
// If these parts cannot be loaded now, their work waits for the next visit.
afterFirstDeal(() =>
  import('./offline/offline.ts').then(
    ({ keepForOffline }) => keepForOffline(),
    () => undefined,
  ),
);
afterFirstDeal(() =>
  import('./player/start-up.ts').then(
    ({ startUp }) => startUp(),
    () => undefined,
  ),
);
