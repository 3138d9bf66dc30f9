#include "model/editor/picture_check.h"

#include "model/editor/kept_picture.h"
#include "text/board_names.h"
#include "text/language_watcher.h"

#include <nonet/board/setting.h>

namespace nonet {

PictureCheck::PictureCheck(EditorInput &input)
    : m_input(input)
{
    onLanguageChange(this, [this] { emit changed(); });
}

void PictureCheck::follow(const Draft &draft)
{
    const bool wasActive = active();
    m_sketch = draft.sketch();
    m_cursor = draft.cursor();
    if (std::exchange(m_packed, draft.picture()) != m_packed) {
        m_picture = unpackPicture(m_packed);
        emit pictureChanged();
    }
    if (wasActive || active())
        emit changed();
}

const CellDoubt *PictureCheck::doubt() const
{
    if (!active() || m_sketch.reading()->doubts.empty())
        return nullptr;
    const CellDoubt *atCursor = m_sketch.reading()->doubtAt(m_cursor);
    return atCursor != nullptr ? atCursor : &m_sketch.reading()->doubts.front();
}

QList<int> PictureCheck::doubts() const
{
    QList<int> cells;
    if (active()) {
        for (const CellDoubt &each : m_sketch.reading()->doubts)
            cells += each.cell;
    }
    return cells;
}

QList<int> PictureCheck::choices() const
{
    if (doubt() == nullptr)
        return {};
    // As many as fit in one row of a phone. The keys write any other digit.
    const int mostDigits = handwritten() > 1 ? 1 : 3;
    QList<int> digits{m_sketch.digit(cell())};
    for (const Digit digit : doubt()->alternatives) {
        if (!digits.contains(digit) && (digit == 0 || digits.size() - digits.count(0) < mostDigits))
            digits += digit;
    }
    return digits.contains(0) ? digits : digits << 0;
}

int PictureCheck::handwritten() const
{
    if (doubt() == nullptr || doubt()->reason != DoubtReason::Handwritten)
        return 0;
    return static_cast<int>(
        std::ranges::count(m_sketch.reading()->doubts, DoubtReason::Handwritten, &CellDoubt::reason));
}

QString PictureCheck::question() const
{
    if (doubt() == nullptr)
        return {};
    const auto placed = [this](const QString &sentence) {
        return sentence.arg(cell() / m_sketch.size() + 1).arg(cell() % m_sketch.size() + 1);
    };
    // A variant's lines and shapes look like pen strokes.
    if (handwritten() > 0 && m_sketch.reading()->look != GridLook::Classic)
        return placed(tr("Row %1, column %2 is one of %n cell(s) with marks that are not printed digits. "
                         "They were left empty.",
                         nullptr, handwritten()));
    if (handwritten() > 1)
        return placed(tr("Row %1, column %2 is one of %n handwritten cell(s). They were left empty.", nullptr,
                         handwritten()));
    if (handwritten() == 1)
        return placed(tr("Row %1, column %2 looks handwritten, so it was left empty."));
    if (doubt()->reason != DoubtReason::ChosenBySolver || doubt()->alternatives.empty())
        return placed(tr("Row %1, column %2 was hard to read. What does it show?"));
    const Digit seen = doubt()->alternatives.front();
    const Digit chosen = m_sketch.digit(cell());
    if (seen == 0)
        return placed(tr("Row %1, column %2 showed no clear digit, so the solver guessed %3. Is that right?"))
            .arg(chosen);
    if (chosen == 0)
        return placed(tr("Row %1, column %2 looked like %3, but the solver left it empty.")).arg(seen);
    return placed(tr("Row %1, column %2 looked like %3, but the solver guessed %4. Is that right?"))
        .arg(seen)
        .arg(chosen);
}

QString PictureCheck::entriesText() const
{
    const int count = active() ? static_cast<int>(m_sketch.reading()->entries.size()) : 0;
    return count == 0 ? QString() : tr("%n digit(s) in another ink will be your entries.", nullptr, count);
}

QString PictureCheck::missingRule() const
{
    const GridLook look = active() ? m_sketch.reading()->look : GridLook::Classic;
    const QString rule = look == GridLook::Killer     ? "cages"
                         : look == GridLook::Diagonal ? "diagonal"
                         : look == GridLook::Jigsaw   ? "regions"
                                                      : "";
    return rule.isEmpty() || m_sketch.hasRule(rule) ? QString() : rule;
}

QString PictureCheck::warning() const
{
    const bool missing = !missingRule().isEmpty();
    switch (active() ? m_sketch.reading()->look : GridLook::Classic) {
    case GridLook::Classic: break;
    case GridLook::Killer:
        return missing ? tr("This looks like a killer. Its cages were not read.") : QString();
    case GridLook::Diagonal:
        return missing ? tr("This looks like a diagonal puzzle. That rule is off.") : QString();
    case GridLook::Jigsaw:
        return missing ? tr("This looks like a jigsaw. Its regions were not read.") : QString();
    case GridLook::OtherVariant:
        if (std::ranges::all_of(m_sketch.clues(), isOfSetting, &Constraint::kind) && !m_sketch.hasRegions())
            return tr("This looks like a variant. Only its digits were read.");
    }
    return {};
}

void PictureCheck::draw(std::vector<CellView> &cells) const
{
    if (!active())
        return;
    for (const auto &[cell, digit] : m_sketch.reading()->entries)
        cells[cell].digit = digit;
    for (const CellDoubt &each : m_sketch.reading()->doubts) {
        cells[each.cell].doubtful = true;
        cells[each.cell].shade = Shade::Hint;
    }
}

QString PictureCheck::paragraph(const QStringList &sentences)
{
    return BoardNames::paragraph(sentences);
}

void PictureCheck::moveOn(const Sketch &next)
{
    const std::vector<CellDoubt> &left = next.reading()->doubts;
    m_input.replace(next, left.empty() ? m_cursor : left.front().cell);
}

void PictureCheck::choose(int digit)
{
    if (doubt() == nullptr || digit < 0 || digit > m_sketch.size())
        return;
    Sketch next = m_sketch;
    next.setDigit(cell(), digit);
    moveOn(next);
}

void PictureCheck::leaveOutHandwriting()
{
    if (!active())
        return;
    Sketch next = m_sketch;
    for (const CellDoubt &each : m_sketch.reading()->doubts) {
        if (each.reason == DoubtReason::Handwritten)
            next.setDigit(each.cell, 0);
    }
    moveOn(next);
}

void PictureCheck::leaveOutEntries()
{
    if (!active())
        return;
    Sketch next = m_sketch;
    for (const auto &entry : m_sketch.reading()->entries)
        next.setDigit(entry.first, 0);
    moveOn(next);
}

} // namespace nonet
