import { CircleCheck, Download, MonitorDown, RefreshCw, WifiOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { askForLastingStorage } from '../../../store/lasting-storage';
import {
  lookForNewerVersion,
  offlineCopy,
  switchToNewerVersion,
} from '../../../store/offline-copy';
import { Button } from '../../parts/Button';
import { installText as text } from '../../text/install';
import { install, installsFromShareMenu, useInstallOffer } from './install-offer';
import styles from './InstallNotices.module.css';

function UpdateOffer() {
  const [switched, setSwitched] = useState(false);
  // As an effect, the reload cannot happen to a player who has left the shelf meanwhile.
  useEffect(() => {
    if (switched) location.reload();
  }, [switched]);
  const update = () => void switchToNewerVersion().then(() => setSwitched(true));

  return (
    <>
      <p>{text.newerVersion}</p>
      <Button tone="primary" icon={RefreshCw} onClick={update}>
        {text.update}
      </Button>
    </>
  );
}

function ReadyOffline() {
  const { offer } = useInstallOffer();
  return (
    <>
      <p>
        <CircleCheck size="1.2em" aria-hidden />
        {text.ready}
      </p>
      {installsFromShareMenu() && <p>{text.fromShareMenu}</p>}
      {offer && (
        <Button icon={MonitorDown} onClick={install}>
          {text.install}
        </Button>
      )}
    </>
  );
}

interface InstallNoticesProps {
  /** Opens the list of saved games. */
  readonly onExport: () => void;
}

function NeedsHttps({ onExport }: InstallNoticesProps) {
  return (
    <>
      <p>
        <WifiOff size="1.2em" aria-hidden />
        {text.needsHttps}
      </p>
      <Button icon={Download} onClick={onExport}>
        {text.export}
      </Button>
    </>
  );
}

/** Belongs on the shelf, where no turn can be interrupted. */
export function InstallNotices({ onExport }: InstallNoticesProps) {
  const { ready, newerVersion } = useStore(offlineCopy);

  useEffect(() => {
    const lookIfShown = () => document.hidden || lookForNewerVersion();
    lookIfShown();
    void askForLastingStorage();
    document.addEventListener('visibilitychange', lookIfShown);
    return () => document.removeEventListener('visibilitychange', lookIfShown);
  }, []);

  return (
    <aside className={styles.notices} aria-label={text.label} aria-live="polite">
      {!isSecureContext && <NeedsHttps onExport={onExport} />}
      {newerVersion ? <UpdateOffer /> : ready && <ReadyOffline />}
    </aside>
  );
}
