// Colyseus finds the one process that holds a room, and carries its messages. We use none of its
// state synchronisation, and none of its HTTP routes: only the gate can reserve a place in a room.

import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  ClientState,
  matchMaker,
  Protocol,
  Room as ColyseusRoom,
  type Client,
} from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { proxyUpgrade } from 'httpxy';
import { LIMITS, PULSE_SECONDS } from '../rooms/limits';
import { CHANNEL, CLOSINGS, RoomError, type Channel } from '../rooms/protocol';
import type { Cluster } from './cluster';
import { listenTo } from './commands';
import { Room, type RoomServices, type Screen, type Visitor } from './room';

const ROOM_TYPE = 'table';
/** A connection that misses this many pings is closed. */
const MISSED_PINGS = 3;

type Services = Omit<RoomServices, 'onFailure'>;

interface Ticket {
  readonly code: string;
  readonly secret?: string | undefined;
}

interface Guest {
  readonly visitor: Visitor;
  readonly receive: ReturnType<typeof listenTo>;
}

/** Colyseus trusts the lengths inside a frame, so it is shown only the forms that our screens send. */
function isExpected([kind, channel]: Buffer): boolean {
  const isOnChannel = channel === CHANNEL.room || channel === CHANNEL.game;
  return kind === Protocol.JOIN_ROOM || (kind === Protocol.ROOM_DATA_BYTES && isOnChannel);
}

function roomTypeFor(services: Services) {
  return class extends ColyseusRoom {
    readonly #guests = new WeakMap<Client, Guest>();
    #room!: Room;
    #pulse: NodeJS.Timeout | undefined;

    override async onCreate({ code }: Ticket) {
      this.patchRate = 0;
      const onFailure = (error: unknown) => {
        // Losing a room to another process is no fault.
        if (!(error instanceof RoomError)) console.error('A room has closed:', error);
        void this.disconnect(CLOSINGS.restarting);
      };
      const room = await Room.open(code, { ...services, onFailure });
      const fail = (error: unknown) => room.fail(error);
      this.#room = room;
      this.#pulse = setInterval(() => void room.pulse().catch(fail), PULSE_SECONDS * 1000);
      for (const channel of Object.values(CHANNEL)) {
        this.onMessage(channel, (client, bytes: Buffer) => {
          this.#guests.get(client)?.receive(channel, bytes.toString()).catch(fail);
        });
      }
    }

    override onJoin(client: Client, { secret }: Ticket) {
      client.ref.on('message', (frame: Buffer) => {
        if (isExpected(frame)) return;
        client.state = ClientState.LEAVING;
        client.leave(Protocol.WS_CLOSE_WITH_ERROR);
      });
      const screen: Screen = {
        send: (channel: Channel, text) => client.send(channel, text),
        // A screen learns the reason only if Colyseus has finished letting it in.
        close: (reason) => void setImmediate(() => client.leave(CLOSINGS[reason])),
      };
      const visitor = this.#room.join(screen, secret);
      if (visitor) this.#guests.set(client, { visitor, receive: listenTo(this.#room, visitor) });
    }

    override onLeave(client: Client) {
      const guest = this.#guests.get(client);
      if (guest) this.#room.leave(guest.visitor);
    }

    override async onDispose() {
      clearInterval(this.#pulse);
      await this.#room?.close();
    }
  };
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

  return {
    /** A connection to another process's room is passed on, so screens need only one address. */
    async accept(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
      const roomId = request.url!.split('?')[0]!.split('/').at(-1)!;
      const holder = cluster && (await matchMaker.getRoomById(roomId))?.publicAddress;
      if (!holder || holder === cluster.address) transport.accept(request, socket, head);
      else await proxyUpgrade(holder, request, socket, head);
    },
    /** Loads the room if no process has it, and gives what a screen needs to connect to it. */
    async reserve(ticket: Ticket) {
      const { ccu, roomCount } = matchMaker.stats.local;
      const needsRoom = async () => !(await matchMaker.findOneRoomAvailable(ROOM_TYPE, ticket));
      const isFull = roomCount >= LIMITS.roomsInPlay && (await needsRoom());
      if (isFull || ccu >= LIMITS.connections) throw new RoomError('server-full');
      const { room, sessionId } = await matchMaker.joinOrCreate(ROOM_TYPE, ticket);
      return {
        room: { name: room.name, roomId: room.roomId, processId: room.processId },
        sessionId,
      };
    },
  };
}
