import { expect, test } from 'vitest';
import { energySoFar } from '../../../../src/rules/carbon/energy';
import { effectiveDemand } from '../../../../src/rules/carbon/city-choice';
import { powerFailureRules as rules } from '../../../../src/rules/carbon/power-failure/rules';
import { choiceOf } from '../../../../src/ui/carbon/choice/choice';
import { outlookOf } from '../../../../src/ui/carbon/choice/outlook';
import { proposalOf } from '../../../../src/ui/carbon/choice/proposal';
import { atFirstAction, stagedGame } from '../../../staged-games';

const inHand = (wanted) => (view) => {
  const card = view.hand.find(wanted);
  return card && { kind: 'hand', card };
};
const event = (kind) => inHand(({ effect }) => effect?.kind === kind);

/** The view once these moves are made, and their blocks have stood. */
function after(state, moves) {
  for (const move of moves) state = rules.apply(state, move).state;
  while (state.phase.step === 'stacking') {
    const stood = { type: 'stack', seat: 0, outcome: 'stood', blocks: [...state.tower, null] };
    state = rules.tower.apply(state, stood).state;
  }
  return rules.view(state, 0);
}

test.each([
  ['running plants', () => ({ kind: 'plants', source: 'gas' })],
  ['building a hydro plant', inHand(({ source }) => source === 'hydro')],
  ['buying power', event('power-purchase')],
  ['lowering a demand', event('saving-rewards')],
  ['fast-tracking a green plant', event('fast-track')],
])('the outlook for %s is what then happens', (_, thingIn) => {
  const choiceIn = (view) => thingIn(view) && choiceOf(view, thingIn(view));
  const match = stagedGame(['human', 'regular'], (view) => {
    const choice = atFirstAction(view) && choiceIn(view);
    const legal = choice && !proposalOf(rules, view, choice).refusal;
    return legal && outlookOf(view, choice)?.reached.length > 0;
  });
  const view = match.view(0);
  const { energy, reached } = outlookOf(view, choiceIn(view));
  const then = after(match.store.getState().state, proposalOf(rules, view, choiceIn(view)).moves);
  // A seller's draw may change the weather, which nobody can foresee.
  expect(energySoFar({ ...then, weather: view.weather }).total).toBe(energy);
  expect(then.cityRow.filter((city) => effectiveDemand(then, city) <= energy)).toEqual(reached);
});
