import { Flag } from 'lucide-react';
import { useState, type CSSProperties } from 'react';
import type { TableSetup } from '../../../../match/setup';
import type { Seat } from '../../../../rules/core/contract';
import { blocksThisTurn, mustDraw, seatAfter } from '../../../../rules/last-one-standing/turn';
import type { StandingEvent, StandingTypes } from '../../../../rules/last-one-standing/types';
import { CommitButton } from '../../../kit/CommitButton';
import type { TableProps } from '../../../kit/game-screen';
import type { Cue } from '../../../kit/sound/cues';
import { HintButton, Prompt, PromptLine } from '../../../kit/table/Prompt';
import { SeatCard, SeatList } from '../../../kit/table/SeatList';
import { TableFrame, useFrame } from '../../../kit/table/TableFrame';
import { useTable, useTableState, type TableState } from '../../../kit/table/use-table';
import type { RiskInputs } from '../../../stacking/block-risk';
import { MatchTower } from '../../../stacking/MatchTower';
import { FreeStacking } from '../free-stacking/FreeStacking';
import { HowToPlay, Lives } from '../pieces';
import { standingText as text } from '../words/table';
import styles from './Table.module.css';
import { TurnCard } from './TurnCard';
import { useBlockHint } from './use-block-hint';

type StandingTable = TableState<StandingTypes>;

function cueOf(event: StandingEvent, { seats }: TableSetup): Cue | null {
  if (event.type === 'drew') return 'draw';
  if (event.type === 'out') return 'blackout';
  const passesToPerson = event.type === 'turn-started' && seats[event.seat]!.player === 'human';
  return passesToPerson && seats.length > 1 ? 'turn' : null;
}

function riskOf({ state, view, seats }: StandingTable): RiskInputs | undefined {
  const { hands, towerAction: action, towerSettings, result } = state;
  if (result) return undefined;
  const next = view.stacked + 1 < blocksThisTurn(view) ? view.seat : seatAfter(view, view.seat);
  const lastBlock = state.log.findLast(({ type }) => type === 'stood' || type === 'fell');
  return {
    hand: hands[view.seat]!,
    whose: state.remote && state.viewer !== view.seat ? seats[view.seat]!.name : undefined,
    untouched: lastBlock?.type !== 'stood',
    placing: action?.placing,
    undecided: action?.wantsPlacing,
    nextSettings: towerSettings!,
    rival: next === view.seat ? undefined : { hand: hands[next]!, name: seats[next]!.name },
  };
}

function expectation({ state, view, seats, deciding }: StandingTable, seat: Seat): string {
  const who = seats[seat]!;
  if (state.towerAction?.fallen) return text.toppled(who, view.form, view.lives[seat]!);
  if (state.result) return text.over;
  if (mustDraw(view)) return deciding ? text.asks(who, text.draw) : text.draws(who);
  if (state.towerAction?.drives === false) return text.stacks(who);
  return view.card ? text.asks(who, text.cards[view.card].task) : text.howHigh;
}

function Seats({ active }: { readonly active: Seat }) {
  const { form, lives, startingLives, out } = useTableState<StandingTable>().view;
  const { orientation, cramped } = useFrame();
  return (
    <SeatList
      className={styles.seats}
      style={{ '--seats': lives.length } as CSSProperties}
      wraps={orientation === 'portrait' && !cramped}
    >
      {lives.map((left, seat) => (
        <SeatCard
          key={seat}
          seat={seat}
          counts={[]}
          aria-current={seat === active}
          data-out={out.includes(seat)}
        >
          {form === 'versus' && <Lives left={left} of={startingLives} />}
        </SeatCard>
      ))}
    </SeatList>
  );
}

/** The lives that a team shares, and a notch for each block on the way to its flag. */
function Team() {
  const { lives, startingLives, tower, goal } = useTableState<StandingTable>().view;
  return (
    <div className={styles.team}>
      <Lives left={lives[0]!} of={startingLives} />
      <span className={styles.climb} role="img" aria-label={text.climbed(tower.length, goal)}>
        {Array.from({ length: goal }, (_, block) => (
          <span key={block} data-lit={block < tower.length} />
        ))}
        <Flag />
        <b>{goal}</b>
      </span>
    </div>
  );
}

export function Table(props: TableProps<StandingTypes>) {
  const { table, advice } = useBlockHint(useTable(props));
  const { client, state, view, paused } = table;
  // During a fall the rules have gone on, and the table stays with whoever caused it.
  const active = state.towerAction?.seat ?? state.result?.winners[0] ?? view.seat;
  const [choosingTower, setChoosingTower] = useState(false);
  const alone = view.form === 'alone';
  const prompt = (
    <Prompt className={styles.prompt}>
      <div className={styles.asked}>
        <PromptLine
          seat={alone ? undefined : active}
          expected={expectation(table, active)}
          advice={advice ? text.advice[advice.why] : text.drawHint}
        />
        {advice && (
          <CommitButton summoned data-advised onCommit={() => client.choosePlacing(advice.placing)}>
            {text.follow}
          </CommitButton>
        )}
        <HintButton />
      </div>
      {alone && <FreeStacking choosing={choosingTower} setChoosing={setChoosingTower} />}
    </Prompt>
  );
  return (
    <TableFrame
      table={table}
      cue={cueOf}
      focus={{ targets: ['[data-part=deck]:enabled'], step: advice }}
      className={alone ? styles.alone : styles.table}
    >
      {alone ? prompt : <Seats active={active} />}
      {!alone && (
        <div className={styles.panel}>
          <TurnCard />
          {view.form === 'together' && <Team />}
          {prompt}
          <div className={styles.reminder}>
            <HowToPlay seat={active} />
          </div>
        </div>
      )}
      <div className={styles.tower}>
        <MatchTower
          client={client}
          caption=""
          risk={riskOf(table)}
          paused={paused || choosingTower}
          cityLights={state.tower.length / view.goal}
        />
      </div>
    </TableFrame>
  );
}
