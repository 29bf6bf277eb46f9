import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import { whilePainted } from './paint';

// axe's own adapter sends its unminified source twice for each run, which costs more than the run.
const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

async function runAxe(within: string) {
  const { violations } = await window.axe.run(within, {
    resultTypes: ['violations'],
    // Finding a selector for each element is slow, and its HTML names it as well.
    selectors: false,
  });
  return violations.map(({ id, impact, nodes }) => ({
    id,
    impact,
    elements: nodes.map(({ html }) => html),
  }));
}

/** All that axe finds on the page, or `within` a part of it. */
export async function axeViolations(page: Page, within = 'html') {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(readFileSync(AXE, 'utf8'));
  return whilePainted(page, () => page.evaluate(runAxe, within));
}

export async function seriousFaults(page: Page, within?: string): Promise<string[]> {
  return (await axeViolations(page, within))
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, elements }) => elements.map((html) => `${id}: ${html}`));
}
