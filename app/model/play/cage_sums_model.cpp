#include "model/play/cage_sums_model.h"

#include "text/board_text.h"
#include "text/language_watcher.h"

#include <nonet/game/sums.h>
#include <nonet/game/tutor.h>

namespace nonet {
namespace {

/// The cell's cage, or else the first of its overlapping ones that has a sum.
std::optional<Cage> sumAt(const Geometry &geometry, Cell cell)
{
    if (const Cage *cage = geometry.cageOf(cell))
        return *cage;
    for (const Constraint &each : geometry.constraints()) {
        if (each.kind != "freecage" || each.values.empty() || geometry.hasUnreadRules()
            || std::ranges::count(each.cells, cell) == 0)
            continue;
        Cage cage{.sum = each.values[0]};
        for (const Cell member : each.cells)
            cage.cells.insert(member);
        return cage;
    }
    return std::nullopt;
}

/// The cells between a sandwich's lowest and highest digit, once both are written.
std::optional<Cage> fillingAt(const Grid &digits, Cell cell)
{
    const Geometry &geometry = digits.geometry();
    for (const Constraint &clue : geometry.constraints()) {
        if (clue.kind != "sandwich" || geometry.hasUnreadRules())
            continue;
        Cage filling{.sum = clue.values[0]};
        int crusts = 0;
        for (const Cell member : clue.cells) {
            if (digits[member] == 1 || digits[member] == geometry.size())
                ++crusts;
            else if (crusts == 1)
                filling.cells.insert(member);
        }
        if (crusts == 2 && filling.cells.contains(cell))
            return filling;
    }
    return std::nullopt;
}

} // namespace

CageSumsModel::CageSumsModel(GameModel &game, const InputModel &input, const Preferences &preferences,
                             QObject *parent)
    : QObject(parent)
    , m_game(game)
    , m_input(input)
    , m_preferences(preferences)
{
    onLanguageChange(this, [this] { emit changed(); });
}

void CageSumsModel::refresh()
{
    const Grid &digits = m_game.game().digits();
    const bool advanced = m_preferences.solverTools();
    m_cage = sumAt(digits.geometry(), m_input.cursor());
    if (!m_cage && advanced)
        m_cage = impliedCageAt(digits, m_input.cursor());
    if (!m_cage && advanced)
        m_cage = fillingAt(digits, m_input.cursor());
    if (m_cage && digits.filledCells().containsAll(m_cage->cells))
        m_cage.reset();
    const Grid known = m_preferences.help() == HelpMode::None ? Grid(digits.sharedGeometry()) : digits;
    m_combinations = m_cage ? known.combinations(*m_cage) : std::vector<DigitSet>();
    constexpr std::size_t mostShown = 24;
    m_hasMore = m_combinations.size() > mostShown;
    m_combinations.resize(std::min(m_combinations.size(), mostShown));
    emit changed();
}

QString CageSumsModel::cageText() const
{
    if (!m_cage)
        return {};
    return (m_combinations.empty()
                ? tr("No way is left to make %1 in %n cell(s).", nullptr, m_cage->cells.count())
                : tr("%1 in %n cell(s):", nullptr, m_cage->cells.count()))
        .arg(m_cage->sum);
}

QStringList CageSumsModel::combinations() const
{
    QStringList runs;
    for (const DigitSet combination : m_combinations) {
        QStringList terms;
        for (const Digit digit : combination)
            terms += BoardText::digit(digit);
        runs += terms.join(u'+');
    }
    return m_hasMore ? runs << QStringLiteral("…") : runs;
}

QList<bool> CageSumsModel::crossedOut() const
{
    QList<bool> crossed;
    for (const DigitSet combination : m_combinations)
        crossed += m_cage && isCrossedOut(m_game.game(), m_cage->cells, combination);
    return crossed;
}

void CageSumsModel::toggle(int index)
{
    if (m_cage && index >= 0 && index < std::ssize(m_combinations)) {
        m_game.play([cells = m_cage->cells, digits = m_combinations[index]](Game &game) {
            return toggleCombination(game, cells, digits);
        });
    }
}

QString CageSumsModel::selectionText() const
{
    const Game &game = m_game.game();
    const int count = m_input.selection().count();
    if (!m_preferences.solverTools() || count < 2 || game.geometry().hasOnlyHouses() || m_game.unread())
        return {};
    const SelectionSum sum = sumOfSelection(candidatesOf(game.position()), m_input.selection());
    if (sum.least == sum.most)
        return tr("The %n cell(s) add up to %1.", nullptr, count).arg(sum.least);
    if (sum.known == 0)
        return tr("The %n cell(s) add up to between %1 and %2.", nullptr, count).arg(sum.least).arg(sum.most);
    return tr("The sum is %1 and %n more cell(s): between %2 and %3.", nullptr, sum.open.count())
        .arg(sum.known)
        .arg(sum.least)
        .arg(sum.most);
}

} // namespace nonet
