// What the host does with a client's message. It trusts none of it.

import * as v from 'valibot';
import { questionFor } from '../engine/bot-move';
import { CLIENT_MESSAGE, LONGEST_MESSAGE, type ClientMessage, type Refusal } from '../protocol';
import type { Connection, HostedTable } from './connection';

type MessageOf<Type extends ClientMessage['type']> = ClientMessage & { readonly type: Type };

const refuse = (reason: string): Refusal => ({ reason });

function play(table: HostedTable, from: Connection, message: MessageOf<'play'>): Refusal | null {
  const { match, versions } = table;
  const parsed = v.safeParse(v.array(match.game.moveSchema), message.moves);
  if (!parsed.success) return refuse('malformed');
  const moves = parsed.output;
  const { seat } = moves[0]!;
  if (!from.seats.includes(seat) || moves.some((move) => move.seat !== seat)) {
    return refuse('not-your-seat');
  }
  if (!versions.answersOpenDecision(seat, message.version)) return refuse('stale');
  const { viewer, inPublic } = from.screen.audience();
  return seat === (viewer ?? inPublic) ? match.play(...moves) : refuse('not-your-decision');
}

function runTicks(table: HostedTable, from: Connection, message: MessageOf<'controls'>) {
  const { match, versions } = table;
  const action = match.store.getState().towerAction;
  const isRunning = action && versions.action === message.action && !action.fallen;
  if (!isRunning || action.wantsPlacing || message.from !== match.ticksRun())
    return refuse('stale');
  if (!from.drives) return refuse('not-your-block');
  table.runTicks(message.ticks, from);
  return null;
}

function giveHint(table: HostedTable, from: Connection): Refusal | null {
  const { match, versions, thinker, remote } = table;
  if (remote && !remote.hints) return refuse('no-hints');
  // The expert serves every remote table, so no screen may pile up questions.
  if (remote && from.awaitsHint) return refuse('still-thinking');
  const seat = from.deciding;
  if (seat === null) return refuse('not-your-decision');
  const askedAt = versions.position;
  const fail = (reason: string) =>
    from.send({ type: 'refused', request: 'hint', refusal: { reason } });
  from.awaitsHint = true;
  thinker
    .hint(questionFor(match, seat))
    .finally(() => (from.awaitsHint = false))
    .then(
      (hint) => {
        const isWanted = versions.answersOpenDecision(seat, askedAt) && from.deciding === seat;
        if (!isWanted) return fail('stale');
        match.noteHint(seat);
        from.send({ type: 'hint', hint });
      },
      () => fail('bot-failed'),
    );
  return null;
}

/** Does what a control of the table asks. None is live while the screen changes hands. */
function control(
  table: HostedTable,
  from: Connection,
  message: MessageOf<'play' | 'controls' | 'undo' | 'clear-wreck' | 'place' | 'hint'>,
): Refusal | null {
  const { match, versions } = table;
  if (from.screen.audience().waitsFor !== null) return refuse('changing-hands');
  if (message.type === 'play') return play(table, from, message);
  if (message.type === 'controls') return runTicks(table, from, message);
  if (message.version !== versions.position) return refuse('stale');
  const action = match.store.getState().towerAction;
  switch (message.type) {
    case 'hint':
      return giveHint(table, from);
    case 'undo':
      if (!from.canUndo) return refuse('nothing-to-undo');
      match.undo();
      return null;
    case 'clear-wreck':
      if (!action?.fallen || !from.drives) return refuse('not-your-block');
      match.clearWreck();
      return null;
    case 'place':
      // To borrow a simulated hand for a block is to follow a hint.
      if (table.remote?.hints === false && !action?.wantsPlacing) return refuse('no-hints');
      return from.drives && match.choosePlacing(message.placing) ? null : refuse('not-your-block');
  }
}

function handle(table: HostedTable, from: Connection, message: ClientMessage): Refusal | null {
  switch (message.type) {
    case 'pace':
      if (!from.leads) return refuse('not-the-leader');
      table.setSpeed(message.speed);
      return null;
    case 'take-screen':
    case 'put-down':
      if (message.type === 'put-down') from.screen.putDown();
      else if (from.screen.audience().waitsFor === null) return refuse('stale');
      else from.screen.take();
      from.update();
      return null;
    case 'help':
      if (!from.seats.includes(message.seat)) return refuse('not-your-seat');
      if (!table.match.mayChangeHelp(message.seat)) return refuse('block-has-touched');
      table.match.setHelp(message.seat, message.help);
      return null;
    case 'hinted':
      if (!from.seats.includes(message.seat)) return refuse('not-your-seat');
      table.match.noteHint(message.seat);
      return null;
    default:
      return control(table, from, message);
  }
}

const JSON_MESSAGE = v.pipe(v.string(), v.parseJson(), CLIENT_MESSAGE);

/** Acts on a message, or changes nothing and tells the sender why. */
export function receive(table: HostedTable, from: Connection, text: string): void {
  if (text.length > LONGEST_MESSAGE) {
    return from.send({ type: 'refused', refusal: refuse('too-long') });
  }
  const parsed = v.safeParse(JSON_MESSAGE, text, { abortEarly: true });
  if (!parsed.success) return from.send({ type: 'refused', refusal: refuse('malformed') });
  const refusal = handle(table, from, parsed.output);
  if (refusal) from.send({ type: 'refused', request: parsed.output.type, refusal });
}
