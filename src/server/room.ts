// One room while anyone is in it: its screens, its game, and what it stores. It knows no network.

import { checkSave, saveOf } from '../files/save';
import { CATALOGUE } from '../games/catalogue';
import type { Game } from '../games/game';
import type { Thinker } from '../match/engine/bot-move';
import { createMatch } from '../match/engine/match';
import type { Match } from '../match/engine/match-state';
import { peopleAt } from '../match/setup';
import { freshKey } from '../rooms/codes';
import { LIMITS } from '../rooms/limits';
import { CHANNEL, RoomError, type Channel, type Closing, type RoomNews } from '../rooms/protocol';
import type { Seat } from '../rules/core/contract';
import type { Database } from './database';
import { closingFor, denial, readingRoom } from './faults';
import { hostGame, type HostedGame } from './hosted-game';
import { Outbox } from './outbox';
import { openingTable, tableOf } from './seating';
import { readRoom, seatOf, writeRoom, type StoredRoom } from './stored-room';

/** The far end of one connection. */
export interface Screen {
  send(channel: Channel, text: string): void;
  close(reason: Closing): void;
}

export interface Visitor {
  readonly screen: Screen;
  seat: Seat | null;
  wantsRematch: boolean;
  /** The two ways between this screen and the game's host. */
  readonly fromHost: (text: string) => void;
  toHost: ((text: string) => void) | null;
}

export interface RoomServices {
  readonly database: Database;
  readonly thinker: Thinker;
  /** The room has closed, for this cause. A screen that joins again gets what was last stored. */
  readonly onFailure: (error: unknown) => void;
}

export class Room {
  readonly visitors = new Set<Visitor>();
  stored: StoredRoom;
  playing: HostedGame | null = null;
  /** The text of the save of the game that the last rematch replaced. */
  lastSave: string | null = null;
  readonly #code: string;
  readonly #game: Game;
  readonly #services: RoomServices;
  readonly #outbox = new Outbox(
    () => this.#write(),
    (error) => this.fail(error),
  );
  #revision: number;
  #isClosed = false;
  /** As the database has it, so that it is written once and not with every move. */
  #writtenLastSave: string | null = null;

  static async open(code: string, services: RoomServices): Promise<Room> {
    const row = await services.database.claim(code);
    if (!row) throw denial('no-such-room');
    const stored = await readingRoom(code, () => readRoom(row.room));
    const game = await CATALOGUE[stored.table.game].load();
    const room = new Room({ code, revision: row.revision, stored, game }, services);
    const save = await readingRoom(code, () =>
      row.save === null ? null : checkSave(JSON.parse(row.save)),
    );
    room.lastSave = room.#writtenLastSave = row.last_save;
    if (save) room.#host(createMatch(game, save.setup, save.record));
    return room;
  }

  private constructor(
    room: { code: string; revision: number; stored: StoredRoom; game: Game },
    services: RoomServices,
  ) {
    this.#code = room.code;
    this.#revision = room.revision;
    this.stored = room.stored;
    this.#game = room.game;
    this.#services = services;
  }

  get isOver(): boolean {
    return Boolean(this.playing?.match.store.getState().result);
  }

  visitorAt(seat: Seat | null): Visitor | undefined {
    return [...this.visitors].find((visitor) => seat !== null && visitor.seat === seat);
  }

  /** Without a seat's secret, the screen only watches. `null` if it is turned away. */
  join(screen: Screen, secret: string | undefined): Visitor | null {
    const seat = seatOf(this.stored, secret);
    if (this.#isClosed || (seat === null && this.#watchers() >= LIMITS.watchersInRoom)) {
      screen.close(this.#isClosed ? 'restarting' : 'room-full');
      return null;
    }
    const earlier = this.visitorAt(seat);
    if (earlier) this.dismiss(earlier, 'replaced');
    const fromHost = (text: string) => this.#outbox.post(() => screen.send(CHANNEL.game, text));
    const visitor: Visitor = { screen, seat, wantsRematch: false, fromHost, toHost: null };
    this.visitors.add(visitor);
    if (seat !== null) this.cover(seat, false);
    this.refresh();
    return visitor;
  }

  leave(visitor: Visitor): void {
    if (!this.visitors.delete(visitor)) return;
    this.playing?.host.disconnect(visitor.fromHost);
    this.refresh();
  }

  dismiss(visitor: Visitor, reason: Closing): void {
    this.leave(visitor);
    visitor.screen.close(reason);
  }

  tell({ screen }: Visitor, news: RoomNews): void {
    const text = JSON.stringify(news);
    this.#outbox.post(() => screen.send(CHANNEL.room, text));
  }

  change(stored: StoredRoom): void {
    this.stored = stored;
    this.#outbox.changed();
  }

  cover(seat: Seat, isCovered: boolean): void {
    const { covered } = this.stored;
    if (covered.includes(seat) === isCovered) return;
    const others = covered.filter((each) => each !== seat);
    this.change({ ...this.stored, covered: isCovered ? [...others, seat] : others });
    this.playing?.host.cover(seat, isCovered);
  }

  /** A rematch keeps each person's help as it last was, and draws again for who starts. */
  beginGame(): void {
    const { stored } = this;
    const last = this.playing?.match;
    const table = last
      ? { ...stored.table, seats: last.setup.seats, first: undefined }
      : openingTable(stored);
    const match = createMatch(this.#game, { ...table, seed: 0, key: freshKey() });
    const missedEnding = last ? peopleAt(table).filter((seat) => !this.visitorAt(seat)) : [];
    if (last) this.lastSave = JSON.stringify(saveOf(last));
    const gamesBegun = stored.gamesBegun + 1;
    this.change({ ...stored, table, belongings: [], missedEnding, gamesBegun });
    this.playing?.run(false);
    this.#host(match);
    for (const visitor of this.visitors)
      Object.assign(visitor, { wantsRematch: false, toHost: null });
  }

  /** Tells everyone how the room stands, and brings into the game whoever is not yet in it. */
  refresh(): void {
    if (this.#isClosed) return;
    const visitors = [...this.visitors];
    const seated = visitors.filter(({ seat }) => seat !== null);
    if (seated.length > 0 && seated.every(({ wantsRematch }) => wantsRematch)) this.beginGame();

    const { terms, owners, covered, missedEnding, gamesBegun } = this.stored;
    const seats = owners.map((owner, seat) => ({
      taken: owner !== null,
      present: this.visitorAt(seat) !== undefined,
      covered: covered.includes(seat),
      wantsRematch: this.visitorAt(seat)?.wantsRematch ?? false,
      missedEnding: missedEnding.includes(seat),
    }));
    const room = {
      table: tableOf(this.stored),
      terms,
      seats,
      watchers: this.#watchers(),
      gamesBegun,
      hasLastGame: this.lastSave !== null,
    };
    for (const each of visitors)
      this.tell(each, { type: 'room', room: { ...room, you: each.seat } });

    if (!this.playing) return;
    for (const each of visitors) {
      each.toHost ??= this.playing.host.connect(each.seat === null ? [] : [each.seat])(
        each.fromHost,
      );
    }
    // Bots do not play on with none of the players there.
    this.playing.run(seated.length > 0);
  }

  /** Gives a sign of life, unless another process has taken the room over. */
  async pulse(): Promise<void> {
    const row = await this.#services.database.find(this.#code);
    await this.#outbox.settled;
    if (!row || row.revision > this.#revision) throw new RoomError('restarting');
    for (const visitor of this.visitors) this.tell(visitor, { type: 'pulse' });
  }

  /** Stores a block that is in a person's hand too, so that leaving is no way out of a fall. */
  async close(): Promise<void> {
    const isHolding = this.playing?.match.store.getState().handwork.length;
    if (isHolding && !this.#isClosed) this.#outbox.changed();
    this.#stop('restarting');
    await this.#outbox.settled;
  }

  fail(error: unknown): void {
    if (this.#isClosed) return;
    this.#stop(closingFor(error));
    this.#services.onFailure(error);
  }

  #stop(reason: Closing): void {
    this.#isClosed = true;
    this.playing?.run(false);
    for (const visitor of this.visitors) this.dismiss(visitor, reason);
  }

  #watchers(): number {
    return [...this.visitors].filter(({ seat }) => seat === null).length;
  }

  #host(match: Match): void {
    this.playing = hostGame(match, {
      terms: this.stored.terms,
      thinker: this.#services.thinker,
      revision: this.#revision,
      onChange: () => this.#outbox.changed(),
      onFailure: (error) => this.fail(error),
    });
    for (const seat of this.stored.covered) this.playing.host.cover(seat, true);
  }

  async #write(): Promise<void> {
    const { playing, lastSave } = this;
    const stage = playing ? (this.isOver ? 'over' : 'playing') : 'lobby';
    const room = writeRoom({ ...this.stored, stage, waitingFor: playing?.waitingFor() ?? [] });
    const save = playing && JSON.stringify(saveOf(playing.match));
    if (save && save.length > LIMITS.saveCharacters) throw new RoomError('too-long');
    const contents = {
      room,
      save,
      ...(lastSave !== this.#writtenLastSave && { last_save: lastSave }),
    };
    const isOurs = await this.#services.database.write(this.#code, this.#revision, contents);
    if (!isOurs) throw new RoomError('restarting');
    this.#revision++;
    this.#writtenLastSave = lastSave;
  }
}
