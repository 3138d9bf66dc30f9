#define NONET_TARGET "avx2,bmi,popcnt"
#include "solve/target.h"

#ifdef NONET_HAS_AVX
#include "solve/classic_search.h"
#include "solve/wide_boxes.h"

namespace nonet::detail {

ClassicOutcome solveWithAvx2(const ClassicTask &task)
{
    struct Avx2;
    return ClassicSearch<WideBoxes<Avx2>>::run(task);
}

} // namespace nonet::detail
#endif
