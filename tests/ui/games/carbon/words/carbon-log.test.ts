import { expect, test } from 'vitest';
import { logLine } from '../../../../../src/ui/games/carbon/log-line';
import { edition } from '../../../../../src/ui/games/power-failure/edition';
import { edition as powerOn } from '../../../../../src/ui/games/power-on/edition';
import { nameSeats } from '../../../../../src/ui/kit/seats';
import { stagedGame } from '../../../../staged-games';

const match = stagedGame(['human', 'regular'], ({ phase }) => phase.step === 'over');
const linesFor = (viewer) =>
  match.log(viewer).flatMap((event) => logLine(event, nameSeats(match.setup.seats), edition) ?? []);

test('a whole game reads as sentences, under a heading for each turn', () => {
  const lines = linesFor(0);
  const headings = lines.filter(({ tone }) => tone === 'heading');
  expect(headings).toHaveLength(match.view(0).turn.number);
  for (const { text } of lines.filter((line) => !headings.includes(line))) {
    expect(text).toMatch(/^[A-Z].*\.$/);
    expect(text).not.toMatch(/undefined|NaN|\[object/);
  }
});

test('the log names the cards that its reader drew, and only counts a rival’s', () => {
  const texts = linesFor(0).map(({ text }) => text);
  expect(texts).toContain('Bartholomew drew 5 cards.');
  expect(texts).toContainEqual(expect.stringMatching(/^Ada drew \D+ and \D+\.$/));
});

test('the log gives a city’s stars only in the game where won cities lie face up', () => {
  const won = { type: 'cities-won', seat: 1, cities: [{ name: 'Gullhaven', stars: 2 }] };
  const [faceDown, faceUp] = [edition, powerOn].map(
    (each) => logLine(won, nameSeats(match.setup.seats), each).text,
  );
  expect(faceDown).toBe('Bartholomew powered Gullhaven.');
  expect(faceUp).toBe('Bartholomew powered Gullhaven, for 2 stars.');
  expect(linesFor(0).filter(({ text }) => /\d stars?/.test(text))).toEqual([]);
});
