#pragma once

#include "model/play/game_view.h"
#include "model/tutor/explanation.h"

#include <nonet/game/stride.h>

namespace nonet {

/// The game's hint, which unfolds in three presses: where to look, why, and the move itself.
class HintModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(nonet::GameModel *game MEMBER m_game NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::GameView *view MEMBER m_view NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::InputModel *input MEMBER m_input NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Preferences *preferences MEMBER m_preferences NOTIFY partGiven REQUIRED)
    Q_PROPERTY(nonet::Explanation *explanation READ explanation CONSTANT)
    Q_PROPERTY(bool thinking READ thinking NOTIFY changed)
    Q_PROPERTY(bool striding READ striding NOTIFY changed)
    Q_PROPERTY(QString nextAction READ nextAction NOTIFY actionChanged)
    Q_PROPERTY(bool mistake READ mistake NOTIFY changed)
    Q_PROPERTY(bool canApply READ canApply NOTIFY changed)
    Q_PROPERTY(bool canRewind READ canRewind NOTIFY changed)
    Q_PROPERTY(QString caveat READ caveat NOTIFY actionChanged)
    Q_PROPERTY(int singlesLevel READ singlesLevel CONSTANT)

public:
    explicit HintModel(QObject *parent = nullptr);

    Explanation *explanation() { return &m_explanation; }

    /// The next of the three presses. The second counts even while the hint is being worked out,
    /// but the move is never made before it has been shown.
    Q_INVOKABLE void advance();
    /// Undoes the moves back to the last board without the mistake.
    Q_INVOKABLE void rewind();
    Q_INVOKABLE void close() { m_view->dismissOverlay(); }

    /// Opens at the reasoning of a step that the player has picked.
    void show(Hint hint);
    /// All help on one board counts as one hint.
    void countHelp(std::string_view key, const std::vector<Candidate> &shown);

    /// Each of these is one move and one hint. Where there is a mistake to mend first, that is the hint.
    Q_INVOKABLE void placeSingles();
    Q_INVOKABLE void solveUpTo(int level);
    /// Whether steps up to that level would do for the whole puzzle.
    Q_INVOKABLE bool costsRecord(int level) const;
    static int singlesLevel() { return static_cast<int>(Level::Easy); }

    /// What to say before a hint whose technique is switched off.
    QString caveat() const;
    /// Only once the search has taken long enough to be noticed.
    bool thinking() const { return m_thinking; }
    /// Whether that search is for many steps, which leave nothing to explain.
    bool striding() const { return m_striding; }
    /// What advance() will do, for its button.
    QString nextAction() const;
    bool mistake() const { return mendsMistake(m_explanation.hint()); }
    bool canApply() const { return !m_explanation.hint().cells.empty(); }
    bool canRewind() const { return m_undosToMend > 0; }

signals:
    void partGiven();
    void changed();
    void actionChanged();
    /// What taking many steps has done, or why it has done nothing.
    void strode(const QString &outcome, bool moved);

private:
    void start();
    void ask();
    void present(Hint hint, int undosToMend);
    /// Without a level, it places the singles.
    void stride(std::optional<Level> level);
    void take(Stride stride, std::optional<Level> level);
    void applyToGame();
    void stopThinking();

    GameModel *m_game = nullptr;
    GameView *m_view = nullptr;
    InputModel *m_input = nullptr;
    Preferences *m_preferences = nullptr;
    Explanation m_explanation;
    /// Asking again about the same board is the same hint.
    std::optional<Position> m_counted;
    Explanation::Stage m_arrivalStage = Explanation::Where;
    int m_undosToMend = 0;
    bool m_thinking = false;
    bool m_striding = false;
    bool m_picked = false; ///< The hint came from show().
    QTimer m_patience;
    Job m_job;
};

} // namespace nonet
