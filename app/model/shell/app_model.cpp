#include "model/shell/app_model.h"

#include <nonet/format/puzzle_line.h>
#include <nonet/format/setter_link.h>
#include <nonet/format/text_writer.h>

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace nonet {
namespace {

/// A text no longer than a link is read at once, so that its game is the first on the board.
std::optional<Import> importIfShort(const Incoming &item)
{
    if (!item.isText)
        return std::nullopt;
    const auto bytes = item.read(maxLinkBytes, {});
    // A setter's puzzle is solved as it is read, which is no work for this thread.
    if (!bytes || hasSetterLink(bytes->toStdString()) || bytes->trimmed().startsWith('{'))
        return std::nullopt;
    return importBytes(*bytes);
}

} // namespace

AppModel::AppModel(const QString &folder, Platform &platform, QObject *parent)
    : QObject(parent)
    , m_folder(folder)
    , m_platform(platform)
    , m_preferences(folder)
{
    connect(&m_preferences, &Preferences::changed, this, &AppModel::followLanguage);
    connect(&platform, &Platform::cataloguesArrived, this, [this] {
        if (!m_translator.hasCatalogue()) {
            m_translator.use(m_preferences.language());
            emit languageChanged();
        }
    });
    connect(&m_preferences, &Preferences::problem, &m_notices, &Notices::add);
    connect(&m_library, &GameLibrary::problem, &m_notices, &Notices::add);
    connect(&platform, &Platform::problem, &m_notices, &Notices::add);
    connect(&platform, &Platform::pasted, this, &AppModel::paste);
    connect(&m_dealer, &DealModel::problem, &m_notices, &Notices::remark);
    connect(&m_course, &CourseModel::problem, &m_notices, &Notices::add);
    connect(&m_opener, &Opener::problem, &m_notices, &Notices::add);
    connect(&m_opener, &Opener::remarked, &m_notices, &Notices::remark);
    connect(&m_library, &GameLibrary::opened, &m_notices, &Notices::withdrawRemarks);
    connect(&m_game, &GameModel::boardChanged, &m_notices, &Notices::withdrawMention);
    connect(&m_input, &InputModel::changed, &m_notices, &Notices::withdrawMention);
    connect(this, &AppModel::placeChanged, &m_notices, &Notices::withdrawMention);
    connect(&m_opener, &Opener::unsolvable, this, &AppModel::showInEditor);

    const auto followActivity = [this] {
        m_game.clock()->setHeld(GameClock::Hold::Background, !m_platform.active());
    };
    connect(&platform, &Platform::activeChanged, this, followActivity);
    followActivity();
    connect(&m_input, &InputModel::wrote, this, [this] {
        if (m_preferences.haptics())
            m_platform.vibrate();
    });
    if (platform.embedded())
        m_preferences.showPanelByDefault();
    m_preferences.load();
}

AppModel::~AppModel()
{
    m_library.save();
    emit leaving();
}

void AppModel::start()
{
    connect(&m_platform, &Platform::incoming, this, &AppModel::openIncoming);
    const bool boardWanted = openIncoming() || m_platform.embedded();
    m_preferences.mend();
    catchUpAtEveryChance();
    if (!m_game.loaded() && !m_dealer.busy() && !m_library.resumeLast() && boardWanted)
        m_dealer.dealSomething();
    if (!boardWanted && !m_library.inProgress()) {
        m_game.setOnScreen(false);
        showHome();
    }
    const bool wasEditing =
        m_preferences.autosave() && !m_platform.embedded() && EditorDraft::takeLeftOnScreen(m_folder);
    if (wasEditing && !boardWanted)
        showPage("EditorPage");
    followLibrary();
}

void AppModel::followLibrary()
{
    connect(&m_library, &GameLibrary::opened, this, [this] {
        setPlace({});
        emit uncovered();
    });
    // The page that deleted the game stays open, but has no board to go back to.
    connect(&m_library, &GameLibrary::emptied, this, [this] {
        if (m_place.isEmpty())
            setPlace("PuzzlesPlace");
    });
}

void AppModel::setPlace(const QString &name)
{
    if (std::exchange(m_place, name) != name)
        emit placeChanged();
}

void AppModel::showPlace(const QString &name)
{
    // Or its game would bring the board back.
    m_dealer.cancel();
    setPlace(name);
    emit uncovered();
}

CollectionShelf *AppModel::shelf()
{
    // Not at every move: a large collection that does not fit would hold up each of them.
    if (!m_shelf)
        connect(this, &AppModel::leaving, &m_shelf.emplace(m_folder, m_preferences),
                &CollectionShelf::catchUp);
    return &*m_shelf;
}

EditorDraft *AppModel::draft()
{
    if (!m_draft)
        connect(this, &AppModel::catchingUp, &m_draft.emplace(m_folder, m_preferences),
                &EditorDraft::catchUp);
    return &*m_draft;
}

BackupRestore *AppModel::restore()
{
    if (!m_restore) {
        m_restore.emplace(m_folder, m_library, *shelf(), m_preferences, m_course);
        connect(&*m_restore, &BackupRestore::finishedUnwatched, &m_notices, &Notices::add);
    }
    return &*m_restore;
}

void AppModel::catchUpAtEveryChance()
{
    connect(this, &AppModel::catchingUp, &m_library, &GameLibrary::catchUp);
    connect(this, &AppModel::catchingUp, &m_preferences, &Preferences::catchUp);
    connect(this, &AppModel::catchingUp, &m_course, &CourseModel::catchUp);
    connect(this, &AppModel::leaving, this, &AppModel::catchingUp);
    connect(&m_game, &GameModel::needsSaving, this, &AppModel::catchingUp);
    connect(&m_library, &GameLibrary::opened, this, &AppModel::catchingUp);
    connect(&m_preferences, &Preferences::changed, this, &AppModel::catchingUp);
    connect(&m_platform, &Platform::activeChanged, this, [this] {
        if (m_platform.active())
            emit catchingUp();
        else
            emit leaving();
    });
}

void AppModel::followLanguage()
{
    if (std::exchange(m_chosenLanguage, m_preferences.language()) == m_preferences.language())
        return;
    m_translator.use(m_preferences.language());
    emit languageChanged();
}

bool AppModel::openIncoming()
{
    const QList<Incoming> items = m_platform.takeIncoming();
    // All options come first, because one of them may forbid writing.
    std::vector<std::optional<Import>> imports;
    for (const Incoming &item : items) {
        if (const auto &import = imports.emplace_back(importIfShort(item)); import && import->link)
            m_preferences.applyForThisRun(import->link->options);
    }
    const bool withPuzzle = std::ranges::any_of(
        imports, [](const std::optional<Import> &import) { return !import || !import->puzzles.empty(); });
    const auto arrival = withPuzzle ? Opener::Arrival::BesidePuzzle : Opener::Arrival::Alone;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (!imports[index] || !m_opener.open(*imports[index], arrival))
            showImport(items[index]);
    }
    return !items.isEmpty();
}

QString AppModel::folderName() const
{
    return QDir::toNativeSeparators(m_folder);
}

void AppModel::chooseFile()
{
    m_platform.openFile(tr("Open a file"), {tr("All files (*)"), Platform::pictureFilter()}, *this,
                        [this](const Incoming &file) { showImport(file); });
}

void AppModel::paste()
{
    m_platform.readClipboard(*this, [this](const Incoming &item) { showImport(item); });
}

void AppModel::copyPosition()
{
    const Game &game = m_game.game();
    QGuiApplication::clipboard()->setText(QString::fromStdString(writePencilMarks(game.position())));
    m_notices.mention(game.geometry().isClassic()
                          ? tr("Copied as a pencil-mark grid.")
                          : tr("Copied as a pencil-mark grid. Keep its first line, which tells Nonet the "
                               "rules; other programs cannot read it."));
}

void AppModel::showImport(const Incoming &item)
{
    showPage("ImportPage", {{"incoming", QVariant::fromValue(item)}});
}

void AppModel::showInEditor(const Grid &givens)
{
    showPage("EditorPage", {{"puzzle", QString::fromStdString(writePuzzleLine(givens))}});
}

void AppModel::showPage(const QString &name, const QVariantMap &properties)
{
    // Queued, so that a request made at start-up finds the window ready.
    QMetaObject::invokeMethod(
        this,
        [this, name, properties] {
            if (name.endsWith(u"Place"))
                showPlace(name);
            else if (name == u"StatisticsPage")
                showPlace("ProgressPlace");
            // The first game would close the page as it opened.
            else if (!m_game.loaded() && m_dealer.busy())
                connect(
                    &m_library, &GameLibrary::opened, this,
                    [this, name, properties] { showPage(name, properties); }, Qt::SingleShotConnection);
            else
                emit pageRequested(name, properties);
        },
        Qt::QueuedConnection);
}

} // namespace nonet
