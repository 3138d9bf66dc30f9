"""Java stubs of Android's API, made from the signature file in Debian's source of the framework."""

import re
import subprocess
import tempfile
from pathlib import Path

# What Qt's Gradle project supplies.
LIBRARY_STUBS = {
    "org/qtproject/qt/android/bindings/QtActivity.java": """package org.qtproject.qt.android.bindings;
        public class QtActivity extends android.app.Activity {}""",
    "androidx/core/content/FileProvider.java": """package androidx.core.content;
        public class FileProvider {
            public static android.net.Uri getUriForFile(android.content.Context c, String a, java.io.File f) {}
        }""",
}


def signatures(cache: Path) -> str:
    """Downloads the file once, from the machine's own Debian mirror, leaving apt's settings alone."""
    cached = cache / "android-api.txt"
    if not cached.exists():
        query = ["apt-get", "indextargets", "--format", "deb-src $(REPO_URI) $(RELEASE) main", "Label: Debian"]
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "lists/partial").mkdir(parents=True)
            sources = set(subprocess.check_output([*query, "Identifier: Packages"], text=True).splitlines())
            Path(folder, "sources.list").write_text("\n".join(sources) + "\n")
            apt = ["apt-get", "-qq", f"-oDir::Etc::SourceList={folder}/sources.list", "-oDir::Etc::SourceParts=-"]
            apt += [f"-oDir::State::Lists={folder}/lists", f"-oDir::Cache={folder}"]
            subprocess.run([*apt, "update"], check=True)
            download = ["source", "--download-only", "android-platform-frameworks-base"]
            subprocess.run([*apt, *download], cwd=folder, check=True)
            (archive,) = Path(folder).glob("*.orig.tar.*")
            text = subprocess.check_output(["tar", "--to-stdout", "--occurrence", "-xf", archive, "api/current.txt"])
        cache.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(text)
    return cached.read_text()


def split_types(text: str, separator: str) -> list[str]:
    """Splits at the separators that are outside angle brackets."""
    parts, depth = [""], 0
    for character in text:
        depth += (character == "<") - (character == ">")
        if character == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return [part for part in parts if part]


def class_heading(heading: str, name: str) -> str:
    words = split_types(heading.replace(name, name.split(".")[-1], 1).replace("@interface", "interface"), " ")
    keyword = "extends" if "interface" in words else "implements"
    if keyword in words:
        first = words.index(keyword) + 1
        words[first:] = [", ".join(words[first:])]
    return " ".join(words)


def member(kind: str, declaration: str, in_interface: bool) -> str:
    if kind == "field":
        name = declaration.split(" = ")[0]
        return f"{name} = 0;" if in_interface else name.replace(" final ", " ") + ";"
    start, parameters, end = re.match(r"(.*?)\((.*?)\)( throws .*)?", declaration).groups("")
    named = ", ".join(f"{parameter} p{index}" for index, parameter in enumerate(split_types(parameters, ",")))
    if kind == "ctor":
        return re.sub(r"[\w.]+\.(\w+)$", r"\1", start) + f"({named}){end} {{}}"
    modifiers = set(start.split())
    abstract = "abstract" in modifiers or (in_interface and not modifiers & {"default", "static"})
    return f"{start}({named}){end}" + (";" if abstract else " { throw null; }")


def class_source(name: str, classes: dict[str, tuple[str, str]]) -> str:
    heading, body = classes[name]
    lines = [class_heading(heading, name) + " {"]
    if " enum " in heading:
        lines.append(", ".join(re.findall(r"enum_constant .* (\w+);", body)) + ";")
    elif " class " in heading and f" {name}()" not in body:
        # For the empty constructors of subclasses to call.
        lines.append(f"protected {name.split('.')[-1]}() {{}}")
    members = re.findall(r"^    (ctor|method|field) (.*?);", body, re.M)
    lines += [member(kind, declaration, "interface " in heading) for kind, declaration in members]
    lines += [class_source(inner, classes) for inner in classes if inner.rpartition(".")[0] == name]
    return "\n".join([*lines, "}"])


def write_stubs(cache: Path, folder: Path) -> None:
    """The stubs suit only `javac -implicit:none`, which checks little beyond their declarations."""
    annotation = r'@(?!interface)[\w.]+(\((?:"(?:\\.|[^"\\])*"|[^()"]|\([^()]*\))*\))? '
    api = re.sub(annotation, "", signatures(cache))
    files = dict(LIBRARY_STUBS)
    for package, contents in re.findall(r"^package ((?:android|org\.xmlpull|org\.json)[\w.]*) \{$(.*?)^\}$", api, re.M | re.S):
        pattern = r"^  (\w[^\n]*?(?:class|interface|enum) ([\w.]+)[^\n]*) \{$(.*?)^  \}$"
        classes = {name: (heading, body) for heading, name, body in re.findall(pattern, contents, re.M | re.S)}
        for name in (name for name in classes if "." not in name):
            files[f"{package.replace('.', '/')}/{name}.java"] = f"package {package};\n{class_source(name, classes)}"
    for path, source in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(source)
