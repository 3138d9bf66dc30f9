#pragma once

#include <QObject>
#include <QQmlEngine>

namespace nonet {

/// Things the player should know, kept until they dismiss them.
class Notices : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    using QObject::QObject;

    QString text() const { return m_sentences.join('\n'); }

    Q_INVOKABLE void add(const QString &sentence)
    {
        if (sentence.isEmpty() || m_sentences.contains(sentence))
            return;
        m_sentences += sentence;
        emit changed();
    }

    /// For a word such as "Copied", which withdrawMention() takes away again.
    Q_INVOKABLE void mention(const QString &sentence)
    {
        withdrawMention();
        m_mention = sentence;
        add(sentence);
    }

    void withdrawMention()
    {
        if (m_sentences.removeOne(std::exchange(m_mention, {})))
            emit changed();
    }

    /// For what is true only of the puzzle that has just opened.
    void remark(const QString &sentence)
    {
        m_remarks += sentence;
        add(sentence);
    }

    void withdrawRemarks()
    {
        const QStringList remarks = std::exchange(m_remarks, {});
        if (m_sentences.removeIf([&](const QString &each) { return remarks.contains(each); }) > 0)
            emit changed();
    }

    Q_INVOKABLE void dismiss()
    {
        m_sentences.clear();
        emit changed();
    }

signals:
    void changed();

private:
    QStringList m_sentences;
    QString m_mention;
    QStringList m_remarks;
};

} // namespace nonet
