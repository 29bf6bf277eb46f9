import { ArrowRight, ClipboardList } from 'lucide-react';
import { designOf } from '../../../../rules/power-play/cards';
import { FACTION_IDS } from '../../../../rules/power-play/factions';
import type { PlayMove } from '../../../../rules/power-play/move';
import type { PlayView } from '../../../../rules/power-play/view';
import { Button } from '../../../kit/Button';
import { CommitButton } from '../../../kit/CommitButton';
import { HintButton } from '../../../kit/table/Prompt';
import { FactionEmblem } from '../cards/FactionEmblem';
import { asks, isOpenTurn, isWindow, NO_PLAN, planFor, type Plan } from '../table/plan';
import { usePlayTable, type Turn } from '../table/use-play-table';
import { playText } from '../words/table';
import styles from './Panel.module.css';

const text = playText.actions;

interface Props {
  readonly turn: Turn;
}

type BareMove = 'keep' | 'mulligan' | 'pass' | 'decline';

function Commit({
  turn,
  type,
  tone = 'primary',
}: Props & { type: BareMove; tone?: 'primary' | 'plain' }) {
  return (
    <CommitButton
      tone={tone}
      data-part={type}
      onCommit={() => turn.play({ type, seat: turn.seat })}
    >
      {text.moves[type]}
    </CommitButton>
  );
}

function verbFor(view: PlayView, { card }: Plan, move: PlayMove): string {
  if (asks(view, 'hand')) return text.discard;
  const isAttack = move.type === 'deploy' && move.onto && designOf(card!).type === 'agent';
  return isAttack ? text.attack : text.moves[move.type];
}

function Confirm({ turn, move }: Props & { readonly move: PlayMove }) {
  const { view, hint } = usePlayTable();
  // These two were proposed by a button that stood here a moment ago.
  const summoned = hint !== null || (move.type !== 'pass' && move.type !== 'use-rule');
  return (
    <CommitButton summoned={summoned} data-part="confirm" onCommit={() => turn.play(move)}>
      {verbFor(view, turn.plan, move)}
    </CommitButton>
  );
}

function Rivals({ turn }: Props) {
  const { view, seats } = usePlayTable();
  return FACTION_IDS.map((option) => {
    const move = { type: 'choose', seat: turn.seat, option } as const;
    const seat = view.players.findIndex(({ faction }) => faction === option);
    return (
      turn.allows(move) && (
        <CommitButton key={option} tone="plain" data-target onCommit={() => turn.play(move)}>
          <FactionEmblem faction={option} />
          <bdi>{seats[seat]!.name}</bdi>
        </CommitButton>
      )
    );
  });
}

function OnTurn({ turn }: Props) {
  const { view } = usePlayTable();
  const { seat, legal } = turn;
  const propose = (type: 'pass' | 'use-rule') => turn.propose(planFor(view, { type, seat }));
  const hasChoice = legal.some(({ type }) => type !== 'pass');
  return (
    <>
      <Button
        aria-keyshortcuts="F"
        aria-label={text.rule}
        data-part="rule"
        data-ready={turn.allows({ type: 'use-rule', seat })}
        onClick={() => propose('use-rule')}
      >
        <FactionEmblem faction={view.players[seat]!.faction} />
        <span className={styles.word}>{text.rule}</span>
      </Button>
      {hasChoice ? (
        <Button aria-keyshortcuts="P" data-part="pass" onClick={() => propose('pass')}>
          {text.moves.pass}
        </Button>
      ) : (
        <Commit turn={turn} type="pass" />
      )}
    </>
  );
}

function InWindow({ turn }: Props) {
  const { ordersHelp } = usePlayTable();
  const { seat, legal } = turn;
  return (
    <>
      {ordersHelp && (
        <CommitButton
          tone="plain"
          data-part="start-orders"
          title={playText.orders.offer}
          onCommit={() => turn.play({ type: 'set-responses', seat, responses: 'orders' })}
        >
          {text.moves['set-responses']}
        </CommitButton>
      )}
      <Commit turn={turn} type="decline" tone={legal.length > 1 ? 'plain' : 'primary'} />
    </>
  );
}

function Choices({ turn }: Props) {
  const { view } = usePlayTable();
  const { seat, plan, refusal, takeBack } = turn;
  const { phase } = view;
  if (plan.card || plan.move) {
    return (
      <>
        <Button aria-keyshortcuts="Escape" onClick={() => turn.propose(NO_PLAN)}>
          {text.back}
        </Button>
        {plan.move && !refusal && <Confirm turn={turn} move={plan.move} />}
      </>
    );
  }
  if (view.question) {
    return (
      <>
        {takeBack && (
          <CommitButton tone="plain" onCommit={takeBack}>
            {text.back}
          </CommitButton>
        )}
        {asks(view, 'rival') && <Rivals turn={turn} />}
      </>
    );
  }
  if (isWindow(view)) return <InWindow turn={turn} />;
  if (phase.step === 'round-end') {
    return (
      <CommitButton
        icon={ArrowRight}
        data-part="proceed"
        onCommit={() => turn.play({ type: 'proceed', seat })}
      >
        {playText.roundEnd.steps[phase.next].take}
      </CommitButton>
    );
  }
  if (phase.step === 'turn') return <OnTurn turn={turn} />;
  return (
    <>
      <Commit turn={turn} type="mulligan" tone="plain" />
      <Commit turn={turn} type="keep" />
    </>
  );
}

export function Actions({ turn }: Props) {
  const { view, ordersHelp, read } = usePlayTable();
  const usesOrders = view.players[turn.seat]!.responses === 'orders';
  const canGiveOrders = isOpenTurn(view) || view.phase.step === 'mulligan';
  return (
    <div className={styles.actions}>
      <HintButton />
      {canGiveOrders && (usesOrders || ordersHelp) && (
        <Button
          icon={ClipboardList}
          aria-label={text.orders}
          aria-keyshortcuts="O"
          aria-haspopup="dialog"
          data-part="orders"
          onClick={() => read({ of: 'orders' })}
        >
          <span className={styles.word}>{text.orders}</span>
        </Button>
      )}
      <div className={styles.choices}>
        <Choices turn={turn} />
      </div>
    </div>
  );
}
