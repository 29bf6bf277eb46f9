/** A ref for a message that may appear outside the scrolled part of a dialog. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
