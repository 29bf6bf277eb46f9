import type { Seat } from '../core/contract';
import { firstSeat } from '../core/first-seat';
import { createRandom, shuffled, type Random, type Seed } from '../core/random';
import { deciders } from './board';
import { deckOf, ENCOUNTER_DECK } from './cards';
import { byLot, draftOf, type Draft } from './draft';
import { areFactionsFor, FACTION_IDS, type FactionId } from './faction-ids';
import { FACTIONS } from './factions';
import { draw, HAND_SIZE } from './hands';
import { SLOTS, type LocationId } from './locations';
import { beginRound } from './round';
import { RESPONSES, type Location, type PlayOptions } from './state';

/** The shared locations lie opposite each other, with the footholds between them. */
function ringOf(factions: readonly FactionId[]): Location[] {
  const footholds = factions.map((faction) => FACTIONS[faction].foothold);
  const half = Math.ceil(footholds.length / 2);
  const ring: LocationId[] = [
    'scrap-market',
    ...footholds.slice(0, half),
    'ashfields',
    ...footholds.slice(half),
  ];
  return ring.map((id) => ({
    id,
    slots: Array.from({ length: SLOTS }, () => null),
    influence: footholds.map((foothold) => (foothold === id ? 1 : 0)),
    radiation: 0,
    usedBy: [],
  }));
}

function checkOptions({ seats, responses, factions }: PlayOptions): void {
  if (!Number.isInteger(seats) || seats < 2 || seats > FACTION_IDS.length) {
    throw new RangeError(`Power Play is for 2 to ${FACTION_IDS.length} players, not ${seats}.`);
  }
  if (!RESPONSES.includes(responses)) {
    throw new RangeError(`Responses are ${RESPONSES.join(' or ')}, not ${responses}.`);
  }
  if (factions && !areFactionsFor(seats, factions)) {
    throw new RangeError(
      `Each of the ${seats} seats needs its own faction among ${FACTION_IDS.join(', ')}.`,
    );
  }
}

function factionsOf({ seats, factions = [] }: PlayOptions, random: Random): FactionId[] {
  const spare = shuffled(random, FACTION_IDS).filter((id) => !factions.includes(id));
  return Array.from({ length: seats }, (_, seat) => factions[seat] ?? spare.shift()!);
}

export function setUp(options: PlayOptions, seed: Seed): Draft {
  checkOptions(options);
  const random = createRandom(seed);
  const first = firstSeat(random, options.seats, options.first);
  const factions = factionsOf(options, random);
  const draft = draftOf({
    locations: ringOf(factions),
    players: factions.map((faction) => ({
      faction,
      points: 0,
      scrapheap: [],
      shown: [],
      responses: options.responses,
      passed: false,
      ruleUsed: false,
      kills: 0,
    })),
    encounterDiscards: [],
    tokensMade: 0,
    stack: [],
    question: null,
    phase: { step: 'mulligan', undecided: [...factions.keys()] },
    active: 0,
    first,
    leader: 0,
    round: 0,
    turnNumber: 0,
    secrets: factions.map((faction, seat) => ({
      hand: [],
      deck: shuffled(random, deckOf(faction, seat)),
      orders: {},
    })),
    encounters: shuffled(random, ENCOUNTER_DECK),
    randomWord: random.word,
  });
  draft.events.push({ type: 'game-began', factions });
  for (const seat of factions.keys()) draw(draft, seat, HAND_SIZE);
  return draft;
}

function revealFirstPlayer(draft: Draft): void {
  draft.revealed = true;
  draft.state.leader = draft.state.first;
  beginRound(draft);
}

/** After a mulligan, the old hand goes back only once the new one is drawn. */
export function chooseHand(draft: Draft, seat: Seat, mulligan: boolean): void {
  const { state } = draft;
  draft.events.push({ type: 'hand-chosen', seat, mulligan });
  if (mulligan) {
    const secrets = state.secrets[seat]!;
    const old = secrets.hand;
    secrets.hand = [];
    draw(draft, seat, HAND_SIZE);
    secrets.deck = byLot(draft, (random) => shuffled(random, [...secrets.deck, ...old]));
  }
  const undecided = deciders(state).filter((other) => other !== seat);
  if (undecided.length === 0) return revealFirstPlayer(draft);
  state.phase = { step: 'mulligan', undecided };
  state.active = undecided[0]!;
}
