import type { HintReason } from '../../../../games/power-play/bots/hint';
import { translated } from '../../../../language/translated';
import { hint as chinese } from './hint.zh-TW';

const HINTS: Readonly<Record<HintReason['why'], (location: string) => string>> = {
  'only-move': () => 'it is all that you can do',
  'enough-agents': () => 'keep it, since it has agents enough',
  'too-few-agents': () => 'swap it, since it has too few agents',
  'best-target': () => 'this is where it does the most',
  'least-missed': () => 'this is the card that you can best spare',
  'worth-a-response': () => 'this is worth a response',
  'not-worth-a-response': () => 'a response would gain too little here',
  'saves-cards': () => 'your cards are worth keeping for later',
  'nothing-to-gain': () => 'no other move looks better',
  'gains-edge': () => 'it leaves you better placed',
  'takes-point': (location) => `it wins the point at the ${location}`,
  'denies-point': (location) => `it denies a rival the point at the ${location}`,
  'takes-lead': (location) => `it gives you the most power at the ${location}`,
  'quest-ready': (location) => `its goal is already met at the ${location}`,
  'quest-begun': (location) => `it starts a quest at the ${location}`,
  'kills-rival': (location) => `it weakens a rival at the ${location}`,
  'clears-slot': (location) => `it kills a creature at the ${location}`,
  'builds-up': (location) => `it builds up your power at the ${location}`,
};

const english = (why: HintReason['why'], location: string) => `Hint: ${HINTS[why](location)}.`;

export type Words = typeof english;
export const playHintText = translated(english, { 'zh-TW': chinese });
