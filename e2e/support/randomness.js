// The game draws its seeds and ids from `crypto.getRandomValues`.

/** Gives every page of a context the same random bytes in each run. Each `player` gets other ones. */
export function seedRandomness(context, player) {
  return context.addInitScript((player) => {
    // A reload or a second tab must not repeat an id, so each page has a seed of its own. The pages are
    // counted in a cookie, since tests compare, fill and clear the game's storage.
    const nextSeed = () => {
      const pages = Number(document.cookie.match(/pages=(\d+)/)?.[1] ?? 0) + 1;
      document.cookie = `pages=${pages}`;
      return player * 10_000 + pages;
    };
    let state;
    const nextByte = () => (state = ((state ?? nextSeed()) * 48271) % 2147483647) % 256;
    crypto.getRandomValues = (bytes) => {
      bytes.set(bytes.map(nextByte));
      return bytes;
    };
  }, player);
}
