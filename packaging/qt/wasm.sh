# shellcheck shell=bash disable=SC2034,SC2154 # build-qt sources this, and has the other variables.
# Qt for WebAssembly, without threads: those need headers that a plain host or an embedding page does not send.

steps=(emscripten wasm_qtbase wasm_qtdeclarative)
emscripten_version=3.1.58
export EMSDK=$root/emsdk PATH=$root/em/bin:$PATH

emscripten() {
    from_conda em "emscripten=$emscripten_version"
    # Qt looks for the layout of Emscripten's own SDK, of which it reads this one line.
    mkdir -p emsdk
    ln -sfn "$root/em/lib/emscripten-$emscripten_version" emsdk/emscripten
    echo "EMSCRIPTEN_ROOT = emsdk_path + '/emscripten'" >emsdk/.emscripten
}

wasm_qtbase() {
    # Only to save time: Gui refuses a unity build because of X11's macros, which the browser lacks.
    sed -i 's/^if(WIN32 OR (UNIX AND NOT APPLE))$/if(WIN32 OR (UNIX AND NOT APPLE AND NOT WASM))/' \
        src/qtbase/src/gui/CMakeLists.txt
    # Nonet brings its own fonts, and Qt's two would be a tenth of the download.
    sed -i '/^qt_internal_add_resource(QWasmIntegrationPlugin "wasmfonts"/,/^)/d' \
        src/qtbase/src/plugins/platforms/wasm/CMakeLists.txt
    local off=(network widgets printsupport thread undocommand filesystemmodel standarditemmodel
        texthtmlparser cssparser picture raster-64bit
        jpeg            # the browser decodes pictures
        imageformat_bmp # only Windows needs it, for pictures on its clipboard
    )
    build_qtbase -platform linux-g++ -xplatform wasm-emscripten "${off[@]/#/-no-feature-}"
}

wasm_qtdeclarative() {
    build_qtdeclarative
}
