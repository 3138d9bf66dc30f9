"""Checks the Android project as far as is possible without the SDK, given a folder for downloads."""

import re
import shutil
import sys
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

import phone_rules
import store_listing
from android_stubs import write_stubs
from checking import APP_ID, ROOT, language_tags, require, require_languages, run, setting, source

PROJECT = ROOT / "packaging/android"
JNI_SOURCE = ROOT / "app/platform/android/android_platform.cpp"
ACTIVITY = f"{APP_ID}.NonetActivity"
ANDROID = "{http://schemas.android.com/apk/res/android}"
SEND = "android.intent.action.SEND"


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
    shares = [each for each in activity.iter("intent-filter") if each.find(f"action[@{ANDROID}name='{SEND}']") is not None]
    shared = {data.get(ANDROID + "mimeType") for each in shares for data in each.iter("data")}
    require(shared >= {"image/jpeg", "image/png"}, "A photo cannot be shared with Nonet")
    require_languages(language_tags(), "packaging/ios/*.lproj, from which locales.xml is filled in,")


def check_window() -> None:
    activity = ET.parse(PROJECT / "AndroidManifest.xml").find("application/activity")
    handled = set(activity.get(ANDROID + "configChanges").split("|"))
    free = activity.get(ANDROID + "resizeableActivity") == "true" and not activity.get(ANDROID + "screenOrientation")
    require(free and handled >= {"screenLayout", "smallestScreenSize"}, "The activity cannot turn or share the screen")
    require("availableGeometryChanged" in source(JNI_SOURCE), "In a split screen the window would have the whole display")
    require(activity.get(ANDROID + "windowSoftInputMode") == "adjustPan", "The keyboard would cover the field in use")


def check_backup() -> None:
    """The rules must be stated, cover the data folder, and be what About and the privacy page say."""
    application = ET.parse(PROJECT / "AndroidManifest.xml").find("application")
    require(application.get(ANDROID + "allowBackup") == "true", "The manifest does not say that data is backed up")
    # Qt's GenericConfigLocation is the folder "settings" in the app's files.
    folder = "settings" + setting("app/storage/data_folder.cpp", r'GenericConfigLocation\) \+ "(.*)"')
    before, since = (
        ET.parse(PROJECT / f"res/{application.get(ANDROID + name, '').lstrip('@')}.xml")
        for name in ("fullBackupContent", "dataExtractionRules")
    )
    for rules in (before, since):
        included = {(rule.get("domain"), rule.get("path")) for rule in rules.iter("include")}
        require(included == {("file", folder)}, f"The backup holds {included}, not the data folder")
    encrypted = since.find("cloud-backup").get("disableIfNoEncryptionCapabilities") == "true"
    require(encrypted and all(rule.get("requireFlags") for rule in before.iter("include")), "A backup may be unencrypted")
    for page in ("AboutPage", "PrivacyPage"):
        require("backup" in source(f"qml/shell/{page}.qml"), f"{page} does not mention the backup")


def check_sdk() -> None:
    target, compiled, tools = (
        setting("packaging/program.cmake", rf"QT_ANDROID_{name} ([\d.]+)")
        for name in ("TARGET_SDK_VERSION", "COMPILE_SDK_VERSION", "SDK_BUILD_TOOLS_REVISION")
    )
    require(int(compiled) >= int(target), "The compile SDK is older than the target")
    installed = phone_rules.workflow_job("android").split()
    for package in (f"platforms;android-{compiled}", f"build-tools;{tools}"):
        require(package in installed, f"The workflow does not install {package}")


def check_tests_are_off(work: Path) -> None:
    """Configures as Qt does for a further ABI: with none of the preset's options."""
    options = ["-DANDROID=ON", "-DNONET_BUILD_APP=OFF", "-DNONET_INSTALL=OFF"]
    cache = run("cmake", "-G", "Ninja", "-L", "-S", ROOT, "-B", work / "abi", *options)
    require("NONET_BUILD_TESTS:BOOL=OFF" in cache, "A second ABI would need GoogleTest")


def check_files() -> None:
    require(".resize(" in source("app/exchange/files.cpp"), "A document that is overwritten may keep its old tail")
    setting("packaging/program.cmake", r"(\$\{NONET_NOTICES\}) DESTINATION \S+/assets")


def link_resources(work: Path) -> None:
    manifest = re.sub(r"-- %%INSERT_\w+%% --", "1", (PROJECT / "AndroidManifest.xml").read_text())
    # Debian's framework is API 29, which predates these.
    newer = "dataExtractionRules|enableOnBackInvokedCallback|localeConfig"
    manifest = re.sub(rf'android:({newer})="[^"]*"|fontWeightAdjustment\|', "", manifest)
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
    own = [f"-I{ROOT}/app", f"-I{ROOT}/core/include"]
    run("g++", "-std=c++20", "-fPIC", "-fsyntax-only", *warnings, *own, *qt, *jni_flags(), JNI_SOURCE)
    calls = set(re.findall(r'"(\w+)"[^"]{1,80}"(\([^"]*)"', JNI_SOURCE.read_text()))
    require(calls and calls <= methods, f"NonetActivity lacks {calls - methods}")
    print(f"The listing, manifest, resources, Java and {len(calls)} JNI signatures are in order")


def main() -> None:
    check_manifest()
    check_window()
    check_backup()
    check_sdk()
    check_files()
    phone_rules.check_qt_version("android")
    phone_rules.check_window()
    phone_rules.check_file_dialog()
    store_listing.check_privacy_policy()
    store_listing.check_android_listing()
    with tempfile.TemporaryDirectory() as work:
        check_tests_are_off(Path(work))
        link_resources(Path(work))
        check_jni(compile_java(Path(sys.argv[1]), Path(work)))


if __name__ == "__main__":
    main()
