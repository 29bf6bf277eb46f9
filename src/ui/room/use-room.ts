import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { SeatStatus } from '../../rooms/protocol';
import type { NamedSeat } from '../kit/seats';
import type { Visit } from '../lobby/visit';
import { useSitting } from '../match/sitting';

export type Person = NamedSeat & SeatStatus;

export const VisitContext = createContext<Visit | null>(null);

/** For the parts of a room's table: the room, and how its people stand. */
export function useRoom() {
  const { client, code } = use(VisitContext)!;
  const { status, room, rejoins } = useStore(client.store);
  const people: Person[] = useSitting()
    .seats.map((named) => ({ ...named, ...room!.seats[named.seat]! }))
    .filter(({ taken }) => taken);
  const you = people.find(({ isYou }) => isYou);
  return { client, code, isOnline: status === 'joined', rejoins, people, you };
}
