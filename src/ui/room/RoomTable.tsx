import { useEventListener } from '@react-hookz/web';
import { useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { useStore } from 'zustand';
import type { GameClient } from '../../match/client';
import type { RoomClient } from '../../rooms/room-client';
import { visitingGame, type LocalGame } from '../../storage/saves/local-game';
import { RoomLinks } from '../lobby/Links';
import type { Visit } from '../lobby/visit';
import { MatchScreen } from '../match/MatchScreen';
import type { PlayedGame } from '../match/sitting';
import { LastGameButton } from './LastGame';
import { Readiness, Rematch } from './Rematch';
import { RoomBar } from './RoomBar';
import styles from './RoomTable.module.css';
import { VisitContext } from './use-room';
import { roomText } from './words/room';

/** The whole game, once it is over and the room has sent its save. */
function useFinishedGame(room: RoomClient, client: GameClient): LocalGame | undefined {
  const isOver = useStore(client.store, ({ result }) => result !== null);
  const isOnline = useStore(room.store, ({ status }) => status === 'joined');
  const save = useStore(room.store, (state) => state.save);
  const [game, setGame] = useState<LocalGame>();
  const { showBoundary } = useErrorBoundary();

  useEffect(() => {
    if (isOver && isOnline && !save) room.send({ type: 'export' });
  }, [room, isOver, isOnline, save]);
  useEffect(() => {
    if (save) visitingGame(save).then(setGame, showBoundary);
  }, [save, showBoundary]);
  return game;
}

/** A hidden page draws no frames, and everyone would wait for the block that it has let go. */
function settleBlock(client: GameClient): void {
  const { drives, motion } = client.store.getState().towerAction ?? {};
  if (!drives || !motion || motion.held) return;
  while (!motion.verdict) client.tick();
}

interface RoomTableProps {
  readonly visit: Visit;
  readonly client: GameClient;
}

/** One game in a room. A rematch mounts it afresh. */
export function RoomTable({ visit, client }: RoomTableProps) {
  const isOnline = useStore(visit.client.store, ({ status }) => status === 'joined');
  const seat = client.store.getInitialState().viewer;
  const local = useFinishedGame(visit.client, client);
  const text = roomText.menu;

  useEventListener(document, 'visibilitychange', () =>
    document.hidden ? settleBlock(client) : visit.client.checkLine(),
  );
  useEventListener(window, 'online', () => visit.client.checkLine());

  const about = (
    <>
      <p>{seat === null ? text.aboutWatching : text.about}</p>
      <RoomLinks visit={visit}>
        <LastGameButton />
      </RoomLinks>
    </>
  );
  const room: PlayedGame['room'] = {
    seat,
    isOnline,
    bar: <RoomBar />,
    menu: { title: text.title, resume: text.resume, about },
    rematch: (describedBy) => <Rematch describedBy={describedBy} />,
    readiness: <Readiness />,
  };
  return (
    <VisitContext value={visit}>
      <div className={styles.table} data-shared-screen={seat === null}>
        <MatchScreen game={{ client, local, room }} screen={visit.screen} />
      </div>
    </VisitContext>
  );
}
