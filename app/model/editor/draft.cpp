#include "model/editor/draft.h"

#include "storage/draft_name.h"
#include "storage/ids.h"
#include "storage/settings_format.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryFile>

#include <algorithm>

namespace nonet {
namespace {

/// The first holds classic puzzles only. The second has neither text nor steps to redo. A draft is written in
/// the oldest that can hold it.
constexpr int draftVersion = 3;
constexpr qsizetype maxDraftSteps = 200;
constexpr qsizetype maxStoredStepLetters = 500'000;
constexpr auto pictureEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QString draftCheck(const QStringList &parts)
{
    return QString::fromLatin1(shortCheck(parts.join(',').toUtf8()));
}

QString draftCheck(const QStringList &steps, const QString &undone, const QString &tools,
                   const QString &picture)
{
    return draftCheck(steps + QStringList{undone, tools + picture});
}

QString sketchOfStep(const QString &step)
{
    return step.section(':', 0, -2);
}

/// The last of `steps`, as many as fit.
QStringList nearestSteps(const QStringList &steps)
{
    qsizetype first = steps.size();
    for (qsizetype letters = 0; first > 0 && letters < maxStoredStepLetters;)
        letters += steps[--first].size();
    return steps.mid(first);
}

} // namespace

Result<Draft, StoredFault> Draft::read(const QString &path)
{
    const QVariantMap values = readSettings(path);
    const int version = values["draft/version"].toInt();
    if (version > draftVersion)
        return StoredFault::NewerVersion;
    const QStringList steps = values["draft/steps"].toStringList();
    const QString undone = values["draft/undone"].toString();
    const QString tools = values["draft/tools"].toString();
    const QString picture = values["draft/picture"].toString();
    const QString check = version < 3 ? draftCheck(steps) : draftCheck(steps, undone, tools, picture);
    // The first release wrote no check, so each of its steps is tried.
    const bool checked = version == 3 || values.contains("draft/check");
    const qsizetype now = steps.size() - 1 - undone.toInt();
    if (version < 1 || now < 0 || now >= steps.size() || (checked && values["draft/check"] != check))
        return StoredFault::Damaged;
    Draft draft;
    const auto isSound = [&draft](const QString &step) { return draft.adopt(step); };
    if ((!checked && !std::ranges::all_of(steps, isSound)) || !draft.adopt(steps[now]))
        return StoredFault::Damaged;
    draft.m_earlier = steps.first(now);
    draft.m_later = QStringList(steps.rbegin(), steps.rend() - now - 1);
    draft.forSetter = tools == u"setter";
    draft.keepPicture(QByteArray::fromBase64(picture.toLatin1(), pictureEncoding));
    return draft;
}

QByteArray Draft::fileContent() const
{
    const QStringList later = nearestSteps(m_later);
    const QStringList steps = nearestSteps(m_earlier)
                              << stepText() << QStringList(later.rbegin(), later.rend());
    const auto anyStep = [&steps](bool (*holds)(const QString &)) {
        return std::ranges::any_of(steps, holds);
    };
    if (!forSetter && later.isEmpty() && !anyStep([](const QString &step) { return step.count(':') > 1; })) {
        const bool variant = anyStep(
            [](const QString &step) { return sketchOfStep(step).size() != 81 || step.contains('/'); });
        return settingsText(
            {{"draft/version", variant ? 2 : 1}, {"draft/steps", steps}, {"draft/check", draftCheck(steps)}});
    }
    const QString undone = QString::number(later.size());
    const QString tools = forSetter ? "setter" : "plain";
    const bool pictured = !m_picture.isEmpty() && !steps.filter(m_pictureId).isEmpty();
    const QString picture = pictured ? QString::fromLatin1(m_picture.toBase64(pictureEncoding)) : QString();
    QVariantMap values{{"draft/version", draftVersion},
                       {"draft/steps", steps},
                       {"draft/undone", undone},
                       {"draft/tools", tools},
                       {"draft/check", draftCheck(steps, undone, tools, picture)}};
    if (pictured)
        values["draft/picture"] = picture;
    return settingsText(values);
}

QByteArray Draft::picture() const
{
    return m_sketch.reading() && m_sketch.reading()->pictureId == m_pictureId ? m_picture : QByteArray();
}

void Draft::keepPicture(const QByteArray &packed)
{
    m_picture = packed;
    m_pictureId = pictureIdOf(packed);
}

QString Draft::pictureIdOf(const QByteArray &packed)
{
    return QString::fromLatin1(shortCheck(packed));
}

QString Draft::stepText() const
{
    return m_sketch.toText() + ':' + QString::number(m_cursor);
}

bool Draft::adopt(const QString &step)
{
    const std::optional<Sketch> sketch = Sketch::fromText(sketchOfStep(step));
    const Cell cursor = step.section(':', -1).toInt();
    if (!sketch || cursor < 0 || cursor >= sketch->cellCount())
        return false;
    m_sketch = *sketch;
    m_cursor = cursor;
    return true;
}

bool Draft::hasStep(const Sketch &sketch) const
{
    return sketch == m_sketch || std::ranges::count(m_earlier + m_later, sketch.toText(), sketchOfStep) > 0;
}

void Draft::set(const Sketch &sketch, Cell cursor, bool sameStep)
{
    if (sketch != m_sketch) {
        if (!sameStep)
            m_earlier += stepText();
        m_later.clear();
    }
    if (m_earlier.size() > maxDraftSteps)
        m_earlier.removeFirst();
    m_sketch = sketch;
    m_cursor = cursor;
}

void Draft::step(QStringList &from, QStringList &to)
{
    // A line that was drawn and backed out of leaves a step that changes nothing.
    const QString left = stepText();
    while (!from.isEmpty()) {
        const QString next = from.takeLast();
        if (sketchOfStep(next) != sketchOfStep(left) && adopt(next)) {
            to += left;
            return;
        }
    }
}

QStringList DraftFiles::names() const
{
    QStringList names;
    for (const QString &stem : StoredFile::namesIn(m_folder, ".ini")) {
        if (isDraftName(stem + ".ini"))
            names += stem + ".ini";
    }
    return names;
}

StoredFile DraftFiles::file(const QString &name) const
{
    return StoredFile(m_folder + '/' + name, mostSettingsBytes);
}

std::optional<Draft> DraftFiles::read(StoredFile &file, bool mayWrite)
{
    return file.read<Draft>(
        [](const StoredFile::Copy &copy, const StoredFile::Copy &) { return Draft::read(copy.path); },
        mayWrite);
}

QString DraftFiles::soundPath(const QString &name) const
{
    StoredFile stored = file(name);
    read(stored, false);
    return stored.pathInUse();
}

bool DraftFiles::holds(const QByteArray &content) const
{
    // QSettings reads only files.
    QTemporaryFile copy;
    const bool copied = copy.open() && copy.write(content) == content.size() && copy.flush();
    const auto incoming = Draft::read(copied ? copy.fileName() : QString());
    return std::ranges::any_of(names(), [&](const QString &name) {
        QFile own(soundPath(name));
        if (own.open(QIODevice::ReadOnly) && own.read(mostSettingsBytes) == content)
            return true;
        const auto draft = Draft::read(own.fileName());
        return incoming && draft && draft->hasStep(incoming->sketch());
    });
}

DraftFiles::Addition DraftFiles::add(const QString &name, const QByteArray &content) const
{
    StoredFile target = file(name);
    if (target.exists()) {
        // The same name every time, so that importing again finds the copy.
        target = file("draft-" + hashId(content) + ".ini");
        if (target.exists() || holds(content))
            return Addition::AlreadyHere;
    }
    const QStringList others = names();
    if (!target.write(content))
        return Addition::Failed;
    if (!others.isEmpty())
        target.backdate(QFileInfo(file(others.last()).pathInUse()).lastModified().toSecsSinceEpoch() - 2);
    return Addition::Added;
}

} // namespace nonet
