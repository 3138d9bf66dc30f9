# shellcheck shell=bash disable=SC2034,SC2154 # build-qt sources this, and has the other variables.
# Qt for 64-bit Windows, with Debian's mingw.

steps=(mingw_headers mingw_qtbase mingw_qtdeclarative)

# Screen readers need UI Automation, whose headers in Debian 12 do not compile.
mingw_headers() {
    from_trixie download mingw-w64-common
    dpkg-deb --extract download/mingw-w64-common_*.deb download/headers
    cp download/headers/usr/share/mingw-w64/include/uiautomation*.h src/qtbase/src/plugins/platforms/windows
    rm -rf apt download
}

mingw_qtbase() {
    # Nonet uses the network module only to reach its first launch, and draws with Direct3D or in software.
    sed -i -E '/add_subdirectory\((tls|networkinformation|direct2d|minimal)\)/d' \
        src/qtbase/src/plugins/{,platforms/}CMakeLists.txt
    local off=(http ssl dnslookup networkdiskcache topleveldomain networklistmanager
        colordialog fontdialog fontcombobox wizard mdiarea lcdnumber dial columnview
        tablewidget datawidgetmapper undoview toolbox splashscreen keysequenceedit
        tabletevent            # Debian's source has no wintab
        stack_clash_protection # crashes GCC 12
    )
    build_qtbase -xplatform win32-g++ -device-option CROSS_COMPILE=x86_64-w64-mingw32- -static-runtime \
        -no-opengl -no-pkg-config -qt-libjpeg "${off[@]/#/-no-feature-}" -- -DCMAKE_TOOLCHAIN_FILE="$root/mingw.cmake"
}

mingw_qtdeclarative() {
    build_qtdeclarative
}

# Qt remembers where this is, and a checkout may move.
cp "$here/mingw.cmake" "$root"
