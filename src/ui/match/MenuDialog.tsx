import { CircleHelp, LogOut, Play, RotateCcw, ScrollText } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { CATALOGUE } from '../../games/catalogue';
import { dailyNoteOf } from '../../solo/scenario';
import { HelpDialog } from '../help/HelpDialog';
import { Button, ButtonRow } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { SettingsFields } from '../settings/SettingsFields';
import { DepartureDialog } from './DepartureDialog';
import { ExportButton } from './ExportButton';
import { LogLines } from './LogLines';
import { inWords, useSitting, useTold } from './sitting';
import type { MenuPage } from './use-menu-page';
import { matchText } from './words/match';

const StackingHelp = lazy(async () => ({ default: (await import('./StackingHelp')).StackingHelp }));

const TwistReminder = lazy(() => import('../solo/daily/TwistReminder'));

interface MenuDialogProps {
  readonly page: MenuPage;
  readonly onTurnTo: (page: MenuPage | null) => void;
}

function PauseDialog({ page, onTurnTo }: MenuDialogProps) {
  const { local, room } = useSitting().game;
  const save = local?.save;
  const { towerSettings, setup } = useTold();
  const twist = dailyNoteOf(setup)?.twist;
  const text = matchText.menu;

  async function keepGame(): Promise<boolean> {
    if (room) return true;
    await save?.write();
    const status = save?.status.getState();
    return status === 'stored' || status === 'in-reserve';
  }

  return (
    <Dialog title={room?.menu.title ?? matchText.paused.title} onClose={() => onTurnTo(null)}>
      {(page === 'away' || page === 'reopened') && <p>{matchText.paused[page]}</p>}
      <Button tone="primary" icon={Play} data-autofocus onClick={() => onTurnTo(null)}>
        {room?.menu.resume ?? text.resume}
      </Button>
      <Suspense>{twist && <TwistReminder twist={twist} />}</Suspense>
      {room?.menu.about}
      <SettingsFields keepGame={keepGame} setsSpeed={!room} />
      {towerSettings && (
        <Suspense>
          <StackingHelp />
        </Suspense>
      )}
      <ButtonRow>
        <Button icon={CircleHelp} onClick={() => onTurnTo('rules')}>
          {text.rules}
        </Button>
        <Button icon={ScrollText} onClick={() => onTurnTo('log')}>
          {text.log}
        </Button>
        <ExportButton />
        {!room && (
          <Button icon={RotateCcw} onClick={() => onTurnTo('restart')}>
            {text.restart}
          </Button>
        )}
        <Button icon={LogOut} onClick={() => onTurnTo('leave')}>
          {text.leave}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}

export function MenuDialog({ page, onTurnTo }: MenuDialogProps) {
  const sitting = useSitting();
  const { log, setup, view } = useTold();
  const close = () => onTurnTo(null);
  switch (page) {
    case 'pause':
    case 'away':
    case 'reopened':
      return <PauseDialog page={page} onTurnTo={onTurnTo} />;
    case 'restart':
    case 'leave':
      return <DepartureDialog to={page} onClose={close} />;
    case 'log':
      return (
        <Dialog title={matchText.menu.log} onClose={close}>
          <LogLines lines={inWords(sitting, log)} />
        </Dialog>
      );
    case 'rules': {
      const ownFile = setup.choices?.[CATALOGUE[setup.game].fileKind ?? ''];
      return <HelpDialog game={setup.game} ownView={ownFile && view} onClose={close} />;
    }
  }
}
