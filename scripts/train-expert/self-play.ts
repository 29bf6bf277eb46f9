// Duels between quick bots, kept as the features of each turn's end and who won.

import { duellistFeatures, cardFeatures, fieldFeatures } from '../../src/bots/carbon/duel-features';
import { gridOf } from '../../src/bots/carbon/grid';
import { outlookOf } from '../../src/bots/carbon/outlook';
import { regularMove } from '../../src/bots/carbon/regular';
import { EXPERT_WEIGHTS, WEIGHTS } from '../../src/bots/carbon/weights';
import { CATALOGUE } from '../../src/games/catalogue';
import { towerRisk } from '../../src/hands/risk';
import { settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { totalStars } from '../../src/rules/carbon/cards';
import { deciderOf } from '../../src/rules/carbon/decider';
import { createRandom, nextFraction, pick } from '../../src/rules/core/random';

/** The share of choices made at random, so that the bots' habits are not all that is seen. */
const WHIMS = { action: 0.03, cities: 0.1 };
/** Mostly the standard table, and enough of others that the tower's risk is not taken for granted. */
const TABLES = [
  ...Array(6).fill(['standard', 'regular']),
  ['standard', 'expert'],
  ['easier', 'regular'],
  ['harder', 'regular'],
];

/** `before` is the state at the turn's last move, and `after` the next player's. */
function featuresOf(rules, view, outlook, before, after) {
  const { seat } = before.turn;
  const [own, rival] = [after.players[seat], after.players[1 - seat]];
  const stayed = (place) =>
    after[place].filter(({ id }) => before[place].some((card) => card.id === id));
  const [supply, row] = [stayed('supply'), stayed('cityRow')];
  const field = {
    row,
    cityDeck: before.cityDeck,
    height: after.tower.length,
    // A turn that begins with an audit is already waiting for its blocks.
    audit: rules.pending(after)[0].of ?? rival.auditBlocks,
    rivalMissesTurn: before.players[1 - seat].missesTurn,
    lead: totalStars(own.cities) - totalStars(rival.cities),
    cityLead: own.cities.length - rival.cities.length,
    gaps: before.cityRow.length - row.length,
  };
  const side = ({ plants, hand }, offer, other) =>
    duellistFeatures(
      view,
      outlook,
      { grid: gridOf(plants), hand, unseen: 0 },
      offer,
      other.plants.length,
    );
  const [ours, theirs] = [side(own, [], rival), side(rival, supply, own)];
  return Float32Array.from([
    ...ours.holdings,
    ...theirs.holdings,
    ...cardFeatures(supply),
    ...fieldFeatures(view, outlook, field),
    ...ours.reach(field, 0),
    ...theirs.reach(field, field.audit),
  ]);
}

export async function duel(id, seed) {
  const { rules, options } = await CATALOGUE[id].load();
  const random = createRandom(seed);
  const [preset, hand] = pick(random, TABLES);
  const settings = settingsFor(PRESETS[preset], CATALOGUE[id].shape);
  const risk = towerRisk(settings, hand);
  const startingBlocks = settings.start.map(() => null);
  let { state } = rules.setup(options({ seats: 2, startingBlocks, choicesWait: false }), seed);
  const opening = rules.view(state, null);
  const [plain, keen] = [WEIGHTS, EXPERT_WEIGHTS].map((weights) =>
    outlookOf(opening, risk, weights),
  );
  const outlooks = [0, 1].map(() => pick(random, [plain, keen]));

  function step() {
    const seat = deciderOf(state);
    if (state.phase.step === 'stacking') {
      const verdict =
        nextFraction(random) < risk[state.tower.length]
          ? { outcome: 'collapsed', why: null }
          : { outcome: 'stood', blocks: [...state.tower, null] };
      return rules.tower.apply(state, { type: 'stack', seat, ...verdict });
    }
    const view = rules.view(state, seat);
    const onAWhim = nextFraction(random) < (WHIMS[state.phase.step] ?? 0);
    return rules.apply(
      state,
      onAWhim ? pick(random, rules.moves(view)) : regularMove(view, outlooks[seat]),
    );
  }

  const endings = [];
  while (state.phase.step !== 'over') {
    const before = state;
    state = step().state;
    if (state.phase.step === 'over' || state.turn.number === before.turn.number) continue;
    // The expert counts a missed turn of its own apart from this estimate.
    if (state.players[before.turn.seat].missesTurn) continue;
    endings.push({
      seat: before.turn.seat,
      features: featuresOf(rules, opening, keen, before, state),
    });
  }
  const { winners } = state.phase.result;
  return { endings, firstSeatsShare: winners.includes(0) ? 1 / winners.length : 0 };
}
