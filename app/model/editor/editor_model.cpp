#include "model/editor/editor_model.h"

#include "model/play/model_parts.h"
#include "text/board_text.h"
#include "text/key_text.h"

#include <nonet/format/puzzle_line.h>

namespace nonet {

EditorModel::EditorModel(QObject *parent)
    : QObject(parent)
{
    startWhenGiven(this, &EditorModel::start, m_draft, m_library, m_opener);
    connect(&m_verdict, &EditorVerdict::changed, this, &EditorModel::redraw);
    connect(&m_input, &EditorInput::typedGiven, this, [this](Cell cell) {
        if (m_verdict.hasBoard() && m_verdict.givens().clashes().contains(cell))
            emit m_cells.shake(cell);
    });
}

void EditorModel::start()
{
    m_draft->load();
    m_input.attach(*m_draft);
    connect(m_draft, &EditorDraft::changed, this, &EditorModel::followDraft);
    followDraft();
}

void EditorModel::followDraft()
{
    const Sketch &now = m_draft->sketch();
    if (now == sketch() && m_verdict.kind() != EditorVerdict::Unfinished) {
        redraw();
        return;
    }
    m_solutionShown = false;
    m_solutionSeen = false;
    m_replacedDraft = false;
    m_verdict.study(now, m_input.sumIsOpen());
}

void EditorModel::redraw()
{
    if (m_draft == nullptr)
        return;
    const bool numbersRegions = m_input.layer() == EditorInput::Regions && !m_solutionShown;
    std::vector<CellView> cells(sketch().cellCount());
    for (Cell cell = 0; cell < sketch().cellCount(); ++cell) {
        cells[cell].digit = numbersRegions ? m_input.valueAt(cell) : sketch().digit(cell);
        cells[cell].given = !numbersRegions && cells[cell].digit != 0;
        const bool together =
            m_input.layer() == EditorInput::Cages
                ? sketch().cageOf(cell) == sketch().cageOf(cursor()) && sketch().cageOf(cell) != nullptr
                : m_input.valueAt(cell) == m_input.valueAt(cursor()) && m_input.valueAt(cell) != 0;
        if (m_input.layer() != EditorInput::Givens && together)
            cells[cell].shade = Shade::SameDigit;
    }
    if (m_input.layer() == EditorInput::Givens && m_verdict.hasBoard())
        CellModel::shadeSelection(cells, m_verdict.givens().geometry(), cursor(), 0);
    cells[cursor()].shade = Shade::Selected;
    cells[cursor()].selected = true;
    if (!numbersRegions || !m_verdict.hasBoard())
        m_verdict.draw(cells, m_solutionShown);
    m_cells.show(sketch().shape(), std::move(cells), cursor());
    emit changed();
}

QString EditorModel::puzzle() const
{
    return QString::fromStdString(writePuzzleLine(m_verdict.givens()));
}

QString EditorModel::variant() const
{
    return keyText(sketch().kind().variant);
}

QString EditorModel::kindName() const
{
    return BoardText::kind(sketch().kind());
}

QString EditorModel::notice() const
{
    if (m_replacedDraft)
        return tr("Undo brings back what you had typed.");
    return m_draft != nullptr ? m_draft->problem() : QString();
}

void EditorModel::replace(const Sketch &other, Cell cursor)
{
    if (other == sketch())
        return;
    const bool losesWork = !blank() && other.as(sketch().kind()) != sketch();
    m_input.replace(other, cursor);
    m_replacedDraft = losesWork && m_draft->problem().isEmpty();
    emit changed();
}

void EditorModel::load(const QString &puzzle)
{
    if (const auto givens = readPuzzleLine(puzzle.toStdString()))
        replace(Sketch(*givens), givens->clashes().empty() ? 0 : givens->clashes().first());
}

void EditorModel::setKind(const QString &variant, int size)
{
    const std::optional<Variant> chosen = variantFromKey(variant.toStdString());
    if (chosen && Geometry::boxed(size))
        replace(sketch().as({size, *chosen}), 0);
}

void EditorModel::clear()
{
    replace(Sketch::blank(sketch().kind()), 0);
}

void EditorModel::toggleSolution()
{
    m_solutionShown = !m_solutionShown && m_verdict.playable();
    m_solutionSeen = m_solutionSeen || m_solutionShown;
    redraw();
}

void EditorModel::play()
{
    if (!m_verdict.playable())
        return;
    connect(m_library, &GameLibrary::opened, this, &EditorModel::clear, Qt::SingleShotConnection);
    m_opener->openPuzzle(Position(m_verdict.givens()), {.sawSolution = m_solutionSeen});
}

} // namespace nonet
