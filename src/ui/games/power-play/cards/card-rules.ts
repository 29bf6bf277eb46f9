import { DESIGNS, type CardKind } from '../../../../rules/power-play/cards';
import type {
  Agent,
  Creature,
  CreatureToken,
  Design,
  Effect,
} from '../../../../rules/power-play/vocabulary';
import { playCardText as text } from '../words/cards';

/** One paragraph of a card. */
export interface CardRule {
  readonly label?: string;
  readonly text: string;
}

const { labels } = text;

function onDeploy(effects: readonly Effect[] = [], wild = false): CardRule[] {
  return effects.length > 0 ? [{ label: labels.onDeploy, text: text.effects(effects, wild) }] : [];
}

function triggers(fighter: Agent | Creature | CreatureToken): CardRule[] {
  const wild = fighter.type !== 'agent';
  const deployed = onDeploy(fighter.onDeploy, wild);
  if (!fighter.atRoundEnd) return deployed;
  const { when, effects } = fighter.atRoundEnd;
  const ending = when ? text.provided(when, effects) : text.effects(effects, wild);
  return [...deployed, { label: labels.atRoundEnd, text: ending }];
}

function traits({ freePlay, charge, bonus }: Agent): CardRule[] {
  return [
    ...(freePlay ? [{ label: labels.freePlay, text: text.freePlay }] : []),
    ...(charge ? [{ text: text.charge(charge) }] : []),
    ...(bonus ? [{ text: text.bonus(bonus) }] : []),
  ];
}

/** All that a card says, worded from the data that the rules play by. */
export function rulesOf(design: Design): CardRule[] {
  switch (design.type) {
    case 'agent':
      return [...traits(design), ...triggers(design)];
    case 'quest':
      return [
        ...onDeploy(design.onDeploy),
        { label: labels.objective, text: text.condition(design.objective) },
        { label: labels.reward, text: text.effects(design.reward) },
      ];
    case 'power-play':
      return [{ label: text.stipulation(design.when), text: text.effects(design.effects) }];
    case 'creature':
      return [{ label: labels.lure, text: text.lure(design.at) }, ...triggers(design)];
    case 'token':
      return triggers(design);
    case 'event':
      return [
        ...(design.at ? [{ label: labels.lure, text: text.lure(design.at) }] : []),
        { text: text.effects(design.effects, true) },
      ];
  }
}

export const printedPower = (design: Design) => ('power' in design ? design.power : null);

export const rulesInWords = (kind: CardKind): string[] =>
  rulesOf(DESIGNS[kind]).map((rule) => (rule.label ? text.labelled(rule.label) : '') + rule.text);

/** The whole card, for a screen reader. */
export function describeCard(kind: CardKind): string {
  const design = DESIGNS[kind];
  const rules = rulesInWords(kind);
  return text.describe(text.name(kind), text.types[design.type], printedPower(design), rules);
}
