// Trunk's hooks around loading the wasm. index.html names this file in data-initializer.

export default () => ({
  /**
   * Trunk swallows the error, so it is logged here. assets/boot.js tells the player.
   * @param {unknown} error
   */
  onFailure(error) {
    console.error(error);
    dispatchEvent(new CustomEvent("TricadeFailedToStart", { detail: error }));
  },
});
