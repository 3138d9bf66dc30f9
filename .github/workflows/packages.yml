# Untested: this has only been through actionlint. Each package is started until its screenshot shows a board.
# Artifacts named release-* go into a tag's draft release.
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

defaults:
  run:
    shell: bash

env:
  # The action that installs Qt cannot yet fetch 6.11 for Windows.
  DESKTOP_QT: 6.10.1
  PHONE_QT: 6.11.2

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
          key: qt-web-${{ hashFiles('packaging/qt/*') }}
      - run: .ci/run
      - run: .ci/run sanitize
      - name: Gather the packages
        run: |
          mkdir packages
          cp build/release/*.deb build/newest/Nonet-*-linux-x86_64.tar.gz packages
          tar --create --gzip --file packages/Nonet-site.tar.gz --directory build/web site
      - uses: actions/upload-artifact@v4
        with:
          name: release-linux
          path: packages
      # The checks have built the site, and played it in Chromium.
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site

  start-deb:
    needs: linux
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: release-linux
      - run: apt-get update && apt-get install --yes --no-install-recommends ./nonet_*.deb python3-pil xauth xvfb
      - run: xvfb-run --server-args='-screen 0 1280x900x24' python3 tests/system/start_package.py desktop /usr/bin/nonet screenshots
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-deb
          path: screenshots

  start-portable:
    needs: linux
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: release-linux
      - run: sudo apt-get update && sudo apt-get install --yes libegl1 libgl1 libopengl0 libfontconfig1 libxkbcommon-x11-0 libdbus-1-3 python3-pil xvfb
      - run: mkdir portable && tar --extract --file Nonet-*-linux-x86_64.tar.gz --directory portable --strip-components 1
      - run: xvfb-run --server-args='-screen 0 1280x900x24' /usr/bin/python3 tests/system/start_package.py desktop portable/bin/nonet screenshots
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-portable
          path: screenshots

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

  windows-mingw:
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
          key: qt-mingw-${{ hashFiles('packaging/qt/*') }}
      - run: .ci/run mingw windows
      - uses: actions/upload-artifact@v4
        with:
          name: release-windows
          path: build/windows-mingw/Nonet-*-win64.exe
          if-no-files-found: error

  windows-msvc:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.DESKTOP_QT }}
      - run: cmake --preset windows
      - run: cmake --build --preset windows
      - run: cpack --preset windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows-msvc
          path: build/windows/Nonet-*-win64.exe
          if-no-files-found: error

  # On a fresh runner, where no installed Qt can make up for a file that the package lacks.
  start-windows:
    needs: [windows-mingw, windows-msvc]
    # One installer is still tried if the other could not be built.
    if: ${{ !cancelled() }}
    strategy:
      fail-fast: false
      matrix:
        installer: [release-windows, windows-msvc]
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.installer }}
      - uses: actions/setup-python@v5
        with:
          python-version: '3.13'
      - run: python -m pip install pillow
      - name: Install
        shell: pwsh
        run: |
          Set-DisplayResolution -Width 1920 -Height 1080 -Force
          exit (Start-Process (Get-Item Nonet-*-win64.exe).FullName -ArgumentList /S -Wait -PassThru).ExitCode
      - run: '"$LOCALAPPDATA/Programs/Nonet/nonet-cli.exe" --version'
      - run: python tests/system/start_package.py desktop "$LOCALAPPDATA/Programs/Nonet/nonet.exe" screenshots
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ matrix.installer }}
          path: screenshots

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.DESKTOP_QT }}
      - run: cmake --preset macos
      - run: cmake --build --preset macos
      - run: cpack --preset macos
      - uses: actions/upload-artifact@v4
        with:
          name: release-macos
          path: build/macos/*.dmg
          if-no-files-found: error

  start-macos:
    needs: macos
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: release-macos
      - uses: actions/setup-python@v5
        with:
          python-version: '3.13'
      - run: python -m pip install pillow
      - name: Install
        run: |
          hdiutil attach -nobrowse -mountpoint /Volumes/Nonet Nonet-*.dmg
          ditto /Volumes/Nonet/Nonet.app /Applications/Nonet.app
          hdiutil detach /Volumes/Nonet
          codesign --verify --deep --strict /Applications/Nonet.app
          test -s /Applications/Nonet.app/Contents/Resources/NOTICES.txt
      - run: /Applications/Nonet.app/Contents/MacOS/nonet-cli --version
      - run: python tests/system/start_package.py desktop /Applications/Nonet.app/Contents/MacOS/Nonet screenshots
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-macos
          path: screenshots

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
          packages: platform-tools platforms;android-36 build-tools;36.0.0 ndk;27.2.12479018
      - run: echo "$ANDROID_SDK_ROOT/build-tools/36.0.0" >> "$GITHUB_PATH"
      # The action also installs the desktop Qt, and sets QT_HOST_PATH. Qt finds the one ABI beside the other.
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.PHONE_QT }}
          target: android
          arch: android_x86_64
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.PHONE_QT }}
          target: android
          arch: android_arm64_v8a
      - run: cmake --preset android -DQT_ANDROID_ABIS='arm64-v8a;x86_64'
      - run: cmake --build --preset android --target apk
      - run: cmake --build --preset android --target aab
      - name: Gather the packages
        run: |
          mkdir packages
          cp build/android/app/android-build*/build/outputs/apk/release/*.apk packages/Nonet-android-unsigned.apk
          cp build/android/app/android-build*/build/outputs/bundle/release/*.aab packages/Nonet-android-unsigned.aab
      - run: .ci/check-apk packages/Nonet-android-unsigned.apk
      - uses: actions/upload-artifact@v4
        with:
          name: release-android
          path: packages
      - name: Sign a copy with a key that is thrown away
        run: |
          keytool -genkeypair -keyalg RSA -keystore trial.p12 -storepass throwaway -alias trial -dname CN=Trial
          apksigner sign --ks trial.p12 --ks-pass pass:throwaway --out trial.apk packages/Nonet-android-unsigned.apk
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: actions/setup-python@v5
        with:
          python-version: '3.13'
      - run: python -m pip install pillow
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          profile: pixel_6
          script: python tests/system/start_package.py android trial.apk screenshots
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-android
          path: screenshots

  ios:
    # The App Store wants Xcode 26, and Qt's libraries for the simulator are x86-64.
    runs-on: macos-26-intel
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.PHONE_QT }}
          target: ios
      - run: cmake --preset ios
      - run: cmake --build --preset ios -- -sdk iphoneos CODE_SIGNING_ALLOWED=NO
      - name: Wrap the program as an .ipa
        run: |
          mkdir Payload
          mv "$(find build/ios/bin -name Nonet.app -type d -print -quit)" Payload
          ls Payload/Nonet.app/{NOTICES.txt,PrivacyInfo.xcprivacy}
          for folder in packaging/ios/*.lproj; do ls "Payload/Nonet.app/${folder##*/}/InfoPlist.strings"; done
          zip -qry Nonet-ios-unsigned.ipa Payload
      - uses: actions/upload-artifact@v4
        with:
          name: release-ios
          path: Nonet-ios-unsigned.ipa
      # Afresh, since the two SDKs' products can share a folder.
      - run: rm -rf build/ios && cmake --preset ios
      - run: cmake --build --preset ios -- -sdk iphonesimulator -arch x86_64 CODE_SIGNING_ALLOWED=NO
      - uses: actions/setup-python@v5
        with:
          python-version: '3.13'
      - run: python -m pip install pillow
      - run: python tests/system/start_package.py ios "$(find build/ios/bin -name Nonet.app -type d -print -quit)" screenshots
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: screenshots-ios
          path: screenshots

  release:
    if: github.ref_type == 'tag'
    needs: [start-deb, start-portable, start-windows, start-macos, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: packages
      - run: .ci/draft-release "$GITHUB_REF_NAME" packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
