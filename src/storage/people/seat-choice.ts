// The seats of the set-up form, as plain data. All games share them.

import * as v from 'valibot';
import { BOT_LEVELS } from '../../games/bot';
import type { CatalogueEntry } from '../../games/entry';
import { HAND_LEVELS } from '../../hands/hand';
import { personNamed, personWith, type Household } from './household';
import { HELP, isBlank, isSameName, NO_HELP, soundEntries, type Person } from './person';

const SEAT = v.object({
  player: v.picklist(['human', ...BOT_LEVELS]),
  /** As typed. One that nobody has yet becomes a person when the game starts. */
  name: v.string(),
  /** The id of whoever sits here, whose name and help then count. */
  person: v.optional(v.string()),
  help: v.fallback(HELP, NO_HELP),
  /** These two count only while a bot has it. `null` is no style, and none is each rival in turn. */
  style: v.optional(v.nullable(v.string())),
  /** In place of the one that suits its level. */
  hand: v.optional(v.picklist(HAND_LEVELS)),
});

/** A guest's seat is never stored. */
export type SeatChoice = v.InferOutput<typeof SEAT> & { readonly guest?: boolean };

export const SEATING = v.object({
  version: v.fallback(v.number(), 1),
  seats: v.optional(soundEntries(SEAT), []),
  /** The games begun against whichever rivals were next in turn. */
  rivalTurn: v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0),
});

export const UNNAMED: SeatChoice = { player: 'human', name: '', help: NO_HELP };
export const BOT: SeatChoice = { player: 'regular', name: '', help: NO_HELP };

export type TableSize = Pick<CatalogueEntry, 'fewestSeats' | 'mostSeats'>;

const isHuman = ({ player }: SeatChoice) => player === 'human';

export const mayBeAPerson = (seat: SeatChoice) => isHuman(seat) && !seat.guest;

/** These players, as far as this game has seats for them. At first, a person and bots. */
export function seatsFor(
  { fewestSeats, mostSeats }: TableSize,
  seats: readonly SeatChoice[],
): readonly SeatChoice[] {
  const length = Math.min(Math.max(seats.length || 2, fewestSeats), mostSeats);
  return Array.from({ length }, (_, seat) => seats[seat] ?? (seat === 0 ? UNNAMED : BOT));
}

/** The seats that are not `null`. If that leaves only bots, the first is kept for whoever comes next. */
export function remaining(seats: readonly (SeatChoice | null)[]): SeatChoice[] {
  const kept = seats.some((seat) => seat && isHuman(seat)) ? -1 : seats.indexOf(null);
  return seats.flatMap((seat, index) => (index === kept ? UNNAMED : (seat ?? [])));
}

/** With each person's name and help as they are now. Those who have gone lose their seats. */
export function withPeople(seats: readonly SeatChoice[], household: Household): SeatChoice[] {
  const claims = seats.map(({ person }) => (person ? personWith(household, person) : undefined));
  return remaining(
    seats.map((seat, index) => {
      const named = mayBeAPerson(seat) ? personNamed(household, seat.name) : undefined;
      // A name that is typed takes nobody from another seat.
      if (!seat.person && !claims.includes(named)) claims[index] = named;
      const person = claims[index];
      if (!person || claims.indexOf(person) < index) return seat.person ? null : seat;
      // They may be in the middle of typing a longer one.
      const name = isSameName(seat.name, person.name) ? seat.name : person.name;
      return { ...seat, person: person.id, name, help: person.help };
    }),
  );
}

/** The name is nobody's yet, and no other seat has a better claim to it. */
export function isNewcomer(seats: readonly SeatChoice[], index: number): boolean {
  const seat = seats[index]!;
  const isRival = (other: SeatChoice, place: number) =>
    mayBeAPerson(other) && isSameName(other.name, seat.name) && (other.person ?? place < index);
  return mayBeAPerson(seat) && !seat.person && !isBlank(seat.name) && !seats.some(isRival);
}

const isVacant = (seat: SeatChoice) => mayBeAPerson(seat) && isBlank(seat.name);

/** Where one more person sits, or -1 if people have every seat. */
export function nextSeat(seats: readonly SeatChoice[], { mostSeats }: TableSize): number {
  if (seats.some(isVacant)) return seats.findIndex(isVacant);
  const bot = seats.findLastIndex((seat) => !isHuman(seat));
  const { player, name, style, hand } = seats[bot] ?? UNNAMED;
  // The bot that set-up supplies only stands in for a second person.
  const standsIn = seats.length === 2 && player === BOT.player && !name && !style && !hand;
  return standsIn || seats.length >= mostSeats ? bot : seats.length;
}

/** Seats this person, or lets them get up. */
export function toggled(
  seats: readonly SeatChoice[],
  { id, name, help }: Person,
  size: TableSize,
): readonly SeatChoice[] {
  const own = seats.findIndex(({ person }) => person === id);
  if (own >= 0) {
    return seats.length > size.fewestSeats
      ? remaining(seats.map((seat, index) => (index === own ? null : seat)))
      : seats.with(own, UNNAMED);
  }
  const seat = nextSeat(seats, size);
  return seat < 0 ? seats : seats.toSpliced(seat, 1, { player: 'human', person: id, name, help });
}
