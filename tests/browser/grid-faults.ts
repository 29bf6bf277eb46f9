/**
 * Runs in the page. Names whatever on Power Grid's table is off the screen, overlapped, too small for
 * a finger or spilling out of its board. The map pans and zooms, so only its frame is looked at.
 */
export function gridFaults(mayScroll: boolean): string[] {
  const SLACK = 1.5;
  const all = (selector, within: ParentNode = document) =>
    [...within.querySelectorAll<HTMLElement>(selector)]
      .filter((element) => element.checkVisibility() && !element.matches('[data-board=map] *'))
      .map((element) => ({
        element,
        box: element.getBoundingClientRect(),
        name: element.dataset.part ?? element.ariaLabel ?? element.textContent.slice(0, 30),
      }));
  const spills = (inner, outer) =>
    Math.max(
      outer.left - inner.left,
      outer.top - inner.top,
      inner.right - outer.right,
      inner.bottom - outer.bottom,
    ) > SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const screen = { left: 0, top: 0, right: innerWidth, bottom: mayScroll ? Infinity : innerHeight };
  const boards = all(
    'main nav, [data-board], [data-part=progress], [data-part=mat], [data-part=prompt]',
  );
  const buttons = all('main button');
  const faults: string[] = [];

  for (const parts of [boards, buttons]) {
    parts.forEach(({ box, name }, index) => {
      if (spills(box, screen)) faults.push(`${name} is off the screen`);
      if (Math.min(box.width, box.height) < 43.5) faults.push(`${name} is too small`);
      for (const other of parts.slice(index + 1)) {
        if (overlap(box, other.box)) faults.push(`${name} overlaps ${other.name}`);
      }
    });
  }
  for (const holder of [...boards, ...all('[data-part^=seat-]')]) {
    for (const { box, name } of all('button, h1, h2, li, mark, [role]', holder.element)) {
      if (spills(box, holder.box)) faults.push(`${name} spills out of ${holder.name}`);
    }
  }
  return faults;
}
