#pragma once

#include "model/course/course_model.h"
#include "model/editor/editor_draft.h"
#include "model/play/opener.h"
#include "model/play/review_model.h"
#include "model/progress/backup_restore.h"
#include "model/shell/notices.h"
#include "platform/platform.h"
#include "text/translator.h"

namespace nonet {

/// Owns the models that live as long as the window, and connects them. A page that needs more
/// creates its own model and hands it the parts that it needs.
class AppModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Created by the program")
    Q_PROPERTY(nonet::Platform *platform READ platform CONSTANT)
    Q_PROPERTY(nonet::Preferences *preferences READ preferences CONSTANT)
    Q_PROPERTY(nonet::Notices *notices READ notices CONSTANT)
    Q_PROPERTY(nonet::GameModel *game READ game CONSTANT)
    Q_PROPERTY(nonet::InputModel *input READ input CONSTANT)
    Q_PROPERTY(nonet::GameView *view READ view CONSTANT)
    Q_PROPERTY(nonet::ReviewModel *review READ review CONSTANT)
    Q_PROPERTY(nonet::GameLibrary *library READ library CONSTANT)
    Q_PROPERTY(nonet::DealModel *dealer READ dealer CONSTANT)
    Q_PROPERTY(nonet::Opener *opener READ opener CONSTANT)
    Q_PROPERTY(nonet::CollectionShelf *shelf READ shelf CONSTANT)
    Q_PROPERTY(nonet::EditorDraft *draft READ draft CONSTANT)
    Q_PROPERTY(nonet::BackupRestore *restore READ restore CONSTANT)
    Q_PROPERTY(nonet::CourseModel *course READ course CONSTANT)
    Q_PROPERTY(QString place READ place NOTIFY placeChanged)
    Q_PROPERTY(QString language READ language NOTIFY languageChanged)
    Q_PROPERTY(QStringList languages READ languages CONSTANT)
    Q_PROPERTY(QStringList languageNames READ languageNames NOTIFY languageChanged)
    Q_PROPERTY(QString folderName READ folderName CONSTANT)
    Q_PROPERTY(QString version READ version CONSTANT)

public:
    AppModel(const QString &folder, Platform &platform, QObject *parent = nullptr);
    ~AppModel() override;

    /// Opens on the board if the platform asks for anything or a game is in progress, and otherwise at home.
    void start();

    Platform *platform() { return &m_platform; }
    Preferences *preferences() { return &m_preferences; }
    Notices *notices() { return &m_notices; }
    GameModel *game() { return &m_game; }
    InputModel *input() { return &m_input; }
    GameView *view() { return &m_view; }
    ReviewModel *review() { return &m_review; }
    GameLibrary *library() { return &m_library; }
    DealModel *dealer() { return &m_dealer; }
    Opener *opener() { return &m_opener; }
    CourseModel *course() { return &m_course; }
    // These three outlive their pages, and are made on first use so that start-up does not wait for them.
    CollectionShelf *shelf();
    EditorDraft *draft();
    BackupRestore *restore();

    /// The place of home that lies under any pages, such as "TodayPlace". It is empty for the board.
    QString place() const { return m_place; }

    /// The language in use, never "auto".
    QString language() const { return m_translator.language(); }
    static QStringList languages() { return Translator::languages(); }
    static QStringList languageNames() { return Translator::languageNames(); }
    /// Of the player's data, as the system writes it.
    QString folderName() const;
    static QString version() { return QStringLiteral(NONET_VERSION); }

    Q_INVOKABLE void chooseFile();
    /// Shows the ways of reading a photo.
    Q_INVOKABLE void choosePicture() { showPage("ImportPage", {{"photos", true}}); }
    Q_INVOKABLE void paste();
    /// As a pencil-mark grid.
    Q_INVOKABLE void copyPosition();
    Q_INVOKABLE void editGivens() { showInEditor(m_game.game().givens()); }

    /// `name` is that of a page's or a place's QML file, without its extension.
    Q_INVOKABLE void showPage(const QString &name, const QVariantMap &properties = {});
    Q_INVOKABLE void showHome() { showPlace("TodayPlace"); }
    Q_INVOKABLE void showPlace(const QString &name);
    Q_INVOKABLE void closePage() { emit pageCloseRequested(); }

signals:
    void languageChanged();
    void pageRequested(const QString &name, const QVariantMap &properties);
    void pageCloseRequested();
    void placeChanged();
    /// The board or a place was asked for, so every page over it must close.
    void uncovered();
    /// A chance to write what the disk refused earlier.
    void catchingUp();
    /// Perhaps the last one: the application is quitting or going to the background.
    void leaving();

private:
    void followLanguage();
    /// Whether there was anything.
    bool openIncoming();
    void showImport(const Incoming &item);
    void showInEditor(const Grid &givens);
    void setPlace(const QString &name);
    void followLibrary();
    void catchUpAtEveryChance();

    QString m_folder;
    Platform &m_platform;
    Translator m_translator;
    QString m_chosenLanguage;
    QString m_place;
    Notices m_notices;
    Preferences m_preferences;
    GameModel m_game{m_platform, m_preferences};
    InputModel m_input{m_game, m_preferences};
    GameView m_view{m_game, m_input, m_preferences};
    ReviewModel m_review{m_platform, m_game, m_view, m_preferences};
    GameLibrary m_library{m_folder, m_platform, m_game, m_preferences};
    DealModel m_dealer{m_platform, m_library, m_preferences};
    Opener m_opener{m_library, m_dealer, m_preferences};
    CourseModel m_course{m_folder, m_platform, m_game, m_library, m_preferences};
    std::optional<CollectionShelf> m_shelf;
    std::optional<EditorDraft> m_draft;
    std::optional<BackupRestore> m_restore;
};

} // namespace nonet
