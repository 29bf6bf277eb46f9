import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { SourceIcon } from '../../../src/ui/games/carbon/cards/icons';
import { SeatBadge } from '../../../src/ui/kit/SeatBadge';

/** The lines of a drawing, without its colours. */
const outlineOf = (part, props) =>
  renderToStaticMarkup(createElement(part, props))
    .match(/ d="[^"]+"/g)
    .join();

test('without colour, each of six seats has a symbol of its own', () => {
  const outlines = [0, 1, 2, 3, 4, 5].map((seat) => outlineOf(SeatBadge, { seat }));
  expect(new Set(outlines).size).toBe(6);
});

test('without colour, each source of energy has a symbol of its own', () => {
  const sources = ['coal', 'gas', 'nuclear', 'solar', 'wind', 'hydro'];
  const outlines = sources.map((source) => outlineOf(SourceIcon, { source }));
  expect(new Set(outlines).size).toBe(sources.length);
});
