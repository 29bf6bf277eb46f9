import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { BOXES } from '../../../src/ui/games/boxes';

test.each([
  ['power-failure', /House rule<\/b> [^<]*rounds[^<]*no city/i],
  ['power-on', /House rule<\/b> [^<]*rounds[^<]*no city/i],
  ['power-play', /House rule<\/b> [^<]*20/],
  ['power-grid', /Ruling<\/b> [^<]*hybrid/i],
  ['reactor-99', /Ruling<\/b> \w/],
])('the rules of %s label what is ours', async (game, labelled) => {
  const { chapters } = await BOXES[game].help();
  const pages = chapters.map(({ page }) => renderToStaticMarkup(page)).join();
  expect(pages).toMatch(/Ruling<\/b> \w/);
  expect(pages).toMatch(labelled);
});
