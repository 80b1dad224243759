// Trunk's hooks around loading the wasm. index.html names this file in data-initializer.

export default () => ({
  /**
   * Trunk's total is the size before wasm-opt, so the last of the bar fills at once.
   * @param {{ current: number, total: number }} bytes
   */
  onProgress({ current, total }) {
    document.querySelector(".splash progress")?.setAttribute("value", String(current / total));
  },

  /**
   * Trunk swallows the error, so it is logged here. assets/boot.js tells the player.
   * @param {unknown} error
   */
  onFailure(error) {
    console.error(error);
    dispatchEvent(new CustomEvent("TricadeFailedToStart", { detail: error }));
  },
});
