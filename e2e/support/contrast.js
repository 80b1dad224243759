// What is really on the screen in each cell of Snake's board.

/**
 * For each selector, the lowest and the highest share of a cell's pixels that have at least this
 * contrast with both colours of the floor.
 */
export async function sharesInContrast(page, selectors, ratio) {
  const png = (await page.screenshot()).toString("base64");
  return page.evaluate(measure, { png, selectors, ratio });
}

async function measure({ png, selectors, ratio }) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const luminances = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { data } = canvas.getImageData(x, y, width, height);
    return Array.from({ length: data.length / 4 }, (_, pixel) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, channel) => sum + weight * linear(data[pixel * 4 + channel]),
        0.05,
      ),
    );
  };
  // The floor's colours are the two commonest on the board.
  const counts = new Map();
  for (const value of luminances(document.querySelector(".grid")))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  const floors = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([value]) => value);
  const standsOut = (value) =>
    floors.every((floor) => Math.max(value / floor, floor / value) >= ratio);
  const share = (cell) =>
    luminances(cell).filter(standsOut).length / (cell.offsetWidth * cell.offsetHeight);
  return Object.fromEntries(
    selectors.map((selector) => {
      const shares = [...document.querySelectorAll(selector)].map(share);
      if (!shares.length) throw new Error(`there is no ${selector}`);
      return [selector, { lowest: Math.min(...shares), highest: Math.max(...shares) }];
    }),
  );
}
