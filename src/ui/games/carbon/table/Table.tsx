import { useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import type { CarbonHint } from '../../../../games/carbon/bots/hint';
import type { ClientState } from '../../../../match/client';
import { blockRisks } from '../../../../risk/risk';
import { chanceToStand, RUN_LENGTH } from '../../../../risk/runs';
import { deciderOf } from '../../../../rules/carbon/decider';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { Viewer } from '../../../../rules/core/contract';
import { followArrow } from '../../../kit/arrow-keys';
import { FlightLayer } from '../../../kit/flights/FlightLayer';
import type { TableProps } from '../../../kit/game-screen';
import { useHint } from '../../../kit/use-hint';
import { outlookOf } from '../choice/outlook';
import { proposalOf } from '../choice/proposal';
import { ChoosingContext, useChoice, type Choosing } from '../choice/use-choosing';
import { useEdition } from '../edition';
import { CargoFace } from '../flights/CargoFace';
import { itinerary } from '../flights/itinerary';
import { choiceFor } from '../hint/choice-for';
import { boardNeeded, useOpenBoard } from '../layout/boards';
import { Frame, useCompact } from '../layout/Frame';
import { reveal } from '../layout/reveal';
import { Tabs } from '../layout/Tabs';
import { ChoicePanel } from '../panel/ChoicePanel';
import type { Reading } from '../reader/pages';
import { Reader } from '../reader/Reader';
import { Hand } from './Hand';
import { Mat } from './Mat';
import { Prompt } from './Prompt';
import { CityRow, Supply } from './Rows';
import { Seats } from './Seats';
import styles from './Table.module.css';
import { Tower } from './Tower';
import { useTableKeys } from './use-table-keys';

/** The risk of each of a seat's coming blocks. */
function useRun({ towerSettings, tower, hands }: ClientState, seat: Viewer): readonly number[] {
  const hand = seat === null ? null : hands[seat];
  return useMemo(
    () => (hand ? blockRisks(towerSettings!, tower, Array(RUN_LENGTH).fill({ hand })) : []),
    [towerSettings, tower, hand],
  );
}

function LaidTable({ client, seats, paused }: TableProps<CarbonTypes>) {
  const told = useStore(client.store);
  const { viewer, inPublic, log, setup, version, towerAction: action } = told;
  const { rules, words } = useEdition();
  const compact = useCompact();
  const table = useRef<HTMLDivElement>(null);
  const player = viewer ?? inPublic;
  const view = { ...told.view, viewer: player };
  const risks = useRun(told, player);
  const deciding = told.deciding !== null;
  const awaited =
    deciding || (action !== null && view.phase.step !== 'over' && deciderOf(view) === player);
  // A person's block has the whole table, and so does anyone's collapse.
  const stacking =
    action !== null &&
    (action.fallen || (action.type === 'stack' && seats[action.seat!]!.player === 'human'));
  // While others play, a card that was picked up to be read stays up. It goes down with its hand.
  const decision = awaited ? version : null;
  const moment = useMemo(() => ({ viewer, decision }), [viewer, decision]);
  const { choice: held, choose, suggest } = useChoice(view, moment);
  const choice = action && (awaited || stacking) ? null : held;
  const { advice, ask } = useHint<CarbonHint>(client, moment);
  const [open, setOpen] = useOpenBoard(boardNeeded(view, choice));
  const covering = choice !== null && choice.kind !== 'claim';

  // What one person was reading is not for the next, nor for those who watch the stacking.
  const [reader, setReader] = useState<{ reading: Reading; by: typeof viewer } | null>(null);
  if (reader && (reader.by !== viewer || stacking)) setReader(null);

  const propose: Choosing['propose'] = (asked) => proposalOf(rules, view, asked);
  const proposal = choice && view.phase.step === 'action' ? propose(choice) : null;
  const preview = proposal && !proposal.refusal ? rules.preview(view, proposal.moves) : null;
  const choosing: Choosing = {
    rules,
    view,
    words,
    seats,
    deciding,
    choice,
    preview,
    outlook: preview && outlookOf(view, preview),
    advised: advice?.status === 'given' ? choiceFor(view, advice.hint.move) : null,
    choose,
    read: (reading) => setReader({ reading, by: viewer }),
    propose,
    riskOf: (blocks) => 1 - chanceToStand(risks, blocks),
    openHand: (seat) =>
      (setup.openHands && (seat === viewer ? view : told.otherViews[seat])?.hand) || null,
    play: (moves) => client.play(...moves),
  };

  async function askHint() {
    const hint = deciding && (await ask());
    if (hint) suggest(choiceFor(view, hint.move));
  }

  useTableKeys(table, {
    enabled: !stacking,
    onHint: () => void askHint(),
    onOpen(board) {
      setOpen(board);
      if (compact && covering) choose(null);
    },
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') choose(null);
    followArrow(event);
  }

  const owner = seats[viewer ?? deciderOf(view)]!;
  return (
    <ChoosingContext value={choosing}>
      <div
        ref={table}
        className={styles.table}
        role="presentation"
        data-stacking={stacking}
        data-open={open}
        data-covered={covering || action !== null}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => reveal(target)}
      >
        <Prompt action={action} log={log} advice={advice} onHint={() => void askHint()} />
        <div className={styles.boards} inert={stacking}>
          {compact && <Tabs owner={owner} open={open} onOpen={setOpen} />}
          <Supply log={log} />
          <div className={styles.own}>
            <Mat owner={owner} />
            <Hand owner={owner} />
          </div>
          {choice && <ChoicePanel choice={choice} />}
          <CityRow log={log} />
          <Seats />
        </div>
        <Tower client={client} action={action} paused={paused} />
      </div>
      <FlightLayer client={client} itinerary={itinerary} Face={CargoFace} />
      {reader && <Reader reading={reader.reading} onClose={() => setReader(null)} />}
    </ChoosingContext>
  );
}

/** The table of both tower games, drawn from one viewer's view and log alone. */
export function Table(props: TableProps<CarbonTypes>) {
  return (
    <Frame>
      <LaidTable {...props} />
    </Frame>
  );
}
