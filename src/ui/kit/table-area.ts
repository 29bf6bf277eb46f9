import { createContext, type RefObject } from 'react';

/** The element that holds a game's table. While it is inert, the table's shortcuts are off too. */
export const TableArea = createContext<RefObject<HTMLElement | null> | null>(null);
