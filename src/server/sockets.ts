// Colyseus finds the one process that holds a room, and carries its messages. We use none of its
// state synchronisation, and none of its HTTP routes: only the gate can reserve a place in a room.

import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker, Room as ColyseusRoom, ServerError } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { proxyUpgrade } from 'httpxy';
import { LIMITS, PULSE_SECONDS } from '../rooms/limits';
import type { Cluster } from './cluster';
import { denial, isCause, logFault } from './faults';
import { roomTypeFor, type Services, type Ticket } from './socket-room';

const ROOM_TYPE = 'table';
/** A connection that misses this many pings is closed. */
const MISSED_PINGS = 3;

export function turnAway(socket: Duplex, status: number): void {
  const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  socket.end(answer, () => socket.destroy());
}

/** Takes only the connections that it is handed, so that the server can look at each one first. */
class Transport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, pingInterval: 0, maxPayload: LIMITS.messageBytes });
    this.autoTerminateUnresponsiveClients(PULSE_SECONDS * 1000, MISSED_PINGS);
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.wss.handleUpgrade(request, socket, head, (opened) => {
      this.wss.emit('connection', opened, request);
    });
  }
}

export type Sockets = Awaited<ReturnType<typeof startSockets>>;

export async function startSockets(services: Services, cluster?: Cluster) {
  // A room goes to the process that is first asked for it, so whatever spreads requests spreads rooms.
  const here = async () => matchMaker.processId;
  await matchMaker.setup(cluster?.presence, cluster?.driver, cluster?.address, here);
  // A room's id is not its code, so a stale copy of a room can never pass for the live one.
  matchMaker.defineRoomType(ROOM_TYPE, roomTypeFor(services)).filterBy(['code']);
  await matchMaker.accept();
  const transport = new Transport();
  const connections = new Set<Duplex>();
  /** By code: the last reservation that is under way. */
  const reserving = new Map<string, Promise<unknown>>();

  async function joinOrCreate(ticket: Ticket) {
    if (cluster && !cluster.isUp()) throw denial('unavailable');
    if (connections.size >= LIMITS.connections) throw denial('server-full');
    try {
      const { room, sessionId } = await matchMaker.joinOrCreate(ROOM_TYPE, ticket);
      const { name, roomId, processId } = room;
      return { room: { name, roomId, processId }, sessionId };
    } catch (error) {
      throw error instanceof ServerError && isCause(error.message) ? denial(error.message) : error;
    }
  }

  /** Screens need only one address, as a connection to another process's room is passed on. */
  async function passOn(roomId: string, request: IncomingMessage, socket: Duplex, head: Buffer) {
    if (!cluster?.isUp()) return turnAway(socket, 404);
    const room = await matchMaker.getRoomById(roomId);
    if (!room || room.processId === matchMaker.processId) return turnAway(socket, 404);
    const holder = room.publicAddress!;
    try {
      if (holder === cluster.address) throw new Error('that is this one; give each its own --peer');
      const onward = await proxyUpgrade(holder, request, socket, head);
      onward.once('close', () => socket.end(() => socket.destroy()));
    } catch (error) {
      logFault(`The process at ${holder} cannot be reached`, error);
      socket.destroy();
    }
  }

  return {
    /** Takes a connection for which a place has been reserved. */
    async accept(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
      if (socket.destroyed) return;
      if (connections.size >= LIMITS.connections) return turnAway(socket, 503);
      connections.add(socket.once('close', () => connections.delete(socket)));
      const { pathname, searchParams } = new URL(request.url!, 'ws://server');
      const roomId = pathname.split('/').at(-1)!;
      const room = matchMaker.getLocalRoomById(roomId);
      if (!(room instanceof ColyseusRoom)) return passOn(roomId, request, socket, head);
      if (!room.hasReservedSeat(searchParams.get('sessionId') ?? '')) return turnAway(socket, 404);
      transport.accept(request, socket, head);
    },
    /** Loads the room if no process has it, and gives what a screen needs to connect to it. */
    reserve(ticket: Ticket) {
      // One at a time: Colyseus waits under a second for a room to load, and then loads another copy.
      const attempt = () => joinOrCreate(ticket);
      const turn = (reserving.get(ticket.code) ?? Promise.resolve()).then(attempt, attempt);
      reserving.set(ticket.code, turn);
      return turn.finally(() => {
        if (reserving.get(ticket.code) === turn) reserving.delete(ticket.code);
      });
    },
  };
}
