import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Card } from '../../../../rules/power-play/cards';
import { LOCATION_ABILITIES } from '../../../../rules/power-play/locations';
import type { EventOf, PlayEvent } from '../../../../rules/power-play/log';
import type { Origin, RoundEndStep } from '../../../../rules/power-play/state';
import type { NamedSeat } from '../../../kit/seats';
import { playCardText } from './cards';
import { playLog as chinese } from './log.zh-TW';

const { name } = playCardText;
const named = ({ kind }: Card) => name(kind);
const the = (place: Origin['source']) => `the ${name(place)}`;

const STEPS: Readonly<Record<RoundEndStep, string>> = {
  encounter: 'The end of the round',
  effects: 'Quests and end-of-round effects were checked.',
  influence: 'Power and influence were checked.',
  degradation: 'Unguarded influence was checked.',
  victor: 'The scores were checked.',
};

function announcement(
  event: EventOf<'deployment-announced'>,
  seats: readonly NamedSeat[],
  isQuest: boolean,
): string {
  const { seat, card, location, onto } = event;
  const [played, place] = [named(card), the(location)];
  if (seat === null) {
    return onto ? `${played} attacked ${named(onto)} at ${place}.` : `${played} came to ${place}.`;
  }
  const who = seats[seat]!.name;
  if (!onto) return `${who} deployed ${played} to ${place}.`;
  return isQuest
    ? `${who} deployed ${played} in place of ${named(onto)} at ${place}.`
    : `${who} attacked ${named(onto)} with ${played} at ${place}.`;
}

function fight({ attacker, defender, result }: EventOf<'attacked'>): string {
  const verb = { wins: 'beat', 'both-die': 'tied with', loses: 'lost to' }[result.outcome];
  return `${named(attacker)} ${verb} ${named(defender)}, ${result.attack} to ${result.defence}.`;
}

/** Everything is in the past tense, which reads as well after "You" as after a name. */
function sentence(event: PlayEvent, seats: readonly NamedSeat[], isQuest: boolean): string {
  const who = (seat: number) => seats[seat]!.name;
  switch (event.type) {
    case 'game-began':
      return `${listed(event.factions.map((faction, seat) => `${who(seat)} led ${the(faction)}`))}.`;
    case 'hand-chosen':
      return `${who(event.seat)} ${event.mulligan ? 'swapped' : 'kept'} the first hand.`;
    case 'round-began':
      return event.last ? `Round ${event.round}, the last` : `Round ${event.round}`;
    case 'last-round-announced':
      return `House rule: the next round, round ${event.round}, is the last.`;
    case 'responses-set':
      return `${who(event.seat)} turned standing orders ${event.responses === 'orders' ? 'on' : 'off'}.`;
    case 'turn-began':
      return seats[event.seat]!.isYou ? 'Your turn' : `${who(event.seat)}’s turn`;
    case 'passed':
      return `${who(event.seat)} passed${event.emptyHanded ? ', with no cards left' : ''}.`;
    case 'cards-drawn':
      return `${who(event.seat)} drew ${event.cards ? listed(event.cards.map(named)) : counted(event.count, 'card')}.`;
    case 'discarded':
      return `${who(event.seat)} discarded ${named(event.card)}.`;
    case 'stolen':
      return `${who(event.seat)} stole ${named(event.card)} from ${seats[event.from]!.isYou ? 'you' : who(event.from)}.`;
    case 'salvaged':
      return `${who(event.seat)} took ${named(event.card)} from a scrapheap.`;
    case 'deployment-announced':
      return announcement(event, seats, isQuest);
    case 'deployed':
      return `${named(event.card)} took a slot at ${the(event.location)}.`;
    case 'attacked':
      return fight(event);
    case 'power-play-made':
      return `${who(event.seat)} played ${named(event.card)}.`;
    case 'cancelled':
      return `${named(event.card)} was cancelled.`;
    case 'rule-used':
      return `${who(event.seat)} used the faction’s rule.`;
    case 'location-used':
      return `${who(event.seat)} used ${the(event.location)}.`;
    case 'killed':
      return `${named(event.card)} was ${isQuest ? 'destroyed' : 'killed'} at ${the(event.location)}.`;
    case 'retreated':
      return `${named(event.card)} retreated from ${the(event.location)}.`;
    case 'seized':
      return `${who(event.seat)} took control of ${named(event.card)} at ${the(event.location)}.`;
    case 'moved':
      return `${named(event.card)} moved from ${the(event.from)} to ${the(event.to)}.`;
    case 'boosted':
      return `${named(event.card)} ${event.power > 0 ? 'gained' : 'lost'} ${Math.abs(event.power)} power for this round.`;
    case 'radiation-changed':
      return `Radiation at ${the(event.location)} ${event.to > event.from ? 'rose' : 'fell'} to ${event.to}.`;
    case 'influence-changed':
      return `${who(event.seat)} ${event.to > event.from ? 'rose' : 'fell'} to ${event.to} influence at ${the(event.location)}.`;
    case 'scored':
      return `${who(event.seat)} scored a point ${event.source in LOCATION_ABILITIES ? `at ${the(event.source)}` : `from ${name(event.source)}`}, making ${event.points}.`;
    case 'step-began':
      return STEPS[event.step];
    case 'encounter-drawn':
      return `The encounter was ${named(event.card)}${event.location ? `, at ${the(event.location)}` : ''}.`;
    case 'quest-completed':
      return `${who(event.seat)} completed ${named(event.card)} at ${the(event.location)}.`;
    case 'round-end-effect':
      return `${named(event.card)} took effect at ${the(event.location)}.`;
    case 'game-over':
      return `${listed(event.winners.map(who))} ${event.winners.length > 1 ? 'drew' : 'won'}, with ${counted(Math.max(...event.points), 'point')}.`;
  }
}

/** `isQuest` is said of the event's card, since a language loads no decks. */
export type Words = typeof sentence;
export const playLogText = translated(sentence, { 'zh-TW': chinese });
