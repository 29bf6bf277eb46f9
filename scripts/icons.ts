// Draws the installed app's icons from public/icon.svg. Run `npm run icons` after changing that.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './find-browser.js';

/** A launcher cuts its own shape from an icon that `bleeds`, so that one has no clear corners. */
const ICONS = [
  { name: '192', pixels: 192, scale: 1, bleeds: false },
  { name: '512', pixels: 512, scale: 1, bleeds: false },
  { name: 'apple-touch', pixels: 180, scale: 1, bleeds: true },
  { name: 'maskable', pixels: 512, scale: 0.8, bleeds: true },
];

const source = `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`;
const picture = (scale: number, mask = 'none') =>
  `<img src="${source}" style="position: fixed; inset: 0; width: 100%; scale: ${scale}; mask: ${mask}">`;

/** Ever smaller copies, with their soft rims cut off, carry the colours at the edge outwards. */
function bleeding(scale: number): string {
  const scales = Array.from({ length: 61 }, (_, step) => scale + (60 - step) / 100);
  return scales.map((each) => picture(each, `url(${source}) center / 97% no-repeat`)).join('');
}

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { name, pixels, scale, bleeds } of ICONS) {
  await page.setViewportSize({ width: pixels, height: pixels });
  await page.setContent(bleeds ? bleeding(scale) : picture(scale));
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
