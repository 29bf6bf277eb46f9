import { useEventListener } from '@react-hookz/web';

/** When another tab or app takes the screen, or the device goes to sleep. */
export function useWhenHidden(onHidden: () => void): void {
  useEventListener(document, 'visibilitychange', () => document.hidden && onHidden());
}
