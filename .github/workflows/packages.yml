name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the site to GitHub Pages
        type: boolean

permissions:
  contents: read

env:
  QT_VERSION: 6.10.1

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/nonet/qt-6.8.2
          key: qt-${{ hashFiles('packaging/qt/*') }}
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/*.deb
          if-no-files-found: error
      # The checks have built the site, and played it in Chromium.
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site

  pages:
    if: inputs.publish
    needs: linux
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { preset: windows, runner: windows-2022, extension: exe }
          - { preset: macos, runner: macos-15, extension: dmg }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
      - run: cmake --preset ${{ matrix.preset }}
      - run: cmake --build --preset ${{ matrix.preset }}
      - run: cpack --preset ${{ matrix.preset }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.preset }}
          path: build/${{ matrix.preset }}/*.${{ matrix.extension }}
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: android-actions/setup-android@v3
        with:
          packages: platforms;android-36 build-tools;36.0.0 ndk;27.2.12479018
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          target: android
          arch: android_arm64_v8a
      - run: echo "QT_HOST_PATH=$QT_ROOT_DIR/../gcc_64" >> "$GITHUB_ENV"
      - run: cmake --preset android
      - run: cmake --build --preset android --target apk
      - run: cmake --build --preset android --target aab
      - name: Check for 16 KB pages and no permission
        shell: bash
        run: |
          apk=$(find build/android -path '*outputs/apk/*' -name '*.apk' -print -quit)
          unzip -q "$apk" 'lib/*' -d unpacked
          for library in unpacked/lib/*/*.so; do
            for alignment in $(readelf --segments --wide "$library" | awk '$1 == "LOAD" { print $NF }'); do
              ((alignment >= 16384)) || { echo "$library is aligned to $alignment"; exit 1; }
            done
          done
          permissions=$("$ANDROID_SDK_ROOT/build-tools/36.0.0/aapt2" dump permissions "$apk")
          if grep android.permission <<< "$permissions"; then exit 1; fi
      - uses: actions/upload-artifact@v4
        with:
          name: android-unsigned
          path: |
            build/android/**/outputs/**/*.apk
            build/android/**/outputs/**/*.aab
          if-no-files-found: error

  ios:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          target: ios
      - run: echo "QT_HOST_PATH=$QT_ROOT_DIR/../macos" >> "$GITHUB_ENV"
      - run: cmake --preset ios
      - run: cmake --build --preset ios -- -sdk iphoneos CODE_SIGNING_ALLOWED=NO
      - name: Wrap the program as an .ipa
        run: |
          mkdir Payload
          cp -R "$(find build/ios -name Nonet.app -type d -print -quit)" Payload
          zip -qry Nonet.ipa Payload
      - uses: actions/upload-artifact@v4
        with:
          name: ios-unsigned
          path: Nonet.ipa
          if-no-files-found: error
