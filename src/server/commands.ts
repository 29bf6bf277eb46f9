// What a room does with a screen's message. It trusts none of it.

import { RateLimiterMemory } from 'rate-limiter-flexible';
import * as v from 'valibot';
import { saveOf } from '../files/save';
import { RATES } from '../rooms/limits';
import {
  CHANNEL,
  ROOM_COMMAND,
  type Channel,
  type CommandRefusal,
  type RoomCommand,
} from '../rooms/protocol';
import type { Seat } from '../rules/core/contract';
import type { Room, Visitor } from './room';
import { sitDown, standUp } from './seating';
import { seatOf } from './stored-room';

const JSON_COMMAND = v.pipe(v.string(), v.parseJson(), ROOM_COMMAND);

/** What a command counts for against the limit on messages. Each makes work for the whole room. */
const COMMAND_COST = 10;

function sit(room: Room, from: Visitor, command: Extract<RoomCommand, { type: 'sit' }>) {
  const seated = from.seat === null ? sitDown(room.stored, command) : 'already-seated';
  if (typeof seated === 'string') return seated;
  room.change(seated);
  from.seat = seatOf(seated, command.secret);
  return null;
}

/** A person may give up their own seat at any time, but another's only if its owner is away. */
function unseat(room: Room, from: Visitor, type: 'free' | 'cover', seat: Seat) {
  const { playing, stored } = room;
  const owner = room.visitorAt(seat);
  if ((type === 'free') !== (playing === null) || !stored.owners[seat]) return 'not-now';
  if (owner && owner !== from && !playing?.isHeldUpBy(seat)) return 'not-away';
  if (playing) room.cover(seat, true);
  else {
    room.change(standUp(stored, seat));
    if (owner) owner.seat = null;
  }
  return null;
}

function changeRoom(room: Room, from: Visitor, command: RoomCommand): CommandRefusal | null {
  if (command.type === 'sit') return sit(room, from, command);
  if (from.seat === null) return 'not-seated';
  if ('seat' in command) return unseat(room, from, command.type, command.seat);
  if (command.type === 'reclaim') room.cover(from.seat, false);
  else if (command.type === 'start' && !room.playing) room.beginGame();
  else if (command.type === 'rematch' && room.isOver) {
    from.wantsRematch = true;
    room.cover(from.seat, false);
  } else return 'not-now';
  return null;
}

function sendLastGame(room: Room, to: Visitor): CommandRefusal | null {
  const { lastSave, stored } = room;
  if (lastSave === null) return 'not-now';
  room.tell(to, { type: 'last-save', text: lastSave });
  const missedEnding = stored.missedEnding.filter((seat) => seat !== to.seat);
  if (missedEnding.length < stored.missedEnding.length) {
    room.change({ ...stored, missedEnding });
    room.refresh();
  }
  return null;
}

function obey(room: Room, from: Visitor, command: RoomCommand): CommandRefusal | null {
  const { seat } = from;
  if (command.type === 'export-last') return sendLastGame(room, from);
  if (command.type === 'export') {
    // A save holds the deal and every hand.
    if (!room.isOver) return 'not-now';
    room.tell(from, { type: 'save', save: saveOf(room.playing!.match) });
  } else if (command.type === 'react') {
    if (seat === null) return 'not-seated';
    const { reaction } = command;
    for (const visitor of room.visitors) room.tell(visitor, { type: 'reaction', seat, reaction });
  } else {
    const refusal = changeRoom(room, from, command);
    if (refusal) return refusal;
    room.refresh();
  }
  return null;
}

/** Gives the function that takes this visitor's messages. */
export function listenTo(room: Room, from: Visitor) {
  const messages = new RateLimiterMemory(RATES.messages);
  const reactions = new RateLimiterMemory(RATES.reactions);
  const allows = (limiter: RateLimiterMemory, cost = 1) =>
    limiter.penalty('', cost).then(({ consumedPoints }) => consumedPoints <= limiter.points);

  return async (channel: Channel, text: string): Promise<void> => {
    const isAllowed = await allows(messages, channel === CHANNEL.game ? 1 : COMMAND_COST);
    if (!room.visitors.has(from)) return;
    if (!isAllowed) return room.dismiss(from, 'too-fast');
    if (channel === CHANNEL.game) return from.toHost?.(text);

    const { success, output: command } = v.safeParse(JSON_COMMAND, text);
    const isChatter = success && command.type === 'react' && !(await allows(reactions));
    const reason = !success ? 'malformed' : isChatter ? 'too-fast' : obey(room, from, command);
    if (reason) room.tell(from, { type: 'refused', reason });
  };
}
