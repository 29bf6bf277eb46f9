import { RefreshCw } from 'lucide-react';
import { useState } from 'react';
import type { Trouble } from '../../rooms/protocol';
import { updateNow } from '../../storage/offline/update-now';
import { bringIntoView } from '../kit/bring-into-view';
import { Button } from '../kit/Button';
import { reloadSafely } from '../kit/safe-reload';
import styles from './fields.module.css';
import { troubleText as text } from './words/troubles';

export function UpdateButton() {
  const [isBusy, setBusy] = useState(false);

  function update() {
    setBusy(true);
    void updateNow().then(() => location.reload());
  }

  return (
    <Button
      tone="primary"
      icon={RefreshCw}
      aria-disabled={isBusy}
      onClick={() => isBusy || reloadSafely(update)}
    >
      {isBusy ? text.updating : text.update}
    </Button>
  );
}

/** For a form, whose own button tries again. */
export function TroubleNote({ trouble }: { readonly trouble: Trouble }) {
  const { title, about } = text.troubles[trouble];
  return (
    <div ref={bringIntoView} className={styles.callout} role="alert">
      <strong>{title}</strong>
      <p>{about}</p>
      {trouble === 'other-build' && <UpdateButton />}
    </div>
  );
}
