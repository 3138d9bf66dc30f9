#include "model/editor/editor_model.h"

#include "model/editor/drafts_model.h"
#include "model/editor/editor_text.h"
#include "model/play/model_parts.h"

#include <nonet/format/publication.h>
#include <nonet/format/puzzle_line.h>

namespace nonet {
namespace {

Copying copyingOf(const Sketch &sketch)
{
    if (!sketch.reading())
        return {};
    Copying copying{.typed = false, .alternatives = std::vector<DigitSet>(sketch.cellCount())};
    for (const CellDoubt &doubt : sketch.reading()->doubts) {
        copying.doubted.insert(doubt.cell);
        for (const Digit digit : doubt.alternatives)
            copying.alternatives[doubt.cell].insert(digit);
    }
    return copying;
}

} // namespace

EditorModel::EditorModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &EditorModel::start, m_draft, m_library, m_opener);
    connect(&m_verdict, &EditorVerdict::changed, this, &EditorModel::redraw);
    connect(&m_input, &EditorInput::typedGiven, this, &EditorModel::followTyping);
}

void EditorModel::followTyping(Cell cell)
{
    if (m_verdict.hasBoard() && m_verdict.givens().clashes().contains(cell))
        emit m_cells.shake(cell);
    // Typing beyond all the other givens is copying on, until it runs into the last cell.
    const bool follows = std::exchange(m_lastTyped, cell) == cell - 1;
    bool beyondTheRest = !m_sketch.reading();
    for (Cell later = cell + 1; later < m_sketch.cellCount(); ++later)
        beyondTheRest = beyondTheRest && m_sketch.digit(later) == 0;
    if (beyondTheRest)
        m_verdict.setWhole(follows && cell + 1 == m_sketch.cellCount());
}

void EditorModel::start()
{
    m_draft->load();
    m_started = true;
    connect(&m_input, &EditorInput::changed, this, &EditorModel::followDraft);
    connect(m_draft, &EditorDraft::switched, this, [this] { m_verdict.setWhole(false); });
    m_input.attach(*m_draft);
    if (m_draft->takePutAside()) {
        m_putAway = PutAway::InDrafts;
        emit changed();
    }
}

void EditorModel::followDraft()
{
    const Sketch before = std::exchange(m_sketch, m_draft->sketch());
    if (before != m_sketch)
        m_putAway = PutAway::Nothing;
    m_check.follow(m_draft->at(0));
    const Sketch bare = m_sketch.withoutSetting();
    const bool setter = m_draft->at(0).forSetter;
    const bool same = bare == m_verdict.sketch();
    // A doubt that is settled moves the suspicion elsewhere.
    const bool slipsMayMove =
        m_verdict.kind() == EditorVerdict::NoSolution && before.reading() != m_sketch.reading();
    if (same && setter == forSetter() && m_verdict.kind() != EditorVerdict::Unfinished && !slipsMayMove) {
        redraw();
    } else {
        m_solutionShown = false;
        m_solutionSeen = m_solutionSeen && same;
        m_verdict.study(bare, m_input.sumIsOpen(), setter, copyingOf(m_sketch));
    }
    // A picture gives all the digits at once, but none of a variant's other clues.
    if (m_sketch.reading() && !m_sketch.hasCages())
        m_verdict.setWhole(m_check.warning().isEmpty());
    else if (m_sketch.isBlank() || m_sketch.hasCages() != before.hasCages())
        m_verdict.setWhole(false);
}

void EditorModel::shadeSelection(std::vector<CellView> &cells) const
{
    using enum EditorTool::Form;
    std::vector<Cell> together = m_input.selectedClue().value_or(Constraint()).cells;
    if (m_input.form() == Margin) {
        together = m_input.lookout().cells(m_sketch.size());
    } else if (m_input.form() == Regions) {
        const std::vector<int> regions = m_sketch.regions();
        for (Cell cell = 0; cell < m_sketch.cellCount(); ++cell) {
            if (regions[cell] == regions[cursor()] && regions[cell] != Shape::noRegion)
                together.push_back(cell);
        }
    } else if (m_input.form() == Givens && m_verdict.hasBoard() && !m_check.active()) {
        CellModel::shadeSelection(cells, m_verdict.givens().geometry(), cursor(), 0);
    }
    for (const Cell cell : together)
        cells[cell].shade = Shade::SameDigit;
    cells[cursor()].shade = Shade::Selected;
    cells[cursor()].selected = true;
}

void EditorModel::redraw()
{
    if (!m_started)
        return;
    const bool numbersRegions = m_input.form() == EditorTool::Form::Regions && !m_solutionShown;
    const std::vector<int> regions = numbersRegions ? m_sketch.regions() : std::vector<int>();
    std::vector<CellView> cells(m_sketch.cellCount());
    for (Cell cell = 0; cell < m_sketch.cellCount(); ++cell) {
        cells[cell].digit = numbersRegions ? regions[cell] + 1 : m_sketch.digit(cell);
        cells[cell].given = !numbersRegions && cells[cell].digit != 0;
    }
    shadeSelection(cells);
    if (!numbersRegions)
        m_check.draw(cells);
    if (!numbersRegions || !m_verdict.hasBoard())
        m_verdict.draw(cells, m_solutionShown);
    m_solutionSeen = m_solutionSeen || m_verdict.spoilsSolution();
    m_cells.show(m_sketch.shape(), std::move(cells), cursor());
    emit changed();
}

QStringList EditorModel::toolsInUse() const
{
    QStringList keys;
    if (m_sketch.hasRegions())
        keys += "regions";
    if (m_sketch.hasCages())
        keys += "cages";
    for (const Constraint &clue : forSetter() ? m_sketch.shape().constraints : std::vector<Constraint>()) {
        if (const EditorTool *maker = EditorTool::thatMakes(clue);
            maker != nullptr && !keys.contains(maker->key))
            keys += maker->key;
    }
    return keys;
}

QString EditorModel::instruction() const
{
    return m_input.pen() >= 0 ? EditorText::joining(m_input.form())
                              : EditorText::tool(m_input.tool(), m_sketch.size()).detail;
}

QString EditorModel::notice() const
{
    if (m_started && !m_draft->problem().isEmpty())
        return m_draft->problem();
    // A question about a cell needs the room, and the player's attention.
    if (m_sketch.reading() && !m_sketch.reading()->doubts.empty())
        return {};
    if (m_putAway == PutAway::InDrafts)
        return tr("Your earlier draft is kept under Drafts.");
    if (m_putAway == PutAway::PictureInUndo)
        return tr("Undo brings back the puzzle from your photo.");
    return m_putAway == PutAway::InUndo ? tr("Undo brings back what you had typed.") : QString();
}

std::optional<PuzzleRecord> EditorModel::finishedPuzzle() const
{
    Sketch finished = m_sketch;
    // A stored solution that the edits have overtaken would call right digits wrong.
    finished.removeIf([this](const Constraint &each) {
        return each.kind == "solution" && !m_verdict.agreesWith(each.values);
    });
    const auto puzzle = finished.puzzle();
    if (!puzzle || !m_verdict.hasBoard())
        return std::nullopt;
    // With an author on its board, a classic or a killer would no longer count as one.
    finished.setAuthor({});
    const Grid plain = *finished.puzzle();
    if (author().isEmpty() || kindOf(plain.geometry()).variant >= Variant::Modern)
        return PuzzleRecord(Position(*puzzle), title().toStdString());
    std::string heading = DraftsModel::headingOf(m_sketch).toStdString();
    return PuzzleRecord(Position(plain), heading.append(Publication::byline).append(author().toStdString()));
}

QString EditorModel::puzzle() const
{
    const std::optional<PuzzleRecord> finished = finishedPuzzle();
    return finished ? QString::fromStdString(finished->puzzleLine()) : QString();
}

QString EditorModel::puzzleTitle() const
{
    const std::optional<PuzzleRecord> finished = finishedPuzzle();
    return finished ? QString::fromStdString(std::string(finished->title())) : title();
}

void EditorModel::replace(const Sketch &other, Cell cursor, bool losesWork)
{
    if (other == m_sketch)
        return;
    m_input.replace(other, cursor);
    m_putAway = losesWork ? PutAway::InUndo : PutAway::Nothing;
    emit changed();
}

void EditorModel::load(const QString &puzzle)
{
    const auto givens = readPuzzleLine(puzzle.toStdString());
    if (!givens)
        return;
    if (Sketch(*givens) == m_sketch) {
        m_verdict.setWhole(true);
        return;
    }
    const bool putsAway = !blank();
    m_draft->start(Sketch(*givens), givens->clashes().empty() ? 0 : givens->clashes().first());
    if (!m_sketch.shape().constraints.empty())
        setForSetter(true);
    m_verdict.setWhole(true);
    m_putAway = putsAway ? PutAway::InDrafts : PutAway::Nothing;
    emit changed();
}

void EditorModel::putPictureAway()
{
    if (!m_sketch.isOnlyRead() || forSetter())
        return;
    clear();
    m_putAway = PutAway::PictureInUndo;
    emit changed();
}

void EditorModel::startCopying(int size)
{
    putPictureAway();
    const bool putsAway = !blank();
    m_draft->start(Sketch(size));
    setForSetter(false);
    m_putAway = putsAway ? PutAway::InDrafts : PutAway::Nothing;
    emit changed();
}

void EditorModel::setSize(int size)
{
    if (size != m_sketch.size() && Geometry::boxed(size))
        replace(m_sketch.cleared(size), 0, !blank());
}

void EditorModel::setRule(const QString &rule, bool on)
{
    Sketch next = m_sketch;
    next.setRule(rule, on);
    replace(next, forSetter() ? cursor() : 0);
}

void EditorModel::setNames(const QString &title, const QString &author, const QString &prose)
{
    // As a file would keep them: short, and without control characters.
    const auto tidied = [](const QString &name) {
        const PuzzleRecord record(Position(), name.toStdString());
        return QString::fromStdString(std::string(record.title())).simplified();
    };
    Sketch next = m_sketch;
    next.setTitle(tidied(title));
    if (author != m_sketch.author())
        next.setAuthor(tidied(author));
    // The field shows no line breaks, so a published text keeps its own until it is changed.
    if (prose.simplified() != m_sketch.prose().simplified())
        next.setProse(prose.simplified());
    replace(next, cursor());
}

void EditorModel::clear()
{
    replace(m_sketch.cleared(m_sketch.size()), 0, !blank());
}

void EditorModel::toggleSolution()
{
    m_solutionShown = !m_solutionShown && m_verdict.solvable();
    m_solutionSeen = m_solutionSeen || m_solutionShown;
    if (m_solutionShown)
        m_verdict.setWhole(true);
    redraw();
}

void EditorModel::correct()
{
    const std::vector<Slip> slips = m_verdict.slips().correction;
    if (slips.empty())
        return;
    Grid givens = m_verdict.givens();
    for (const Slip &slip : slips)
        givens = corrected(givens, slip);
    Sketch next = m_sketch;
    for (const Cell cell : givens.geometry().cells()) {
        if (givens[cell] != next.digit(cell))
            next.setDigit(cell, givens[cell]);
    }
    replace(next, cursor());
}

void EditorModel::addPicturedRule()
{
    if (const QString rule = m_check.missingRule(); !rule.isEmpty()) {
        setRule(rule, true);
        return;
    }
    // Whoever copies a puzzle does not want to see its solution.
    showCandidates(false);
    setForSetter(true);
}

void EditorModel::play()
{
    const std::optional<PuzzleRecord> finished = finishedPuzzle();
    if (!finished || !m_verdict.playable())
        return;
    if (m_verdict.halfTyped() && m_check.warning().isEmpty()) {
        m_verdict.setWhole(true);
        return;
    }
    Position position = finished->position();
    if (m_sketch.reading()) {
        for (const auto &[cell, digit] : m_sketch.reading()->entries)
            position.entries.set(cell, digit);
    }
    if (!forSetter() && title().isEmpty())
        connect(m_library, &GameLibrary::opened, this, &EditorModel::clear, Qt::SingleShotConnection);
    m_opener->openPuzzle(position, {.title = std::string(finished->title()), .sawSolution = m_solutionSeen});
}

} // namespace nonet
