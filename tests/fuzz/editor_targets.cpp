#include "fuzz/scratch_folder.h"
#include "fuzz/targets.h"
#include "model/editor/draft.h"
#include "model/editor/kept_picture.h"

namespace nonet::fuzz {

void sketches(std::string_view input)
{
    const std::optional<Sketch> sketch = Sketch::fromText(QString::fromUtf8(QByteArrayView(input)));
    if (!sketch)
        return;
    const std::optional<Sketch> again = Sketch::fromText(sketch->toText());
    promise(again && again->toText() == sketch->toText(), "A sketch survives a round trip");
    promise(static_cast<bool>(sketch->soundPart().puzzle()), "What is sound in a sketch is a puzzle");
    promise(std::ssize(sketch->regions()) == sketch->cellCount(), "Every cell has a region, or none");
    promise(sketch->cleared(sketch->size()).isBlank(), "A sketch can be cleared");
}

void drafts(std::string_view input)
{
    const QByteArray bytes = QByteArrayView(input).toByteArray();
    const QImage picture = bytes.startsWith("\x89PNG") ? unpackPicture(bytes) : QImage();
    promise(picture.width() == picture.height(), "A kept picture is square");

    const ScratchFolder folder;
    auto draft = Draft::read(folder.put("draft.ini", bytes));
    if (!draft)
        return;
    draft->undo();
    draft->redo();
    const auto again = Draft::read(folder.put("draft-0a.ini", draft->fileContent()));
    promise(again && again->sketch().toText() == draft->sketch().toText()
                && again->cursor() == draft->cursor() && again->picture() == draft->picture(),
            "A draft survives a round trip");
}

} // namespace nonet::fuzz
