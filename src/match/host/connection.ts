// What the host tells one screen. All of it is built from that screen's viewer.

import type { Controls } from '../../physics/motion';
import type { GameTypes, Seat, Viewer } from '../../rules/core/contract';
import type { Thinker } from '../engine/bot-move';
import type { Match, MatchState } from '../engine/match-state';
import type { Speed } from '../pace';
import type { AnnouncedAction, HostMessage, RemoteTerms, ViewerState } from '../protocol';
import { peopleAt, withoutDeal, type MatchSetup } from '../setup';
import { shareScreen, type SharedScreen } from './audience';
import type { Versions } from './versions';

/** The parts of a host that its connections share. */
export interface HostedTable {
  readonly match: Match;
  readonly versions: Versions;
  readonly thinker: Thinker;
  readonly connections: readonly Connection[];
  readonly remote: RemoteTerms | undefined;
  /** The people for whom a bot is playing. */
  readonly covered: ReadonlySet<Seat>;
  /** Runs the tower's next ticks, and shows them to every screen but the one that sent them. */
  runTicks(ticks: Iterable<Controls | null>, sender?: Connection): void;
  forcedMove(this: void, seat: Seat): GameTypes['move'] | null;
  setSpeed(speed: Speed | null): void;
}

/** What the screen has been sent, so that an update need not repeat it. */
interface Told {
  readonly setup: MatchSetup;
  readonly viewer: Viewer;
  readonly events: MatchState['events'];
  readonly action: number;
}

/** How much of a log that the screen has is still true. Events are shared between positions. */
function eventsKept(told: Told['events'], now: Told['events']): number {
  const shorter = Math.min(told.length, now.length);
  return told[shorter - 1] === now[shorter - 1] ? shorter : 0;
}

export class Connection {
  readonly seats: readonly Seat[];
  readonly screen: SharedScreen;
  readonly #table: HostedTable;
  readonly #deliver: (message: string) => void;
  #told: Told | null = null;
  /** The expert is busy with this screen's question. */
  awaitsHint = false;

  constructor(table: HostedTable, seats: readonly Seat[], deliver: (message: string) => void) {
    this.seats = seats;
    this.screen = shareScreen(table.match, seats, (seat) => table.forcedMove(seat) !== null);
    this.#table = table;
    this.#deliver = deliver;
  }

  /** The first screen to join a local table sets the pace. */
  get leads(): boolean {
    return !this.#table.remote && this.#table.connections[0] === this;
  }

  /** A stacker's own screen runs the clock of their block, and the leading one runs any other. */
  get drives(): boolean {
    const { match, connections, remote, covered } = this.#table;
    const action = match.store.getState().towerAction;
    // A remote host waits for a screen only while it needs that person.
    const needsPerson = action && !action.fallen && (action.wantsPlacing || !action.hand);
    if (remote && (!needsPerson || covered.has(action.seat!))) return false;
    const stacker = action?.type === 'stack' ? action.seat : null;
    const owner = connections.find(({ seats }) => stacker !== null && seats.includes(stacker));
    return owner ? owner === this : this.leads;
  }

  /** Only the screen of the person whose move it was may take it back. */
  get canUndo(): boolean {
    const { undoTrail, moves } = this.#table.match.store.getState();
    const mover = undoTrail.length > 0 ? moves.at(-1)!.seat : null;
    return mover !== null && this.seats.includes(mover) && this.screen.audience().waitsFor === null;
  }

  /** The seat that this screen is asked to move for. */
  get deciding(): Seat | null {
    const asked = this.#asked();
    return asked !== null && !this.#table.forcedMove(asked) ? asked : null;
  }

  send(message: HostMessage): void {
    this.#deliver(JSON.stringify(message));
  }

  update(): void {
    const { match, versions, remote } = this.#table;
    const { setup, rules, towerSettings } = match;
    const { events } = match.store.getState();
    const snapshot = this.#snapshot();
    const { viewer } = snapshot;
    const told = this.#told;
    const from = told?.viewer === viewer ? eventsKept(told.events, events) : 0;
    this.#told = { setup, viewer, events, action: versions.action };
    this.send({
      type: 'update',
      ...(!told && { afresh: true }),
      snapshot,
      ...(told?.setup !== setup && { table: { setup: withoutDeal(setup), towerSettings, remote } }),
      log: { from, events: events.slice(from).map((event) => rules.viewEvent(event, viewer)) },
      action: this.#action(told?.action !== versions.action),
    });
  }

  /** For a screen whose own run of the tower may have gone ahead of the host's. */
  startAfresh(): void {
    this.#told = null;
    this.update();
  }

  #asked(): Seat | null {
    const { viewer, inPublic } = this.screen.audience();
    const seat = this.screen.nextToMove();
    const isHere = seat !== null && seat === (viewer ?? inPublic);
    return isHere && !this.#table.covered.has(seat) ? seat : null;
  }

  #snapshot(): ViewerState {
    const { match, versions } = this.#table;
    const { moves, newEvents, pending, result, tower } = match.store.getState();
    const audience = this.screen.audience();
    const { deciding } = this;
    const next = audience.waitsFor ?? audience.viewer;
    const consulted = match.setup.openHands
      ? peopleAt(match.setup)
      : this.seats.filter((seat) => seat === deciding);
    const others = consulted.filter((seat) => seat !== audience.viewer);
    return {
      ...audience,
      version: versions.position,
      view: match.view(audience.viewer),
      otherViews: Object.fromEntries(others.map((seat) => [seat, match.view(seat)])),
      movesMade: moves.length,
      newEvents,
      eventsSeen: next === null ? undefined : this.screen.eventsSeenBy(next),
      pending,
      deciding,
      askedAt: deciding === null ? undefined : versions.askedAt(deciding),
      forced: deciding === null && this.#asked() !== null,
      canUndo: this.canUndo,
      result,
      tower,
      hands: match.towerSettings ? match.setup.seats.map((_, seat) => match.handOf(seat)) : [],
      helpFixedFor: this.seats.find((seat) => !match.mayChangeHelp(seat)) ?? null,
    };
  }

  #action(isNew: boolean): AnnouncedAction | null {
    const { match, versions } = this.#table;
    const { towerAction } = match.store.getState();
    if (!towerAction) return null;
    const { motion: _motion, hand: _hand, ...facts } = towerAction;
    const inputs = isNew ? match.inputsSoFar() : [];
    return { ...facts, id: versions.action, drives: this.drives, ticks: match.ticksRun(), inputs };
  }
}
