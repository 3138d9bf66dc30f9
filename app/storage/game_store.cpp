#include "storage/game_store.h"

#include "storage/data_folder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace nonet {
namespace {

const auto saveKey = QStringLiteral("game/save");
const auto currentKey = QStringLiteral("game/current");
const auto noGame = QStringLiteral("none");
const auto currentFile = QStringLiteral("/current.ini");

// An id names a file, and may come from a damaged file or from another device.
bool isGameId(const QString &id)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("[0-9a-f]{1,64}"));
    return pattern.match(id).hasMatch();
}

} // namespace

GameStore::GameStore(QString folder, QObject *parent)
    : QObject(parent)
    , m_folder(std::move(folder))
{}

QString GameStore::idFor(const Position &start)
{
    QByteArray identity = QByteArray::fromStdString(start.givens.toLine() + start.entries.toLine());
    for (const DigitSet notes : start.notes)
        identity += ' ' + QByteArray::number(notes.bits());
    if (!start.givens.geometry().isClassic()) {
        for (const House &house : start.givens.geometry().houses()) {
            for (const Cell cell : house.cells)
                identity += ',' + QByteArray::number(cell);
        }
    }
    return QString::fromLatin1(
        QCryptographicHash::hash(identity, QCryptographicHash::Sha256).left(10).toHex());
}

QString GameStore::pathOf(const QString &id) const
{
    return m_folder + "/games/" + id + ".ini";
}

QString GameStore::currentId() const
{
    // If the pointer is lost or damaged, the newest game is the likeliest.
    const QString id = pointer();
    return id == noGame ? QString() : contains(id) ? id : ids().value(0);
}

QString GameStore::pointer() const
{
    return QSettings(m_folder + currentFile, QSettings::IniFormat).value(currentKey).toString();
}

void GameStore::setCurrentId(const QString &id)
{
    if (m_writable && id != pointer())
        write(m_folder + currentFile, currentKey, id);
}

QStringList GameStore::ids() const
{
    QStringList ids = m_unwritten.keys();
    std::ranges::sort(ids, std::greater(),
                      [this](const QString &id) { return m_unwritten.find(id)->facts.playedAt; });
    for (const QFileInfo &file :
         QDir(m_folder + "/games").entryInfoList({"*.ini"}, QDir::Files, QDir::Time)) {
        const QString id = file.completeBaseName();
        if (isGameId(id) && !m_unwritten.contains(id) && !m_refused.contains(id))
            ids += id;
    }
    return ids;
}

bool GameStore::contains(const QString &id) const
{
    return m_unwritten.contains(id) || (isGameId(id) && !m_refused.contains(id) && QFile::exists(pathOf(id)));
}

std::optional<SavedGame> GameStore::load(const QString &id)
{
    if (m_unwritten.contains(id))
        return m_unwritten[id];
    if (!contains(id))
        return std::nullopt;
    auto saved =
        readSave(QSettings(pathOf(id), QSettings::IniFormat).value(saveKey).toByteArray().toStdString());
    if (saved)
        return std::move(*saved);
    refuse(id, saved.error());
    return std::nullopt;
}

void GameStore::refuse(const QString &id, SaveError error)
{
    QString kept = m_writable ? setAside(pathOf(id)) : QString();
    if (kept.isEmpty()) {
        kept = pathOf(id);
        m_refused.insert(id);
    }
    const QString notice = error == SaveError::NewerVersion
                               ? tr("A saved game needs a newer version of Nonet. It is kept as %1.")
                               : tr("A saved game is damaged and cannot be opened. It is kept as %1.");
    emit problem(notice.arg(QDir::toNativeSeparators(kept)));
}

bool GameStore::save(const QString &id, const Game &game, const GameFacts &facts)
{
    // As bytes, which QSettings writes much faster than text.
    const bool written = m_writable && isGameId(id) && !m_refused.contains(id)
                         && write(pathOf(id), saveKey, QByteArray::fromStdString(writeSave(game, facts)));
    if (written)
        m_unwritten.remove(id);
    else
        m_unwritten[id] = {game, facts};
    return written;
}

void GameStore::remove(const QString &id)
{
    if (!id.isEmpty() && id == pointer())
        setCurrentId(noGame);
    m_unwritten.remove(id);
    if (contains(id) && !(m_writable && QFile::remove(pathOf(id))))
        m_refused.insert(id);
}

void GameStore::discard(const QString &id)
{
    if (contains(id) && !m_refused.contains(id))
        QFile::remove(pathOf(id));
    remove(id);
}

bool GameStore::write(const QString &path, const QString &key, const QVariant &value)
{
    QSettings settings(path, QSettings::IniFormat);
    settings.setValue(key, value);
    settings.sync();
    const bool failed = settings.status() == QSettings::AccessError;
    if (failed && !m_failing) {
        emit problem(
            tr("The game cannot be saved, because the disk is full or %1 is read-only. You can keep playing.")
                .arg(QDir::toNativeSeparators(m_folder)));
    }
    m_failing = failed;
    return !failed;
}

} // namespace nonet
