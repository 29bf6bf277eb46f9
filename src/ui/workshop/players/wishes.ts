import { create } from 'zustand';
import { TOWER_GAME_IDS, type GameId } from '../../../games/catalogue';
import type { HandLevel } from '../../../hands/hand';
import type { TableGoal } from '../../../lab/games/tune-table';
import type { Preset } from '../../../physics/preset';
import type { SeatChoice } from '../../../storage/people/seat-choice';

/** `learnt` is a person's own hand, as play has shown it. `measured` is the Tower Lab's last practice. */
export type StacksLike = HandLevel | 'learnt' | 'measured';

/** The bots that may play the people's cards: one that weighs the risk, and one that often does not. */
export const STAND_INS = ['regular', 'casual'] as const;

interface Wishes extends Omit<TableGoal, 'seed'> {
  readonly game: GameId;
  /** By `keyOf`. */
  readonly stacksLike: Readonly<Record<string, StacksLike>>;
  readonly standIn: (typeof STAND_INS)[number];
  /** `null` leaves the preset to the recommendation. */
  readonly preset: Preset | null;
  /** Whether help is recommended, or everyone keeps what they have. */
  readonly evenOut: boolean;
}

/** Only for this visit: a guess at someone's hand must not outlast what play then learns of it. */
export const useWishes = create<Wishes>(() => ({
  game: TOWER_GAME_IDS[0]!,
  stacksLike: {},
  standIn: 'regular',
  preset: null,
  evenOut: true,
  collapses: 3,
  adjust: 'tower',
}));

/** A person's answer goes with them from seat to seat. */
export const keyOf = ({ person }: Pick<SeatChoice, 'person'>, seat: number) =>
  person ?? `seat ${seat}`;

export function setStacksLike(key: string, like: StacksLike): void {
  useWishes.setState(({ stacksLike }) => ({ stacksLike: { ...stacksLike, [key]: like } }));
}

/** When a seat goes, those after it move up, and take their answers along. */
export function followSeats(before: readonly SeatChoice[], after: readonly SeatChoice[]): void {
  const { stacksLike } = useWishes.getState();
  const moved = after.flatMap((choice, seat) => {
    const from =
      before.includes(choice) && after.length < before.length ? before.indexOf(choice) : seat;
    const like = from < before.length && stacksLike[keyOf(choice, from)];
    return like ? [[keyOf(choice, seat), like] as const] : [];
  });
  const ofPeople = Object.entries(stacksLike).filter(([key]) => !key.startsWith('seat '));
  useWishes.setState({ stacksLike: Object.fromEntries([...ofPeople, ...moved]) });
}
