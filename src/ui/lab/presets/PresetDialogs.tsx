import { CATALOGUE, TOWER_GAME_IDS } from '../../../games/catalogue';
import { SetUp } from '../../shelf/SetUp';
import { presetInForce, useDesk } from '../lab';
import type { Closable } from './closable';
import { ListDialog } from './ListDialog';
import { SaveDialog } from './SaveDialog';
import { ShareDialog } from './ShareDialog';

export type PresetDialog = 'list' | 'save' | 'share' | 'play';

/** Set-up for the game that has the shape on the desk, with the settings that the desk shows. */
function PlayDialog({ onClose }: Closable) {
  const desk = useDesk();
  const game = TOWER_GAME_IDS.find((id) => CATALOGUE[id].shape === desk.shape)!;
  return <SetUp game={game} brought={presetInForce(desk)} onClose={onClose} />;
}

const DIALOGS = { list: ListDialog, save: SaveDialog, share: ShareDialog, play: PlayDialog };

export function PresetDialogs({ dialog, onClose }: Closable & { readonly dialog: PresetDialog }) {
  const Open = DIALOGS[dialog];
  return <Open onClose={onClose} />;
}
