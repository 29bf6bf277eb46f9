import { Hand, Lightbulb } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import type { ClientState } from '../../../match/client';
import type { TowerAction } from '../../../match/tower-script';
import { BLOCKS_IN_BOX } from '../../../physics/units';
import type { GameTypes } from '../../../rules/core/contract';
import { adviceFor, type Advice } from '../../../solo/challenges/advice';
import { PLAYER } from '../../../solo/challenges/medals';
import { scenarioOf } from '../../../solo/scenario';
import { Button } from '../../kit/Button';
import { returnFocusToPlay } from '../../kit/focus';
import type { TableProps } from '../../kit/game-screen';
import type { NamedSeat } from '../../kit/seats';
import { useShortcuts } from '../../kit/use-shortcuts';
import { kitText } from '../../kit/words/table';
import type { RiskInputs } from '../../stacking/block-risk';
import { MatchTower } from '../../stacking/MatchTower';
import styles from './StackingTable.module.css';
import { goalText as text } from './words/goal';

function riskOf(
  { hands, movesMade }: ClientState,
  seats: readonly NamedSeat[],
  action: TowerAction,
): RiskInputs {
  const seat = action.seat ?? PLAYER;
  const next = seats[action.block < action.of ? seat : (seat + 1) % seats.length]!;
  return {
    hand: hands[seat]!,
    untouched: movesMade === 0,
    placing: action.placing,
    undecided: action.wantsPlacing,
    rival: next.seat === seat ? undefined : { hand: hands[next.seat]!, name: next.name },
  };
}

function expectation({ towerAction, towerSettings }: ClientState, seats: readonly NamedSeat[]) {
  if (!towerAction) return '';
  const { fallen, seat, block, of } = towerAction;
  if (fallen) return text.fallen;
  if (seat !== PLAYER) return text.rivalStacks(seats[seat!]!.name);
  return text.stack(block, of, towerSettings!.shape);
}

/** It takes the focus without becoming the play's, which the stage keeps. */
const focusNow = (button: HTMLElement | null) => button?.focus();

/** The table of a game without cards: the tower, and nothing else. */
export function StackingTable({ client, seats, paused }: TableProps<GameTypes>) {
  const told = useStore(client.store);
  const { towerAction: action, tower, setup, hands, viewer, movesMade } = told;
  const [hint, setHint] = useState<{ readonly at: number; readonly advice: Advice } | null>(null);
  const playing = viewer === PLAYER && !told.result;
  const inHand = playing && action?.seat === PLAYER;
  const advice = inHand && hint?.at === movesMade ? hint.advice : null;
  const assisted = setup.seats[PLAYER]!.hand !== null;

  function askHint() {
    if (!inHand) return;
    const [scenario, settings] = [scenarioOf(setup)!, told.towerSettings!];
    const toFollow = action.of - action.block;
    setHint({ at: movesMade, advice: adviceFor({ scenario, settings, tower, toFollow, hands }) });
    client.noteHint(PLAYER);
    // Otherwise Space would press the button again, and not lower the block.
    if (!assisted) returnFocusToPlay();
  }

  function toggleHelp() {
    client.setHelp(PLAYER, { hand: assisted ? null : 'regular' });
    returnFocusToPlay();
  }

  useShortcuts({ h: askHint });

  return (
    <div className={styles.table} data-bare={!action && tower.length === 0}>
      <header className={styles.header}>
        <p role="status">{advice ? text.advice[advice.why] : expectation(told, seats)}</p>
        {advice && action?.wantsPlacing && (
          <Button
            ref={focusNow}
            tone="primary"
            onClick={() => client.choosePlacing(advice.placing)}
          >
            {text.follow}
          </Button>
        )}
        {playing && (
          <div className={styles.help}>
            <Button
              icon={Lightbulb}
              aria-label={kitText.hint.ask}
              aria-keyshortcuts="H"
              aria-disabled={!inHand}
              onClick={askHint}
            >
              <span>{kitText.hint.ask}</span>
            </Button>
            <Button
              icon={Hand}
              aria-label={text.assist}
              aria-pressed={assisted}
              aria-disabled={told.helpFixedFor !== null}
              onClick={toggleHelp}
            >
              <span>{text.assist}</span>
            </Button>
          </div>
        )}
      </header>
      <MatchTower
        client={client}
        caption=""
        risk={action ? riskOf(told, seats, action) : undefined}
        paused={paused}
        cityLights={tower.length / BLOCKS_IN_BOX}
      />
    </div>
  );
}
