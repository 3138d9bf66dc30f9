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
};

} // namespace nonet
