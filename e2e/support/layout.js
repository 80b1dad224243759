// Checks of a screen, which run in its page.

/** What breaks the one style on the screen. */
export function styleFaults() {
  const faults = [];
  for (const use of document.querySelectorAll("use")) {
    if (!document.querySelector(use.getAttribute("href"))) faults.push(use.outerHTML);
  }
  faults.push(
    ...(document.body.innerText.match(/[\u2190-\u21ff\u2500-\u27bf]|\p{Emoji_Presentation}/gu) ??
      []),
  );
  const isFilled = (button) => {
    const [red, green, blue, opacity = 1] =
      getComputedStyle(button).backgroundColor.match(/[\d.]+/g);
    return opacity > 0.5 && Math.max(red, green, blue) > 200;
  };
  const filled = [
    ...(document.querySelector("dialog") ?? document).querySelectorAll("button"),
  ].filter(isFilled);
  if (filled.length > 1) faults.push(filled.map((button) => button.textContent).join());
  const controls = document.querySelectorAll(".title-menu :is(button, a, input):not(.mode-card)");
  if (controls.length > 10) faults.push(`${controls.length} controls`);
  return faults;
}

/** What is cut off, too small to press, or in the way of something else. */
export function misfits() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const outside = shown("button, h1, h1 *, p, .corner *, .game-board, .dialog").filter(
    (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return (
        !element.closest(".scrolls") &&
        Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5
      );
    },
  );
  const small = shown("button").filter(
    (button) => Math.min(button.offsetWidth, button.offsetHeight) < 44,
  );
  const scrolling = shown(".menu-layout, .title-menu").filter(
    (box) => box.scrollHeight > box.clientHeight + 1,
  );
  const tooWide = shown(".dialog").filter((box) => box.scrollWidth > box.clientWidth + 1);
  const overName = shown(".game-board > :is(.tag, .banner), .game-board > p > *").filter(
    (element) => {
      const a = element.getBoundingClientRect();
      return shown(".corner span").some((part) => {
        const b = part.getBoundingClientRect();
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return across > 4 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
      });
    },
  );
  return [...outside, ...small, ...scrolling, ...tooWide, ...overName].map((element) =>
    element.outerHTML.slice(0, 80),
  );
}
