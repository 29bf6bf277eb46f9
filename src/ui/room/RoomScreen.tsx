import { useStore } from 'zustand';
import { tidyCode } from '../../rooms/codes';
import { Loading } from '../kit/Notice';
import { SeatMoved, TooLate, TroublePage } from '../lobby/Detours';
import { Lobby } from '../lobby/Lobby';
import { useVisit } from '../lobby/use-visit';
import type { Visit } from '../lobby/visit';
import { LastGame } from './LastGame';
import { RoomTable } from './RoomTable';

function InRoom({ visit, wantsLast }: { readonly visit: Visit; readonly wantsLast: boolean }) {
  const { status, trouble, room, game } = useStore(visit.client.store);
  if (trouble === 'replaced') return <SeatMoved code={visit.code} isLobby={!room?.gamesBegun} />;
  if (trouble && (status === 'ended' || !room)) return <TroublePage trouble={trouble} />;
  if (!room) return <Loading />;
  if (room.gamesBegun === 0) return <Lobby visit={visit} room={room} />;
  if (room.you === null && !visit.isScreen) return <TooLate visit={visit} />;
  if (!game) return <Loading />;
  if (wantsLast && room.hasLastGame)
    return <LastGame key={room.gamesBegun} visit={visit} present={game} />;
  return <RoomTable key={room.gamesBegun} visit={visit} client={game} />;
}

/** `?room=CODE`: the lobby, and then the table. `&last` is the game before a rematch. */
export default function RoomScreen({ query }: { readonly query: string }) {
  const params = new URLSearchParams(query);
  const visit = useVisit(tidyCode(params.get('room')!), params.has('screen'));
  if (visit === null) return <Loading />;
  if (typeof visit === 'string') return <TroublePage trouble={visit} />;
  return <InRoom visit={visit} wantsLast={params.has('last')} />;
}
