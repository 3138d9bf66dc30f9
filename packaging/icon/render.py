"""Makes every other form of the icon from nonet.svg. Needs rsvg-convert and optipng."""

import struct
import subprocess
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parent / "ios/Assets.xcassets"
WEB = HERE.parent / "web"
DRAWABLES = HERE.parent / "android/res/drawable"


def png(size: int, view_box: str = "0 0 128 128", plate: str = "") -> bytes:
    svg = ET.parse(HERE / "nonet.svg").getroot()
    svg.set("viewBox", view_box)
    if plate:
        svg.find("*[@id='plate']").attrib.update(zip(("x", "y", "width", "height"), plate.split()), rx="0")
    with tempfile.TemporaryDirectory() as folder:
        image = Path(folder, "icon.png")
        subprocess.run(["rsvg-convert", f"-w{size}", f"-h{size}", "-o", image], input=ET.tostring(svg), check=True)
        # This also drops an opaque image's alpha channel, which the App Store refuses.
        subprocess.run(["optipng", "-quiet", "-strip", "all", image], check=True)
        return image.read_bytes()


def ico() -> bytes:
    sizes = (16, 24, 32, 48, 64, 256)
    directory, images = struct.pack("<HHH", 0, 1, len(sizes)), b""
    for size in sizes:
        image = png(size, "4 4 120 120")
        offset = 6 + 16 * len(sizes) + len(images)
        directory += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def icns() -> bytes:
    def chunk(tag: bytes, data: bytes) -> bytes:
        return tag + struct.pack(">I", len(data) + 8) + data

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    # The plate of a macOS icon is four fifths of its canvas.
    return chunk(b"icns", b"".join(chunk(tag, png(size, "-8 -8 144 144")) for tag, size in sizes.items()))


def android_vector(monochrome: bool) -> str:
    """The box alone, scaled into the circle that every launcher's mask leaves visible."""
    paths = ""
    for path in ET.parse(HERE / "nonet.svg").find("*[@id='box']"):
        if path.get("fill") == "none":
            style = {"strokeColor": path.get("stroke"), "strokeWidth": path.get("stroke-width")}
            style |= {"strokeLineCap": "round", "strokeLineJoin": "round"}
        else:
            # A themed icon keeps only opacity, so digits show only on faint cells.
            opacity = "0.3" if monochrome else path.get("fill-opacity", "1")
            style = {"fillColor": path.get("fill"), "fillAlpha": opacity}
        style["pathData"] = " ".join(path.get("d").split())
        paths += "        <path" + "".join(f' android:{key}="{value}"' for key, value in style.items()) + "/>\n"
    return f"""<!-- Made by packaging/icon/render.py -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="128" android:viewportHeight="128">
    <group android:pivotX="64" android:pivotY="64" android:scaleX="0.64" android:scaleY="0.64">
{paths}    </group>
</vector>
"""


def main() -> None:
    (HERE / "nonet.png").write_bytes(png(128))
    (HERE / "nonet.ico").write_bytes(ico())
    (HERE / "nonet.icns").write_bytes(icns())
    (ASSETS / "AppIcon.appiconset/icon.png").write_bytes(png(1024, "4 4 120 120", plate="0 0 128 128"))
    for size in (192, 512):
        (WEB / f"icon-{size}.png").write_bytes(png(size))
    (WEB / "icon-apple.png").write_bytes(png(180, "4 4 120 120", plate="0 0 128 128"))
    # A launcher may cut away all but a circle of four fifths.
    (WEB / "icon-maskable.png").write_bytes(png(512, "-12 -12 152 152", plate="-12 -12 152 152"))
    (ASSETS / "Launch.imageset/launch.png").write_bytes(png(384))
    (DRAWABLES / "icon_foreground.xml").write_text(android_vector(monochrome=False))
    (DRAWABLES / "icon_monochrome.xml").write_text(android_vector(monochrome=True))


if __name__ == "__main__":
    main()
