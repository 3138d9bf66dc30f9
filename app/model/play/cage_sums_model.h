#pragma once

#include "model/play/input_model.h"

namespace nonet {

/// The arithmetic of the selection: what its cage can hold and, with the advanced tools, what it adds up to.
class CageSumsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by the application")
    /// Introduces the combinations; empty unless the cursor is in a cage that is not full.
    Q_PROPERTY(QString cageText READ cageText NOTIFY changed)
    /// What that cage can hold, each written like 1+9. Without help, the board's digits rule none out.
    Q_PROPERTY(QStringList combinations READ combinations NOTIFY changed)
    /// For each of them.
    Q_PROPERTY(QList<bool> crossedOut READ crossedOut NOTIFY changed)
    /// Empty unless several cells are selected on a board with more rules than houses.
    Q_PROPERTY(QString selectionText READ selectionText NOTIFY changed)

public:
    CageSumsModel(GameModel &game, const InputModel &input, const Preferences &preferences,
                  QObject *parent = nullptr);

    QString cageText() const;
    QStringList combinations() const;
    QList<bool> crossedOut() const;
    QString selectionText() const;

    /// Crosses out one of the combinations, or brings it back.
    Q_INVOKABLE void toggle(int index);

    void refresh();

signals:
    void changed();

private:
    GameModel &m_game;
    const InputModel &m_input;
    const Preferences &m_preferences;
    std::optional<Cage> m_cage;
    std::vector<DigitSet> m_combinations;
    bool m_hasMore = false;
};

} // namespace nonet
