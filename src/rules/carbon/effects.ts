// The vocabulary that every event is composed from, built in or not.

type TargetKind = 'city' | 'rival' | 'plant';

interface EffectTerms {
  /** Its one figure is a whole number from 1 to this. */
  readonly most: number;
  /** What the player aims it at. All the effects of an event share one target. */
  readonly target?: TargetKind;
  /** It can only be aimed at a rival with more cities. */
  readonly harms?: true;
}

/** In the order in which an event's effects happen. */
const VOCABULARY = {
  /** A city in the row demands so much less this turn. */
  lowerDemand: { most: 10, target: 'city' },
  /** A rival discards so many cards as their next turn begins. */
  rivalDiscards: { most: 6, target: 'rival', harms: true },
  /** A rival begins their next turn by stacking so many blocks, and 1 for each coal plant. */
  rivalStacks: { most: 6, target: 'rival', harms: true },
  /** Gain 1 energy for each plant of a rival, up to so much. */
  buyEnergy: { most: 10, target: 'rival' },
  /** Build a plant straight from the supply, with no block. */
  freeBuild: { most: 1, target: 'plant' },
  /** Gain so much energy this turn. */
  gainEnergy: { most: 10 },
  /** Your later activations this turn stack up to so many fewer blocks, in all. */
  saveBlocks: { most: 12 },
  /** Each gas plant that you run later this turn makes so much more. */
  boostGas: { most: 10 },
  /** If you topple the tower later this turn, you miss no turn, and draw so many cards. */
  insure: { most: 6 },
  /** Draw so many cards from the deck. */
  draw: { most: 6 },
  /** A rival draws so many cards. */
  rivalDraws: { most: 3, target: 'rival' },
  /** You may take so many cards from the supply. It comes last, as it waits for the player. */
  take: { most: 3 },
} satisfies Record<string, EffectTerms>;

export type EffectKind = keyof typeof VOCABULARY;

export const EFFECTS: Readonly<Record<EffectKind, EffectTerms>> = VOCABULARY;
export const EFFECT_KINDS = Object.keys(EFFECTS) as readonly EffectKind[];

/** A card has no room for the words of more. */
export const MOST_EFFECTS = 3;

export interface Effect {
  readonly kind: EffectKind;
  readonly amount: number;
}

/** An event's effects as a deck lists them, in any order. */
export type Amounts = Readonly<Partial<Record<EffectKind, number>>>;

/** In the order in which they happen. */
export function effectsOf(amounts: Amounts): Effect[] {
  return EFFECT_KINDS.flatMap((kind) => (amounts[kind] ? { kind, amount: amounts[kind] } : []));
}

/** 0 for an effect that is not among them. */
export function amountOf(effects: readonly Effect[], kind: EffectKind): number {
  return effects.find((effect) => effect.kind === kind)?.amount ?? 0;
}

export function targetKindOf(effects: readonly Effect[]): TargetKind | undefined {
  const aimed = effects.find(({ kind }) => EFFECTS[kind].target);
  return aimed && EFFECTS[aimed.kind].target;
}

export function harmsRival(effects: readonly Effect[]): boolean {
  return effects.some(({ kind }) => EFFECTS[kind].harms);
}

/** Why some effects make no event. */
export type EventFault =
  | { readonly fault: 'effect-count'; readonly count: number }
  /** This effect is aimed at another kind of thing than an earlier one. */
  | { readonly fault: 'two-targets'; readonly effect: EffectKind }
  /** It does nothing but give a rival cards. */
  | { readonly fault: 'only-a-gift' };

export function eventFault(effects: readonly Effect[]): EventFault | null {
  const count = effects.length;
  if (count < 1 || count > MOST_EFFECTS) return { fault: 'effect-count', count };
  const target = targetKindOf(effects);
  const stray = effects.find(({ kind }) => (EFFECTS[kind].target ?? target) !== target);
  if (stray) return { fault: 'two-targets', effect: stray.kind };
  return effects.every(({ kind }) => kind === 'rivalDraws') ? { fault: 'only-a-gift' } : null;
}
