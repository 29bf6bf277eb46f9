import type { GameClient } from '../../match/client';
import { RoomLinks } from '../lobby/Links';
import type { Visit } from '../lobby/visit';
import { MatchScreen } from '../match/MatchScreen';

interface RoomTableProps {
  readonly visit: Visit;
  readonly client: GameClient;
}

/** One game in a room. A rematch mounts it afresh. */
export function RoomTable({ visit, client }: RoomTableProps) {
  const room = { client: visit.client, links: <RoomLinks visit={visit} /> };
  return <MatchScreen game={{ client, room }} screen={visit.screen} />;
}
