// What a sweep can ask of a page, and on which screens.

import { gridFaults } from '../grid-faults';
import { layoutFaults } from '../layout-faults';
import { OLDER_NEWS, PICTURED, UNREAD } from '../pictured';
import { playFaults } from '../play-faults';
import { readingFaults } from '../reading-faults';
import { screen, type Screen } from '../screens';
import { seriousFaults } from '../serious-faults';
import { awkwardControls } from './awkward-controls';
import { insetFaults } from './inset-faults';
import type { Check } from './sweep';
import { textSizes } from './text-sizes';

const DESKTOP = screen(1440, 900);
export const LAPTOP = screen(1280, 720);
export const TABLET = screen(1180, 820);
export const UPRIGHT_TABLET = screen(820, 1180);
export const SMALL_TABLET = screen(1024, 768);
export const UPRIGHT_SMALL_TABLET = screen(768, 1024);
export const PHONE = screen(390, 844);
export const LEVEL_PHONE = screen(844, 390);

export const doubled = (one: Screen): Screen => ({ ...one, text: 32 });
const atBothSizes = (...screens: Screen[]) => [...screens, ...screens.map(doubled)];

/** Those on which a tower game shows all its boards at once. */
export const ROOMY = [DESKTOP, LAPTOP, TABLET, UPRIGHT_TABLET, SMALL_TABLET, UPRIGHT_SMALL_TABLET];

/** With a notch, a status bar or a home bar, as the installed app meets them. */
export const INSET: Screen[] = [
  { ...TABLET, insets: { top: 24, right: 0, bottom: 20, left: 0 } },
  { ...UPRIGHT_TABLET, insets: { top: 24, right: 0, bottom: 20, left: 0 } },
  { ...LEVEL_PHONE, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { ...PHONE, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
];

export const on = (screens: readonly Screen[], check: Check): Check => ({ ...check, screens });

export const towerTableFits: Check = {
  screens: [...atBothSizes(...ROOMY), PHONE, LEVEL_PHONE],
  faults: (page) => page.evaluate(layoutFaults),
};

export const gridTableFits: Check = {
  screens: atBothSizes(
    DESKTOP,
    screen(1366, 640),
    LAPTOP,
    TABLET,
    SMALL_TABLET,
    UPRIGHT_TABLET,
    PHONE,
  ),
  // Only a phone with large text may have to scroll.
  faults: (page, { text, width }) => page.evaluate(gridFaults, text > 16 && width < 400),
};

export const playTableFits: Check = {
  screens: [screen(1920, 1080), LAPTOP, TABLET, SMALL_TABLET, UPRIGHT_TABLET, PHONE],
  faults: (page) => page.evaluate(playFaults),
};

/** On a phone whose browser doubles the size of text. */
export const readable: Check = {
  screens: [PHONE, LEVEL_PHONE].map(doubled),
  faults: (page) => page.evaluate(readingFaults),
};

/** On Power Play's table, whose tracks are pictures. */
export const namesAreWhole: Check = {
  screens: [TABLET, UPRIGHT_TABLET, SMALL_TABLET],
  faults: (page) => page.evaluate(readingFaults, `${UNREAD}, [data-part^=track-]`),
};

export const clearOfEdges: Check = {
  screens: INSET,
  faults: (page, { insets }) => page.evaluate(insetFaults, [insets, OLDER_NEWS]),
};

/** What a table pushed under the home bar would stay there, and its menu would lie over the rest. */
export const pageStaysStill: Check = {
  screens: INSET,
  async faults(page) {
    const hidden = await page
      .locator('main')
      .evaluate((main) => main.scrollHeight - main.clientHeight);
    return hidden < 2 ? [] : [`the page scrolls by ${hidden}`];
  },
};

export const servesAFinger: Check = {
  screens: atBothSizes(UPRIGHT_TABLET),
  async faults(page) {
    const over = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    return [...(await page.evaluate(awkwardControls)), ...(over ? [`${over} px too wide`] : [])];
  },
};

export const passesAxe: Check = {
  screens: [UPRIGHT_TABLET],
  faults: (page) => seriousFaults(page),
};

/** For the tables without a tower: all text doubles, and none is cut, overlaid or out of reach. */
export function withDoubledText(): Check[] {
  const screens = [DESKTOP, TABLET, UPRIGHT_TABLET, PHONE];
  const usualSizes = new Map();
  const doubles: Check = {
    screens: atBothSizes(...screens),
    inOrder: true,
    async faults(page, { width, text }, tab) {
      const sizes = await page.evaluate(textSizes, PICTURED);
      if (sizes.filter(({ size }) => size).length <= 5) return ['next to no text shows'];
      if (text === 16) {
        usualSizes.set(`${width} ${tab}`, sizes);
        return [];
      }
      const usual = usualSizes.get(`${width} ${tab}`) ?? usualSizes.get(`${width} 0`);
      if (sizes.length !== usual.length) return ['the words change with their size'];
      return sizes
        .filter(({ size }, index) => size && size < 1.99 * usual[index].size)
        .map(({ words, size }) => `${words} is ${size} px`);
    },
  };
  const large = screens.map(doubled);
  const reads: Check = { screens: large, faults: (page) => page.evaluate(readingFaults, UNREAD) };
  return [doubles, reads, on(large, pageStaysStill)];
}
