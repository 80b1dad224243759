/** Moves real fingers, each along its own list of points. */
export async function stroke(page, ...paths) {
  const devtools = await page.context().newCDPSession(page);
  for (const index of paths[0].keys()) {
    const touchPoints = paths.map((path, id) => ({ id, x: path[index][0], y: path[index][1] }));
    await devtools.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
