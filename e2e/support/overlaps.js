// Runs in the page.

/** The controls whose centre something else takes, and the texts that lie over each other. */
export function overlaps() {
  // A modal panel is meant to cover all else.
  const scope = document.querySelector("dialog") ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".unseen, .backdrop, .scene, .heat");
  const meet = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return new DOMRect(
      left,
      top,
      Math.max(0, Math.min(a.right, b.right) - left),
      Math.max(0, Math.min(a.bottom, b.bottom) - top),
    );
  };
  /** The part of `box` that the scrolling or clipping parents from `element` up leave in view. */
  const inView = (box, element) => {
    if (element === document.body) return box;
    const clips = getComputedStyle(element).overflow !== "visible";
    return inView(clips ? meet(box, element.getBoundingClientRect()) : box, element.parentElement);
  };
  const onTop = ({ x, y, width, height }) =>
    document.elementFromPoint(x + width / 2, y + height / 2);
  const name = (element) =>
    (element?.ariaLabel ?? element?.textContent)?.slice(0, 30) || element?.className;

  const found = [];
  for (const control of scope.querySelectorAll("button, a[href], input:not([type=file])")) {
    const box = control.getBoundingClientRect();
    const part = inView(box, control.parentElement);
    const isScrolledAway = part.width < box.width - 1 || part.height < box.height - 1;
    if (
      isShown(control) &&
      !isScrolledAway &&
      !control.closest("[inert]") &&
      !control.contains(onTop(box))
    ) {
      found.push(`"${name(control)}" is under "${name(onTop(box))}"`);
    }
  }

  const texts = [];
  const nodes = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = nodes.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { x, y, width, height } of range.getClientRects()) {
      // The letters fill only the middle of their line.
      const letters = new DOMRect(x + 1, y + height * 0.2, width - 2, height * 0.6);
      texts.push({ element, box: inView(letters, element) });
    }
  }
  // What takes no taps may still be drawn in front.
  const style = Object.assign(document.createElement("style"), {
    textContent: "* { pointer-events: auto !important }",
  });
  document.head.append(style);
  for (const [place, a] of texts.entries()) {
    for (const b of texts.slice(0, place)) {
      const both = meet(a.box, b.box);
      if (both.width < 1 || both.height < 1) continue;
      const dialogs = [a, b].map(({ element }) => element.closest(".dialog"));
      const isBehindDialog = !(dialogs[0] && dialogs[1]) && onTop(both)?.closest(".dialog");
      const isOneWord = a.element.closest(".corner") && b.element.closest(".corner");
      if (!isBehindDialog && !isOneWord)
        found.push(`"${name(a.element)}" is over "${name(b.element)}"`);
    }
  }
  style.remove();
  return found;
}
