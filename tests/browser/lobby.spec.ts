// All that lies around a room's table.

import { expect, type Page } from '@playwright/test';
import { test as onStaticHost } from './own-host';
import { giveName, PHONE, roomFor, seats, sitDown, startGame, test } from './room-controls';
import { button, region } from './table-controls';

const heading = (page: Page, name: string) => page.getByRole('heading', { name });

async function askForRoom(page: Page) {
  await page.goto('./');
  await button(page, 'New game of Reactor 99').click();
  await button(page, 'Play on separate devices').click();
  await button(page, 'Open the room').click();
}

test('a room is opened, joined by its code, found on the shelf, and moved to another device', async ({
  page,
  device,
}) => {
  await page.addInitScript(() => {
    // As over plain http.
    delete Navigator.prototype.clipboard;
    // A refusal that is caught is not logged.
    addEventListener('securitypolicyviolation', ({ blockedURI }) => console.error(blockedURI));
  });
  await askForRoom(page);
  await expect(page.getByText('Other devices cannot reach this room yet')).toBeVisible();
  await button(page, 'Copy').click();
  await page.getByLabel('Your name').press('ControlOrMeta+V');
  await expect(page.getByLabel('Your name')).toHaveValue(page.url().slice(0, 16));
  await giveName(page, '<b>Ada</b>');
  const code = new URL(page.url()).searchParams.get('room');

  const phone = await device(PHONE);
  await phone.goto('./');
  await button(phone, 'Join a room').tap();
  await phone.getByLabel('Room code').fill(`${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase());
  await phone.keyboard.press('Enter');
  await giveName(phone, '<b>ada</b>');
  await expect(phone.getByRole('alert')).toContainText('has that name');
  await giveName(phone, 'Ben');
  await expect(seats(page)).toHaveText(['<b>Ada</b> You', 'Ben Here']);
  await phone.goBack();
  await expect(seats(page).last()).toHaveText('Ben Away');
  await startGame(page);
  // The shelf asks again when it comes back into sight.
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(region(phone, 'Your rooms'), /^(Your turn, Ben|Waiting for <b>Ada<\/b>)/).tap();
  await button(phone, 'Pause').waitFor();

  await button(page, 'Pause').click();
  await button(page, 'Move my seat').click();
  await phone.goto(await page.getByLabel('Private link').inputValue());
  await expect(heading(page, 'Your seat is open somewhere else')).toBeVisible();
  await button(phone, 'Pause').waitFor();
  expect(phone.url()).toBe(page.url());
  expect(phone.url()).toMatch(/\?room=\w{8}$/);
});

test('one browser holds a seat and the shared screen, and an old tab updates into its seat', async ({
  page,
  context,
  baseURL,
}) => {
  const code = await roomFor(baseURL, 'reactor-99', ['human', 'human']);
  // Not the usual page, which fails on the refusal in its console.
  const player = await context.newPage();
  await sitDown(player, code, 'Ada');
  await page.goto(`./?room=${code}&screen`);
  await expect(seats(page).first()).toHaveText('Ada Here');

  await player.route(
    '**/rooms/join',
    (route) => route.continue({ postData: { ...route.request().postDataJSON(), build: 'old' } }),
    { times: 1 },
  );
  await player.reload();
  await button(player, 'Update').click();
  await expect(seats(player).first()).toHaveText('Ada You');
});

onStaticHost('a static host says that rooms need a server', async ({ context }) => {
  const page = await context.newPage();
  await askForRoom(page);
  await expect(page.getByRole('alert')).toContainText('Rooms need a server');
});
