import { ChevronDown, Play, Save, Share2, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE, TOWER_GAME_IDS } from '../../../games/catalogue';
import { Button, IconButton } from '../../kit/Button';
import { builtInName, isKept, titleOf } from '../../kit/preset-names';
import { Sheet } from '../../kit/Sheet';
import { shellText } from '../../kit/words/shell';
import { SetUp } from '../../shelf/SetUp';
import { Choice } from '../controls/Choice';
import type { PartProps } from '../parts';
import sheets from '../sheets.module.css';
import { WorkshopHeader } from '../WorkshopHeader';
import { addressOf, readAddress } from './address';
import { openPreset, shapeMeantBy, storePresets } from './editing';
import { HandPanel } from './hand/HandPanel';
import {
  closeLab,
  createLab,
  LabContext,
  presetInForce,
  useLab,
  useLabState,
  type Lab,
} from './lab';
import { ListDialog } from './presets/ListDialog';
import { SaveDialog } from './presets/SaveDialog';
import { ShareDialog } from './presets/ShareDialog';
import { SandboxView } from './SandboxView';
import { SettingsSheet } from './settings/SettingsSheet';
import styles from './TowerLab.module.css';
import { TrialsPanel } from './trials/TrialsPanel';
import { TunePanel } from './TunePanel';
import { labText as text } from './words/lab';

/** Browsers refuse a page that rewrites its address at the pace of a dragged slider. */
const ADDRESS_DELAY_MILLISECONDS = 300;

/** The address follows the preset and the shape, so that a reload, or Back from a game, loses no change. */
function usePresetInAddress({ store }: Lab): void {
  const preset = useStore(store, (state) => state.preset);
  const shape = useStore(store, (state) => state.shape);
  useEffect(() => {
    // The address that was typed or followed stays as it is until the first change.
    const opening = store.getInitialState();
    if (preset === opening.preset && shape === opening.shape && !history.state?.edited)
      return undefined;
    const show = () => history.replaceState({ edited: true }, '', addressOf(preset, shape));
    const timer = setTimeout(show, ADDRESS_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [store, preset, shape]);
}

/** Set-up for the game that has the shape on show, with the settings on show. */
function PlayDialog({ onClose }: { readonly onClose: () => void }) {
  const chosen = useLabState();
  const game = TOWER_GAME_IDS.find((id) => CATALOGUE[id].shape === chosen.shape)!;
  return <SetUp game={game} brought={presetInForce(chosen)} onClose={onClose} />;
}

const DIALOGS = { list: ListDialog, save: SaveDialog, share: ShareDialog, play: PlayDialog };
type PresetDialog = keyof typeof DIALOGS;

function LabHeader({ onOpen }: { readonly onOpen: (dialog: PresetDialog) => void }) {
  const { preset, saved } = useLabState();
  const standing = builtInName(preset) ? 'builtIn' : isKept(preset, saved) ? 'saved' : 'unsaved';
  return (
    <WorkshopHeader part="tower">
      <Button className={styles.preset} aria-haspopup="dialog" onClick={() => onOpen('list')}>
        <span className={styles.name}>
          <small data-standing={standing}>{text.presets.standing[standing]}</small>{' '}
          <bdi>{titleOf(preset)}</bdi>
        </span>
        <ChevronDown size="1.2em" aria-hidden />
      </Button>
      <div className={styles.actions}>
        <Button icon={Save} onClick={() => onOpen('save')}>
          {text.save.button}
        </Button>
        <Button icon={Share2} onClick={() => onOpen('share')}>
          {text.share.button}
        </Button>
        <Button tone="primary" icon={Play} onClick={() => onOpen('play')}>
          {text.play.button}
        </Button>
      </div>
    </WorkshopHeader>
  );
}

const TOOLS = ['trials', 'tune', 'hand'] as const;

function ToolSheet({ query }: PartProps) {
  const asked = new URLSearchParams(query).get('tool');
  const [tool, setTool] = useState(TOOLS.find((each) => each === asked) ?? 'trials');
  return (
    <Sheet className={sheets.tools} aria-label={text.tools.label}>
      <Choice
        label={text.tools.label}
        choices={TOOLS}
        names={text.tools.names}
        value={tool}
        onChange={setTool}
      />
      <div key={tool} className={sheets.body}>
        {tool === 'trials' && <TrialsPanel />}
        {tool === 'tune' && <TunePanel onTuned={() => setTool('trials')} />}
        {tool === 'hand' && <HandPanel />}
      </div>
    </Sheet>
  );
}

function NoticeBar() {
  const { store } = useLab();
  const { notice } = useLabState();
  if (!notice) return null;
  const { message, problem, undo } = notice;
  return (
    <Sheet className={styles.notice} role={problem ? 'alert' : 'status'}>
      <p>{message}</p>
      {undo && (
        <Button onClick={() => openPreset(store, undo, shapeMeantBy(undo))}>
          {text.presets.undo}
        </Button>
      )}
      <IconButton
        label={shellText.close}
        icon={X}
        onClick={() => store.setState({ notice: null })}
      />
    </Sheet>
  );
}

export default function TowerLab({ query }: PartProps) {
  const [lab] = useState(() => createLab(readAddress(query)));
  const [dialog, setDialog] = useState<PresetDialog | null>(null);
  const OpenDialog = dialog && DIALOGS[dialog];
  const practising = useStore(lab.store, ({ practice }) => practice !== null);

  usePresetInAddress(lab);
  useEffect(() => {
    // Blocked storage holds no presets. The warning comes when there is one to lose.
    void storePresets(lab.store);
    return () => closeLab(lab);
  }, [lab]);

  return (
    <LabContext value={lab}>
      <main className={styles.screen} data-practising={practising}>
        <LabHeader onOpen={setDialog} />
        <SettingsSheet />
        <SandboxView paused={dialog !== null} />
        <ToolSheet query={query} />
        <NoticeBar />
        {OpenDialog && <OpenDialog onClose={() => setDialog(null)} />}
      </main>
    </LabContext>
  );
}
