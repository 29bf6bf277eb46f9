import { lazy, type ComponentType } from 'react';
import { partAt, type Part, type PartProps } from './parts';

const SCREENS: Readonly<Record<Part, ComponentType<PartProps>>> = {
  players: lazy(() => import('./players/WhoIsPlaying')),
  games: lazy(() => import('./games/GameLab')),
  tower: lazy(() => import('./tower/TowerLab')),
  deck: lazy(() => import('./deck/DeckEditor')),
};

export default function Workshop({ query }: PartProps) {
  const Screen = SCREENS[partAt(query)];
  return <Screen query={query} />;
}
