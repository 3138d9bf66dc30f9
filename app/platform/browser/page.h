#pragma once

#include <QByteArray>
#include <QString>

#include <emscripten/val.h>

namespace nonet {

/// The web page's half of the platform: the object that packaging/web/page/main.js passes in.
inline emscripten::val page()
{
    return emscripten::val::module_property("page");
}

inline QString textOf(const emscripten::val &string)
{
    return QString::fromEcmaString(string);
}

/// From a Uint8Array.
inline QByteArray bytesOf(const emscripten::val &array)
{
    return QByteArray::fromEcmaUint8Array(array);
}

} // namespace nonet
