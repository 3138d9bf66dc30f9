#pragma once

#include "logic/search.h"

/// The finders, one file a family. Each offers its steps to the search until that is done.
namespace nonet::detail {

void findLastCells(Search &search);
void findHiddenSinglesInBoxes(Search &search);
void findHiddenSinglesInLines(Search &search);
void findNakedSingles(Search &search);

/// Place all singles of one kind without describing them, for grading. They say whether there were any.
bool placeLastCells(Candidates &board);
bool placeHiddenSinglesInBoxes(Candidates &board);
bool placeHiddenSinglesInLines(Candidates &board);
bool placeNakedSingles(Candidates &board);

void findIntersections(Search &search, Technique technique);
void findNakedSubsets(Search &search, Technique technique, int size);
void findHiddenSubsets(Search &search, Technique technique, int size);
void findFish(Search &search, Technique technique, int size);
void findFinnedFish(Search &search, Technique technique, int size);

} // namespace nonet::detail
