import { CATALOGUE, GAME_IDS } from '../../../games/catalogue';
import { Dialog } from '../../parts/Dialog';
import { SetUp } from '../../shell/shelf/SetUp';
import { labText } from '../../text/lab';
import { useDesk } from '../lab';
import type { Closable } from './closable';
import { ListDialog } from './ListDialog';
import { SaveDialog } from './SaveDialog';
import { ShareDialog } from './ShareDialog';

export type PresetDialog = 'list' | 'save' | 'share' | 'play';

/** Set-up for a game with the shape on the desk or, failing that, with the preset's other shape. */
function PlayDialog({ onClose }: Closable) {
  const { preset, shape } = useDesk();
  const playable = GAME_IDS.filter((id) => CATALOGUE[id].shape && preset[CATALOGUE[id].shape]);
  const game = playable.find((id) => CATALOGUE[id].shape === shape) ?? playable[0];
  if (game) return <SetUp game={game} brought={preset} onClose={onClose} />;
  return (
    <Dialog title={labText.play.button} onClose={onClose}>
      <p>{labText.play.noGame}</p>
    </Dialog>
  );
}

const DIALOGS = { list: ListDialog, save: SaveDialog, share: ShareDialog, play: PlayDialog };

export function PresetDialogs({ dialog, onClose }: Closable & { readonly dialog: PresetDialog }) {
  const Open = DIALOGS[dialog];
  return <Open onClose={onClose} />;
}
