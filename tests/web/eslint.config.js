// For the page's scripts as well as these tests. Run from the top of the checkout, as .ci/lint does.

import js from "@eslint/js";
import globals from "globals";

const emscripten = ["addToLibrary", "stackSave", "stackRestore", "HEAPU32", "wasmExports", "nonetSlice"];
const known = names => Object.fromEntries(names.map(name => [name, "readonly"]));

export default [
    js.configs.recommended,
    { files: ["packaging/web/page/*.js"], languageOptions: { globals: { ...globals.browser, ...known(["splash", "nonet_entry"]) } } },
    {
        files: ["packaging/web/page/splash.js"],
        languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { splash: "off", Uint8Array: "readonly" } },
    },
    { files: ["packaging/web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
    { files: ["packaging/web/slices.js"], languageOptions: { globals: known([...emscripten, "WebAssembly"]) } },
    { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
