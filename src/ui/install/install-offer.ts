import { create } from 'zustand';

/** Chromium's own event, which no standard describes. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const useInstallOffer = create<{ readonly offer: InstallPrompt | null }>(() => ({
  offer: null,
}));

const withdraw = () => useInstallOffer.setState({ offer: null });

/** The browser offers once, whatever is on the screen. The offer is kept for the shelf. */
export function holdInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    useInstallOffer.setState({ offer: event as InstallPrompt });
  });
  addEventListener('appinstalled', withdraw);
}

export function install(): void {
  void useInstallOffer.getState().offer?.prompt();
  withdraw();
}

/** An iPad or iPhone makes no offer: there the player installs from the Share menu. */
export function installsFromShareMenu(): boolean {
  return 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
}

/** On an iPad or iPhone, where an installed app has a storage of its own. */
export function isHomeScreenApp(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}
