#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

/// Each target gives its input to one parser, and throws if what comes out breaks a promise.
namespace nonet::fuzz {

void links(std::string_view input);
void puzzles(std::string_view input);
/// Takes what follows `fpuzzles` in a link.
void payloads(std::string_view input);
/// Takes the text that a payload holds, since few changes to a payload leave it whole.
void setters(std::string_view input);
void pictures(std::string_view input);
void saves(std::string_view input);
void backups(std::string_view input);
void results(std::string_view input);
void collections(std::string_view input);
/// Takes options.ini, which it also reads as a game's file and as the record of the last game.
void options(std::string_view input);
void course(std::string_view input);
void drafts(std::string_view input);
/// Takes one step of a draft, since few changes to a draft leave its check true.
void sketches(std::string_view input);

struct Target {
    std::string_view name; ///< Also that of its folder in tests/data/fuzz.
    void (*run)(std::string_view);
};

inline constexpr std::array targets{Target{"links", links},       Target{"puzzles", puzzles},
                                    Target{"payloads", payloads}, Target{"setters", setters},
                                    Target{"saves", saves},       Target{"backups", backups},
                                    Target{"results", results},   Target{"collections", collections},
                                    Target{"pictures", pictures}, Target{"options", options},
                                    Target{"course", course},     Target{"drafts", drafts},
                                    Target{"sketches", sketches}};

inline void promise(bool kept, const char *what)
{
    if (!kept)
        throw std::logic_error(what);
}

} // namespace nonet::fuzz
