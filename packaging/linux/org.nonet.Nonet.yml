# For a local build, of the checkout that holds this file.
id: org.nonet.Nonet
runtime: org.kde.Platform
runtime-version: '6.10'
sdk: org.kde.Sdk
command: nonet

# Files go through the portal. Qt prints only by talking to CUPS.
finish-args:
  - --device=dri
  - --share=ipc
  - --socket=cups
  - --socket=fallback-x11
  - --socket=wayland

cleanup:
  - /include
  - /lib

modules:
  - name: nonet
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_INSTALL_LIBDIR=lib
      - -DCMAKE_UNITY_BUILD=ON
      - -DNONET_BUILD_TESTS=OFF
      - -DFETCHCONTENT_SOURCE_DIR_QRCODEGEN=/run/build/nonet/qrcodegen
      - -DFETCHCONTENT_SOURCE_DIR_ZXING=/run/build/nonet/zxing
    sources:
      - type: dir
        path: ../..
        skip: [.git, build]
      - type: git
        url: https://github.com/nayuki/QR-Code-generator.git
        tag: v1.8.0
        commit: 720f62bddb7226106071d4728c292cb1df519ceb
        dest: qrcodegen
      - type: git
        url: https://github.com/zxing-cpp/zxing-cpp.git
        tag: v2.3.0
        commit: d6068bcebeb8fd9f0d35a99b00d202be86a14dbe
        disable-submodules: true
        dest: zxing
