import { expect } from '@playwright/test';
import { saveOf } from '../../src/files/save';
import { atFirstAction, stagedGame } from '../staged-games';
import { chooseFile, PHOTO } from './file-controls';
import { button, hand, readLog, test } from './table-controls';

const NAMES = ['<b>Ada</b> =1+1', '小明 <img src=x>'];

function savedGame() {
  const save = JSON.parse(JSON.stringify(saveOf(stagedGame(['human', 'regular'], atFirstAction))));
  NAMES.forEach((name, seat) => (save.setup.seats[seat].name = name));
  return save;
}

const importFile = (page, content) => chooseFile(button(page, 'Import a game'), content);

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await button(page, 'Saved games').click();
});

test('a save that was edited in Notepad opens, and the names in it stay text', async ({ page }) => {
  const text = JSON.stringify(savedGame(), null, 2).replaceAll('\n', '\r\n');
  await importFile(page, Buffer.from(`\uFEFF// Sunday\r\n${text.slice(0, -1)},}`, 'utf16le'));
  await expect(hand(page)).toBeVisible();
  for (const name of NAMES) await expect(page.getByText(name).first()).toBeVisible();
  expect((await readLog(page)).join()).toMatch(/<b>Ada<\/b> =1\+1|小明 <img src=x>/);

  await button(page, 'Leave').click();
  for (const name of NAMES) await expect(button(page, /^Continue/)).toContainText(name);
});

test('a faulty file is told by its place and cause, and nothing is imported', async ({ page }) => {
  const text = JSON.stringify(savedGame());
  const faults = [
    [text.slice(0, 2000), /line 1, column \d+: the file is cut off/],
    [text.replace('"seed"', '"sead"'), 'setup: unknown key "sead"; did you mean "seed"?'],
    [text.replace('"moves":[', '$&{"type":"cheat"},'), 'record.moves[0].type: must be "take"'],
    [text.replace(/"version":\d/, '"version":3'), 'version 3, from a newer Carbon Tower'],
    ['['.repeat(100_000), 'nested more than 32 deep'],
    [PHOTO, /text/],
  ];
  for (const [content, message] of faults) {
    await importFile(page, content);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('alert')).toContainText(
      /^ours.json was not imported. It is not a saved game/,
    );
  }
  // No file so large is made: its size alone refuses it.
  await page.evaluate(() => Object.defineProperty(File.prototype, 'size', { value: 2 ** 30 }));
  await importFile(page, text);
  await expect(page.getByRole('alert')).toContainText('larger than the 500 MB limit');
  await page.reload();
  await button(page, 'Saved games').click();
  await expect(page.getByText('No games are saved')).toBeVisible();
});
