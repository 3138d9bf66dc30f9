#pragma once

#include "exchange/import.h"
#include "model/play/deal_model.h"
#include "model/play/review_model.h"
#include "model/shell/notices.h"
#include "platform/platform.h"
#include "text/translator.h"

#include <nonet/format/link.h>

namespace nonet {

/// Owns the models that live as long as the window, and connects them. A page that needs more
/// creates its own model and hands it this one.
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
    Q_PROPERTY(QString language READ language NOTIFY languageChanged)
    Q_PROPERTY(QString version READ version CONSTANT)

public:
    enum class Arrival {
        Alone,
        BesidePuzzle, ///< So a link's number of clues deals no game over that puzzle.
        Pasted,       ///< So its marks are wanted even if they were pasted before.
    };

    AppModel(const QString &folder, Platform &platform, QObject *parent = nullptr);
    ~AppModel() override;

    /// Puts a game on the board: the one that the platform's queue asks for, the last one, or a new one.
    void start();
    /// Opens a link or a lone puzzle. Anything else needs the Import page, and gives false.
    bool open(const Import &import, Arrival arrival);
    /// Plays `position`, or sends it to the editor if its givens plainly have no solution.
    void openPuzzle(const Position &position, const GameFacts &facts = {});

    QString folder() const { return m_folder; }
    Platform *platform() { return &m_platform; }
    Preferences *preferences() { return &m_preferences; }
    Notices *notices() { return &m_notices; }
    GameModel *game() { return &m_game; }
    InputModel *input() { return &m_input; }
    GameView *view() { return &m_view; }
    ReviewModel *review() { return &m_review; }
    GameLibrary *library() { return &m_library; }
    DealModel *dealer() { return &m_dealer; }
    /// The language in use, never "auto".
    QString language() const { return languageCode(m_translator.language()); }
    static QString version() { return QStringLiteral(NONET_VERSION); }

    /// Where links lead: the platform's own site, else the one in Options, else the build's. It may be empty.
    QString site() const;
    /// A link on site(), or a `nonet://` one where there is none.
    QString linkTo(const std::optional<Position> &position, const Options &options = {},
                   LinkForm form = LinkForm::Short) const;

    Q_INVOKABLE void chooseFile();
    Q_INVOKABLE void paste();
    Q_INVOKABLE void editGivens() { showInEditor(m_game.game().givens()); }

    /// `name` is that of a page's QML file, without its extension.
    Q_INVOKABLE void showPage(const QString &name, const QVariantMap &properties = {});
    Q_INVOKABLE void closePage() { emit pageCloseRequested(); }

signals:
    void languageChanged();
    void pageRequested(const QString &name, const QVariantMap &properties);
    void pageCloseRequested();
    /// A chance to write what the disk refused earlier.
    void catchingUp();
    /// Perhaps the last one: the application is quitting or going to the background.
    void leaving();

private:
    void followLanguage();
    void openIncoming();
    void showImport(const Incoming &item);
    /// Applies a link's options for this run, reports its warnings and opens its puzzle.
    void openLink(const DecodedLink &link, bool mayDeal);
    void showInEditor(const Grid &givens);
    void ensureGame();
    void catchUpAtEveryChance();

    QString m_folder;
    Platform &m_platform;
    Translator m_translator;
    std::optional<Language> m_chosenLanguage;
    Notices m_notices;
    Preferences m_preferences;
    GameModel m_game{m_platform, m_preferences};
    InputModel m_input{m_game, m_preferences};
    GameView m_view{m_game, m_input, m_preferences};
    ReviewModel m_review{m_platform, m_game, m_view, m_preferences};
    GameLibrary m_library{m_folder, m_platform, m_game, m_preferences};
    DealModel m_dealer{m_platform, m_library, m_preferences};
};

} // namespace nonet
