import { useStore } from 'zustand';
import { tidyCode } from '../../rooms/codes';
import { Loading } from '../kit/Notice';
import { SeatMoved, TooLate, TroublePage } from '../lobby/Detours';
import { Lobby } from '../lobby/Lobby';
import { useVisit } from '../lobby/use-visit';
import type { Visit } from '../lobby/visit';
import { RoomTable } from './RoomTable';

function InRoom({ visit }: { readonly visit: Visit }) {
  const { status, trouble, room, game } = useStore(visit.client.store);
  if (trouble === 'replaced') return <SeatMoved code={visit.code} isLobby={!room?.gamesBegun} />;
  if (trouble && (status === 'ended' || !room)) return <TroublePage trouble={trouble} />;
  if (!room) return <Loading />;
  if (room.gamesBegun === 0) return <Lobby visit={visit} room={room} />;
  if (room.you === null && !visit.isScreen) return <TooLate visit={visit} />;
  return game ? <RoomTable key={room.gamesBegun} visit={visit} client={game} /> : <Loading />;
}

/** `?room=CODE`: the lobby, and then the table. */
export default function RoomScreen({ query }: { readonly query: string }) {
  const params = new URLSearchParams(query);
  const visit = useVisit(tidyCode(params.get('room')!), params.has('screen'));
  if (visit === null) return <Loading />;
  return typeof visit === 'string' ? <TroublePage trouble={visit} /> : <InRoom visit={visit} />;
}
