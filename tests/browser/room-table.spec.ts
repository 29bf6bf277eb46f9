// Every card of Last One Standing begins with a block in the hand, so no step depends on the deal.

import { expect } from '@playwright/test';
import { PHONE, roomFor, sitDown, startGame, test } from './room-controls';
import { blockInHand, shows, stage } from './stacking-controls';
import { button, expected, part } from './table-controls';

test('only the stacker has the controls, through a lost line, a reload and a cover', async ({
  page: ben,
  device,
  baseURL,
}) => {
  const code = await roomFor(baseURL, 'last-one-standing', ['human', 'human'], {
    setup: { first: 0 },
  });
  const ada = await device(PHONE);
  let line;
  await ada.routeWebSocket(/rooms/, (socket) => {
    line = [socket, socket.connectToServer()];
  });
  await sitDown(ada, code, 'Ada');
  await sitDown(ben, code, 'Ben');
  await startGame(ada, ben);
  await expect(ada).toHaveTitle(/Your move/);
  await expect(ben).toHaveTitle(/Waiting for Ada/);

  // Both taps leave before the first is answered.
  await part(ada, 'deck').evaluate((deck) => [deck.click(), deck.click()]);
  await blockInHand(ada);
  await expect(expected(ben)).toHaveText('Ada is stacking.');
  await shows(ben, 'phase', 'held');
  await expect(stage(ben)).toHaveAttribute('data-by-person', 'false');
  await expect(expected(ada)).not.toHaveText(/could not/);
  await expect(button(ada, 'Hint')).toHaveCount(0);

  const joining = new Promise((resolve) => void ada.route('**/rooms/join', resolve, { times: 1 }));
  await Promise.all(line.map((end) => end.close()));
  await expect(ada.getByText('The connection is lost')).toBeVisible();
  await expect(ada.locator('[inert] [data-tower-stage]')).toHaveCount(1);
  await expect(ben.getByText('Ada is away.')).toBeVisible();
  await (await joining).continue();
  await expect(ada.getByRole('application')).toBeFocused();

  await ada.reload();
  await expect(ada.getByRole('application')).toBeFocused();
  await button(ben, 'React').click();
  await button(ben, 'Your move!').click();
  await expect(ada.getByRole('log', { name: 'Reactions' })).toHaveText('Ben Your move!');

  await ada.close();
  await button(ben, 'Let a bot play').click();
  await expect(button(ben, /Ada\s*a bot plays/)).toBeVisible();
});
