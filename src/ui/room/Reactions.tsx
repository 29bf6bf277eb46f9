import {
  Bandage,
  Hand,
  Handshake,
  Hourglass,
  MessageCircleHeart,
  ThumbsUp,
  Zap,
} from 'lucide-react';
import { useEffect, useState, type CSSProperties } from 'react';
import { flushSync } from 'react-dom';
import { REACTIONS, type Reaction } from '../../rooms/protocol';
import type { RoomState } from '../../rooms/room-client';
import { Button, IconButton } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { returnFocusToPlay } from '../kit/focus';
import { seatColour } from '../kit/SeatBadge';
import { troubleText } from '../lobby/words/troubles';
import { useSitting } from '../match/sitting';
import styles from './Reactions.module.css';
import { useRoom } from './use-room';
import { roomText } from './words/room';

const text = roomText.reactions;

const SHOWN_MILLISECONDS = 4000;

const PICTURES = {
  hello: Hand,
  'well-done': ThumbsUp,
  oops: Bandage,
  gasp: Zap,
  hurry: Hourglass,
  'good-game': Handshake,
};

function Picture({ reaction }: { readonly reaction: Reaction }) {
  const Icon = PICTURES[reaction];
  return (
    <span className={styles.picture} aria-hidden>
      <Icon size="1.4em" />
    </span>
  );
}

export function ReactButton() {
  const { client, you } = useRoom();
  const [isOpen, setOpen] = useState(false);

  function close() {
    flushSync(() => setOpen(false));
    returnFocusToPlay();
  }

  function react(reaction: Reaction) {
    client.send({ type: 'react', reaction });
    close();
  }

  return (
    <>
      <IconButton label={text.title} icon={MessageCircleHeart} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={text.title} onClose={close}>
          <div
            className={styles.choices}
            style={{ '--seat': seatColour(you!.seat) } as CSSProperties}
          >
            {REACTIONS.map((reaction) => (
              <Button key={reaction} onClick={() => react(reaction)}>
                <Picture reaction={reaction} />
                {text.words[reaction]}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

type Said = NonNullable<RoomState['reaction'] | RoomState['refusal']>;

/** A later one from the same speaker takes the earlier one's place. */
const speakerOf = (said: Said) => ('seat' in said ? said.seat : 'room');

/** For a moment: each person's latest reaction, and why the room has refused something. */
export function Reactions() {
  const { store } = useRoom().client;
  const { seats } = useSitting();
  const [shown, setShown] = useState<readonly Said[]>([]);

  useEffect(
    () =>
      store.subscribe((now, before) => {
        for (const kind of ['reaction', 'refusal'] as const) {
          const said = now[kind];
          if (!said || said === before[kind]) continue;
          setShown((all) => [...all.filter((each) => speakerOf(each) !== speakerOf(said)), said]);
          const hide = () => setShown((all) => all.filter((each) => each !== said));
          setTimeout(hide, SHOWN_MILLISECONDS);
        }
      }),
    [store],
  );

  return (
    <div className={styles.said} role="log" aria-label={text.label}>
      {shown.map((said) =>
        'seat' in said ? (
          <p
            key={`${said.seat} ${said.reaction}`}
            style={{ '--seat': seatColour(said.seat) } as CSSProperties}
          >
            <Picture reaction={said.reaction} />
            <bdi>{seats[said.seat]!.name}</bdi> <b>{text.words[said.reaction]}</b>
          </p>
        ) : (
          <p key={said.reason}>{troubleText.refusals[said.reason]}</p>
        ),
      )}
    </div>
  );
}
