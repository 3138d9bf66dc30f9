#pragma once

#include "model/library/collection_shelf.h"
#include "model/play/game_model.h"
#include "model/printing/print_order.h"

#include <atomic>

namespace nonet {

/// The choices of the Print page, and the work of turning them into a PDF or a printout.
class PrintModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY orderChanged REQUIRED)
    Q_PROPERTY(nonet::Platform *platform MEMBER m_platform NOTIFY orderChanged REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY orderChanged REQUIRED)
    Q_PROPERTY(bool book MEMBER m_book NOTIFY orderChanged)
    Q_PROPERTY(bool entries MEMBER m_entries NOTIFY orderChanged)
    Q_PROPERTY(bool notes MEMBER m_notes NOTIFY orderChanged)
    Q_PROPERTY(int count MEMBER m_count NOTIFY orderChanged)
    Q_PROPERTY(QList<int> countChoices READ countChoices CONSTANT)
    Q_PROPERTY(int size MEMBER m_size NOTIFY orderChanged)
    Q_PROPERTY(QString variant READ variant WRITE setVariant NOTIFY orderChanged)
    Q_PROPERTY(QStringList levelChoices READ levelChoices NOTIFY orderChanged)
    Q_PROPERTY(QStringList levels READ levels NOTIFY orderChanged)
    /// A key that takes the place of the levels, or empty.
    Q_PROPERTY(QString technique MEMBER m_technique NOTIFY orderChanged)
    Q_PROPERTY(bool worksheets MEMBER m_worksheets NOTIFY orderChanged)
    /// 0 until a collection is loaded. A large one is printed in parts, which count from 0.
    Q_PROPERTY(int collectionCount READ collectionCount NOTIFY orderChanged)
    Q_PROPERTY(int partSize READ partSize CONSTANT)
    Q_PROPERTY(int part MEMBER m_part NOTIFY orderChanged)
    Q_PROPERTY(QString defaultTitle READ defaultTitle NOTIFY orderChanged)
    Q_PROPERTY(int perPage MEMBER m_perPage NOTIFY orderChanged)
    Q_PROPERTY(QString paper READ paper WRITE setPaper NOTIFY orderChanged)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY orderChanged)
    Q_PROPERTY(bool solutions READ solutions WRITE setSolutions NOTIFY orderChanged)
    Q_PROPERTY(bool codes MEMBER m_codes NOTIFY orderChanged)
    Q_PROPERTY(int pageCount READ pageCount NOTIFY orderChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY stateChanged)
    Q_PROPERTY(qreal progress READ progress NOTIFY progressChanged)
    Q_PROPERTY(QString progressText READ progressText NOTIFY progressChanged)
    Q_PROPERTY(QString message READ message NOTIFY stateChanged)
    Q_PROPERTY(bool failed READ failed NOTIFY stateChanged)

public:
    explicit PrintModel(QObject *parent = nullptr);

    PrintOrder order() const;

    static QList<int> countChoices();
    QString variant() const;
    void setVariant(const QString &variant);
    /// Makes the book of the game's kind if that is dealt, or else of the kind that was chosen last.
    Q_INVOKABLE void followKind(bool ofGame);
    QStringList levelChoices() const;
    /// Those chosen that this kind of board has, or else its hardest.
    QStringList levels() const;
    /// The last level cannot be taken out.
    Q_INVOKABLE void toggleLevel(const QString &level);
    /// A book has them unless told otherwise, and a game has not.
    bool solutions() const { return m_book ? m_bookSolutions : m_gameSolution; }
    void setSolutions(bool solutions);
    /// The one chosen last, or else the country's.
    QString paper() const;
    void setPaper(const QString &paper);
    int pageCount() const { return order().pageCount(); }

    /// Prints that collection in place of a book of new puzzles.
    Q_INVOKABLE void loadCollection(nonet::CollectionShelf *shelf, const QString &id);
    int collectionCount() const { return m_collection ? static_cast<int>(m_collection->puzzles.size()) : 0; }
    static int partSize() { return countChoices().last(); }
    /// The collection's title or the technique's name, if there is one.
    QString defaultTitle() const;

    QString suggestedName() const;
    Q_INVOKABLE void savePdf();
    Q_INVOKABLE void share();
    /// Opens the system's preview once the puzzles are ready.
    Q_INVOKABLE void preview();
    Q_INVOKABLE void cancel();

    bool busy() const { return m_job.running(); }
    /// From 0 to 1.
    qreal progress() const;
    QString progressText() const;
    QString message() const { return m_message; }
    bool failed() const { return m_failed; }

signals:
    void orderChanged();
    void stateChanged();
    void progressChanged();

private:
    /// Written by the working thread and polled by this one.
    struct Tally {
        int puzzles = 0;
        int pages = 0;
        std::atomic<int> dealt = 0;
        std::atomic<int> drawn = 0;
    };

    struct Product {
        Book book;
        QByteArray pdf;
        bool revealsGame = false;
        int leftOut = 0;
    };

    BoardKind kind() const;
    std::optional<Technique> technique() const;
    static QString remarkOn(const Product &product);
    OutgoingFile fileOf(const Product &product) const;
    void produce(bool withPdf, const std::function<void(const Product &)> &deliver);
    void report(const QString &message, bool failed);

    GameModel *m_game = nullptr;
    Platform *m_platform = nullptr;
    Preferences *m_preferences = nullptr;
    bool m_book = false;
    bool m_entries = true;
    bool m_notes = true;
    int m_count = 12;
    int m_size = 9;
    Variant m_variant = Variant::Classic;
    QStringList m_levels{"easy", "medium", "hard"};
    QString m_technique;
    bool m_worksheets = false;
    CollectionPtr m_collection;
    int m_part = 0;
    int m_perPage = 4;
    QString m_title;
    bool m_bookSolutions = true;
    bool m_gameSolution = false;
    bool m_codes = true;

    QString m_message;
    QString m_remark; ///< About the latest pages, to follow whatever else is said of them.
    bool m_failed = false;
    std::shared_ptr<Tally> m_tally = std::make_shared<Tally>();
    QTimer m_poll;
    Job m_job;
    Job m_loading;
};

} // namespace nonet
