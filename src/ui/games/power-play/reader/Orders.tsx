import { orderableKinds } from '../../../../rules/power-play/refusal';
import { HIGH_STAKES, orderFor } from '../../../../rules/power-play/responses';
import { ORDERS, RESPONSES } from '../../../../rules/power-play/state';
import { Button } from '../../../kit/Button';
import { rulesInWords } from '../cards/card-rules';
import { usePlayTable } from '../table/use-play-table';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import styles from './Reader.module.css';

const text = playText.orders;

/** Every response of the faction is listed, held or not, so opening this tells the table nothing. */
export function Orders() {
  const { view, turn } = usePlayTable();
  if (!turn) return null;
  const { seat } = turn;
  const { responses } = view.players[seat]!;
  return (
    <>
      <fieldset className={styles.order}>
        <legend>{text.whoResponds}</legend>
        {RESPONSES.map((each) => (
          <Button
            key={each}
            aria-pressed={responses === each}
            onClick={() => turn.play({ type: 'set-responses', seat, responses: each })}
          >
            {text.responses[each]}
          </Button>
        ))}
        <p>{responses === 'orders' ? text.about(HIGH_STAKES) : text.off}</p>
      </fieldset>
      {orderableKinds(view, seat).map((kind) => (
        <fieldset key={kind} className={styles.order}>
          <legend>
            {playCardText.name(kind)}{' '}
            {view.hand.some((card) => card.kind === kind) && <mark>{text.held}</mark>}
          </legend>
          <p>{rulesInWords(kind).join(' ')}</p>
          {ORDERS.map((order) => (
            <Button
              key={order}
              aria-pressed={orderFor(view.orders, kind) === order}
              onClick={() => turn.play({ type: 'order', seat, kind, order })}
            >
              {text.names[order]}
            </Button>
          ))}
        </fieldset>
      ))}
    </>
  );
}
