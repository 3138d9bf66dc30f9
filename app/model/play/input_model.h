#pragma once

#include "model/board/candidate_filter.h"
#include "model/play/analysis_pen.h"

namespace nonet {

/// The selection and the mode of entry: it decides which move a tap or a key means. None of it is undoable.
class InputModel : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(InputModel)
    QML_UNCREATABLE("Owned by the application")
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY changed)
    Q_PROPERTY(nonet::AnalysisPen *pen READ pen CONSTANT)
    Q_PROPERTY(nonet::CandidateFilter *filter READ filter CONSTANT)
    Q_PROPERTY(bool aimsAtNotes READ aimsAtNotes NOTIFY changed)
    Q_PROPERTY(int armedKey READ armedKey NOTIFY changed)

public:
    enum Mode { Digits, Notes, CornerNotes, Colours, NoteColours, Links, Filter };
    Q_ENUM(Mode)

    static constexpr int noKey = -1;
    static constexpr int eraseKey = 0;

    InputModel(GameModel &game, const Preferences &preferences, QObject *parent = nullptr);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Switches a mode on or off. The filter's gives way to the mode that it interrupted.
    Q_INVOKABLE void toggleMode(nonet::InputModel::Mode mode);
    /// Whether a key, or a click, chooses a candidate for the pen.
    bool aimsAtNotes() const { return m_mode == NoteColours || m_mode == Links; }
    AnalysisPen *pen() { return &m_pen; }
    const AnalysisPen *pen() const { return &m_pen; }
    CandidateFilter *filter() { return &m_filter; }
    const CandidateFilter *filter() const { return &m_filter; }
    Cell cursor() const { return m_cursor; }
    const CellSet &selection() const { return m_selection; }
    /// In digit-first entry, the key that a tap on a cell applies.
    int armedKey() const { return m_armedKey; }

    Q_INVOKABLE void select(int cell);
    /// With `extend`, the cell joins or leaves the selection.
    Q_INVOKABLE void pressCell(int cell, bool extend);
    /// A click on the place of a note, in the cell that it has just selected.
    Q_INVOKABLE void pressNote(int digit);
    Q_INVOKABLE void dragOver(int cell);
    /// Wraps at the edges.
    Q_INVOKABLE void moveCursor(int rows, int columns, bool extend);

    /// A key of the on-screen keypad: it writes or, in digit-first entry, is armed.
    Q_INVOKABLE void pressKey(int key);
    /// Writes to the selection at once. Choosing the filter's digit this way also ends that mode.
    Q_INVOKABLE void write(int key) { writeAs(key, m_mode); }
    Q_INVOKABLE void writeAs(int key, nonet::InputModel::Mode mode);

signals:
    void changed();
    /// The player wrote on the board.
    void wrote();

private:
    void setSelection(Cell cursor, const CellSet &cells);
    void selectChangeOf(const Move &move);
    bool apply(int key, Mode mode);
    bool erase(Mode mode);

    GameModel &m_game;
    const Preferences &m_preferences;
    AnalysisPen m_pen{m_game};
    CandidateFilter m_filter;
    Mode m_mode = Digits;
    Mode m_interrupted = Digits;
    Cell m_cursor = 0;
    CellSet m_selection{0};
    int m_armedKey = noKey;
};

} // namespace nonet
