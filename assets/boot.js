// Runs before the wasm, and says so in plain words if that cannot load or has crashed.
{
  const messages = {
    unsupported: "Tricade needs WebAssembly, which this browser lacks or has turned off.",
    download: "Tricade could not be downloaded. Check your connection, then reload the page.",
    crash: "Tricade has stopped because of a fault. Your records are safe. Please reload the page.",
  };

  let started = false;
  let failed = false;

  /** @param {keyof typeof messages} cause */
  const fail = (cause) => {
    if (failed) return;
    failed = true;
    const show = () => {
      const screen = document.createElement("main");
      screen.className = "splash";
      screen.innerHTML = '<h1>Tricade</h1><p role="alert"></p>';
      screen.lastChild?.appendChild(new Text(messages[cause]));
      document.body.replaceChildren(screen);
    };
    if (document.body) show();
    else addEventListener("DOMContentLoaded", show);
  };

  /** @param {unknown} error */
  const onError = (error) => {
    // A Rust panic aborts with a trap.
    if (error instanceof WebAssembly.RuntimeError) fail("crash");
    else if (!started) fail("download");
  };

  if (typeof WebAssembly === "object") {
    addEventListener("TrunkApplicationStarted", () => (started = true));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    addEventListener(
      "error",
      (event) => {
        // A missing icon is no reason to stop.
        if (!(event.target instanceof HTMLLinkElement)) onError(event.error);
      },
      { capture: true },
    );
  } else {
    fail("unsupported");
  }
}
