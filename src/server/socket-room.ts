// A `Room` as Colyseus holds it: loaded for the first screen to come, and closed after the last.

import {
  ClientState,
  ErrorCode,
  Protocol,
  Room as ColyseusRoom,
  ServerError,
  type Client,
} from '@colyseus/core';
import { LIMITS, PULSE_SECONDS } from '../rooms/limits';
import { CHANNEL, CLOSINGS, RoomError } from '../rooms/protocol';
import { listenTo } from './commands';
import { closingFor, denial, denialOf, logFault } from './faults';
import { Room, type RoomServices, type Screen, type Visitor } from './room';

export type Services = Omit<RoomServices, 'onFailure'>;

export interface Ticket {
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

/** If a room cannot be loaded, Colyseus throws a `ServerError` whose message is the reason. */
export function roomTypeFor(services: Services) {
  /** With those that are still loading. */
  const inPlay = new Set<ColyseusRoom>();

  return class extends ColyseusRoom {
    readonly #guests = new WeakMap<Client, Guest>();
    #room!: Room;
    #pulse: NodeJS.Timeout | undefined;

    override async onCreate({ code }: Ticket) {
      this.patchRate = 0;
      // Colyseus would dispose of a room that is slow to load, and then list it for ever.
      this.autoDispose = false;
      const room = await this.#load(code).catch((error: unknown) => {
        inPlay.delete(this);
        throw new ServerError(ErrorCode.APPLICATION_ERROR, denialOf(error).reason);
      });
      this.autoDispose = true;
      this.resetAutoDisposeTimeout(this.seatReservationTime);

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
        send: (channel, text) => client.send(channel, text),
        // A screen learns the reason only if Colyseus has finished letting it in.
        close: (reason) => void setImmediate(() => client.leave(CLOSINGS[reason])),
      };
      try {
        const visitor = this.#room.join(screen, secret);
        if (visitor) this.#guests.set(client, { visitor, receive: listenTo(this.#room, visitor) });
      } catch (error) {
        this.#room.fail(error);
      }
    }

    override onLeave(client: Client) {
      const guest = this.#guests.get(client);
      if (guest) this.#room.leave(guest.visitor);
    }

    override async onDispose() {
      inPlay.delete(this);
      clearInterval(this.#pulse);
      await this.#room.close();
    }

    async #load(code: string): Promise<Room> {
      if (inPlay.size >= LIMITS.roomsInPlay) throw denial('server-full');
      inPlay.add(this);
      const onFailure = (error: unknown) => {
        // Losing a room to another process, or to a limit, is no fault.
        if (!(error instanceof RoomError)) logFault('A room has closed', error);
        void this.disconnect(CLOSINGS[closingFor(error)]);
      };
      return Room.open(code, { ...services, onFailure });
    }
  };
}
