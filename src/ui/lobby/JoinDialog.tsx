import { useState, type SubmitEvent } from 'react';
import { CODE, tidyCode } from '../../rooms/codes';
import { RoomError } from '../../rooms/protocol';
import { lookAtRoom } from '../../rooms/requests';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { shellText } from '../kit/words/shell';
import { OWN_SERVER } from './addresses';
import styles from './fields.module.css';
import { TroubleNote } from './TroubleNote';
import { useRoomRequest } from './use-room-request';
import { lobbyText } from './words/lobby';

const text = lobbyText.join;

/** People paste the whole invitation too. What cannot be a code costs them no guess. */
async function checkedCode(typed: string): Promise<string> {
  const code = tidyCode(/[?&]room=([^&#\s]*)/.exec(typed)?.[1] ?? typed);
  if (!CODE.test(code)) throw new RoomError('no-such-room');
  await lookAtRoom(OWN_SERVER, code);
  return code;
}

export default function JoinDialog({ onClose }: { readonly onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const { ask, isAsking, trouble } = useRoomRequest();

  function join(event: SubmitEvent) {
    event.preventDefault();
    ask(() => checkedCode(typed));
  }

  return (
    <Dialog title={shellText.shelf.join} onClose={onClose}>
      <form className={styles.stack} onSubmit={join}>
        <div className={styles.row}>
          <label className={styles.field}>
            {text.code}
            <input
              className={styles.code}
              required
              autoComplete="off"
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
              enterKeyHint="go"
              data-autofocus
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <Button type="submit" tone="primary" aria-disabled={isAsking}>
            {text.join}
          </Button>
        </div>
        {trouble && <TroubleNote trouble={trouble} />}
        <small>{text.toOpen}</small>
      </form>
    </Dialog>
  );
}
