#pragma once

#include "storage/stored_file.h"

#include <nonet/board/variant.h>
#include <nonet/game/options.h>
#include <nonet/logic/technique_set.h>

#include <QObject>
#include <QVariantHash>
#include <QVariantMap>

namespace nonet {

/// The player's options. Writing a property stores it at once, under the property's name.
class Preferences : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QString language MEMBER m_language NOTIFY changed)
    Q_PROPERTY(QString help MEMBER m_help NOTIFY changed)
    Q_PROPERTY(QString aspect MEMBER m_aspect NOTIFY changed)
    Q_PROPERTY(QString lightweight MEMBER m_lightweight NOTIFY changed)
    Q_PROPERTY(QString theme MEMBER m_theme NOTIFY changed)
    Q_PROPERTY(QString level MEMBER m_level NOTIFY changed)
    Q_PROPERTY(QString symmetry MEMBER m_symmetry NOTIFY changed)
    Q_PROPERTY(QString variant MEMBER m_variant NOTIFY changed)
    Q_PROPERTY(int size MEMBER m_size NOTIFY changed)
    /// Takes the place of `level` on any board but the classic one.
    Q_PROPERTY(QString variantLevel MEMBER m_variantLevel NOTIFY changed)
    Q_PROPERTY(int clues MEMBER m_clues NOTIFY changed)
    Q_PROPERTY(int solutionSeconds MEMBER m_solutionSeconds NOTIFY changed)
    Q_PROPERTY(int textPercent MEMBER m_textPercent NOTIFY changed)
    Q_PROPERTY(bool cluesWithLevel MEMBER m_cluesWithLevel NOTIFY changed)
    Q_PROPERTY(bool autosave MEMBER m_autosave NOTIFY changed)
    Q_PROPERTY(bool showPanel MEMBER m_showPanel NOTIFY changed)
    Q_PROPERTY(bool showClock MEMBER m_showClock NOTIFY changed)
    Q_PROPERTY(bool digitFirst MEMBER m_digitFirst NOTIFY changed)
    Q_PROPERTY(bool cleanNotes MEMBER m_cleanNotes NOTIFY changed)
    Q_PROPERTY(bool autoNotes MEMBER m_autoNotes NOTIFY changed)
    Q_PROPERTY(bool markRepeats MEMBER m_markRepeats NOTIFY changed)
    Q_PROPERTY(bool tintCages MEMBER m_tintCages NOTIFY changed)
    Q_PROPERTY(bool markMistakes MEMBER m_markMistakes NOTIFY changed)
    Q_PROPERTY(bool solverTools MEMBER m_solverTools NOTIFY changed)
    Q_PROPERTY(bool centreNotes MEMBER m_centreNotes NOTIFY changed)
    Q_PROPERTY(bool haptics MEMBER m_haptics NOTIFY changed)
    Q_PROPERTY(QString experience MEMBER m_experience NOTIFY changed)
    /// The keys of the techniques that hints pass over, with spaces between.
    Q_PROPERTY(QString techniquesOff MEMBER m_techniquesOff NOTIFY changed)
    Q_PROPERTY(QString paper MEMBER m_paper NOTIFY changed)
    Q_PROPERTY(QString site MEMBER m_site NOTIFY changed)

public:
    explicit Preferences(const QString &folder, QObject *parent = nullptr);

    /// Applies a link's options for this run only.
    void applyForThisRun(const Options &options);
    /// The same for a language that links cannot name.
    void speakForThisRun(const QString &code);
    /// Every option that a link can carry, as it stands now.
    Options options() const;

    /// False while a link forbids writing anything.
    bool mayWrite() const { return m_mayWrite; }
    /// What the player has chosen, without a link's options or the defaults.
    QVariantMap stored() const { return m_stored; }
    /// Takes the valid values among `values` for the options that the player has not chosen here.
    void adoptMissing(const QVariantMap &values);

    /// The code of a catalogue, or "auto".
    QString language() const { return m_language; }
    HelpMode help() const;
    QString level() const { return m_level; }
    QString symmetry() const { return m_symmetry; }
    BoardKind kind() const;
    QString variantLevel() const { return m_variantLevel; }
    int clues() const { return m_clues; }
    int solutionSeconds() const { return m_solutionSeconds; }
    bool cluesWithLevel() const { return m_cluesWithLevel; }
    bool autosave() const { return m_autosave; }
    bool showClock() const { return m_showClock; }
    bool digitFirst() const { return m_digitFirst; }
    bool cleanNotes() const { return m_cleanNotes; }
    bool autoNotes() const { return m_autoNotes; }
    bool markRepeats() const { return m_markRepeats; }
    bool tintCages() const { return m_tintCages; }
    bool markMistakes() const { return m_markMistakes; }
    bool solverTools() const { return m_solverTools; }
    bool haptics() const { return m_haptics; }
    /// The answer to the first launch's question.
    QString experience() const { return m_experience; }
    /// "local" until the player has chosen one.
    QString paper() const { return m_paper; }

    TechniqueSet switchedOff() const;
    Q_INVOKABLE void switchTechniques(const QStringList &keys, bool on);

    /// The player's site, or else the build's. It may be empty.
    QString site() const;
    Q_INVOKABLE static QString defaultSite();
    /// Stores the site that `typed` means, or clears it for a blank. Anything else changes nothing, and gives
    /// false.
    Q_INVOKABLE bool chooseSite(const QString &typed);

    /// For an embedded frame, which keeps Yasminoku's default. Call it before load().
    void showPanelByDefault() { m_showPanel = true; }
    /// Reads the stored options, and writes nothing: a link may yet forbid it.
    void load();
    /// Repairs the file if load() found it damaged, and says so.
    void mend();
    /// Tries again to write what the disk refused, and says whether all is written.
    bool catchUp();

signals:
    void changed();
    void problem(const QString &notice);

private:
    QVariantHash values() const;
    void setIfValid(const QString &name, const QVariant &value);
    bool isValidEntry(const QString &key, const QVariant &value) const;
    std::optional<QVariantMap> read(bool mayWrite);
    bool chosenMarkRepeats() const;
    void storeChanges();
    void flush();
    void reportTrouble();

    StoredFile m_file;
    QVariantMap m_stored;
    QVariantMap m_unstored; ///< What the next write must add to the file.
    QVariantHash m_settled; ///< The values after the last change, to tell what the next one changes.
    bool m_mayWrite = true;

    QString m_language = "auto";
    QString m_help = "fixed_only";
    QString m_aspect = "stretch";
    QString m_lightweight = "none";
    QString m_theme = "system";
    QString m_level = "any";
    QString m_symmetry = "auto";
    QString m_variant = "classic";
    int m_size = BoardKind().size;
    QString m_variantLevel = "easy";
    int m_clues = Options::defaultClues;
    int m_solutionSeconds = Options::defaultSolutionSeconds;
    int m_textPercent = 100;
    bool m_cluesWithLevel = false;
    bool m_autosave = true;
    bool m_showPanel = false;
    bool m_showClock = true;
    bool m_digitFirst = false;
    bool m_cleanNotes = true;
    bool m_autoNotes = false;
    bool m_markRepeats = true;
    bool m_tintCages = false;
    bool m_markMistakes = false;
    bool m_solverTools = false;
    bool m_centreNotes = false;
    bool m_haptics = true;
    QString m_experience = "unasked";
    QString m_techniquesOff;
    QString m_paper = "local";
    QString m_site;
};

} // namespace nonet
