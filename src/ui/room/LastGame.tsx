// A rematch replaces the room's game, but the one before can still be seen, replayed and exported.

import { History, Play } from 'lucide-react';
import { use, useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { useStore } from 'zustand';
import type { GameClient } from '../../match/client';
import { visitingGame, type LocalGame } from '../../storage/saves/local-game';
import { Button } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import { Loading } from '../kit/Notice';
import { goToRoom } from '../kit/route';
import { gameQuery } from '../lobby/addresses';
import type { Visit } from '../lobby/visit';
import { MatchScreen } from '../match/MatchScreen';
import type { PlayedGame } from '../match/sitting';
import { isAsked } from './attention';
import bar from './RoomBar.module.css';
import styles from './RoomTable.module.css';
import { VisitContext } from './use-room';
import { roomText } from './words/room';

const text = roomText.lastGame;

export function LastGameButton() {
  const { code, isScreen, client } = use(VisitContext)!;
  if (!useStore(client.store, ({ room }) => room?.hasLastGame)) return null;
  return (
    <CommitButton
      tone="plain"
      icon={History}
      onCommit={() => goToRoom(gameQuery(code, isScreen, 'last'))}
    >
      {text.open}
    </CommitButton>
  );
}

function useLastGame({ client }: Visit): LocalGame | undefined {
  const isOnline = useStore(client.store, ({ status }) => status === 'joined');
  const save = useStore(client.store, ({ lastSave }) => lastSave);
  const [game, setGame] = useState<LocalGame>();
  const { showBoundary } = useErrorBoundary();

  useEffect(() => {
    if (isOnline && !save) client.send({ type: 'export-last' });
  }, [client, isOnline, save]);
  useEffect(() => {
    if (save) visitingGame(JSON.parse(save)).then(setGame, showBoundary);
  }, [save, showBoundary]);
  return game;
}

interface LastGameProps {
  readonly visit: Visit;
  /** The game that is on now. */
  readonly present: GameClient;
}

export function LastGame({ visit, present }: LastGameProps) {
  const local = useLastGame(visit);
  const isWanted = useStore(present.store, isAsked);
  if (!local) return <Loading />;

  const seat = present.store.getInitialState().viewer;
  const goBack = () => goToRoom(gameQuery(visit.code, visit.isScreen, 'present'));
  const room: PlayedGame['room'] = {
    seat,
    isOnline: true,
    bar: (
      <aside className={bar.bar} aria-label={roomText.bar} data-notice>
        <output className={bar.notice}>
          <History aria-hidden />
          <span>{isWanted ? text.yourMove : text.about}</span>
        </output>
        {isWanted && (
          <Button icon={Play} onClick={goBack}>
            {text.back}
          </Button>
        )}
      </aside>
    ),
    menu: { title: roomText.menu.title, resume: roomText.menu.resume, about: null },
    rematch: (describedBy) => (
      <CommitButton ref={takeFocus} icon={Play} aria-describedby={describedBy} onCommit={goBack}>
        {text.back}
      </CommitButton>
    ),
    readiness: null,
  };
  return (
    <div className={styles.table} data-shared-screen={seat === null}>
      <MatchScreen game={{ client: local.client, local, room }} screen={visit.screen} />
    </div>
  );
}
