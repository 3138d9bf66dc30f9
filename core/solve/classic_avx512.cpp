#define NONET_TARGET "avx512bw,avx512vl,avx2,bmi,popcnt"
#include "solve/target.h"

#ifdef NONET_HAS_AVX
#include "solve/classic_search.h"
#include "solve/wide_boxes.h"

namespace nonet::detail {

ClassicOutcome solveWithAvx512(const ClassicTask &task)
{
    struct Avx512;
    return ClassicSearch<WideBoxes<Avx512>>::run(task);
}

} // namespace nonet::detail
#endif
