import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { GAME_IDS } from '../../src/games/catalogue';
import { shell } from '../../src/ui/kit/words/shell.zh-TW';
import { setUp } from '../../src/ui/shelf/words/set-up.zh-TW';
import { atFirstAction, stagedGame } from '../staged-games';
import { test } from './own-host';
import {
  actionsLeft,
  button,
  confirm,
  hand,
  openGame,
  readLog,
  supply,
  tap,
} from './table-controls';

const speaks = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

async function choose(page, opener, language) {
  await button(page, opener).click();
  await button(page, language).click();
}

test('a game goes on in Chinese from where it was, and back in English', async ({ page }) => {
  await openGame(page, stagedGame(['human', 'regular'], atFirstAction));
  await tap(supply(page).getByRole('button').first());
  await confirm(page);
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
  const before = { hand: await hand(page).ariaSnapshot(), log: await readLog(page) };

  await choose(page, 'Pause', '繁體中文');
  await expect(page.getByRole('img', { name: '剩 2 個行動' })).toBeVisible();
  await expect(page).toHaveTitle('碳塔');
  await expect(page).toHaveURL(/\?save=staged$/);
  await page.reload();
  await speaks(page, 'zh-TW');
  await button(page, '紀錄').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(before.log.length);
  await expect(page.getByRole('dialog')).toContainText('Ada拿了');
  await button(page, '關閉').click();

  await choose(page, '暫停', 'English');
  await expect(actionsLeft(page)).toHaveAccessibleName('2 actions left');
  expect({ hand: await hand(page).ariaSnapshot(), log: await readLog(page) }).toEqual(before);
});

test('with storage blocked, the game stays and the language waits for the shelf', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('./?game=reactor-99&seats=human,regular&seed=7');
  await choose(page, 'Pause', '繁體中文');
  await expect(page.getByText('the language will change when you leave')).toBeVisible();
  await button(page.getByRole('dialog'), 'Leave').click();
  await button(page.getByRole('dialog', { name: 'Leave this game?' }), 'Leave').click();
  await expect(page.getByRole('heading', { name: '碳塔' })).toBeVisible();
  await expect(page.getByText('機器翻譯。 The Chinese is a machine translation.')).toBeVisible();
});

test.describe('on a first visit in Chinese', () => {
  test.use({ locale: 'zh-TW' });

  /** Two English words in a row, in the text or the labels. Titles and names have capitals. */
  const englishOn = async (page) =>
    (await page.locator('body').ariaSnapshot())
      .replaceAll(/^ *- '?\/?\w+|\[.*?\]|The Chinese is a machine translation/gm, '')
      .match(/\b[a-z]{2,} [a-z]{2,}\b/g);

  const OWN_FIELD = { 'power-grid': '地圖', 'power-play': '陣營' };

  for (const [place, game] of GAME_IDS.entries()) {
    test(`the set-up, rules, guide and table of ${game} have no English`, async ({ page }) => {
      const { shelf } = shell;
      await page.goto('./');
      await button(page, shelf.newGameOf('')).nth(place).click();
      await page
        .getByRole('dialog')
        .getByText(OWN_FIELD[game] ?? setUp.start)
        .first()
        .waitFor();
      expect(await englishOn(page), 'set-up').toBeNull();

      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await page.reload();
      await button(page, shelf.rulesOf('')).nth(place).click();
      await page.getByRole('tabpanel').waitFor();
      expect(await englishOn(page), 'rules').toBeNull();

      const guide = readFileSync(`src/ui/games/${game}/box.ts`, 'utf8').includes('guide:');
      for (const query of [...(guide ? [`guide=${game}`] : []), `game=${game}&seed=7`]) {
        await page.goto(`./?${query}`);
        await button(page, '暫停').waitFor();
        expect(await englishOn(page), query).toBeNull();
      }
    });
  }

  test('nor have the Lab, free stacking and the fault in a link', async ({ page }) => {
    for (const query of ['lab', 'workshop', 'workshop=games', 'stack', 'game=power-on&sead=7']) {
      await page.goto(`./?${query}`);
      await page.getByRole('button').first().waitFor();
      expect(await englishOn(page), query).toBeNull();
    }
    await expect(page.getByRole('alert')).toContainText('你是指 "seed" 嗎？');
  });
});
