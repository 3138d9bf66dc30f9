"""Checks the property lists and the asset catalogue of the iOS and macOS projects."""

import json
import plistlib
import re
import struct

from checking import APP_ID, ROOT, require, require_languages

PACKAGING = ROOT / "packaging"
ASSETS = PACKAGING / "ios/Assets.xcassets"


def read_info(system: str) -> dict:
    """Info.plist, filled in as CMake would."""
    text = (PACKAGING / system / "Info.plist.in").read_text()
    text = text.replace("@NONET_COMMON_KEYS@", (PACKAGING / "apple/common_keys.xml").read_text())
    values = {"NONET_APP_ID": APP_ID, "NONET_BUILD_NUMBER": "1"}
    values |= {"PROJECT_VERSION": "1.0.0", "CMAKE_OSX_DEPLOYMENT_TARGET": "13.0"}
    return plistlib.loads(re.sub(r"@(\w+)@", lambda name: values[name[1]], text).encode())


def check_info(info: dict) -> None:
    require_languages(info["CFBundleLocalizations"], "Info.plist")
    require(info["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == ["nonet"], "nonet:// is not handled")
    require(not any(key.endswith("UsageDescription") for key in info), "Info.plist asks for a permission")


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
    check_info(ios)
    check_info(macos)
    check_assets(ios["UILaunchScreen"])
    require((PACKAGING / "icon" / macos["CFBundleIconFile"]).exists(), "The macOS icon is missing")
    check_privacy()
    print("The property lists and the asset catalogue are in order")


if __name__ == "__main__":
    main()
