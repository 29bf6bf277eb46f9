import { takeBlocks } from '../../../rules/carbon/block-cost';
import {
  countFuel,
  FUELLED_SOURCES,
  type ActionCard,
  type EnergySource,
} from '../../../rules/carbon/cards';
import type { Effect } from '../../../rules/carbon/effects';
import { ACTIONS_PER_TURN, type Terms } from '../../../rules/carbon/terms';
import { plantsOn, withPlant, type Grid } from './grid';
import { greenOn } from './income';

/** What a player will have to work with as a turn begins. */
interface Means {
  readonly grid: Grid;
  readonly cards: number;
  readonly events: number;
  readonly fuel: Readonly<Record<'coal' | 'gas' | 'nuclear', number>>;
  /** Fuel that a Take could add. */
  readonly fuelOnOffer: Readonly<Record<'coal' | 'gas' | 'nuclear', number>>;
  /** The plants that could be built first, and the actions that each would take. */
  readonly builds: readonly (readonly [source: EnergySource, actions: number])[];
  /** What each event in the hand would do for a burst, if it were played first. */
  readonly boosts: readonly Boost[];
}

/** One way to run plants within a turn. */
export interface Burst {
  readonly energy: number;
  readonly blocks: number;
}

type Boost = Burst & { readonly gasBonus?: number };

const MOST_RUN_TOGETHER = 4;

/** `null` for an event that does nothing for a burst. */
function boostOf(effects: readonly Effect[], sellerPlants: number): Boost | null {
  const boost = { energy: 0, blocks: 0, gasBonus: 0 };
  let helping = effects.length;
  for (const { kind, amount } of effects) {
    if (kind === 'lowerDemand' || kind === 'gainEnergy') boost.energy += amount;
    else if (kind === 'buyEnergy') boost.energy += Math.min(amount, sellerPlants);
    else if (kind === 'saveBlocks') boost.blocks -= amount;
    else if (kind === 'boostGas') boost.gasBonus += amount;
    else helping--;
  }
  return helping > 0 ? boost : null;
}

/** `sellerPlants` is the most plants that any of this player's rivals has. */
export function meansOf(
  grid: Grid,
  hand: readonly ActionCard[],
  supply: readonly ActionCard[],
  sellerPlants: number,
): Means {
  const events = hand.filter((card) => card.type === 'event');
  const fuelIn = (cards: readonly ActionCard[]) => ({
    coal: 0,
    gas: countFuel(cards, 'gas'),
    nuclear: countFuel(cards, 'nuclear'),
  });
  const builds = (cards: readonly ActionCard[], actions: number) =>
    cards.flatMap((card) => (card.type === 'plant' ? [[card.source, actions] as const] : []));
  return {
    grid,
    cards: hand.length,
    events: events.length,
    fuel: fuelIn(hand),
    fuelOnOffer: fuelIn(supply),
    builds: [...new Map([...builds(supply, 2), ...builds(hand, 1)])],
    boosts: events.flatMap(({ effects }) => boostOf(effects, sellerPlants) ?? []),
  };
}

/** Actions are compulsory. Those left over go on events, then on takes, which may cost blocks. */
function idleBlocks(terms: Terms, { events }: Means, cards: number, actions: number): number {
  const played = Math.min(events, actions);
  let blocks = 0;
  for (let taken = 0; taken < actions - played; taken++) {
    blocks += takeBlocks(terms, cards - played + taken);
  }
  return blocks;
}

/** Adds the bursts of this grid, once `spent` actions have gone on a building or an event. */
function addBursts(
  bursts: Burst[],
  terms: Terms,
  means: Means,
  grid: Grid,
  start: Boost,
  spent: number,
): void {
  const held = means.cards - (spent === 1 ? 1 : 0);
  const extend = (index: number, burst: Burst, actions: number, cards: number, taken: number) => {
    const source = FUELLED_SOURCES[index];
    if (!source) {
      const idle = idleBlocks(terms, means, held - cards, ACTIONS_PER_TURN - actions);
      const blocks = Math.max(0, burst.blocks) + idle;
      bursts.push(blocks === burst.blocks ? burst : { ...burst, blocks });
      return;
    }
    extend(index + 1, burst, actions, cards, taken);
    const { price, substitute, energy, blocks } = terms.plants[source];
    const most = Math.min(plantsOn(grid, source), MOST_RUN_TOGETHER);
    for (let plants = 1; plants <= most; plants++) {
      const lacking = Math.max(0, plants * price.fuel - means.fuel[source]);
      const bought = Math.min(lacking, means.fuelOnOffer[source]);
      const substitutes = lacking - bought;
      if (substitutes > (substitute ? plants : 0)) return;
      const usual = price.fuel + price.any;
      const extra = substitute ? substitute.fuel + substitute.any - usual : 0;
      const paid = cards + plants * usual + substitutes * extra;
      const takes = Math.max(taken + bought, paid - held);
      if (actions + 1 + takes > ACTIONS_PER_TURN) return;
      const next = {
        energy: burst.energy + plants * (energy + (source === 'gas' ? (start.gasBonus ?? 0) : 0)),
        blocks: burst.blocks + plants * blocks,
      };
      extend(index + 1, next, actions + 1, paid, taken + bought);
    }
  };
  extend(0, start, spent, 0, 0);
}

/** Every way to make energy in one turn with these means, green energy included. */
export function burstsOf(terms: Terms, means: Means, weather: number): Burst[] {
  const bursts: Burst[] = [];
  const add = (grid: Grid, start: Boost, spent: number) => {
    const energy = start.energy + greenOn(terms, grid, weather);
    addBursts(bursts, terms, means, grid, { ...start, energy }, spent);
  };
  const idle = { energy: 0, blocks: 0 };
  add(means.grid, idle, 0);
  for (const [source, actions] of means.builds) {
    add(withPlant(means.grid, source), { ...idle, blocks: terms.buildBlocks }, actions);
  }
  for (const boost of means.boosts) add(means.grid, boost, 1);
  return bursts;
}
