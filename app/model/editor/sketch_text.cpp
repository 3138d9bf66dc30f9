// A sketch as the text that drafts store.

#include "model/editor/lookout.h"
#include "model/editor/sketch.h"

#include <QStringList>

#include <cmath>

namespace nonet {
namespace {

/// Digits and regions are both written as one figure of this base, or a point for none.
constexpr int sketchBase = maxSize + 1;

QString sketchFigures(const std::vector<int> &values, int none)
{
    QString figures;
    for (const int value : values)
        figures += value == none ? QStringLiteral(".") : QString::number(value - none, sketchBase).toUpper();
    return figures;
}

std::optional<std::vector<int>> sketchValues(const QString &figures, int none, int size)
{
    std::vector<int> values;
    for (const QChar figure : figures) {
        bool valid = true;
        const int value = figure == u'.' ? 0 : QString(figure).toInt(&valid, sketchBase);
        if (!valid || value > size)
            return std::nullopt;
        values.push_back(value + none);
    }
    return std::ssize(values) == size * size ? std::optional(values) : std::nullopt;
}

QString sketchNumbers(const auto &numbers)
{
    QStringList texts;
    for (const int number : numbers)
        texts += QString::number(number);
    return texts.join('+');
}

/// Nothing unless each is from 0 and below `limit`.
std::optional<std::vector<int>> numbersInSketch(const QString &text, int limit)
{
    std::vector<int> numbers;
    for (const QString &figures : text.split('+', Qt::SkipEmptyParts)) {
        bool valid = true;
        numbers.push_back(figures.toInt(&valid));
        if (!valid || numbers.back() < 0 || numbers.back() >= limit)
            return std::nullopt;
    }
    return numbers;
}

constexpr int sketchValueLimit = 10'000;

/// `SUM=CELL+CELL…`
std::optional<Cage> sketchCage(const QString &text, int cellCount)
{
    const auto sum = numbersInSketch(text.section('=', 0, 0), sketchValueLimit);
    const auto cells = numbersInSketch(text.section('=', 1), cellCount);
    if (!sum || sum->size() != 1 || !cells || cells->empty())
        return std::nullopt;
    Cage cage{.sum = sum->front()};
    for (const Cell cell : *cells)
        cage.cells.insert(cell);
    return cage;
}

QString sketchWords(const std::string &text)
{
    return QString::fromLatin1(QByteArray::fromStdString(text).toPercentEncoding());
}

std::string wordsInSketch(const QString &text)
{
    return QByteArray::fromPercentEncoding(text.toLatin1()).toStdString();
}

/// `KIND:CELL+CELL…:VALUE+VALUE…`, and `:TEXT` if it has any.
std::optional<Constraint> sketchConstraint(const QString &text, int size)
{
    const QStringList parts = text.split(':');
    const auto cells = numbersInSketch(parts.value(1), size * size);
    const auto values = numbersInSketch(parts.value(2), sketchValueLimit);
    if (!cells || !values)
        return std::nullopt;
    return Constraint{parts[0].toStdString(), *cells, *values, wordsInSketch(parts.value(3))};
}

/// The editor makes no others, except that a sum in the margin may be anything that was typed.
bool areSoundInSketch(std::vector<Constraint> constraints, int size)
{
    for (Constraint &constraint : constraints) {
        if (isInMargin(constraint) && constraint.values.size() == 1)
            constraint.values[0] = static_cast<int>(constraint.cells.size());
    }
    // Rows will do as regions at any size.
    Shape trial{.size = size, .constraints = std::move(constraints)};
    for (Cell cell = 0; cell < size * size; ++cell)
        trial.regions.push_back(cell / size);
    const auto board = Geometry::make(trial);
    return board || board.error().problem == ShapeProblem::TooManyConstraints;
}

} // namespace

std::optional<Sketch> Sketch::fromText(const QString &text)
{
    const QStringList fields = text.split('/');
    const int size = qRound(std::sqrt(fields.first().size()));
    const auto digits = sketchValues(fields.first(), 0, size);
    if (size < Shape::smallestSize || size > maxSize || !digits)
        return std::nullopt;
    Sketch sketch(size);
    sketch.m_digits = *digits;
    for (const QString &field : fields.mid(1)) {
        if (field == u"diagonal" || field == u"killer")
            (field == u"killer" ? sketch.m_killer : sketch.m_shape.diagonals) = true;
        else if (field.startsWith(u"title:"))
            sketch.m_title = QString::fromStdString(wordsInSketch(field.section(':', 1)));
        else if (const auto reading = size == 9 ? ReadingNotes::fromText(field) : std::nullopt)
            sketch.m_reading = reading;
        else if (const auto cage = sketch.m_killer ? sketchCage(field, size * size) : std::nullopt)
            sketch.m_shape.cages.push_back(*cage);
        else if (const auto regions = sketchValues(field, Shape::noRegion, size))
            sketch.m_shape.regions = *regions;
        else if (const auto constraint = sketchConstraint(field, size))
            sketch.m_shape.constraints.push_back(*constraint);
        else
            return std::nullopt;
    }
    if (!sketch.m_shape.constraints.empty() && !areSoundInSketch(sketch.m_shape.constraints, size))
        return std::nullopt;
    return sketch;
}

QString Sketch::toText() const
{
    QStringList fields{sketchFigures(m_digits, 0)};
    if (m_shape.diagonals)
        fields += "diagonal";
    if (hasRegions())
        fields += sketchFigures(m_shape.regions, Shape::noRegion);
    if (m_killer)
        fields += "killer";
    for (const Cage &cage : m_shape.cages)
        fields += QString::number(cage.sum) + '=' + sketchNumbers(cage.cells);
    for (const Constraint &each : m_shape.constraints) {
        fields += QString::fromStdString(each.kind) + ':' + sketchNumbers(each.cells) + ':'
                  + sketchNumbers(each.values);
        if (!each.text.empty())
            fields.last() += ':' + sketchWords(each.text);
    }
    if (!m_title.isEmpty())
        fields += "title:" + sketchWords(m_title.toStdString());
    if (m_reading)
        fields += m_reading->toText();
    return fields.join('/');
}

} // namespace nonet
