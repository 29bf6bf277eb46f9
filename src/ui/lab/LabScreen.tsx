import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { addressOf, readAddress } from './address';
import { BenchView } from './BenchView';
import { storePresets } from './editing';
import { createLab, LabContext, type Lab } from './lab';
import { LabHeader } from './LabHeader';
import styles from './LabScreen.module.css';
import { NoticeBar } from './NoticeBar';
import { PresetDialogs, type PresetDialog } from './presets/PresetDialogs';
import { SettingsSheet } from './settings/SettingsSheet';
import { ToolSheet } from './ToolSheet';

/** Browsers refuse a page that rewrites its address at the pace of a dragged slider. */
const ADDRESS_DELAY_MILLISECONDS = 300;

/** The address follows the preset, so that a reload, or Back from a game, loses no change. */
function usePresetInAddress({ desk }: Lab): void {
  const preset = useStore(desk, (state) => state.preset);
  useEffect(() => {
    // The address that was typed or followed stays as it is until the first change.
    if (preset === desk.getInitialState().preset && !history.state?.edited) return undefined;
    const show = () => history.replaceState({ edited: true }, '', addressOf(preset));
    const timer = setTimeout(show, ADDRESS_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [desk, preset]);
}

export function LabScreen({ query }: { readonly query: string }) {
  const [lab] = useState(() => {
    const { preset, notice } = readAddress(query);
    return createLab(preset, notice);
  });
  const [dialog, setDialog] = useState<PresetDialog | null>(null);
  const practising = useStore(lab.desk, ({ practice }) => practice !== null);

  usePresetInAddress(lab);
  useEffect(() => {
    // Blocked storage holds no presets. The warning comes when there is one to lose.
    void storePresets(lab.desk);
    return () => [lab.trials, lab.tuning, lab.advice].forEach((job) => job.cancel());
  }, [lab]);

  return (
    <LabContext value={lab}>
      <main className={styles.screen} data-practising={practising}>
        <LabHeader onOpen={setDialog} />
        <SettingsSheet />
        <BenchView paused={dialog !== null} />
        <ToolSheet />
        <NoticeBar />
        {dialog && <PresetDialogs dialog={dialog} onClose={() => setDialog(null)} />}
      </main>
    </LabContext>
  );
}
