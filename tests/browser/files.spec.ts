import { expect } from '@playwright/test';
import { saveOf } from '../../src/files/save';
import { atFirstAction, stagedGame } from '../staged-games';
import { button, hand, readLog, test } from './table-controls';

const NAMES = ['<b>Ada</b> =1+1', '小明 <img src=x>'];

function savedGame() {
  const save = JSON.parse(JSON.stringify(saveOf(stagedGame(['human', 'regular'], atFirstAction))));
  NAMES.forEach((name, seat) => (save.setup.seats[seat].name = name));
  return save;
}

async function importFile(page, content) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import a game').click();
  const buffer = Buffer.from(content);
  await (await choosing).setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
}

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
    [text.replace('"moves":[', '$&{"type":"cheat"},'), 'record.moves[0]: illegal move'],
    [text.replace('"version":1', '"version":2'), 'version 2, from a newer Carbon Tower'],
    ['['.repeat(100_000), 'nested more than 32 deep'],
    [text.padEnd(10 * 1024 * 1024 + 1), 'larger than the 10 MB limit'],
  ];
  for (const [content, message] of faults) {
    await importFile(page, content);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.reload();
  await button(page, 'Saved games').click();
  await expect(page.getByText('No games are saved')).toBeVisible();
});
