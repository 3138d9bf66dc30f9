#pragma once

#include "exchange/export.h"
#include "model/play/game_model.h"
#include "platform/job.h"

namespace nonet {

/// The game on the board, or another puzzle, as a link, a text, a file or a picture.
class ShareModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY partGiven REQUIRED)
    /// A word to share in place of the game, and its title.
    Q_PROPERTY(QString puzzle MEMBER m_puzzle NOTIFY changed)
    Q_PROPERTY(QString puzzleTitle MEMBER m_puzzleTitle NOTIFY changed)
    /// "puzzle", "progress", "options" or "all".
    Q_PROPERTY(QString content MEMBER m_content NOTIFY changed)
    /// Whether a link with progress has the notes too, if `offersNotes`.
    Q_PROPERTY(bool notes MEMBER m_notes NOTIFY changed)
    Q_PROPERTY(bool offersNotes READ offersNotes NOTIFY changed)
    /// "long", "short" or "compact".
    Q_PROPERTY(QString form MEMBER m_form NOTIFY changed)
    /// One of `targets`: the first, unless another was chosen.
    Q_PROPERTY(QString target MEMBER m_target READ target NOTIFY changed)
    Q_PROPERTY(QStringList targets READ targets NOTIFY changed)
    /// One of exportFormatKeys().
    Q_PROPERTY(QString format MEMBER m_format NOTIFY changed)
    Q_PROPERTY(QStringList formatsThatFit READ formatsThatFit NOTIFY changed)
    /// Empty while a SudokuPad link is being made.
    Q_PROPERTY(QString link READ link NOTIFY changed)
    Q_PROPERTY(QString lengthWarning READ lengthWarning NOTIFY changed)
    Q_PROPERTY(QString site READ site NOTIFY changed)
    Q_PROPERTY(QString embedding READ embedding NOTIFY changed)
    Q_PROPERTY(bool hasPuzzle READ hasPuzzle NOTIFY changed)
    Q_PROPERTY(QString formatDetail READ formatDetail NOTIFY changed)

public:
    explicit ShareModel(QObject *parent = nullptr);

    /// The keys of the formats that can hold the game's board.
    QStringList formatsThatFit() const;
    /// Yasminoku plays the classic board only.
    bool fitsTheWeb() const;
    /// Those of "site", "app", "web" (Yasminoku's page) and "sudokupad" that can open what is shared.
    QStringList targets() const;
    QString target() const;
    /// Only Nonet shows them.
    bool offersNotes() const;
    QString site() const;
    QString link() const { return linkFor(target()); }
    /// Empty if the link fits in a QR code.
    QString lengthWarning() const;
    /// The line of HTML that puts the game in another page. Empty where there is no site.
    QString embedding() const;
    bool hasPuzzle() const { return m_content != u"options"; }
    /// What the chosen format keeps.
    QString formatDetail() const;

    Q_INVOKABLE void copyLink() const;
    Q_INVOKABLE void copyEmbedding() const;
    Q_INVOKABLE void copyText() const;
    Q_INVOKABLE void saveFile(const QString &formatName);
    Q_INVOKABLE void savePicture();
    Q_INVOKABLE void sharePicture();

signals:
    void partGiven();
    void changed();
    /// What came of saving or sharing.
    void reported(const QString &message, bool failed);

private:
    void start();
    bool hasParts() const { return m_game != nullptr && m_platform != nullptr && m_preferences != nullptr; }
    Position position() const;
    QString title() const { return m_puzzle.isEmpty() ? m_game->title() : m_puzzleTitle; }
    void makeSudokuPadLink();
    QString linkFor(const QString &target) const;
    ExportFormat exportFormat() const
    {
        return exportFormatFromKey(m_format).value_or(*exportFormatFromKey("grid"));
    }
    QByteArray exported() const;
    OutgoingFile picture() const;
    void save(const QString &title, const OutgoingFile &file);

    GameModel *m_game = nullptr;
    Platform *m_platform = nullptr;
    Preferences *m_preferences = nullptr;
    QString m_puzzle;
    QString m_puzzleTitle;
    QString m_content = "puzzle";
    bool m_notes = false;
    QString m_form = "short";
    QString m_target;
    QString m_format = "grid";
    QStringList m_sudokuPadSource; ///< What the link below was made from.
    QString m_sudokuPadLink;
    Job m_job;
};

} // namespace nonet
