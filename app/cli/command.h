#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

#include <functional>
#include <optional>

namespace nonet {

enum class ExitStatus { Done = 0, Refused = 1, WrongUsage = 2 };

/// Thrown by a command whose arguments make no sense. It ends the program with ExitStatus::WrongUsage.
struct UsageError {
    QString message;
};

/// A command's arguments. Whatever cannot be accepted throws a UsageError that says what could.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Arguments(const QCommandLineParser &parser)
        : m_parser(parser)
    {}

    /// The words after the command's name that are not options; for most commands, the files.
    QStringList operands() const { return m_parser.positionalArguments().mid(1); }
    bool isSet(const QString &option) const { return m_parser.isSet(option); }
    QString text(const QString &option) const { return m_parser.value(option); }

    /// Each of these is empty if the option was not given.
    std::optional<quint64> number(const QString &option, quint64 min, quint64 max) const;
    /// The index among `keys`, whatever the letter case.
    std::optional<int> choice(const QString &option, const QStringList &keys) const;

    /// `--jobs`, or the number of cores.
    int jobs() const;
    /// `--seed`, or a different one every time.
    quint64 seed() const;

private:
    const QCommandLineParser &m_parser;
};

/// `--help`, `--version`, `--jobs` and `--language` belong to every command, and are not among its options.
struct Command {
    QString name;
    QString summary;  ///< One translated sentence.
    QString operands; ///< As the usage line shows them.
    QList<QCommandLineOption> options;
    std::function<ExitStatus(const Arguments &)> run;
    /// Whether to start a QGuiApplication, on the offscreen platform, rather than a QCoreApplication.
    bool needsFonts = false;
};

} // namespace nonet
