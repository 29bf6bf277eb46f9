/** The control that the play last gave the focus to. */
let inPlay: HTMLElement | null = null;

/** A ref for the control that the keyboard should reach first, as soon as it appears. */
export function takeFocus(element: HTMLElement | null): void {
  if (element && !element.closest('dialog, [inert]')) inPlay = element;
  element?.focus({ preventScroll: true });
}

/** After a button beside the play, so that Enter or Space does not press that button again. */
export function returnFocusToPlay(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  inPlay?.focus({ preventScroll: true });
}
