import type { CSSProperties } from 'react';
import type { Card } from '../../../../rules/reactor-99/cards';
import { survivors } from '../../../../rules/reactor-99/turn-order';
import type { ReactorTypes } from '../../../../rules/reactor-99/types';
import { CommitButton } from '../../../kit/CommitButton';
import type { Flights } from '../../../kit/flights/FlightLayer';
import { COMMON_PLACES } from '../../../kit/flights/places';
import type { TableProps } from '../../../kit/game-screen';
import { HintButton, Prompt, PromptLine } from '../../../kit/table/Prompt';
import { TableFrame } from '../../../kit/table/TableFrame';
import { useKeyedState, useTable } from '../../../kit/table/use-table';
import { CardFace } from '../cards/CardFace';
import { Crew } from '../crew/Crew';
import { stationsOf } from '../crew/stations';
import { reactorCue } from '../cues';
import { Gauge } from '../gauge/Gauge';
import { heatOf } from '../gauge/strain';
import { reactorText as text } from '../words/table';
import { expectation } from './expectation';
import { Hand, type ReactorTable } from './Hand';
import { Piles } from './Piles';
import styles from './Table.module.css';

const FOCUS = { targets: ["[data-fits='true']", '[data-part=action]'] };

const FLIGHTS: Flights<ReactorTypes, Card> = {
  flightsBetween: (was, now) =>
    now.log.slice(was.log.length).flatMap((event) => {
      if (event.type !== 'card-played') return [];
      const { card, seat } = event;
      return { item: card, from: [COMMON_PLACES.seat(seat)], to: [COMMON_PLACES.card(card.id)] };
    }),
  Face: ({ journey }) => <CardFace kind={journey.item.kind} />,
};

/** All that a player can do besides playing a card. */
function Action({ table: { client, view, hint } }: { readonly table: ReactorTable }) {
  const move = client.rules.moves(view).find((each) => each.type !== 'play');
  if (!move) return null;
  const { stop, overload, nextRound, finish } = text.moves;
  const gather = survivors(view.players).length > 1 ? nextRound : finish;

  return (
    <CommitButton
      key={move.type}
      tone={move.type === 'overload' ? 'danger' : 'primary'}
      data-part="action"
      data-advised={hint?.move.type === move.type || undefined}
      onCommit={() => client.play(move)}
    >
      {{ stop, overload, gather }[move.type]}
    </CommitButton>
  );
}

/** Drawn from one viewer's view and log alone. Every move is one tap, so there is no draft. */
export function Table(props: TableProps<ReactorTypes>) {
  const table: ReactorTable = useTable(props);
  const { view, log, seats, deciding, turnKey, hint } = table;
  const [preview, setPreview] = useKeyedState<number | null>(turnKey, null);

  return (
    <TableFrame
      table={table}
      className={styles.table}
      style={{ '--heat': heatOf(view) } as CSSProperties}
      cue={reactorCue}
      flights={FLIGHTS}
      focus={deciding ? FOCUS : { targets: [] }}
      scrolls
      data-phase={view.phase.step}
    >
      <div className={styles.plant}>
        <h1 className={styles.round}>{text.round(view.round)}</h1>
        <div className={styles.centre}>
          <Gauge view={view} preview={preview} />
          <Piles view={view} />
        </div>
        <Crew stations={stationsOf(view, log)} seats={seats} />
      </div>
      <div className={styles.own}>
        <Prompt className={styles.prompt}>
          <PromptLine
            seat={view.phase.step === 'over' ? view.phase.winner : view.turn.seat}
            expected={expectation(
              view,
              seats,
              log.at(-1)?.type !== 'turn-began',
              Boolean(table.state.remote),
            )}
            advice={hint && text.hint(hint, view.hand)}
          />
        </Prompt>
        <Hand
          key={`${table.state.viewer} ${view.round}`}
          onPreview={(total) => setPreview(() => total)}
        />
        <div className={styles.actions}>
          {deciding && <Action table={table} />}
          <HintButton />
        </div>
      </div>
    </TableFrame>
  );
}
