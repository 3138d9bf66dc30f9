#pragma once

#include <nonet/game/game.h>
#include <nonet/game/game_facts.h>

namespace nonet {

struct SavedGame {
    Game game;
    GameFacts facts;

    bool operator==(const SavedGame &) const = default;
};

enum class SaveError { Damaged, NewerVersion };

/// Versioned text that ends in a checksum; docs/storage.md describes it.
std::string writeSave(const Game &game, const GameFacts &facts);
Result<SavedGame, SaveError> readSave(std::string_view text);

} // namespace nonet
