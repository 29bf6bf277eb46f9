import type { faults } from '../../files/faults';
import type { carbonGuideText } from '../text/carbon-guide';
import type { carbonLogText } from '../text/carbon-log';
import type { carbonRulesText } from '../text/carbon-rules';
import type { carbonShortcutsText } from '../text/carbon-shortcuts';
import type { cardText } from '../text/cards';
import type { decksText } from '../text/decks';
import type { difficultyText } from '../text/difficulty';
import type { guideText } from '../text/guide';
import type { helpText } from '../text/help';
import type { hintText } from '../text/hint';
import type { installText } from '../text/install';
import type { labHandText } from '../text/lab-hand';
import type { labSettingsText } from '../text/lab-settings';
import type { labText } from '../text/lab';
import type { matchText } from '../text/match';
import type { ownFilesText } from '../text/own-files';
import type { powerFailureRulesText } from '../text/power-failure-rules';
import type { powerFailureWords, powerFailureText } from '../text/power-failure';
import type { gridMapText } from '../text/power-grid-map';
import type { gridRulesText } from '../text/power-grid-rules';
import type { gridText } from '../text/power-grid';
import type { powerOnRulesText } from '../text/power-on-rules';
import type { powerOnWords, powerOnText } from '../text/power-on';
import type { playCardText } from '../text/power-play-cards';
import type { playGuideText } from '../text/power-play-guide';
import type { playLogText } from '../text/power-play-log';
import type { playRulesText } from '../text/power-play-rules';
import type { playText } from '../text/power-play';
import type { reactorText } from '../text/reactor-99';
import type { refusalText } from '../text/refusals';
import type { savesText } from '../text/saves';
import type { setUpText } from '../text/set-up';
import type { settingsText } from '../text/settings';
import type { shellText } from '../text/shell';
import type { soloText } from '../text/solo';
import type { stackingText } from '../text/stacking';
import type { tableText } from '../text/table';

/** What the shelf and the table of a tower game say. It is loaded with the page. */
export type FirstPart = Readonly<{
  carbonLog: typeof carbonLogText;
  card: typeof cardText;
  decks: typeof decksText;
  difficulty: typeof difficultyText;
  faults: typeof faults;
  help: typeof helpText;
  hint: typeof hintText;
  install: typeof installText;
  match: typeof matchText;
  ownFiles: typeof ownFilesText;
  powerFailureWords: typeof powerFailureWords;
  powerFailure: typeof powerFailureText;
  powerOnWords: typeof powerOnWords;
  powerOn: typeof powerOnText;
  refusal: typeof refusalText;
  saves: typeof savesText;
  setUp: typeof setUpText;
  settings: typeof settingsText;
  shell: typeof shellText;
  solo: typeof soloText;
  stacking: typeof stackingText;
  table: typeof tableText;
}>;

/** Everything else, which is loaded when a screen asks for it through `withAllWords`. */
export type SecondPart = Readonly<{
  carbonGuide: typeof carbonGuideText;
  carbonRules: typeof carbonRulesText;
  carbonShortcuts: typeof carbonShortcutsText;
  gridMap: typeof gridMapText;
  grid: typeof gridText;
  gridRules: typeof gridRulesText;
  guide: typeof guideText;
  labHand: typeof labHandText;
  labSettings: typeof labSettingsText;
  lab: typeof labText;
  playCards: typeof playCardText;
  playGuide: typeof playGuideText;
  playLog: typeof playLogText;
  play: typeof playText;
  playRules: typeof playRulesText;
  powerFailureRules: typeof powerFailureRulesText;
  powerOnRules: typeof powerOnRulesText;
  reactor: typeof reactorText;
}>;

/** Every English catalogue, under the name that it gives to `translated`. */
export type Language = FirstPart & SecondPart;
