// Reads the build, so that the libraries are checked with the source, and as they are sent.

import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers';
import { data, has, OLDEST } from './support';
import { tooNewCss } from './too-new-css';
import { tooNewScript } from './too-new-script';

/** A browser that is without one of these ignores it, and the page is only a little plainer. */
const HARMLESS_CSS =
  /^(cursor|forced-color-adjust|scrollbar-(color|width)|text-(autospace|wrap))\b/;

const NOT_NEEDED = {
  'looked for before it is used': [
    '.captureStackTrace()',
    'Error.captureStackTrace',
    '.checkVisibility()',
    '.fromHex()',
    'Uint8Array.fromHex',
    'navigator.connection',
    'navigator.wakeLock',
    '.startViewTransition()',
  ],
  'for HTML textures, which three has and the game does not use': [
    '.requestPaint()',
    '.getElementImageDefaultSize()',
    '.texElementSubImage2D()',
  ],
};

const built = (ending) =>
  readdirSync('dist/web', { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`dist/web/${path}`, 'utf8'));

test('the style sheets need nothing that the oldest browsers are without', () => {
  const sheets = built('.css');
  expect(sheets).not.toHaveLength(0);
  expect(sheets.flatMap(tooNewCss).filter((feature) => !HARMLESS_CSS.test(feature))).toEqual([]);
});

test('the scripts need nothing that the oldest browsers are without', () => {
  expect(tooNewScript(built('.js')).toSorted()).toEqual(
    Object.values(NOT_NEEDED).flat().toSorted(),
  );
});

test.each([
  ['a { justify-content: safe center }', 'justify-content: safe'],
  ['a { place-content: safe center }', 'place-content: safe'],
  ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
  ['a { user-select: none }', 'user-select'],
  ['a { --ink: light-dark(red, blue) }', 'light-dark()'],
  ['a { color: rgb(from red r g b) }', 'rgb(from)'],
  ['a { height: 1cap }', 'the unit cap'],
  ['a:user-invalid { color: red }', ':user-invalid'],
  ['a { & b { color: red } }', 'nesting'],
  ['a::backdrop { color: var(--ink) }', 'var() in ::backdrop'],
  ['@starting-style { a { color: red } }', '@starting-style'],
  ['@container style(--wide: 1) { a { color: red } }', '@container style()'],
])('the check catches %s', (css, feature) => {
  expect(tooNewCss(css)).toEqual([feature]);
});

test.each([
  ['Object.groupBy(cards, kindOf)', 'Object.groupBy'],
  ['AbortSignal.any(signals)', 'AbortSignal.any'],
  ['requestIdleCallback(save)', 'requestIdleCallback'],
  ['card.checkVisibility()', '.checkVisibility()'],
  ['seen.isSubsetOf(deck)', '.isSubsetOf()'],
])('the check catches %s', (script, feature) => {
  expect(tooNewScript([script])).toContain(feature);
});

test('an older browser can parse the script that turns it away', () => {
  const script = readFileSync('dist/web/browser-check.js', 'utf8');
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
});

test.each(Object.entries(OLDEST))('the features that it tries came with %s %s', (name, oldest) => {
  const { javascript, css } = data;
  const tried = [
    javascript.builtins.Array.toSorted,
    javascript.regular_expressions.lookbehind_assertion,
    css.types.color['color-mix'],
    css.selectors.has,
  ];
  const releases = Object.keys(data.browsers[name].releases).toSorted((a, b) => a - b);
  const passes = (version) => tried.every((feature) => has(name, version, feature));
  expect(releases.find(passes)).toBe(oldest);
});

test('the manual states the versions that the build is for', () => {
  const rows = readFileSync('docs/hosts/hosting.md', 'utf8').replaceAll(/ +/g, ' ');
  const { ios, safari, chrome, firefox } = OLDEST_BROWSERS;
  expect(rows).toContain(`| ${ios} | ${safari} | ${chrome} | ${firefox} |`);
});
