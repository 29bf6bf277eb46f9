import { expect, test } from 'vitest';
import { DECK } from '../../../../src/rules/power-on/deck';
import { TERMS } from '../../../../src/rules/power-on/terms';
import { logLine } from '../../../../src/ui/games/carbon/log-line';
import { endWarning } from '../../../../src/ui/games/carbon/table/expectation';
import { cardText } from '../../../../src/ui/games/carbon/words/cards';
import { refusalText } from '../../../../src/ui/games/carbon/words/refusals';
import { edition } from '../../../../src/ui/games/power-on/edition';
import { powerOnText } from '../../../../src/ui/games/power-on/words/table';
import { nameSeats } from '../../../../src/ui/kit/seats';
import { stagedGame } from '../../../staged-games';

const { words } = edition;
const OF_POWER_FAILURE = /block|fuel|last round|full hand/i;

const staged = (wanted) => stagedGame(['human', 'regular'], wanted, { game: 'power-on' });

test('no card, rule or line of the log speaks the words of Power Failure', () => {
  const match = staged(({ phase, collapses }) => phase.step === 'over' && collapses > 1);
  const seats = nameSeats(match.setup.seats);
  const log = match.log(0).flatMap((event) => logLine(event, seats, edition)?.text ?? []);
  const cards = DECK.actions.map((card) => cardText.describe(card, TERMS, words));
  const texts = [...log, ...cards, JSON.stringify(powerOnText)];
  expect(texts.filter((text) => OF_POWER_FAILURE.test(text))).toEqual([]);
  expect(log).toContainEqual(expect.stringMatching(/missed a turn/));
});

test('a nuclear plant and its refusal both name the waste facility', () => {
  const plant = { type: 'plant', source: 'nuclear' };
  expect(cardText.rules(plant, TERMS, words)).toBe(
    'Discard 1 uranium (or any 2 cards) and 1 waste facility to make 6 energy.',
  );
  const refusal = { reason: 'not-enough-fuel', source: 'nuclear', needed: 1, held: 0 };
  expect(refusalText(refusal, [], words)).toMatch(/waste disposal facility.*1 short/);
});

test('the end is announced once a single turn could bring it', () => {
  const view = staged(() => true).view(0);
  const warnings = [3, 2, 0].map((cityDeckSize) => endWarning({ ...view, cityDeckSize }, edition));
  expect(warnings).toEqual([
    null,
    '3 more cities won end the game',
    'The next city won ends the game',
  ]);
});
