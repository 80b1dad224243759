/** How many pixels of a decoded PNG have exactly this colour. */
export function pixelsOf({ data }, colour) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += data.readUIntBE(at, 3) === colour;
  return count;
}
