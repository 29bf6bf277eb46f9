import { listSaves } from './saved-games';

let asked = false;

/**
 * Asks the browser not to clear the saves when it runs short of room. Firefox puts the question to
 * the player, so it is asked once a visit, and only when there is a game to lose.
 */
export async function askForLastingStorage(): Promise<void> {
  if (asked || !('storage' in navigator)) return;
  try {
    if ((await listSaves()).length === 0) return;
    asked = true;
    await navigator.storage.persist();
  } catch {
    // The autosave warns of blocked storage.
  }
}
