import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Person } from '../../storage/people/person';
import { household } from '../../storage/people/stores';
import { readTableResults, tableResults } from '../../storage/people/table-results';
import { isolated } from '../kit/isolated';
import { tellApart } from '../kit/tell-apart';
import { gamesOf, type Game } from './standings';

/** It has to fit on a seat's card. */
export const LONGEST_TYPED_NAME = 16;

/** Everyone, and how to write their names. A backup can bring a second person of one name. */
export function usePeople() {
  const { people } = useStore(household);
  const names = tellApart(people.map(({ name }) => isolated(name)));
  const nameOf = (person: Person) =>
    names[people.findIndex(({ id }) => id === person.id)] ?? isolated(person.name);
  return { people, nameOf };
}

/** `null` until they have been read. They are read again when `changed` does, as after a restore. */
export function useGames(changed?: unknown): Game[] | null {
  const [results, known] = [useStore(tableResults), useStore(household)];
  useEffect(() => void readTableResults(), [changed]);
  return useMemo(() => results && gamesOf(results, known), [results, known]);
}
