import { lazy, type ComponentType } from 'react';
import type { GameId } from '../../games/catalogue';
import type { GameScreen } from '../kit/game-screen';
import type { Guide } from '../kit/guide';
import type { Help } from '../kit/help/help';
import type { OwnFieldsProps } from '../kit/own-fields';
import powerFailureCover from './power-failure/cover.svg?no-inline';
import powerGridCover from './power-grid/cover.svg?no-inline';
import powerOnCover from './power-on/cover.svg?no-inline';
import powerPlayCover from './power-play/cover.svg?no-inline';
import reactor99Cover from './reactor-99/cover.svg?no-inline';

interface Box {
  readonly cover: string;
  readonly minutes: number;
  /** Its rules say what happens when the table is jolted. */
  readonly tableBumps: boolean;
  /** Nobody holds cards, so there are none to show each other. */
  readonly handless?: true;
  /** Its rules draw the whole order of play, so nobody can be chosen to start. */
  readonly drawsOrder?: true;
  /** What it adds to the set-up form, as a lazy component. */
  readonly Fields?: ComponentType<OwnFieldsProps>;
  open(): Promise<GameScreen>;
  help(): Promise<Help>;
  /** Its guided first game, if it has one. */
  guide?(): Promise<Guide>;
}

/** Where a game joins the page. Nothing in its box is loaded until it is played. */
export const BOXES: Readonly<Record<GameId, Box>> = {
  'power-failure': {
    cover: powerFailureCover,
    minutes: 45,
    tableBumps: true,
    open: async () => (await import('./power-failure/screen')).screen,
    help: async () => (await import('./power-failure/help')).help,
    guide: async () => (await import('./power-failure/guide')).guide,
  },
  'power-on': {
    cover: powerOnCover,
    minutes: 30,
    tableBumps: false,
    open: async () => (await import('./power-on/screen')).screen,
    help: async () => (await import('./power-on/help')).help,
    guide: async () => (await import('./power-on/guide')).guide,
  },
  'reactor-99': {
    cover: reactor99Cover,
    minutes: 15,
    tableBumps: false,
    open: async () => (await import('./reactor-99/screen')).screen,
    help: async () => (await import('./reactor-99/help')).help,
    guide: async () => (await import('./reactor-99/guide/guide')).guide,
  },
  'power-grid': {
    cover: powerGridCover,
    minutes: 60,
    tableBumps: false,
    handless: true,
    drawsOrder: true,
    Fields: lazy(async () => ({
      default: (await import('./power-grid/map/set-up/MapFields')).MapFields,
    })),
    open: async () => (await import('./power-grid/screen')).screen,
    help: async () => (await import('./power-grid/rules/help')).help,
    guide: async () => (await import('./power-grid/guide/guide')).guide,
  },
  'power-play': {
    cover: powerPlayCover,
    minutes: 30,
    tableBumps: false,
    Fields: lazy(async () => ({
      default: (await import('./power-play/set-up/FactionFields')).FactionFields,
    })),
    open: async () => (await import('./power-play/screen')).screen,
    help: async () => (await import('./power-play/help/help')).help,
    guide: async () => (await import('./power-play/guide/guide')).guide,
  },
};
