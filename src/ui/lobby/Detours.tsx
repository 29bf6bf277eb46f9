// What stands in a room's place when this tab cannot be at its table, each with its ways on.

import { RefreshCw, Tv, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Trouble } from '../../rooms/protocol';
import { chooseSeatForTab } from '../../storage/kept-rooms';
import { Button, ButtonRow } from '../kit/Button';
import { takeFocus } from '../kit/focus';
import notice from '../kit/Notice.module.css';
import { goToRoom, goToShelf } from '../kit/route';
import { Sheet } from '../kit/Sheet';
import { shellText } from '../kit/words/shell';
import { roomQuery, screenQuery } from './addresses';
import JoinDialog from './JoinDialog';
import { UpdateButton } from './TroubleNote';
import type { Visit } from './visit';
import { lobbyText as text } from './words/lobby';
import { troubleText } from './words/troubles';

interface DetourProps {
  readonly title: string;
  readonly about: string;
  readonly children?: ReactNode;
}

function Detour({ title, about, children }: DetourProps) {
  return (
    <main className={notice.screen}>
      <Sheet className={notice.problem} role="alert">
        <h1>{title}</h1>
        <p>{about}</p>
        <ButtonRow>
          {children}
          <Button onClick={goToShelf}>{shellText.problems.toShelf}</Button>
        </ButtonRow>
      </Sheet>
    </main>
  );
}

/** Comes to the same room afresh. */
const tryAgain = () => goToRoom(location.search);

function TypeACode() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button ref={takeFocus} tone="primary" onClick={() => setOpen(true)}>
        {text.join.type}
      </Button>
      {isOpen && <JoinDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function TroublePage({ trouble }: { readonly trouble: Trouble }) {
  return (
    <Detour {...troubleText.troubles[trouble]}>
      {trouble === 'other-build' ? (
        <UpdateButton />
      ) : trouble === 'no-such-room' ? (
        <TypeACode />
      ) : (
        <Button ref={takeFocus} tone="primary" icon={RefreshCw} onClick={tryAgain}>
          {shellText.problems.reload}
        </Button>
      )}
    </Detour>
  );
}

/** The other one may well be a second tab of this browser, so this one can become something else. */
export function SeatMoved({ code, isLobby }: { readonly code: string; readonly isLobby: boolean }) {
  function joinAsAnother() {
    chooseSeatForTab(code, null);
    goToRoom(roomQuery(code));
  }

  return (
    <Detour {...troubleText.troubles.replaced}>
      <Button tone="primary" onClick={tryAgain}>
        {text.playHere}
      </Button>
      {isLobby && (
        <Button icon={UserPlus} onClick={joinAsAnother}>
          {text.joinAsAnother}
        </Button>
      )}
      <Button icon={Tv} onClick={() => goToRoom(screenQuery(code))}>
        {text.beScreen}
      </Button>
    </Detour>
  );
}

export function TooLate({ visit: { code, linkIsStale } }: { readonly visit: Visit }) {
  return (
    <Detour title={text.late.title} about={linkIsStale ? text.staleLink : text.late.about}>
      <Button ref={takeFocus} tone="primary" icon={Tv} onClick={() => goToRoom(screenQuery(code))}>
        {text.late.watch}
      </Button>
    </Detour>
  );
}
