// The two links that a room hands out: the invitation, and the private one to a seat.

import { Check, Copy, KeyRound, Share2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { IDLE_DAYS } from '../../rooms/limits';
import { lookAtRoom } from '../../rooms/requests';
import { Button, ButtonRow } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { copyFrom, isOnlyHere } from '../kit/links';
import { QrCode } from '../kit/QrCode';
import { OWN_SERVER, privateQuery, roomQuery, shownCode } from './addresses';
import styles from './fields.module.css';
import type { Visit } from './visit';
import { lobbyText } from './words/lobby';

const text = lobbyText.links;

interface OfVisit {
  readonly visit: Visit;
}

/** Where other devices find the game, or `null` until that is known. A restart may change it. */
function useAddresses({ code, client }: Visit): readonly string[] | null {
  const rejoins = useStore(client.store, (state) => state.rejoins);
  const [addresses, setAddresses] = useState<readonly string[] | null>(null);
  useEffect(() => {
    if (!isOnlyHere()) return;
    lookAtRoom(OWN_SERVER, code).then(
      (summary) => setAddresses(summary.addresses),
      () => setAddresses((known) => known ?? []),
    );
    // oxlint-disable-next-line react/exhaustive-effect-dependencies -- it asks again on each return
  }, [code, rejoins]);
  return isOnlyHere() ? addresses : [OWN_SERVER.url];
}

interface LinkProps extends OfVisit {
  readonly query: string;
  readonly label: string;
  /** A line under the link, if other devices can reach this address. */
  readonly note?: (address: string) => string;
}

function Link({ visit, query, label, note }: LinkProps) {
  const addresses = useAddresses(visit);
  const [choice, setChoice] = useState(0);
  const [copied, setCopied] = useState<boolean | null>(null);
  const field = useRef<HTMLInputElement>(null);
  if (!addresses) return null;
  const reachable = addresses[choice] ?? addresses[0];
  const link = (reachable ?? OWN_SERVER.url) + query;

  return (
    <>
      {reachable ? (
        <QrCode link={link} label={text.qr} />
      ) : (
        <div className={styles.callout}>
          <strong>{text.onlyHere.title}</strong>
          <p>{text.onlyHere.about}</p>
          <code>npm start -- --host</code>
          <code>carbon-tower --host</code>
        </div>
      )}
      <div className={styles.row}>
        <label className={styles.field}>
          {label}
          <input ref={field} readOnly value={link} onFocus={({ target }) => target.select()} />
        </label>
        <Button
          icon={copied ? Check : Copy}
          onClick={() => void copyFrom(field.current!).then(setCopied)}
        >
          {text.copy}
        </Button>
      </div>
      <output className={copied === false ? undefined : 'visually-hidden'}>
        {copied !== null && (copied ? text.copied : text.copyByHand)}
      </output>
      {reachable && note && <small>{note(reachable)}</small>}
      {addresses.length > 1 && (
        <label className={styles.field}>
          {text.otherAddress}
          <select
            value={choice}
            onChange={({ target }) => {
              setChoice(Number(target.value));
              setCopied(null);
            }}
          >
            {addresses.map((address, index) => (
              <option key={address} value={index}>
                {address}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

export function Invitation({ visit }: OfVisit) {
  return (
    <div className={styles.stack}>
      <p className={styles.roomCode}>
        <small>{lobbyText.join.code}</small>{' '}
        <strong className={styles.code} translate="no">
          {shownCode(visit.code)}
        </strong>
      </p>
      <Link
        visit={visit}
        query={roomQuery(visit.code)}
        label={text.invitation}
        note={text.toJoin}
      />
      <small>{text.expiry(IDLE_DAYS)}</small>
    </div>
  );
}

/** The secret is on the screen only while its owner asks for it. */
export function MoveSeatButton({ visit }: OfVisit) {
  const secret = useStore(visit.client.store, (state) => state.room?.you !== null && state.secret);
  const [isOpen, setOpen] = useState(false);
  if (!secret) return null;
  return (
    <>
      <Button icon={KeyRound} onClick={() => setOpen(true)}>
        {text.move}
      </Button>
      {isOpen && (
        <Dialog title={text.move} onClose={() => setOpen(false)}>
          <div className={styles.stack}>
            <p>{text.aboutMoving}</p>
            <Link visit={visit} query={privateQuery(visit.code, secret)} label={text.private} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Both, for the menu of a game that is under way. */
export function RoomLinks({ visit, children }: OfVisit & { readonly children: ReactNode }) {
  const [invites, setInvites] = useState(false);
  return (
    <ButtonRow>
      <Button icon={Share2} onClick={() => setInvites(true)}>
        {text.ofRoom(shownCode(visit.code))}
      </Button>
      <MoveSeatButton visit={visit} />
      {children}
      {invites && (
        <Dialog title={text.inviteWatchers} onClose={() => setInvites(false)}>
          <Invitation visit={visit} />
        </Dialog>
      )}
    </ButtonRow>
  );
}
