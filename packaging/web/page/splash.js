// What shows until the board does. Even a browser that cannot run Nonet must run this, so it keeps to old syntax.

/* exported splash */
var splash = (function () {
    /** @type {Record<string, Record<string, string>>} */
    var sentences = {
        en: {
            loading: "Loading…",
            tooOld: "This browser cannot run Nonet. It needs WebAssembly, as in Chrome 108, Firefox 112, Safari 16.4 or later.",
            failed: "Nonet could not be loaded. Check your connection, and reload the page.",
            crashed: "Nonet has stopped. Reload the page to go on from your last move.",
            noFont: "Chinese needs a connection the first time. It will appear once you are online.",
        },
        ca: {
            loading: "Carregant…",
            tooOld: "Aquest navegador no pot executar el Nonet. Cal WebAssembly, com a Chrome 108, Firefox 112, Safari 16.4 o posteriors.",
            failed: "No s’ha pogut carregar el Nonet. Comprova la connexió i torna a carregar la pàgina.",
            crashed: "El Nonet s’ha aturat. Torna a carregar la pàgina per continuar des de l’última jugada.",
            noFont: "El xinès necessita connexió la primera vegada. Apareixerà quan tinguis connexió.",
        },
        es: {
            loading: "Cargando…",
            tooOld: "Este navegador no puede ejecutar Nonet. Hace falta WebAssembly, como en Chrome 108, Firefox 112, Safari 16.4 o posteriores.",
            failed: "No se ha podido cargar Nonet. Comprueba la conexión y vuelve a cargar la página.",
            crashed: "Nonet se ha detenido. Vuelve a cargar la página para seguir desde tu última jugada.",
            noFont: "El chino necesita conexión la primera vez. Aparecerá cuando tengas conexión.",
        },
        zh: {
            loading: "正在加载…",
            tooOld: "此浏览器无法运行 Nonet。它需要 WebAssembly，例如 Chrome 108、Firefox 112、Safari 16.4 或更新版本。",
            failed: "无法加载 Nonet。请检查网络连接，然后刷新页面。",
            crashed: "Nonet 已停止运行。刷新页面即可从上一步继续。",
            noFont: "首次显示中文需要联网，联网后即可正常显示。",
        },
    };
    var asked = /[?#&](?:l|language|k)=([a-z]{2})/i.exec(location.href);
    var language = [asked ? asked[1] : ""].concat(navigator.languages || [navigator.language])
        .map(function (code) { return code.replace("-", "_"); })
        .map(function (code) { return code in sentences ? code : code.split("_")[0].toLowerCase(); })
        .filter(function (code) { return code in sentences; })[0] || "en";

    var screen = /** @type {HTMLElement} */ (document.getElementById("splash"));
    var status = /** @type {HTMLElement} */ (document.getElementById("status"));
    var bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

    /** @param {string} cause */
    function fail(cause) {
        status.textContent = sentences[language][cause];
        bar.hidden = true;
        screen.hidden = false;
    }

    // The smallest module with a vector in it: one function type that returns a v128.
    var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
    var canRun = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(simd))
        && "inert" in screen && "BroadcastChannel" in window;
    document.documentElement.lang = language.replace("_", "-");
    status.textContent = sentences[language].loading;
    bar.hidden = false;
    if (!canRun)
        fail("tooOld");

    return {
        language: language,
        canRun: canRun,
        fail: fail,
        /** In the page's own letters, which need no download. @param {boolean} missing */
        showFontIsMissing: function (missing) {
            var notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
            notice.textContent = missing ? sentences[language].noFont : "";
        },
        /** @param {number} bytes Of the program, so far. */
        progress: function (bytes) { bar.value = bytes; },
        hide: function () { screen.hidden = true; },
    };
})();
