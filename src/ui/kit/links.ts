// Handing a link to another device.

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** Whether this page's address means nothing on any other device. */
export const isOnlyHere = () => LOOPBACK.test(location.hostname);

/** Answers false if the browser refused. The text is then selected, for copying by hand. */
export async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain http there is no `clipboard`, and only the old command works.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand('copy');
  }
}
