import { pick, shuffled } from '../core/random';
import { isAgent, spotsIn } from './board';
import { designOf, type Card } from './cards';
import { announceDeployment } from './deploy';
import { byLot, type Draft } from './draft';
import { stackEffects } from './effects';
import { scrap } from './hands';
import { powerOf, powerTotals } from './power';
import type { Board, Location } from './state';
import type { Creature, Happening, Lure } from './vocabulary';

const sum = (amounts: readonly number[]) => amounts.reduce((total, amount) => total + amount, 0);
const agentsAt = (location: Location) => spotsIn([location]).filter(({ piece }) => isAgent(piece));

const PULLS: Readonly<Record<Lure, (location: Location, board: Board) => number>> = {
  'most-agents': (location) => agentsAt(location).length,
  'fewest-agents': (location) => -agentsAt(location).length,
  'most-influence': ({ influence }) => sum(influence),
  'least-influence': ({ influence }) => -sum(influence),
  'most-power': (location, board) => sum(powerTotals(board, location)),
  'most-radiation': ({ radiation }) => radiation,
};

/** Ties are drawn by lot. */
function highest<T>(draft: Draft, items: readonly T[], rate: (item: T) => number): T {
  const most = Math.max(...items.map(rate));
  return byLot(draft, (random) =>
    pick(
      random,
      items.filter((item) => rate(item) === most),
    ),
  );
}

/** It takes an open slot, or attacks the weakest agent. With neither, it wanders off. */
function sendCreature(draft: Draft, card: Card, location: Location): void {
  const open = location.slots.indexOf(null);
  if (open >= 0) return announceDeployment(draft, null, card, location, open);
  const agents = agentsAt(location);
  if (agents.length === 0) return scrap(draft, card);
  const { slot } = highest(draft, agents, ({ piece }) => -powerOf(draft.state, location, piece));
  announceDeployment(draft, null, card, location, slot);
}

export function drawEncounter(draft: Draft): void {
  const { state } = draft;
  if (state.encounters.length === 0) {
    state.encounters = byLot(draft, (random) => shuffled(random, state.encounterDiscards));
    state.encounterDiscards = [];
  }
  const card = state.encounters.at(-1)!;
  state.encounters = state.encounters.slice(0, -1);
  draft.revealed = true;

  const design = designOf(card) as Creature | Happening;
  const { at } = design;
  const location = at && highest(draft, state.locations, (each) => PULLS[at](each, state));
  const here = location?.id ?? null;
  draft.events.push({ type: 'encounter-drawn', card, location: here });
  if (design.type === 'creature') return sendCreature(draft, card, location!);
  scrap(draft, card);
  stackEffects(draft, { seat: null, source: card.kind, here }, design.effects);
}
