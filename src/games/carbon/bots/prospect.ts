import type { Activation, CarbonMove } from '../../../rules/carbon/move';
import type { Terms } from '../../../rules/carbon/terms';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Seat } from '../../../rules/core/contract';
import type { Appraisal } from './appraisal';
import type { CardSet, Pool } from './card-set';
import type { Grid } from './grid';
import type { Outlook } from './outlook';

/** The blocks that a rival must stack, and the cards that they must discard, before their turn. */
export interface Setback {
  readonly rival: Seat;
  readonly blocks: number;
  readonly discards: number;
}

/** A turn as a bot imagines it part-way through, the tower having stood so far. */
export interface Prospect {
  readonly hand: CardSet;
  /** Cards drawn from the deck: not known yet, but good for paying. */
  readonly unseen: number;
  /** Someone has drawn from the deck, so the weather is no longer known. */
  readonly drawn: boolean;
  readonly supply: CardSet;
  readonly grid: Grid;
  readonly actionsLeft: number;
  /** Free takes from an event, which lapse with the next action. */
  readonly rewards: number;
  /** All but green energy. A lowered demand counts as energy too. */
  readonly energy: number;
  readonly capture: number;
  /** As in `Turn`. */
  readonly insurance: number | undefined;
  /** What events add to each gas plant. */
  readonly gasBonus: number;
  /** The blocks stacked since the plan began. */
  readonly stacked: number;
  /** What an event has done to a rival since then. A plan counts on only one such. */
  readonly setback: Setback | null;
  /** Points' worth of harm done to rivals, less any help given, and of what its style enjoys. */
  readonly spite: number;
}

export type Changing = { -readonly [Field in keyof Prospect]: Prospect[Field] };

/** One action, and where it leads if its blocks stand. */
export interface Option {
  readonly move: CarbonMove;
  readonly blocks: number;
  /** Its place in the one order in which a turn's actions are tried. */
  readonly rank: number;
  readonly next: Prospect;
}

/** What stays the same throughout the planning of one turn. */
export interface Setting {
  readonly view: CarbonView;
  readonly outlook: Outlook;
  readonly appraisal: Appraisal;
  readonly pool: Pool;
}

export function energyOfRun(
  terms: Terms,
  { gasBonus }: Prospect,
  { source, plants }: Pick<Activation, 'source' | 'plants'>,
): number {
  return plants * (terms.plants[source].energy + (source === 'gas' ? gasBonus : 0));
}

/** Every field is spelt out: a spread is several times slower, and this is the inner loop. */
export function successor(from: Prospect, actions: number): Changing {
  return {
    hand: from.hand,
    unseen: from.unseen,
    drawn: from.drawn,
    supply: from.supply,
    grid: from.grid,
    actionsLeft: from.actionsLeft - actions,
    rewards: actions > 0 ? 0 : from.rewards,
    energy: from.energy,
    capture: from.capture,
    insurance: from.insurance,
    gasBonus: from.gasBonus,
    stacked: from.stacked,
    setback: from.setback,
    spite: from.spite,
  };
}
