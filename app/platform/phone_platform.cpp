#include "platform/phone_platform.h"

#include <QDir>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QStandardPaths>

namespace nonet {

void PhonePlatform::askForFile(const FileQuestion &question, const Callback<QUrl> &chosen)
{
    const bool saving = !question.nameToSave.isEmpty();
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    QVariantMap properties{
        {"parentWindow", QVariant::fromValue(window())}, {"title", question.title}, {"saving", saving}};
    // Android's picker would hide files whose type it does not know, so there is no filter for opening.
    if (saving) {
        properties["nameFilters"] = question.filters;
        properties["suggestion"] = QUrl::fromLocalFile(folder.filePath(question.nameToSave));
    }
    delete m_dialog;
    QQmlComponent component(qmlEngine(window()), QUrl("qrc:/qt/qml/Nonet/controls/PhoneFileDialog.qml"));
    m_dialog = component.createWithInitialProperties(properties);
    if (!m_dialog) {
        emit problem(component.errorString());
        return;
    }
    m_dialog->setParent(window());
    m_chosen = chosen;
    connect(m_dialog, SIGNAL(accepted()), this, SLOT(passOnChosenFile()));
    QMetaObject::invokeMethod(m_dialog, "ask");
}

void PhonePlatform::passOnChosenFile()
{
    m_chosen(m_dialog->property("selectedFile").toUrl());
}

} // namespace nonet
