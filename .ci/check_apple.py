"""Checks the iOS and macOS projects as far as is possible without Xcode."""

import json
import plistlib
import re
import struct

import phone_rules
import store_listing
from checking import APP_ID, ROOT, language_tags, require, require_languages, setting, source

PACKAGING = ROOT / "packaging"
ASSETS = PACKAGING / "ios/Assets.xcassets"
PHOTO_PURPOSES = {"NSPhotoLibraryAddUsageDescription", "NSPhotoLibraryUsageDescription"}
OLDEST_XCODE = 26  # That the App Store takes uploads from.


def read_info(system: str) -> dict:
    """Info.plist, filled in as CMake would."""
    text = (PACKAGING / system / "Info.plist.in").read_text()
    text = text.replace("@NONET_COMMON_KEYS@", (PACKAGING / "apple/common_keys.xml").read_text())
    values = {"NONET_APP_ID": APP_ID, "NONET_BUILD_NUMBER": "1"}
    values |= {"PROJECT_VERSION": "1.0.0", "CMAKE_OSX_DEPLOYMENT_TARGET": "13.0"}
    values["NONET_LANGUAGE_TAGS"] = "</string> <string>".join(language_tags())
    return plistlib.loads(re.sub(r"@(\w+)@", lambda name: values[name[1]], text).encode())


def check_info(info: dict, purposes: set[str]) -> None:
    require_languages(info["CFBundleLocalizations"], "packaging/ios/*.lproj")
    require(info["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == ["nonet"], "nonet:// is not handled")
    ranks = {kind: each["LSHandlerRank"] for each in info["CFBundleDocumentTypes"] for kind in each["LSItemContentTypes"]}
    require(ranks.get("public.jpeg") == ranks.get("public.png") == "Alternate", "Nonet must take pictures, not claim them")
    stated = {key for key in info if key.endswith("UsageDescription")}
    require(stated == purposes, f"Info.plist has purposes for {sorted(stated)}, not {sorted(purposes)}")


def check_purposes_are_translated(info: dict) -> None:
    for language in info["CFBundleLocalizations"]:
        path = PACKAGING / f"ios/{language}.lproj/InfoPlist.strings"
        require(path.exists(), f"{path} is missing")
        strings = dict(re.findall(r'^"(\w+)" = "([^"]+)";$', path.read_text("utf-8"), re.M))
        require(strings.keys() == PHOTO_PURPOSES, f"{path} has {sorted(strings)}")
        as_english = [text == info[key] for key, text in strings.items()]
        require(all(as_english) if language == "en" else not any(as_english), f"{path} is not in its language")
    setting("packaging/program.cmake", r"(InfoPlist\.strings)")


def check_files() -> None:
    platform = source("app/platform/ios/ios_platform.mm")
    exports = ".savesByExport = true" in platform and "initForExportingURLs" in platform
    require(exports, "Saving would write beside a file that iOS only lends")
    linked = "-framework PhotosUI" in source("app/platform/CMakeLists.txt")
    require(linked and "PHPickerViewController" in platform, "There is no picker of photos")
    require("UIImagePickerController" not in platform, "That picker's camera would need a permission")
    setting("app/storage/data_folder.cpp", r"Q_OS_IOS\s+.*(AppDataLocation)")
    setting("packaging/program.cmake", r"resources (\$\{NONET_NOTICES\})")


def check_xcode() -> None:
    runner = re.search(r"runs-on: macos-(\d+)", phone_rules.workflow_job("ios"))
    require(runner and int(runner[1]) >= OLDEST_XCODE, f"The runner's own Xcode is older than {OLDEST_XCODE}")
    require(int(setting("docs/packaging.md", r"Xcode (\d+)")) >= OLDEST_XCODE, "The manual names too old an Xcode")


def check_assets(launch_screen: dict) -> None:
    for contents in ASSETS.rglob("Contents.json"):
        for image in json.loads(contents.read_text()).get("images", []):
            require((contents.parent / image["filename"]).exists(), f"{contents} names a missing file")
    for name in (launch_screen["UIColorName"] + ".colorset", launch_screen["UIImageName"] + ".imageset"):
        require((ASSETS / name).exists(), f"The launch screen needs {name}")
    header = struct.unpack_from(">IIBB", (ASSETS / "AppIcon.appiconset/icon.png").read_bytes(), 16)
    require(header == (1024, 1024, 8, 2), "The App Store wants an RGB icon of 1024 pixels, with no alpha")


def check_privacy() -> None:
    privacy = plistlib.loads((PACKAGING / "ios/PrivacyInfo.xcprivacy").read_bytes())
    require(not privacy["NSPrivacyTracking"] and not privacy["NSPrivacyCollectedDataTypes"], "Nonet collects nothing")
    for api in privacy["NSPrivacyAccessedAPITypes"]:
        require(api["NSPrivacyAccessedAPITypeReasons"], f"{api} needs a reason")


def main() -> None:
    ios, macos = read_info("ios"), read_info("macos")
    check_info(ios, PHOTO_PURPOSES)
    check_info(macos, set())
    check_purposes_are_translated(ios)
    check_assets(ios["UILaunchScreen"])
    require((PACKAGING / "icon" / macos["CFBundleIconFile"]).exists(), "The macOS icon is missing")
    check_privacy()
    check_files()
    check_xcode()
    phone_rules.check_qt_version("ios")
    phone_rules.check_window()
    store_listing.check_privacy_policy()
    store_listing.check_apple_listing()
    print("The listing, property lists, asset catalogue and build settings are in order")


if __name__ == "__main__":
    main()
