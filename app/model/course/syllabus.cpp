#include "model/course/syllabus.h"

#include "text/key_text.h"
#include "text/technique_text.h"

#include <algorithm>

namespace nonet {
namespace {

/// Whether an expert's lesson builds on the main branch's chains. They would leave nothing for the others.
bool followsChains(const QString &lesson)
{
    const Technique technique = techniqueFromKey(lesson.toStdString()).value();
    return technique == Technique::GroupedAic || baseRating(technique) >= baseRating(Technique::AlsXz);
}

} // namespace

const std::vector<Syllabus::Chapter> &Syllabus::chapters()
{
    // clang-format off
    static const std::vector<Chapter> all{
        {"first-steps", QT_TR_NOOP("First steps"), QT_TR_NOOP("The rules, and the last cell"),
         {rules, "last-cell"}},
        {"scanning", QT_TR_NOOP("Scanning"), QT_TR_NOOP("Hidden and naked singles"),
         {"hidden-single", "naked-single"}},
        {"notes", QT_TR_NOOP("Notes"), QT_TR_NOOP("When and how to write them"),
         {notes}},
        {"intersections", QT_TR_NOOP("Intersections"), QT_TR_NOOP("Where a box meets a line"),
         {"pointing", "claiming"}},
        {"pairs", QT_TR_NOOP("Pairs"), QT_TR_NOOP("Two digits in two cells"),
         {"naked-pair", "hidden-pair"}},
        {"triples", QT_TR_NOOP("Triples"), QT_TR_NOOP("Three digits in three cells"),
         {"naked-triple", "hidden-triple"}},
        {"fish", QT_TR_NOOP("Fish"), QT_TR_NOOP("X-wing and swordfish"),
         {"x-wing", "swordfish"}},
        {"strong-links", QT_TR_NOOP("Strong links"), QT_TR_NOOP("Skyscraper, kite and empty rectangle"),
         {"skyscraper", "two-string-kite", "empty-rectangle"}},
        {"fins", QT_TR_NOOP("Fins"), QT_TR_NOOP("Finned and sashimi fish"),
         {"finned-x-wing"}},
        {"wings", QT_TR_NOOP("Wings"), QT_TR_NOOP("Cells with two candidates, working together"),
         {"xy-wing", "xyz-wing", "w-wing"}},
        {"uniqueness", QT_TR_NOOP("Uniqueness"), QT_TR_NOOP("A puzzle has only one solution"),
         {"unique-rectangle", "bug"}},
        {"chains", QT_TR_NOOP("Chains"), QT_TR_NOOP("If not this, then that"),
         {"x-chain", "xy-chain", "aic"}},
        {"cages", QT_TR_NOOP("Cages"), QT_TR_NOOP("Sums, and the digits that make them"),
         {"cage-last-cell", "unique-combination", "cage-combinations"}, Branch::Killer},
        {"rule-of-45", QT_TR_NOOP("The rule of 45"), QT_TR_NOOP("Cells left over, and cells that stick out"),
         {"innie", "outie", "innie-sum"}, Branch::Killer},
        {"marks", QT_TR_NOOP("Marks and dots"), QT_TR_NOOP("Odd and even, X and V, and Kropki"),
         {"odd-even", "xv-pair", "kropki-dot"}, Branch::Variants},
        {"lines", QT_TR_NOOP("Lines"), QT_TR_NOOP("Thermometers, whispers and renban"),
         {"thermometer", "whispers", "renban"}, Branch::Variants},
        {"sums", QT_TR_NOOP("Adding up"), QT_TR_NOOP("Arrows, little killers and sandwiches"),
         {"arrow", "little-killer", "sandwich"}, Branch::Variants},
        {"no-repeats", QT_TR_NOOP("More places not to repeat"), QT_TR_NOOP("Windoku and anti-knight"),
         {"extra-region", "knight-move"}, Branch::Variants},
        {"jigsaws", QT_TR_NOOP("Jigsaws"), QT_TR_NOOP("Regions that stick out, and regions that reach in"),
         {"law-of-leftovers"}, Branch::Variants},
        {"rarer-patterns", QT_TR_NOOP("Rarer patterns"),
         QT_TR_NOOP("Avoidable rectangles, Sue de Coq and fish with boxes"),
         {"avoidable-rectangle", "sue-de-coq", "franken-fish", "mutant-fish"}, Branch::Expert},
        {"colours", QT_TR_NOOP("Two colours"), QT_TR_NOOP("One is all true, and the other all false"),
         {"colouring", "multi-colouring", "3d-medusa"}, Branch::Expert},
        {"sets", QT_TR_NOOP("Almost locked sets"), QT_TR_NOOP("Cells with one candidate to spare"),
         {"als-xz", "als-xy-wing", "als-chain", "death-blossom"}, Branch::Expert},
        {"larger-nodes", QT_TR_NOOP("Larger nodes"), QT_TR_NOOP("Chains and loops through groups and sets"),
         {"grouped-aic", "grouped-loop", "als-aic", "als-loop"}, Branch::Expert},
    };
    // clang-format on
    return all;
}

QStringList Syllabus::lessons(Branch last)
{
    QStringList all;
    for (const Chapter &chapter : chapters()) {
        if (chapter.branch <= last)
            all += chapter.lessons;
    }
    return all;
}

const Syllabus::Chapter *Syllabus::chapterOf(const QString &lesson)
{
    const auto found = std::ranges::find_if(
        chapters(), [&lesson](const Chapter &chapter) { return chapter.lessons.contains(lesson); });
    return found == chapters().end() ? nullptr : &*found;
}

QString Syllabus::start(const QString &experience)
{
    if (experience == "experienced")
        return keyText(Technique::XWing);
    return experience == "casual" ? notes : rules;
}

std::vector<Technique> Syllabus::taughtBefore(const QString &lesson)
{
    const Chapter *own = chapterOf(lesson);
    const QStringList all = lessons();
    std::vector<Technique> taught;
    for (const QString &earlier : all.first(std::max<qsizetype>(0, all.indexOf(lesson)))) {
        const auto technique = techniqueFromKey(earlier.toStdString());
        if (!technique)
            continue;
        const Branch branch = chapterOf(earlier)->branch;
        const bool isBuiltOn = own->branch == Branch::Expert
                                   ? branch == Branch::Main && (followsChains(lesson) || !isChain(*technique))
                                   : branch == own->branch || family(*technique) == Family::Singles;
        if (isBuiltOn)
            taught.push_back(*technique);
    }
    return taught;
}

QString Syllabus::lessonFor(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case DirectPointing: return keyText(Pointing);
    case DirectClaiming: return keyText(Claiming);
    case DirectHiddenPair: return keyText(HiddenPair);
    case DirectHiddenTriple: return keyText(HiddenTriple);
    default: return keyText(technique);
    }
}

QString Syllabus::nameOf(const QString &lesson)
{
    if (lesson == rules)
        return tr("The rules");
    if (lesson == notes)
        return tr("Using notes");
    const auto technique = techniqueFromKey(lesson.toStdString());
    return technique ? TechniqueText::name(*technique) : QString();
}

} // namespace nonet
