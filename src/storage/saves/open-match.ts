import { parseGameLink } from '../../files/link';
import { checkSave } from '../../files/save';
import { CATALOGUE, loadToPlay } from '../../games/catalogue';
import { createMatch } from '../../match/engine/match';
import type { Match } from '../../match/engine/match-state';
import type { MatchSetup, SeatSetup, TableSetup } from '../../match/setup';
import { PRESETS } from '../../physics/presets';
import { dailySaveId, dayOf, type Daily } from '../../solo/daily';
import { scenarioOf } from '../../solo/scenario';
import { freshSeed } from '../fresh-seed';
import { saveSlot, type SaveSlot } from './save-slot';
import { readSave } from './saved-games';

export type MatchSource =
  | { readonly from: 'link'; readonly query: string }
  | { readonly from: 'save'; readonly id: string }
  | ({ readonly from: 'daily' } & Daily)
  /** Carries on an unfinished attempt, or else begins one. The id is unchecked. */
  | { readonly from: 'challenge'; readonly id: string; readonly player?: SeatSetup }
  /** A `?stack` link. It carries on the unfinished tower, unless it names another. */
  | { readonly from: 'stack'; readonly query: string }
  /** A save's JSON, unchecked. It becomes a game of its own, beside any that it came from. */
  | { readonly from: 'file'; readonly save: unknown }
  /** A fresh deal for the table of an earlier game. */
  | { readonly from: 'rematch'; readonly setup: TableSetup }
  /** A fresh deal for these seats. */
  | { readonly from: 'table'; readonly table: TableSetup };

interface OpenMatch {
  readonly match: Match;
  readonly save: SaveSlot;
}

export async function matchIn(file: unknown): Promise<Match> {
  const { setup, record } = await checkSave(file);
  return createMatch(await CATALOGUE[setup.game].load(), setup, record);
}

async function keep(match: Match, id?: string): Promise<OpenMatch> {
  const opened = { match, save: saveSlot(id) };
  await opened.save.write(match);
  return opened;
}

/** The new game takes the place of the one with this id, unless that is unfinished and `carriesOn`. */
async function beginInPlaceOf(
  id: string,
  setup: MatchSetup,
  carriesOn: (begun: MatchSetup) => boolean,
): Promise<OpenMatch> {
  const last = await readSave(id).catch(() => null);
  const begun = last && (await matchIn(last.save).catch(() => null));
  const save = saveSlot(id, last ?? undefined);
  if (begun && !begun.store.getState().result && carriesOn(begun.setup))
    return { match: begun, save };

  const match = createMatch(await CATALOGUE[setup.game].load(), setup);
  await save.write(match);
  return { match, save };
}

/** Its games are short and many, so they share one save. */
const FREE_STACKING = 'free-stacking';

async function begin(setup: MatchSetup, id?: string): Promise<OpenMatch> {
  const { fewestSeats, noSecrets } = CATALOGUE[setup.game];
  if (fewestSeats === 1 && setup.seats.length === 1)
    return beginInPlaceOf(FREE_STACKING, setup, () => false);
  const game = await loadToPlay(setup.game, setup.choices);
  return keep(createMatch(game, noSecrets ? { ...setup, openHands: true } : setup), id);
}

async function stackFreely(query: string): Promise<OpenMatch> {
  const { freeStackingTable, carriesOn } = await import('./free-stacking-link');
  const setup = { ...freeStackingTable(query), seed: freshSeed() };
  return beginInPlaceOf(FREE_STACKING, setup, (begun) => carriesOn(query, begun));
}

async function resume(id: string): Promise<OpenMatch | null> {
  const stored = await readSave(id);
  return stored && { match: await matchIn(stored.save), save: saveSlot(id, stored) };
}

async function follow(query: string): Promise<OpenMatch | null> {
  const link = parseGameLink(new URLSearchParams(query));
  return (
    link &&
    begin({
      game: link.game,
      seats: link.seats,
      preset: PRESETS[link.preset],
      choices: link.choices,
      seed: link.seed ?? freshSeed(),
    })
  );
}

async function takeUp(daily: Daily): Promise<OpenMatch | null> {
  const id = dailySaveId(daily);
  // Where storage is blocked, it can still be played.
  const begun = await readSave(id).catch(() => null);
  if (begun) return resume(id);
  const [{ dailySetup }, { usualPlayer }] = await Promise.all([
    import('../../solo/daily-setups'),
    import('../people/seating'),
  ]);
  return begin(dailySetup(daily, usualPlayer(), daily.day < dayOf(new Date())), id);
}

/** A new attempt takes the place of the last, which is lost only if it is finished or `givenUp`. */
async function attempt(name: string, player?: SeatSetup, givenUp = false): Promise<OpenMatch> {
  const { saveId, setup } = (await import('./open-challenge')).newAttempt(name, player);
  return beginInPlaceOf(saveId, setup, () => !givenUp);
}

/** Who starts is drawn again. The people, and whether choices wait, are as set-up has them today. */
async function rematch({
  first: _first,
  branchedAt: _branchedAt,
  helped: _helped,
  ...table
}: TableSetup): Promise<OpenMatch> {
  const challenge = scenarioOf(table)?.challenge;
  if (challenge) return attempt(challenge, table.seats[0], true);
  const [{ setUps }, { dealIn }] = await Promise.all([
    import('../set-ups'),
    import('../people/deal-in'),
  ]);
  const choicesWait = Boolean(table.choicesWait) && setUps[table.game].getState().choicesWait;
  return begin({ ...dealIn(table), choicesWait, seed: freshSeed() });
}

/** `null` if the source names no game. A bad link or a damaged save throws an `InputError`. */
export function openMatch(source: MatchSource): Promise<OpenMatch | null> {
  switch (source.from) {
    case 'link':
      return follow(source.query);
    case 'save':
      return resume(source.id);
    case 'daily':
      return takeUp(source);
    case 'challenge':
      return attempt(source.id, source.player);
    case 'stack':
      return stackFreely(source.query);
    case 'file':
      return matchIn(source.save).then(keep);
    case 'rematch':
      return rematch(source.setup);
    case 'table':
      return begin({ ...source.table, seed: freshSeed() });
  }
}
