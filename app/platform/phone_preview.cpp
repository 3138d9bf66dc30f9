#include "platform/phone_platform.h"

namespace nonet {

// The phone configuration built on a desktop, which has no share sheet.
std::unique_ptr<Platform> createPlatform()
{
    return std::make_unique<PhonePlatform>(PhonePlatform::Differences{.share = false});
}

} // namespace nonet
