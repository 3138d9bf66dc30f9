"""Checks the Android project as far as is possible without the SDK, given a folder for downloads."""

import re
import shutil
import sys
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

from android_stubs import write_stubs
from checking import APP_ID, ROOT, require, require_languages, run

PROJECT = ROOT / "packaging/android"
JNI_SOURCE = ROOT / "app/platform/android/android_platform.cpp"
ACTIVITY = f"{APP_ID}.NonetActivity"
ANDROID = "{http://schemas.android.com/apk/res/android}"


def jni_flags() -> list[str]:
    """With these, the desktop's Qt headers declare the Android API."""
    include = Path(shutil.which("javac")).resolve().parent.parent / "include"
    return ["-DQ_OS_ANDROID", f"-isystem{include}", f"-isystem{include}/linux"]


def check_manifest() -> None:
    text = (PROJECT / "AndroidManifest.xml").read_text()
    require("uses-permission" not in text and "INSERT_PERMISSIONS" not in text, "The manifest asks for a permission")
    application = ET.fromstring(text).find("application")
    require(application.get(ANDROID + "enableOnBackInvokedCallback") == "false", "Back would not reach Qt")
    activity = application.find("activity")
    require(activity.get(ANDROID + "name") == ACTIVITY, "The manifest names another activity")
    handled = set(activity.get(ANDROID + "configChanges").split("|"))
    require(handled >= {"orientation", "screenSize", "uiMode", "fontScale"}, "A change would restart the activity")
    require(activity.find(f".//data[@{ANDROID}scheme='nonet']") is not None, "nonet:// is not handled")
    locales = ET.parse(PROJECT / "res/xml/locales.xml").getroot()
    require_languages([locale.get(ANDROID + "name") for locale in locales], "locales.xml")


def link_resources(work: Path) -> None:
    manifest = re.sub(r"-- %%INSERT_\w+%% --", "1", (PROJECT / "AndroidManifest.xml").read_text())
    # Debian's framework is API 29, which predates these.
    manifest = re.sub(r'android:(enableOnBackInvokedCallback|localeConfig)="[^"]*"|fontWeightAdjustment\|', "", manifest)
    (work / "AndroidManifest.xml").write_text(manifest)
    run("aapt2", "compile", "--dir", PROJECT / "res", "-o", work / "res.zip")
    framework = "/usr/share/android-framework-res/framework-res.apk"
    link = ["aapt2", "link", "-I", framework, "--min-sdk-version", "28", "--manifest", work / "AndroidManifest.xml"]
    run(*link, work / "res.zip", "-o", work / "resources.apk")


def compile_java(cache: Path, work: Path) -> set[tuple[str, str]]:
    """The name and JNI signature of each of the activity's methods."""
    write_stubs(cache, work / "stubs")
    options = ["-implicit:none", "-proc:none", "-Werror", "-sourcepath", work / "stubs", "-d", work / "classes"]
    run("javac", *options, *PROJECT.rglob("*.java"))
    listing = run("javap", "-private", "-s", "-classpath", work / "classes", ACTIVITY)
    return set(re.findall(r"(\w+)\(.*\n\s+descriptor: (\S+)", listing))


def check_jni(methods: set[tuple[str, str]]) -> None:
    qt = run("pkg-config", "--cflags", "Qt6Gui").split()
    warnings = ["-Wall", "-Wextra", "-Werror"]
    run("g++", "-std=c++20", "-fPIC", "-fsyntax-only", *warnings, f"-I{ROOT}/app", *qt, *jni_flags(), JNI_SOURCE)
    calls = set(re.findall(r'"(\w+)"[^"]{1,80}"(\([^"]*)"', JNI_SOURCE.read_text()))
    require(calls and calls <= methods, f"NonetActivity lacks {calls - methods}")
    print(f"The manifest, resources, Java and {len(calls)} JNI signatures are in order")


def main() -> None:
    check_manifest()
    with tempfile.TemporaryDirectory() as work:
        link_resources(Path(work))
        check_jni(compile_java(Path(sys.argv[1]), Path(work)))


if __name__ == "__main__":
    main()
