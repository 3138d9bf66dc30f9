// Never loaded. Qt ships the modules that it finds imported below the program's own folder, which qml/ is not.
import QtQuick
import QtQuick.Layouts
import QtQuick.Shapes
import QtQuick.Templates

QtObject {}
