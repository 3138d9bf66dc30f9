#pragma once

#include <nonet/photo/read_picture.h>

#include <string>

namespace nonet {

struct QrCodes {
    std::vector<std::string> texts; ///< In rows from the top left, as the codes themselves stand upright.
    int unread = 0;                 ///< Those that were seen, but could not be made out.
};

/// A close look takes six times as long as a glance, and finds smaller codes.
enum class CodeSearch { Closely, CloselyIfAnyIsSeen };

/// The result is meaningless once `cancel` is set.
QrCodes readQrCodes(const GreyImage &image, CodeSearch search, const CancelToken &cancel = {});

} // namespace nonet
