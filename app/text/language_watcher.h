#pragma once

#include <QObject>

#include <functional>

namespace nonet {

/// Calls `retranslate` after each change of language, for as long as `owner` lives.
/// A model with sentences among its properties uses it to signal them anew.
void onLanguageChange(QObject *owner, std::function<void()> retranslate);

} // namespace nonet
