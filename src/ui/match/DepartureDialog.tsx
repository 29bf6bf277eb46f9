import { scenarioOf } from '../../solo/scenario';
import { acceptLoss } from '../../storage/saves/pending-writes';
import { goToMatch, goToShelf } from '../kit/route';
import { ConfirmDeparture } from './ConfirmDeparture';
import { ExportButton } from './ExportButton';
import { useSitting, useTold } from './sitting';
import type { Departure } from './use-menu-page';
import { matchText } from './words/match';

interface DepartureDialogProps {
  readonly to: Departure;
  readonly onClose: () => void;
}

/** Asks before a game is left behind, and says truly whether it is kept. */
export function DepartureDialog({ to, onClose }: DepartureDialogProps) {
  const save = useSitting().game.local?.save;
  const { setup } = useTold();
  const unsaved = save?.status.getState() === 'refused';
  const text = matchText.menu;
  const { title, about, go } = {
    restart: {
      title: text.restartTitle,
      about: text.restartAbout,
      ...(scenarioOf(setup)?.challenge && text.retry),
      go: () => goToMatch({ from: 'rematch', setup }),
    },
    leave: { title: text.leaveTitle, about: null, go: goToShelf },
  }[to];

  function depart() {
    if (unsaved) acceptLoss(save.id);
    go();
  }

  return (
    <ConfirmDeparture
      to={to}
      title={title}
      about={unsaved ? text.unsaved : about}
      loses={unsaved}
      rescue={unsaved && <ExportButton />}
      onGo={depart}
      onStay={onClose}
    />
  );
}
