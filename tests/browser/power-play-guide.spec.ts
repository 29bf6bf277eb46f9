import { expect, type Page } from '@playwright/test';
import { DESIGNS } from '../../src/rules/power-play/cards';
import { playGuideText } from '../../src/ui/games/power-play/words/guide';
import { playGuide } from '../../src/ui/games/power-play/words/guide.zh-TW';
import { playRules } from '../../src/ui/games/power-play/words/rules.zh-TW';
import { guideText } from '../../src/ui/guide/words/guide';
import { guide } from '../../src/ui/guide/words/guide.zh-TW';
import { shell } from '../../src/ui/kit/words/shell.zh-TW';
import { seriousFaults } from './serious-faults';
import { shortenWaits } from './short-waits';
import { button, test } from './table-controls';

test.beforeEach(({ page }) => shortenWaits(page));

const language = { guide, playGuide, playRules, shell };

const ENGLISH = { guide: guideText, playGuide: playGuideText };

/**
 * In the page: the coach's title, and where to press. That is its Next button if it has one, or else
 * the control that its pointer has come to rest on.
 */
function readCoach(next: string) {
  const coach = document.querySelector('aside');
  const ring = document.querySelector('[data-coach-pointer]')?.getBoundingClientRect();
  const isRinged = (box) => ['x', 'y', 'width'].every((of) => Math.abs(box[of] - ring?.[of]) < 1);
  const control =
    [...coach.querySelectorAll('button')].find(({ textContent }) => textContent === next) ??
    [...document.querySelectorAll('button')].find((each) => isRinged(each.getBoundingClientRect()));
  const isReady = control && !control.matches('[data-settling], [aria-pressed=true]');
  const box = isReady && control.getBoundingClientRect();
  return {
    title: coach.querySelector('h2').textContent,
    spot: box && { x: box.x + box.width / 2, y: box.y + box.height / 2 },
  };
}

/** Does as the coach says until it takes its leave, and gives the titles of its cards. */
async function followCoach(page: Page, { guide }, press): Promise<Set<string>> {
  const titles = new Set<string>();
  await expect(async () => {
    const { title, spot } = await page.evaluate(readCoach, guide.next);
    titles.add(title);
    if (spot) await press(spot);
    expect(title).toBe(guide.farewell.title);
  }).toPass({ intervals: [30] });
  return titles;
}

function lessonsOf({ playGuide: text }): string[] {
  const { goal, keep, deploy, outlook, attack, quest, powerPlay, respond, pass, rule } = text;
  const { encounter, effects, influence, victor } = text.roundEnd;
  return [goal, keep, deploy, outlook, attack, quest, powerPlay, respond, pass]
    .concat(encounter, effects, influence, victor, rule)
    .map(({ title }) => title);
}

test('the pointer alone leads from the shelf through a round, to a real game', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Learn to play Power Play').click();
  const titles = await followCoach(page, ENGLISH, ({ x, y }) => page.mouse.click(x, y));
  expect([...titles]).toEqual(expect.arrayContaining(lessonsOf(ENGLISH)));

  await button(page, 'Play a real game').click();
  await expect(page).toHaveURL(/\?save=/);
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  test('the guided round is played by touch, in Chinese', async ({ page }) => {
    await page.goto('./?guide=power-play&lang=zh-TW');
    const titles = await followCoach(page, language, ({ x, y }) => page.touchscreen.tap(x, y));
    expect([...titles]).toEqual(expect.arrayContaining(lessonsOf(language)));
  });
});

/** The cards whose words run over their edge, or leave less than a sixth of it to the picture. */
const crampedAmong = (cards: HTMLElement[]) =>
  cards
    .filter((card) => {
      const face = card.firstElementChild;
      const overflows =
        face.scrollHeight > face.clientHeight || face.scrollWidth > face.clientWidth;
      return overflows || card.querySelector('img').height < face.clientHeight / 6;
    })
    .map((card) => card.ariaLabel);

for (const [lang, rules, tab] of [
  ['en', 'Rules of Power Play', 'The cards'],
  ['zh-TW', language.shell.shelf.rulesOf('廢墟爭霸'), language.playRules.cards.title],
]) {
  test(`the rules show every card whole, on a desk and on a phone (${lang})`, async ({ page }) => {
    await page.goto(`./?lang=${lang}`);
    await button(page, rules).click();
    await page.getByRole('tab', { name: tab }).click();
    const cards = page.getByRole('tabpanel').getByRole('img');
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 844 });
      let shown = 0;
      for (const set of await page.getByRole('radio').all()) {
        await set.check();
        shown += await cards.count();
        expect(await cards.evaluateAll(crampedAmong)).toEqual([]);
      }
      expect(shown).toBe(Object.keys(DESIGNS).length);
    }
  });
}

test('no page of the rules has a serious fault of access', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Rules of Power Play').click();
  await expect(page.getByRole('tab')).toHaveCount(7);
  for (const chapter of await page.getByRole('tab').all()) {
    await chapter.click();
    expect(await seriousFaults(page, 'dialog')).toEqual([]);
  }
});
