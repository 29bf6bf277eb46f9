import { useEventListener } from '@react-hookz/web';
import { CircleCheck, MonitorDown, RefreshCw, WifiOff } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { checkForUpdate, offlineCopy, activateUpdate } from '../../storage/offline/offline-copy';
import { Button } from '../kit/Button';
import { reloadSafely } from '../kit/safe-reload';
import { install, installsFromShareMenu, useInstallOffer } from './install-offer';
import styles from './InstallNotices.module.css';
import { installText as text } from './words/install';

const HomeScreenDialog = lazy(() => import('./HomeScreenDialog'));

function UpdateOffer() {
  const [switched, setSwitched] = useState(false);
  // As an effect, the reload cannot happen to a player who has left the shelf meanwhile.
  useEffect(() => {
    if (switched) location.reload();
  }, [switched]);
  const update = () => reloadSafely(() => void activateUpdate().then(() => setSwitched(true)));

  return (
    <div className={styles.notice}>
      <p>{text.newerVersion}</p>
      <Button tone="primary" icon={RefreshCw} onClick={update}>
        {text.update}
      </Button>
    </div>
  );
}

function ReadyOffline() {
  const { offer } = useInstallOffer();
  const [explains, setExplains] = useState(false);
  return (
    <div className={styles.notice}>
      <p>
        <CircleCheck size="1.2em" aria-hidden />
        {text.ready}
      </p>
      {(offer || installsFromShareMenu()) && (
        <Button icon={MonitorDown} onClick={offer ? install : () => setExplains(true)}>
          {text.install}
        </Button>
      )}
      <Suspense>{explains && <HomeScreenDialog onClose={() => setExplains(false)} />}</Suspense>
    </div>
  );
}

/** Belongs on the shelf, where no turn can be interrupted. `children` are further notices. */
export function InstallNotices({ children }: { readonly children: ReactNode }) {
  const { ready, newerVersion } = useStore(offlineCopy);

  useEffect(() => checkForUpdate(), []);
  useEventListener(document, 'visibilitychange', () => document.hidden || checkForUpdate());

  return (
    <aside className={styles.notices} aria-label={text.label} aria-live="polite">
      {!isSecureContext && (
        <p>
          <WifiOff size="1.2em" aria-hidden />
          {text.needsHttps}
        </p>
      )}
      {newerVersion ? <UpdateOffer /> : ready && <ReadyOffline />}
      {children}
    </aside>
  );
}
