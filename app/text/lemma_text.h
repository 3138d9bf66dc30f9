#pragma once

#include "text/board_names.h"

#include <nonet/game/tutor.h>
#include <nonet/logic/outline.h>

namespace nonet {

/// The sentences of a long proof's outline. The hint and its lemmas must outlive this.
class LemmaText
{
    Q_DECLARE_TR_FUNCTIONS(LemmaText)

public:
    LemmaText(const Hint &hint, std::span<const Lemma> lemmas)
        : m_hint(hint)
        , m_lemmas(lemmas)
        , m_names(hint.candidates.geometry())
    {}

    /// Says that there is an outline, and how it is to be read.
    QString introduction() const;
    /// What the lemma shows, in one line of the outline.
    QString claim(int index) const;
    /// The claim with the lemma's number.
    QString heading(int index) const;
    QString premises(int index) const;
    QString result(int index) const;
    /// What it starts from and what it comes to, for a reader who sees its links on the board.
    QString summary(int index) const;

private:
    QString statement(const Node &node) const;
    QString statements(std::span<const Node> nodes) const;

    const Hint &m_hint;
    std::span<const Lemma> m_lemmas;
    BoardNames m_names;
};

} // namespace nonet
