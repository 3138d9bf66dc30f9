#include "text/link_text.h"

#include "text/shape_text.h"

namespace nonet {

QString LinkText::warning(const LinkWarning &warning)
{
    const QString name = QString::fromStdString(warning.parameter);
    switch (warning.problem) {
    case LinkProblem::TooLong:
        return tr("The link is longer than %1 KiB, so it was not read.").arg(maxLinkBytes / 1024);
    case LinkProblem::NotAGrid: return tr("Parameter “%1” was ignored: it holds no digits.").arg(name);
    case LinkProblem::BadClues:
        return tr("The number of givens in parameter “%1” was ignored: it must be from 0 to %2.")
            .arg(name)
            .arg(Geometry::classic()->cellCount());
    case LinkProblem::BadSeconds:
        return tr("The seconds in parameter “%1” were ignored: they must be from 0 to %2.")
            .arg(name)
            .arg(Options::maxSolutionSeconds);
    case LinkProblem::BadOptions:
        return tr("The options in parameter “%1” are damaged and were ignored.").arg(name);
    case LinkProblem::BadPuzzle:
        return tr("The puzzle in parameter “%1” is damaged and was ignored.").arg(name);
    case LinkProblem::BadEntries:
        return tr("The progress in parameter “%1” is damaged and was ignored.").arg(name);
    case LinkProblem::BadNotes:
        return tr("The notes in parameter “%1” are damaged or cut short, and were ignored.").arg(name);
    case LinkProblem::ClashingGivens:
        if (name == u"variant")
            return tr("The puzzle in parameter “%1” repeats a digit where its rules do not allow it.")
                .arg(name);
        return tr("The puzzle in parameter “%1” repeats a digit in a row, column or box.").arg(name);
    case LinkProblem::BadVariant:
        return tr("The puzzle in parameter “%1” was ignored. %2").arg(name, ShapeText::fault(warning.fault));
    }
    return {};
}

QStringList LinkText::warnings(const DecodedLink &link)
{
    QStringList sentences;
    for (const LinkWarning &each : link.warnings)
        sentences.append(warning(each));
    return sentences;
}

} // namespace nonet
