// Works the title until the wasm has started, and says so in plain words if that cannot load or has
// crashed. src/platform/splash.rs takes over from here.
{
  const english = {
    tag: "en",
    press: "Press <kbd>Space</kbd> to start",
    tap: "Tap to start",
    loading: "Loading…",
    firstVisit:
      "The games are downloaded once. After that they start at once, and play offline too.",
    unsupported: "Tricade needs WebAssembly, which this browser lacks or has turned off.",
    policy: "This site's content security policy blocks Tricade's scripts or its WebAssembly.",
    download: "Tricade could not be downloaded. Check your connection, then reload the page.",
    crash: "Tricade has stopped because of a fault. Your records are safe. Please reload the page.",
  };

  /** @type {typeof english} */
  const traditional = {
    tag: "zh-Hant",
    press: "按 <kbd>空白鍵</kbd> 開始",
    tap: "輕觸開始",
    loading: "載入中…",
    firstVisit: "遊戲只需下載一次。之後可以立即開始，離線也能玩。",
    unsupported: "Tricade 需要 WebAssembly，但此瀏覽器不支援或已停用。",
    policy: "此網站的內容安全政策封鎖了 Tricade 的指令碼或 WebAssembly。",
    download: "無法下載 Tricade。請檢查網路連線後重新載入。",
    crash: "Tricade 因錯誤而停止，紀錄不受影響。請重新載入。",
  };
  /** @type {typeof english} */
  const simplified = {
    tag: "zh-Hans",
    press: "按 <kbd>空格键</kbd> 开始",
    tap: "轻触开始",
    loading: "加载中…",
    firstVisit: "游戏只需下载一次。之后可以立即开始，离线也能玩。",
    unsupported: "Tricade 需要 WebAssembly，但此浏览器不支持或已停用。",
    policy: "此网站的内容安全策略阻止了 Tricade 的脚本或 WebAssembly。",
    download: "无法下载 Tricade。请检查网络连接后重新加载。",
    crash: "Tricade 因错误而停止，纪录不受影响。请重新加载。",
  };
  /**
   * What src/storage/settings.rs has saved.
   * @returns {{ language?: string, high_contrast?: boolean }}
   */
  const savedSettings = () => {
    try {
      return JSON.parse(localStorage["tricade.v2.profile"]).settings ?? {};
    } catch {
      return {};
    }
  };
  const settings = savedSettings();
  if (settings.high_contrast) document.documentElement.dataset.theme = "contrast";

  const preferred = navigator.languages.find((tag) => /^(en|zh|yue)\b/i.test(tag)) ?? "en";
  const chinese = /^(zh-(hant|tw|hk|mo)|yue)/i.test(preferred) ? traditional : simplified;
  /** @type {Record<string, typeof english>} */
  const byName = {
    English: english,
    TraditionalChinese: traditional,
    SimplifiedChinese: simplified,
  };
  const messages = byName[settings.language ?? ""] ?? (/^en/i.test(preferred) ? english : chinese);
  document.documentElement.lang = messages.tag;

  const splash = /** @type {HTMLElement} */ (document.querySelector(".splash"));
  const button = /** @type {HTMLButtonElement} */ (splash.querySelector(".start"));
  const title = location.hash.match(/^#?\/?(snake|pong|breakout|)\/?(\?|$)/);
  splash.dataset.splash = title ? title[1] || "snake" : "other";
  splash.querySelector(".no-scripts")?.remove();
  const progress = /** @type {HTMLProgressElement} */ (splash.querySelector("progress"));
  progress.ariaLabel = messages.loading;
  progress.hidden = button.hidden = false;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // The service worker has no part in a first visit.
  if (!visit?.workerStart) splash.querySelector(".first-visit")?.append(messages.firstVisit);
  button.innerHTML = matchMedia("(pointer: coarse)").matches ? messages.tap : messages.press;
  const showLoading = () => {
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = messages.loading;
  };
  if (title) {
    button.onclick = () => {
      splash.dataset.pressed = "";
      showLoading();
    };
    addEventListener("keydown", ({ key }) => {
      if (splash.isConnected && (key === " " || key === "Enter")) button.click();
    });
  } else {
    button.disabled = true;
    showLoading();
  }

  /**
   * Shows the cause in place of the title. If the app starts after all, it removes this too.
   * @param {"unsupported" | "policy" | "download" | "crash"} cause
   */
  const fail = (cause) => {
    // After a panic each timer traps again, and a screen reader would repeat the alert.
    if (splash.dataset.failure === "crash") return;
    // What a policy blocks also fails as a download.
    if (splash.dataset.failure === "policy" && cause === "download") return;
    splash.dataset.failure = cause;
    splash.classList.add("failure");
    splash.innerHTML = `<h1>Tricade</h1><p role="alert">${messages[cause]}</p>`;
    document.body.append(splash);
  };

  /**
   * A Rust panic logs its message and then traps. Any other error is that of a script that is not ours.
   * @param {unknown} error
   */
  const stopOnPanic = (error) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    document.getElementById("app")?.remove();
    fail("crash");
  };

  if (typeof WebAssembly === "object") {
    addEventListener("error", (event) => stopOnPanic(event.error));
    addEventListener("securitypolicyviolation", ({ effectiveDirective, disposition }) => {
      const isNeeded = /^(script|connect)-src/.test(effectiveDirective);
      if (splash.isConnected && isNeeded && disposition === "enforce") fail("policy");
    });
    addEventListener("unhandledrejection", ({ reason }) => {
      // When a download breaks off, Trunk's loader tells the initializer nothing and drops the error.
      if (splash.isConnected && reason instanceof TypeError) fail("download");
      stopOnPanic(reason);
    });
    addEventListener("TricadeFailedToStart", (event) => {
      fail("download");
      stopOnPanic(/** @type {CustomEvent} */ (event).detail);
    });
    // If one of the scripts that it imports is missing, Trunk's loader never runs.
    const loader = document.head.querySelector("script[type=module]");
    loader?.addEventListener("error", () => fail("download"));
  } else {
    fail("unsupported");
  }

  // Some extensions replace text nodes whatever the page says. Yew would panic when it next inserts
  // before such a node, so the new node goes last instead.
  const { insertBefore } = Node.prototype;
  Object.assign(Node.prototype, {
    /**
     * @this {Node}
     * @param {Node} node
     * @param {Node | null} next
     */
    insertBefore(node, next) {
      return insertBefore.call(this, node, next?.parentNode === this ? next : null);
    },
  });
}
