// What the host tells one screen. All of it is built from that screen's viewer.

import type { GameTypes, Seat, Viewer } from '../../rules/core/contract';
import type { Thinker } from '../engine/bot-move';
import type { Match, MatchState } from '../engine/match-state';
import type { Speed } from '../pace';
import type { AnnouncedAction, HostMessage, ViewerState } from '../protocol';
import { peopleAt, type MatchSetup } from '../setup';
import { nextDecision, shareScreen, type SharedScreen } from './audience';
import type { Versions } from './versions';

/** The parts of a host that its connections share. */
export interface HostedTable {
  readonly match: Match;
  readonly versions: Versions;
  readonly thinker: Thinker;
  readonly connections: readonly Connection[];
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

  constructor(table: HostedTable, seats: readonly Seat[], deliver: (message: string) => void) {
    this.seats = seats;
    this.screen = shareScreen(table.match, seats, (seat) => table.forcedMove(seat) !== null);
    this.#table = table;
    this.#deliver = deliver;
  }

  /** The first screen to join sets the pace. */
  get leads(): boolean {
    return this.#table.connections[0] === this;
  }

  /** A stacker's own screen runs the clock of their block, and the leading one runs any other. */
  get drives(): boolean {
    const { match, connections } = this.#table;
    const action = match.store.getState().towerAction;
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
    const { match, versions } = this.#table;
    const { setup, rules, towerSettings } = match;
    const { events } = match.store.getState();
    const snapshot = this.#snapshot();
    const { viewer } = snapshot;
    const told = this.#told;
    const from = told?.viewer === viewer ? eventsKept(told.events, events) : 0;
    const { seed: _secret, ...open } = setup;
    this.#told = { setup, viewer, events, action: versions.action };
    this.send({
      type: 'update',
      snapshot,
      ...(told?.setup !== setup && { table: { setup: open, towerSettings } }),
      log: { from, events: events.slice(from).map((event) => rules.viewEvent(event, viewer)) },
      action: this.#action(told?.action !== versions.action),
    });
  }

  #asked(): Seat | null {
    const { match } = this.#table;
    const { viewer, inPublic } = this.screen.audience();
    const seat = match.store.getState().towerAction ? null : nextDecision(match, this.seats)?.by;
    return typeof seat === 'number' && seat === (viewer ?? inPublic) ? seat : null;
  }

  #snapshot(): ViewerState {
    const { match, versions } = this.#table;
    const { moves, newEvents, pending, result, tower } = match.store.getState();
    const audience = this.screen.audience();
    const { deciding } = this;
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
      pending,
      deciding,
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
